// To the model, any allergy looks like the one asked for, above all where the allergen is a name that it does not know.
import type { ChartSentence } from '../chart/types.ts';
import { isAllergy } from '../hypothesis/allergens.ts';
import type { Condition, Hypothesis } from '../hypothesis/types.ts';
import { stemsIn } from '../text/words.ts';
import type { ConditionMatch } from './types.ts';

const ALLERGY = /\b(?:allerg|hypersensitiv|anaphyla)\w*/i;
const OBJECT =
  /\b(?:allerg\w+|(?:hyper-?)?sensitiv\w+|anaphyla\w+|reactions?)(?:[ ,/]+[\w-]+){0,8}? (?:(?<!\b(?:unable|able|inability|likely|prior|according|leading) )to|against|towards|for|with)\b(?<object>[^;]*)/i;
const ANY_DRUG =
  /^(?!.*\b(?:study|trial|used|excipient)) (?:any |an? )?(?:drug|medication|medicine)s?(?: of any kind)?(?:,| or |\W*$)/i;
const KIND = /(?<![\w-])(?<word>[\w-]+)(?: drugs?| medications?)? (?:allerg(?:y|ies)|hypersensitivity)\b/gi;
/** Words around an allergen that do not tell it from another. */
const HOLLOW = stemsIn(
  'allergy allergic hypersensitivity sensitivity reaction intolerance contraindication severe serious significant suspected life threatening multiple other related similar study trial test investigational protocol component excipient ingredient constituent formulation product substance active material class adverse event systemic',
);

const isReaction = (condition: Condition) =>
  isAllergy(condition) || (condition.kind === 'concept' && condition.concept.id === 'anaphylaxis');

/** Whether a sentence tells of an allergy without naming the allergen that is asked about. */
export function otherAllergenTest({ statement, conditions, unread }: Hypothesis) {
  const telling = unread.filter(({ stem }) => !HOLLOW.has(stem));
  const object = OBJECT.exec(statement)?.groups!.object;
  const isNamedBefore = [...statement.matchAll(KIND)].some(
    ({ index, groups }) =>
      /^(?:study|trial)$/i.test(groups!.word!) || telling.some(({ start }) => start === index),
  );
  const asksWhich = object === undefined ? isNamedBefore : !ANY_DRUG.test(object);
  const asksAllergy = conditions.some(isReaction) || /\bsensitivity to\b/i.test(statement);

  return ({ text, sectionKind }: ChartSentence, matches: readonly ConditionMatch[]): boolean => {
    if (!asksAllergy || !asksWhich) return false;
    const affirmed = matches.flatMap(({ stance, condition }) =>
      stance === 'supports' ? conditions[condition]! : [],
    );
    if (!affirmed.length && sectionKind !== 'allergies' && !ALLERGY.test(text)) return false;
    const said = stemsIn(text);
    return (
      affirmed.every((one) => isReaction(one) || one.kind === 'sex') &&
      !telling.some(({ stem }) => said.has(stem))
    );
  };
}
