import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { ChartSentence, Mention } from '../chart/types.ts';
import { isDrug } from '../hypothesis/condition-kinds.ts';
import type { Quantity } from '../quantities/types.ts';
import type { Terminology } from '../terminology/types.ts';
import { overlaps } from '../text/words.ts';
import type { ConditionMatch, Subject } from './types.ts';

/** The drug that a dose is of: the one named before it, unless it leads straight to one ("5 mg of warfarin"). */
export function drugOf(
  dose: Quantity,
  { text, analysis }: ChartSentence,
  terminology: Terminology,
): Mention | undefined {
  const drugs = analysis.mentions.filter(({ concept }) => terminology.concept(concept)?.kind === 'drug');
  return (
    drugs.find(({ start }) => start > dose.end && text.slice(dose.end, start) === ' of ') ??
    drugs.findLast(({ start }) => start <= dose.start) ??
    drugs[0]
  );
}

/** Where a drug is asked for, leaves out the doses of the sentence's other drugs. */
export function withOwnDoses(
  matches: ConditionMatch[],
  { sentence }: PlacedSentence,
  { hypothesis, terminology }: Subject,
): ConditionMatch[] {
  if (!hypothesis.conditions.some(isDrug)) return matches;
  return matches.filter(({ quantity }) => {
    if (quantity?.measure !== null) return true;
    const owner = drugOf(quantity, sentence, terminology);
    return !owner || matches.some((match) => match.concept && overlaps(match, owner));
  });
}
