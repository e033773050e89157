import { isAllergy } from './allergens.ts';
import { isDrug, isTreatment, isWho } from './condition-kinds.ts';
import type { Condition } from './types.ts';
import { withoutPairs, WORDING } from './wording.ts';

export type Link = 'all' | 'any' | 'phrase';
/** `choice` demands one of those that follow: "and either A or B". `cause` opens examples of what it is due to. */
type Gap = Link | 'comma' | 'example' | 'choice' | 'cause';

const DESCRIBED_TWICE =
  /^,? (?:with|who|after|requiring|due to|caused by|for)\b(?:(?!\bor\b)[^,;])* ([\w-]+) (?:and\/)?or ([\w-]+) (?:(?!\bor\b)[^,;])*$/i;

const NEXT_DEMAND = /\band (?:an?|has|have|is|are|must|with|no|at least)\b(?:(?!\bor\b)[^,;:(])*$/i;

function readGap(between: string): Gap {
  const gap = withoutPairs(between);
  // "Cirrhosis with recurrent or refractory ascites" offers a choice of adjectives only.
  const adjectives = DESCRIBED_TWICE.exec(gap)?.slice(1);
  if (adjectives?.every((word) => WORDING.adjective.test(word))) return 'phrase';
  if (WORDING.anyCause.test(gap) && !/\bor\b/i.test(gap) && WORDING.example.test(gap)) return 'cause';
  if (WORDING.furtherChoice.test(between) && !/\bor (?!more)/i.test(gap)) return 'choice';
  // An "or" before this was about the first of the two.
  if (NEXT_DEMAND.test(gap)) return 'all';
  if (/\bn?or\b|^\s*\/\s*$/i.test(gap)) return 'any';
  // "Chemotherapy that includes cisplatin" is not just any.
  if (/^ (?:regimen )?(?:that |which )?(?:includes|included|must include) (?:an? )?$/i.test(gap))
    return 'phrase';
  if (WORDING.example.test(gap)) return 'example';
  if (/\b(?:and|plus|but|without|as well as)\b|&|\. /i.test(gap)) return 'all';
  return /[,;]/.test(gap) ? 'comma' : 'phrase';
}

const isAllergen = (condition: Condition) =>
  condition.kind === 'concept' && condition.allergy && isTreatment(condition);

/** What the words between two conditions make of them. */
export function gapBetween(left: Condition, right: Condition, between: string): Gap {
  // "ALT/AST": either may be too high, and both must be low enough.
  if (right.kind === 'value' && right.start < left.end && between.endsWith('/'))
    return right.constraint.interval.high ? 'all' : 'any';
  // The "or" of "adults with early or late syphilis" and of "allergy to latex or aspirin" comes too late to part them.
  const isOfWho = isWho(left) && /^,?(?:(?!\bor\b)[^,;])*\b(?:with|who|must)\b.*\bor\b/i.test(between);
  if (isOfWho && right.kind === 'concept') return 'phrase';
  if (isAllergy(left) && isAllergen(right) && /\bto\b/i.test(between)) return 'phrase';
  // No one is asked to be allergic to every drug of a list, or to take "warfarin and other anticoagulants".
  if (isAllergen(left) && isAllergen(right) && /(?:,|\band) $/i.test(between)) return 'any';
  // "Depression, with psychosis or catatonia".
  if (between === ', with ' && left.kind === 'concept' && left.concept.kind === 'disease') return 'phrase';
  // "An antifibrotic, either nintedanib or pirfenidone" allows no third.
  if (isDrug(left) && isDrug(right) && /^(?: therapy| treatment)?(?:,| with) either $/i.test(between))
    return 'phrase';
  // The "or" of "cough or wheeze despite steroids" and of "ulcer needing clips or surgery" is within one side.
  const isOfOneSide =
    left.kind === 'concept' &&
    right.kind === 'concept' &&
    isTreatment(left) !== isTreatment(right) &&
    (WORDING.sharedTail.test(between) || (isTreatment(right) && WORDING.sharedNeed.test(between)));
  if (isOfOneSide) return 'phrase';
  const areAlike =
    left.kind === 'concept' && right.kind === 'concept' && left.concept.kind === right.concept.kind;
  return areAlike && /^(?: use)?,? and (?:any |all )?other\b/i.test(between) ? 'any' : readGap(between);
}
