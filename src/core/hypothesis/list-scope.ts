// How far the words at either end of a list reach.
import { isAllergy } from './allergens.ts';
import { isTreatment, isWho } from './condition-kinds.ts';
import type { Link } from './gaps.ts';
import type { Condition } from './types.ts';
import { WORDING } from './wording.ts';

const FIRST_KIND = /^(?:current|former|(?:type )?[1I])$/i;

/** "Admitted for A, B or C" opens a list. "NYHA class IV heart failure, B or C" is only its first item. */
export function opensList(statement: string, [first, second, third]: readonly Condition[]): boolean {
  if (!first || !second || !third || isWho(first) || isAllergy(first)) return true;
  const [link, next] = [statement.slice(first.end, second.start), statement.slice(second.end, third.start)];
  if (WORDING.freshItem.test(next.split(/,|\bor\b/i).at(-1)!)) return false;
  // "Diabetes requiring insulin, gout, or asthma".
  if (
    isTreatment(second) &&
    third.kind === 'concept' &&
    third.concept.kind === 'disease' &&
    !isTreatment(first)
  )
    return false;
  if (first.kind === 'value')
    return second.kind === 'value' || /\b(?:with|of|for|on|due to|despite)\b/i.test(link);
  return second.kind !== 'value' || third.kind === 'value' || (/\bwith\b/i.test(link) && !next.includes(','));
}

/** "A or B that required steroids", "surgery or radiotherapy for glioma". */
export function closesList(statement: string, conditions: readonly Condition[]): boolean {
  const link = statement.slice(conditions.at(-2)?.end, conditions.at(-1)!.start);
  const isIndication = /^ for\b/i.test(link) && conditions.slice(0, -1).every(isTreatment);
  // "Type 1 or type 2 diabetes with an HbA1c above 8%": two kinds of one thing share what follows.
  const [{ start, end }] = conditions as [Condition];
  if (conditions.length === 3 && FIRST_KIND.test(statement.slice(start, end)) && /^ with\b/i.test(link))
    return true;
  // An admission has its own reason: "bypass surgery or hospitalization for angina".
  return (
    /\b(?:that|which|requiring)\b/i.test(link) ||
    (isIndication && !/(?:hospitali[sz]|admi)\w+$/i.test(statement.slice(0, conditions.at(-2)?.end)))
  );
}

/** Where an "or" parts all that is before it from all that follows, if one does. */
export function alternativeStart(conditions: readonly Condition[], links: readonly Link[]): number {
  const [first, second] = conditions;
  // In "allergy to heparin or a bleeding ulcer", the ulcer is no allergen.
  if (isAllergy(first!))
    return conditions.findIndex(
      (one, i) =>
        i > 1 &&
        links[i - 1] === 'any' &&
        (one.kind !== 'concept' || !one.allergy || one.concept.kind === 'disease'),
    );
  // In "BMI over 30 or over 27 and gout", only the lower threshold needs more.
  const floorOf = (one?: Condition) =>
    one?.kind === 'value' && !one.constraint.interval.high ? one.constraint.measure : null;
  return links[0] === 'any' && floorOf(first) && floorOf(first) === floorOf(second) ? 1 : -1;
}
