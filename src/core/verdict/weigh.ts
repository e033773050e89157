import { evaluateLogic, type Truth } from '../hypothesis/logic.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import type { Query } from '../pipeline/system.ts';
import type { Label, Verdict } from '../pipeline/types.ts';
import { refuteEachLimb } from './alternatives.ts';
import { dropDisputed } from './disputed.ts';
import { dropEnded } from './ended.ts';
import { dropExplained } from './explained.ts';
import { dropFlimsy } from './flimsy.ts';
import { setAside, type Labelled } from './labelled.ts';
import { dropLapsed } from './lapsed.ts';
import { dropNarrowDenials } from './narrow-denials.ts';
import { settleOpposing } from './opposing.ts';
import { dropPresentDenials } from './present-denials.ts';
import { applyProviso } from './proviso.ts';
import { dropRetold } from './retold.ts';
import { dropStrays } from './strays.ts';
import { canFail, canHold, leavesAlternative } from './sufficiency.ts';
import { supersede } from './supersede.ts';
import { truthFromNotes, truthFromRecord } from './truths.ts';

export interface Weighing {
  verdict: Verdict;
  conflict: boolean;
  /** What is known of each condition. */
  truths: Truth[];
}

const PARTLY = 'settles only part of the hypothesis';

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
  dropNarrowDenials(items, standing, query);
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
  // A weak sentence may have lost the stronger one that it leaned on.
  dropStrays(items, query);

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
