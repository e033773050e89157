import { closed, typicalValue } from './intervals.ts';
import { matchAt, pattern } from './scan.ts';
import type { Quantity } from './types.ts';

const SITE = String.raw`(?:(?:left|right|l|r|ap|total|lumbar|femoral|fem|distal) ){0,2}(?:spine|hip|neck|femur|radius|forearm|ls|fn|th|l1-l?4)\b`;
const SCORE = String.raw`(?<score>[-−–+]\d\.\d\d?)(?![\d%]|\s?(?:to\b|%|(?:or|and) (?:low|less|below|worse|high|above|better)))`;
const NAME = String.raw`T(?:[ -]?scores?)?`;
const LINK = String.raw`(?:(?: of| is| was| were)? |\s?[=:]\s?| \()`;
/** A sign and a decimal tell this T from a temperature, a vertebra and a tumour's stage. */
const FIRST = pattern('')`(?<![\w'’/-])${NAME}(?:,? (?:(?:at|of|in) (?:the )?)?${SITE})?${LINK}${SCORE}`;
const NEXT = pattern('y')`\)?(?: (?:(?:at|in) (?:the )?)?${SITE})?(?:[,;]|,? and)\s
  (?:(?:the )?${SITE}(?::? ${NAME})?${LINK}|(?=\S+ (?:(?:at|in) (?:the )?)?${SITE}))${SCORE}`;
const CHANGES = /\b(?:from|to|now|previous\w*|prior|ago)\b|->|→|\b(?:19|20)\d\d\b/i;
const LATER_SCORE = /(?:\b(?:now|to)|->|→) ?[-−–+]\d\.\d/i;

const valueOf = (match: RegExpExecArray): number => Number(match.groups?.score?.replace(/[−–]/, '-'));

/** "Spine T -2.8, neck -2.4". A scan is read by its lowest site, as the diagnosis is. */
export function readTScore(text: string): Quantity[] {
  const first = /[-−–+]\d\.\d/.test(text) ? FIRST.exec(text) : null;
  if (!first) return [];
  const scores = [valueOf(first)];
  let end = first.index + first[0].length;
  for (let next = matchAt(NEXT, text, end); next; next = matchAt(NEXT, text, end)) {
    scores.push(valueOf(next));
    end += next[0].length;
  }
  // A trend is left to the reader of named values.
  if (LATER_SCORE.test(text.slice(end)) && !/score/i.test(first[0])) return [];
  if (scores.length === 1 && /score/i.test(first[0]) && CHANGES.test(text.slice(end))) return [];
  return [{ start: first.index, end, measure: 't-score', interval: closed(Math.min(...scores)), unit: null }];
}

const isTScore = ({ measure }: Quantity): boolean => measure === 't-score';
const NAMES_SITE = pattern('')`\b${SITE}`;

/** Of a report's run of lines, one for each site, only the lowest keeps its T-score. */
export function lowestOfScan(sentences: readonly { text: string }[], values: Quantity[][]): Quantity[][] {
  const scores = values.map((line, at) => {
    const score = line.find(isTScore);
    const text = sentences[at]?.text ?? '';
    return score && NAMES_SITE.test(text) && !CHANGES.test(text) ? typicalValue(score.interval) : undefined;
  });
  const hasLower = (at: number, step: number): boolean => {
    for (let other = at + step; scores[other] !== undefined; other += step)
      if (scores[other]! < scores[at]!) return true;
    return false;
  };
  return values.map((line, at) =>
    scores[at] !== undefined && (hasLower(at, -1) || hasLower(at, 1))
      ? line.filter((one) => !isTScore(one))
      : line,
  );
}
