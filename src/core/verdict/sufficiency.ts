// Whether the sentences on one side cover enough of the hypothesis to settle all of it.
import { asksAbnormal } from '../hypothesis/abnormal.ts';
import { isDefinedByValue, isDrug, needsValue } from '../hypothesis/condition-kinds.ts';
import { evaluateLogic, type Truth } from '../hypothesis/logic.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import type { ConditionMatch } from '../matching/types.ts';
import type { Query } from '../pipeline/system.ts';
import { contentWords } from '../text/words.ts';
import { isUntied, type Labelled } from './labelled.ts';
import { truthIn } from './second.ts';

/** Diseases that an abnormal value is enough to show. A fast pulse shows no atrial fibrillation. */
const SHOWN_BY_VALUE =
  /impairment|insufficiency|dysfunction|(?:kidney|liver) (?:disease|failure)|^diabetes mellitus|(?<!leuk|isch|thalass)emia$|penia$|obesity|^hypertension/;

/** Whether a chart that never names this part of a phrase cannot have it in other words. */
function mustBeNamed(at: number, hypothesis: Hypothesis): boolean {
  const condition = hypothesis.conditions[at]!;
  if (condition.kind !== 'concept' || condition.negated) return false;
  const { id, kind } = condition.concept;
  if (kind !== 'disease') return kind === 'drug';
  // An allergy is known by its heading.
  if (id === 'drug allergy' || id === 'allergy') return false;
  const next = hypothesis.conditions[at + 1];
  const isGraded = id === 'heart failure' && next?.kind === 'value' && next.constraint.measure === 'nyha';
  const isShown = isGraded || (SHOWN_BY_VALUE.test(id) && asksAbnormal(next) !== false);
  return !(isShown && isDefinedByValue(at, hypothesis));
}

/** An open mention of a narrower thing is its denial: "no pneumonia" names no chest infection. */
const mayAffirm = ({ stance, relation, obstacle, window }: ConditionMatch): boolean =>
  !obstacle &&
  window?.satisfied !== false &&
  (stance === 'supports' || (stance === 'open' && relation !== 'narrower'));

/** A threshold needs its value. Other parts may be there in words that exact logic does not know. */
export function canHold(entailing: readonly Labelled[], truths: readonly Truth[], query: Query): boolean {
  const { hypothesis, sentences, match } = query;
  const { conditions, logic } = hypothesis;
  const isNamed = (i: number) =>
    sentences.some((placed) => match(placed).matches.some((m) => m.condition === i && mayAffirm(m)));
  const inOtherWords = conditions.length === 1 || entailing.some(isUntied);
  const truthOf = (i: number, inPhrase: boolean) => {
    const condition = conditions[i]!;
    if (condition.kind === 'sex') return truths[i] ?? true;
    // Any reaction looks like the one asked for, so the evidence itself must name the drug.
    if (inPhrase && condition.kind === 'concept' && condition.allergy && isDrug(condition)) return truths[i]!;
    if (inPhrase && !inOtherWords && mustBeNamed(i, hypothesis) && !isNamed(i)) return null;
    return needsValue(i, hypothesis) || !(inPhrase || inOtherWords) ? truths[i]! : true;
  };
  return evaluateLogic(logic, truthOf) === true;
}

/** "The one test is negative, but the other is positive" refutes only one alternative. */
const isTwoSided = ({ placed }: Labelled): boolean =>
  /\b(?:but|however|whereas)\b/i.test(placed.sentence.text);

/** One false part refutes a conjunction. Alternatives must all be refuted. */
export function canFail(
  contradicting: readonly Labelled[],
  truths: readonly Truth[],
  hypothesis: Hypothesis,
): boolean {
  const { logic, conditions } = hypothesis;
  if (typeof logic === 'number' || logic.operator !== 'any') return true;
  // A sentence that refutes them all is weighed against whatever affirms one.
  if (contradicting.some((item) => truthIn(item, hypothesis) === false)) return true;
  // A chart that records the end of one drug would record the start of its alternative.
  const stopsDrug =
    conditions.every((c) => isDrug(c) && c.current) &&
    contradicting.some(({ match }) => match.matches.some(({ stopped }) => stopped));
  const inOtherWords = stopsDrug || contradicting.some((item) => isUntied(item) && !isTwoSided(item));
  return (
    evaluateLogic(logic, (i, inPhrase) => truths[i] ?? (inPhrase || inOtherWords ? false : null)) === false
  );
}

/** Denying what exact logic can see of "A or B" leaves B, unless the sentence speaks of that too. */
export function leavesAlternative(
  contradicting: readonly Labelled[],
  { unreadAlternative }: Hypothesis,
): boolean {
  const speaksOfIt = ({ placed }: Labelled) =>
    contentWords(placed.sentence.text).some(({ stem }) =>
      unreadAlternative.some((word) => word.stem === stem),
    );
  return unreadAlternative.length > 0 && !contradicting.some((item) => isUntied(item) || speaksOfIt(item));
}
