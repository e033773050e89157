import { asksAbnormal } from '../hypothesis/abnormal.ts';
import { evaluateLogic, isDefinedByValue, isDrug, needsValue, type Truth } from '../hypothesis/logic.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import type { Query } from '../pipeline/system.ts';
import type { Label, Verdict } from '../pipeline/types.ts';
import { contentWords } from '../text/words.ts';
import { refuteEachLimb } from './alternatives.ts';
import { dropDisputed } from './disputed.ts';
import { dropEnded } from './ended.ts';
import { dropExplained } from './explained.ts';
import { dropFlimsy } from './flimsy.ts';
import { isUntied, setAside, type Labelled } from './labelled.ts';
import { dropLapsed } from './lapsed.ts';
import { settleOpposing } from './opposing.ts';
import { dropPresentDenials } from './present-denials.ts';
import { applyProviso } from './proviso.ts';
import { dropRetold } from './retold.ts';
import { truthIn } from './second.ts';
import { supersede } from './supersede.ts';
import { truthFromNotes, truthFromRecord } from './truths.ts';

export interface Weighing {
  verdict: Verdict;
  conflict: boolean;
  /** What is known of each condition. */
  truths: Truth[];
}

const PARTLY = 'settles only part of the hypothesis';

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

function canHold(entailing: readonly Labelled[], truths: readonly Truth[], query: Query): boolean {
  const { hypothesis, sentences, match } = query;
  const { conditions, logic } = hypothesis;
  const isNamed = (i: number) =>
    sentences.some((placed) =>
      match(placed).matches.some((m) => m.condition === i && m.stance !== 'refutes' && !m.obstacle),
    );
  const inOtherWords = conditions.length === 1 || entailing.some(isUntied);
  const truthOf = (i: number, inPhrase: boolean) => {
    if (conditions[i]!.kind === 'sex') return truths[i] ?? true;
    if (inPhrase && !inOtherWords && mustBeNamed(i, hypothesis) && !isNamed(i)) return null;
    return needsValue(i, hypothesis) || !(inPhrase || inOtherWords) ? truths[i]! : true;
  };
  return evaluateLogic(logic, truthOf) === true;
}

/** One false part refutes a conjunction. Alternatives must all be refuted. */
function canFail(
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
  const inOtherWords = stopsDrug || contradicting.some(isUntied);
  return (
    evaluateLogic(logic, (i, inPhrase) => truths[i] ?? (inPhrase || inOtherWords ? false : null)) === false
  );
}

/** Denying what exact logic can see of "A or B" leaves B, unless the sentence speaks of that too. */
function leavesAlternative(contradicting: readonly Labelled[], { unreadAlternative }: Hypothesis): boolean {
  const speaksOfIt = ({ placed }: Labelled) =>
    contentWords(placed.sentence.text).some(({ stem }) =>
      unreadAlternative.some((word) => word.stem === stem),
    );
  return unreadAlternative.length > 0 && !contradicting.some((item) => isUntied(item) || speaksOfIt(item));
}

/** No one sentence entails "A and B" where each is stated apart, but together they do. */
function joinParts(items: readonly Labelled[], { logic, unread, windows }: Hypothesis): void {
  if (typeof logic === 'number' || logic.operator !== 'all' || unread.length || windows.length) return;
  const plain = items.filter(
    (item) => !item.setAside && item.label !== 'contradicts' && !(item.judgment && item.label === 'neutral'),
  );
  const supporting = (condition: number) =>
    plain.filter(({ match }) =>
      match.matches.some((m) => m.condition === condition && m.stance === 'supports'),
    );
  if (
    items.some(({ label }) => label === 'contradicts') ||
    evaluateLogic(logic, (i) => supporting(i).length > 0) !== true
  )
    return;
  for (const part of logic.parts.filter((one) => typeof one === 'number')) {
    const [best] = supporting(part).sort((a, b) => b.prediction.scores.entails - a.prediction.scores.entails);
    best!.label = 'entails';
  }
}

/** Combines the labelled sentences in three-valued logic, and sets aside those on the side that fails. */
export function weigh(items: readonly Labelled[], query: Query): Weighing {
  const { hypothesis } = query;
  const { conditions, logic, unread } = hypothesis;
  dropLapsed(items, query);
  dropRetold(items, query);
  dropEnded(items, query);
  dropExplained(items, query);
  applyProviso(items, query);
  dropFlimsy(items, query);
  joinParts(items, hypothesis);
  const standing = supersede(items, query);
  const recorded = conditions.map((condition) => truthFromRecord(condition, query));
  const truths = recorded.map((truth, i) => truth ?? truthFromNotes(i, standing));
  const side = (label: Label) => items.filter((item) => item.label === label);

  // A person's label is about the whole hypothesis.
  const keepJudged = (label: Label) =>
    side(label).forEach((item) => item.judgment || setAside(item, 'comparison', PARTLY));
  if (!canHold(side('entails'), truths, query)) keepJudged('entails');
  if (!refuteEachLimb(items, truths, query) && !canFail(side('contradicts'), truths, hypothesis))
    keepJudged('contradicts');
  if (leavesAlternative(side('contradicts'), hypothesis)) keepJudged('contradicts');
  dropPresentDenials(items, query);
  if (side('entails').length && side('contradicts').length)
    settleOpposing(side('entails'), side('contradicts'), query);
  dropDisputed(items, query);

  const [entailed, contradicted] = [side('entails').length > 0, side('contradicts').length > 0];
  // A birth date or sex in the source's own fields needs no sentence.
  const byRecord = conditions.length && !unread.length ? evaluateLogic(logic, (i) => recorded[i]!) : null;
  const truth = entailed !== contradicted ? entailed : entailed ? null : byRecord;
  return {
    verdict: truth === null ? 'unknown' : truth ? 'entailed' : 'contradicted',
    conflict: entailed && contradicted,
    truths,
  };
}
