// The model loses one true limb in a long list, takes "no fever" to deny the diagnosis beside it, and judges a date by
// the year that it was trained in. So where exact logic sees what is asked for and the model does not, it reads again
// without the rest, and the surer answer stands.
import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { ChartSentence } from '../chart/types.ts';
import { limbsOf } from '../hypothesis/limbs.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import type { ConditionMatch } from '../matching/types.ts';
import type { Query } from '../pipeline/system.ts';
import type { Span } from '../text/types.ts';
import { overlaps, stemsIn } from '../text/words.ts';
import { timeFor } from '../time/time-for.ts';
import { oddsOf, SURE, type Odds } from './odds.ts';
import { premiseOf } from './premise.ts';

const MOST_SENTENCES = 5;
const PIECE = /.+?(?:[,;]|(?= without )| (?:since|besides|other than|except) |$)/gs;
const DENIES_OTHER =
  /^\W*(?:(?:and|but|with|has|has had) )?(?:no|without|denies|nothing|negative for|never had)(?= \w)(?! (?:longer|evidence|signs?|record|proof|diagnosis|such|it|this)\b)/i;
const DENIAL = /\b(?:no|without|denies|nothing|negative|never)\b/i;
const LIST_ITEM = /^\W*\w+\W*$|\bn?or\b/i;
/** In "CT for embolism, no filling defect", the denial is the answer. */
const LOOKS_FOR =
  /\b(?:CT\w?|MRI|scan|x-ray|ultrasound|imaging|biopsy|(?:test|screen|evaluat|assess|investigat|refer)\w*|work-?up)\b/i;

/** The sentence without its denials of other things. A denial runs on through a list of denied things. */
function withoutDenials({ text, analysis }: ChartSentence, affirmed: readonly Span[]): string {
  if (LOOKS_FOR.test(text.split(/[,;]/)[0]!)) return text;
  const denied = analysis.mentions.filter(({ assertion }) => assertion.negated);
  let denying = false;
  const kept = [...text.matchAll(PIECE)].filter(({ 0: piece, index: start }) => {
    const holds = (spans: readonly Span[]) =>
      spans.some((span) => overlaps(span, { start, end: start + piece.length }));
    const goesOn = denying && (holds(denied) || LIST_ITEM.test(piece));
    const isDenial = !holds(affirmed) && (goesOn || DENIES_OTHER.test(piece));
    denying = isDenial && piece.endsWith(',');
    return !isDenial;
  });
  return kept
    .map(([piece]) => piece)
    .join('')
    .trim()
    .replace(/[,;]$/, '.');
}

/** Whether what it affirms meets the window: by a date of its own, or as the news of its note. */
const isDatedInside = ({ text, analysis }: ChartSentence, affirming: readonly ConditionMatch[]): boolean =>
  affirming.some(
    (match) => match.window?.satisfied && (!match.historical || timeFor(text, analysis.times, match)),
  );

const withoutWindows = (asked: string, { statement, windows }: Hypothesis): string =>
  windows
    .reduce((rest, { start, end }) => rest.replace(statement.slice(start, end), ''), asked)
    .replace(/\s+(?=[\s,.;]|$)/g, '');

export async function readAgain(
  query: Query,
  candidates: readonly PlacedSentence[],
  odds: readonly (Odds | undefined)[],
): Promise<(Odds | undefined)[]> {
  const { hypothesis, neural } = query;
  const { logic, conditions, statement } = hypothesis;
  const lists = typeof logic !== 'number' && logic.operator === 'phrase' ? logic.parts : [logic];
  const limbs = lists.flatMap((list) => limbsOf(hypothesis, list));
  // A denial may bear on an exception, or be the very thing asked for.
  const mayTrim = !hypothesis.proviso && conditions.every(({ negated }) => !negated);

  const probes = candidates
    .flatMap((placed, i) => {
      if (!odds[i] || odds[i].entails > SURE) return [];
      const { matches } = query.match(placed);
      const affirming = matches.filter(
        ({ stance, window, concept }) => concept && stance === 'supports' && window?.satisfied !== false,
      );
      if (!affirming.length) return [];
      const limb = limbs.findLast((one) =>
        one.conditions.every((at) => affirming.some(({ condition }) => condition === at)),
      );
      const own = matches.filter(
        ({ condition }) =>
          !limb || limbs.every((other) => other === limb || !other.conditions.includes(condition)),
      );
      const { text } = placed.sentence;
      const deniedWords = stemsIn(text.slice(Math.max(0, text.search(DENIAL))));
      const bearsOnUnread = hypothesis.unread.some(({ stem }) => deniedWords.has(stem));
      const trims = mayTrim && !bearsOnUnread && own.every(({ stance }) => stance !== 'refutes');
      const shown = trims ? withoutDenials(placed.sentence, affirming) : text;
      const whole = limb?.statement ?? statement;
      const asked = isDatedInside(placed.sentence, affirming) ? withoutWindows(whole, hypothesis) : whole;
      if (asked === statement && shown === text) return [];
      const hinted = shown === text ? own : own.filter(({ stance }) => stance === 'supports');
      return {
        i,
        premise: premiseOf(placed, { matches: hinted }, hypothesis, shown),
        hypothesis: asked,
      };
    })
    .slice(-MOST_SENTENCES);

  const rows = [...odds];
  (await neural.crossEncode(probes)).map(oddsOf).forEach((again, at) => {
    const { i } = probes[at]!;
    if (again.entails > Math.max(0, odds[i]!.entails)) rows[i] = again;
  });
  return rows;
}
