import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { ChartSentence } from '../chart/types.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import type { ConditionMatch, SentenceMatch } from '../matching/types.ts';
import { foldText } from '../text/words.ts';

const MOST_HINTS = 3;

function hintOf(
  match: ConditionMatch,
  { text, analysis }: ChartSentence,
  { statement, conditions }: Hypothesis,
): string | [] {
  const condition = conditions[match.condition]!;
  const [said, asked] = [text.slice(match.start, match.end), statement.slice(condition.start, condition.end)];
  // "NKDA" and "afebrile" deny what they name.
  if (match.relation === 'same' && analysis.mentions.some(({ assertion }) => assertion.negated === said))
    return `no ${asked}`;
  switch (match.relation) {
    case 'value':
      return { supports: 'value fits', refutes: 'value fails', open: [] as [] }[match.stance];
    case 'rival':
      return `${said} is not ${asked}`;
    case 'admitted':
      return `hospitalized for ${said}`;
    case 'broader':
      return `${said} is wider`;
    case 'same':
    case 'narrower':
      return foldText(said).includes(foldText(asked)) ? [] : `${said} is ${asked}`;
    default:
      return [];
  }
}

/**
 * What the cross-encoder reads: the section, the sentence, and in brackets what terminology, arithmetic
 * and the calendar know of it. It was fine-tuned on exactly this form.
 */
export function premiseOf(
  { sentence }: PlacedSentence,
  match: SentenceMatch,
  hypothesis: Hypothesis,
  text = sentence.text,
): string {
  const { section, sectionKind, analysis } = sentence;
  const inner =
    section?.includes(' > ') || sectionKind === 'other' ? section?.split(' > ').at(-1)?.toLowerCase() : '';
  const heading = [sectionKind === 'other' ? '' : sectionKind.replaceAll('-', ' '), inner]
    .filter(Boolean)
    .join(', ');

  const hints = [...new Set(match.matches.flatMap((found) => hintOf(found, sentence, hypothesis)))].slice(
    0,
    MOST_HINTS,
  );
  const timing = analysis.times.length
    ? (match.matches.find(({ window }) => window)?.window ?? match.window)
    : undefined;
  if (timing && timing.satisfied !== null) hints.push(timing.satisfied ? 'time fits' : 'time fails');

  return `${heading && `${heading}: `}${text}${hints.length ? ` [${hints.join('; ')}]` : ''}`.replace(
    /\s+/g,
    ' ',
  );
}
