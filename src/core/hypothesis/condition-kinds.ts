import type { Concept } from '../terminology/types.ts';
import type { ConceptCondition, Condition, Hypothesis } from './types.ts';

/** The concepts that these conditions ask for. */
export const conceptsOf = (conditions: readonly Condition[]): Concept[] =>
  conditions.flatMap((one) => (one.kind === 'concept' ? one.concept : []));

export const isDrug = (condition: Condition): boolean =>
  condition.kind === 'concept' && condition.concept.kind === 'drug';

export const isTreatment = (condition: Condition): boolean =>
  condition.kind === 'concept' && ['drug', 'procedure'].includes(condition.concept.kind);

/** Whether it asks only that the patient has had a treatment, so that a whole list without it can refute it. */
export const asksUse = (
  { planned }: ConceptCondition,
  { relative, asks, unreadAlternative }: Hypothesis,
): boolean => !planned && !relative && !Object.values(asks).includes(true) && !unreadAlternative.length;

/** An age or a sex. */
export const isWho = (condition: Condition): boolean =>
  condition.kind === 'sex' || (condition.kind === 'value' && condition.constraint.measure === 'age');

/** A chart that had it would call it by a name that the terminology knows. A finding has endless wordings. */
export const isNamedThing = (condition: Condition): boolean =>
  condition.kind === 'concept' &&
  !condition.negated &&
  ['disease', 'drug', 'procedure', 'device'].includes(condition.concept.kind);

/** A threshold, which only a value can settle. */
export function needsValue(index: number, { conditions, statement }: Hypothesis): boolean {
  const condition = conditions[index]!;
  if (condition.kind !== 'value') return false;
  const { measure, unit } = condition.constraint;
  return (
    (measure !== null || Boolean(unit?.startsWith('mg'))) &&
    /\d|\b(?:[IV]+|[A-C])\b/.test(statement.slice(condition.start, condition.end))
  );
}

/** Whether thresholds in brackets say what the condition means: "anemia (hemoglobin below 10)". */
export function isDefinedByValue(index: number, { conditions, statement }: Hypothesis): boolean {
  const [{ kind, end }, next] = [conditions[index]!, conditions[index + 1]];
  return kind === 'concept' && next?.kind === 'value' && /^[^,;]*\(/.test(statement.slice(end, next.start));
}
