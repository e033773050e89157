import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { ChartSentence, Mention } from '../chart/types.ts';
import { isDrug } from '../hypothesis/condition-kinds.ts';
import { dosesPerDay } from '../quantities/doses.ts';
import { closed } from '../quantities/intervals.ts';
import { matchAt, spanOf } from '../quantities/scan.ts';
import type { Quantity } from '../quantities/types.ts';
import { isKindOf } from '../terminology/kinds.ts';
import type { Terminology } from '../terminology/types.ts';
import { overlaps } from '../text/words.ts';
import type { ConditionMatch, Subject } from './types.ts';

const STRENGTHS =
  /(?: (?:XR|ER|SR|MR|CR|tab(?:let)?s?))* \(?(?<strengths>\d+(?:\.\d+)?(?:(?: ?mg)? ?[/-] ?\d+(?:,\d{3}|\.\d+)?){1,3})(?![\d/])(?: ?(?<unit>mg|mcg)\b)?\)?/iy;
const LIKE_A_DATE = /^\d\d?\/(?:\d\d?|20\d\d)\b/;

/** A sentence's values, with "Janumet 50/500" read as the dose of the ingredient that is asked for. */
export function withIngredientDoses(
  { text, analysis }: ChartSentence,
  { hypothesis, terminology }: Subject,
): Quantity[] {
  const isAsked = (id: string) =>
    hypothesis.conditions.some(
      (asked) => asked.kind === 'concept' && isKindOf(id, asked.concept.id, terminology),
    );
  let { quantities } = analysis;
  for (const { concept, start, end } of analysis.mentions) {
    const isCombination = concept.includes('/') && terminology.concept(concept)?.kind === 'drug';
    const match = isCombination && matchAt(STRENGTHS, text, end);
    if (!match) continue;
    const span = spanOf(match);
    quantities = quantities.filter((other) => other.measure !== null || !overlaps(other, span));
    const strengths = match.groups?.strengths?.replaceAll(',', '').match(/[\d.]+/g) ?? [];
    const written = text.slice(start, end).toLowerCase();
    const ingredients = concept.split('/').sort((a, b) => written.indexOf(a) - written.indexOf(b));
    const strength = strengths.length === ingredients.length && strengths[ingredients.findIndex(isAsked)];
    if (!strength) continue;
    const unit = match.groups?.unit?.toLowerCase().replace('mcg', 'µg') ?? null;
    const perDay = dosesPerDay(text, span.end);
    if (!unit && !perDay && LIKE_A_DATE.test(strengths.join('/'))) continue;
    quantities = [
      ...quantities,
      { start, end: span.end, measure: null, interval: closed(Number(strength)), unit, perDay },
    ];
  }
  return quantities;
}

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
