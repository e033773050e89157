// What screening can learn of a chart without a neural model.
import type { Chart } from '../chart/types.ts';
import { conceptsOf } from '../hypothesis/condition-kinds.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import { defaultSystem } from '../pipeline/default-system.ts';
import type { EvaluateOptions } from '../pipeline/evaluate.ts';
import { makeQuery, readChart } from '../pipeline/read-chart.ts';
import type { Query, System } from '../pipeline/system.ts';
import type { Finding } from '../pipeline/types.ts';
import type { Concept } from '../terminology/types.ts';
import { contentWords } from '../text/words.ts';
import { conclude } from '../verdict/conclude.ts';
import { judgmentFinder } from '../verdict/judgments.ts';

/** Whether it asks only for ages, sexes and measured values, all of which exact logic has read. */
const isMeasured = ({ conditions, unread }: Hypothesis): boolean =>
  conditions.length > 0 &&
  unread.length === 0 &&
  conditions.every(
    (condition) =>
      condition.kind === 'sex' || (condition.kind === 'value' && condition.constraint.measure !== null),
  );

/** The finding on a measured hypothesis from the sentences that state its values. Null if they do not settle it. */
export async function settleByValues(
  hypothesis: Hypothesis,
  chart: Chart,
  options: EvaluateOptions,
): Promise<Finding | null> {
  const { model, judgments = [] } = options;
  // The papers' systems have no exact logic.
  if (model.system !== defaultSystem.name || !isMeasured(hypothesis)) return null;
  const system: System = {
    ...defaultSystem,
    readHypothesis: () => hypothesis,
    retrieve: (query) => query.sentences.filter((placed) => query.match(placed).decided),
  };
  const query = makeQuery(hypothesis.text, chart, system, options);
  const judgmentOf = judgmentFinder(query.sentences, judgments);
  const reading = await readChart(query, system, (placed) => judgmentOf(placed) !== undefined);
  const finding = conclude(reading, model, judgments);
  return finding.verdict === 'unknown' ? null : finding;
}

/** A chart as exact logic sees it. */
export type Glance = Pick<Query, 'hypothesis' | 'sentences' | 'match'>;

/** The diseases, or their germs, that a hypothesis asks a patient to have. */
export const diseasesAsked = ({ conditions, negated, relative }: Hypothesis): Concept[] =>
  negated || relative
    ? []
    : conceptsOf(conditions.filter((one) => !one.negated)).filter(
        ({ kind }) => kind === 'disease' || kind === 'organism',
      );

/**
 * Whether anything in the chart could be what is asked for. It errs towards yes: a wider term, a suspicion,
 * or half of a name's words in one sentence is enough.
 */
export function mayMention({ hypothesis, sentences, match }: Glance): boolean {
  const names = diseasesAsked(hypothesis).map(({ name }) => contentWords(name).map(({ stem }) => stem));
  return sentences.some((placed) => {
    const matches = match(placed).matches.filter(
      ({ relation, quantity }) => relation !== 'sex' && quantity?.measure !== 'age',
    );
    if (matches.length > 0)
      return matches.some(({ stance, obstacle }) => stance !== 'refutes' && obstacle !== 'otherPerson');
    const text = placed.sentence.text.toLowerCase();
    return names.some((stems) => {
      const shared = stems.filter((stem) => stem.length > 2 && text.includes(stem)).length;
      return shared >= Math.max(Math.min(2, stems.length), stems.length / 2);
    });
  });
}

/** Whether exact logic sees a sentence that points to the hypothesis being true, or to its being false. */
export function pointsTo(truth: boolean, { hypothesis, sentences, match }: Glance): boolean {
  const stance = truth === hypothesis.negated ? 'refutes' : 'supports';
  return sentences.some((placed) =>
    match(placed).matches.some((found) => found.stance === stance && found.window?.satisfied !== false),
  );
}
