// How far the words at either end of a list reach.
import type { Terminology } from '../terminology/types.ts';
import { isAllergy } from './allergens.ts';
import { isDrug, isTreatment, isWho } from './condition-kinds.ts';
import type { Link } from './gaps.ts';
import type { Condition } from './types.ts';
import { WORDING } from './wording.ts';

/** The share of their classes that two drugs have in common, above which they are dosed alike. */
const ALIKE = 0.7;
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
    /\b(?:that|which|requiring|needing|necessitating|resulting in|leading to|(?:treated|managed) (?:with|by))\b/i.test(
      link,
    ) ||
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

/**
 * The drugs that share the dose after them, from the first to the dose: "prednisone or prednisolone above 20 mg".
 * They must be of nearly the same classes, since the dose of "clopidogrel or aspirin above 100 mg" is aspirin's.
 */
export function sharingDose(
  statement: string,
  conditions: readonly Condition[],
  links: readonly Link[],
  terminology: Terminology,
): [number, number] | undefined {
  const classesOf = (one?: Condition): ReadonlySet<string> =>
    one?.kind === 'concept' && isDrug(one) ? terminology.ancestors(one.concept.id) : new Set();
  const areAlike = (a: ReadonlySet<string>, b: ReadonlySet<string>) => {
    const shared = [...a].filter((id) => b.has(id)).length;
    return shared > ALIKE * (a.size + b.size - shared);
  };
  for (const [at, dose] of conditions.entries()) {
    if (dose.kind !== 'value' || links[at - 1] !== 'phrase') continue;
    let from = at - 1;
    while (
      links[from - 1] === 'any' &&
      areAlike(classesOf(conditions[from - 1]), classesOf(conditions[at - 1])) &&
      /^(?:,? or|,| ?\/) ?$/i.test(statement.slice(conditions[from - 1]!.end, conditions[from]!.start))
    )
      from--;
    if (from < at - 1) return [from, at];
  }
  return undefined;
}
