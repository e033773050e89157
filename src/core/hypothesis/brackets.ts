import type { Terminology } from '../terminology/types.ts';
import { isAllergy } from './allergens.ts';
import { conceptsOf, isDrug, isTreatment } from './condition-kinds.ts';
import type { Link } from './gaps.ts';
import type { Condition } from './types.ts';
import { WORDING } from './wording.ts';

const OFFERS_MORE = /\b(?:or|e\.?g|such as|including|for example)\b/i;
const QUALIFIES = /^(?:and|with(?:out)?|on|for|after|requiring|due to|(?:caused|treated) (?:by|with))\b/i;

/**
 * How a bracket joins the condition before it. It narrows it in "anemia (hemoglobin below 10)" and "diabetes (on
 * insulin)", and asks for a second fact in "breast cancer (HER2-positive)". Any other holds examples or signs of it.
 * `between` is the words from `head` to the bracket, and `lead` the bracket's words before `inner`.
 */
export function bracketLink(
  head: Condition,
  between: string,
  lead: string,
  inner: readonly Condition[],
  terminology: Terminology,
): Link {
  // "Allergy to the study drug (metformin)".
  if (isAllergy(head) && inner.every(isDrug)) return 'phrase';
  // "Colitis that required treatment (e.g., steroids)".
  if (!isTreatment(head) && inner.every(isTreatment) && /\b(?:requir|need|treated)[^,;]*$/i.test(between))
    return 'phrase';
  if (WORDING.anyCause.test(between)) return 'phrase';
  if (head.kind !== 'concept' || OFFERS_MORE.test(lead)) return 'any';
  const isValue = ({ kind }: Condition) => kind === 'value';
  if (isDrug(head) ? inner.some(isValue) : inner.every(isValue)) return 'phrase';
  const named = conceptsOf(inner);
  if (named.some(({ id }) => terminology.ancestors(id).has(head.concept.id))) return 'any';
  if (QUALIFIES.test(lead)) return 'phrase';
  const isCancer = terminology.ancestors(head.concept.id).has('cancer');
  return isCancer && named.every(({ kind }) => kind === 'finding') ? 'all' : 'any';
}

const NEW_NOUN =
  /\b(?:requir\w+|need\w+|(?:treated|combined|combination|together) with|plus|and an?) (?:(?!\bor\b)[^,;()])+$/i;

/** The bracket of "effusion requiring drainage (thoracentesis)" spells out the drainage, and not the effusion. */
export const isOwnItem = (
  head: Condition,
  between: string,
  inner: readonly Condition[],
  terminology: Terminology,
): boolean =>
  head.kind === 'concept' &&
  NEW_NOUN.test(between) &&
  !/\bor\b|[;(]/i.test(between) &&
  inner.every(isTreatment) &&
  !conceptsOf(inner).some(({ id }) => terminology.ancestors(id).has(head.concept.id));
