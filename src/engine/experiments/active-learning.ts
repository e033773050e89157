import { ChartproofError } from '../../contract/errors.ts';
import { labelCounts, learnActively } from '../../core/learning/active-learning.ts';
import { entails } from '../../core/learning/balance.ts';
import { STRATEGIES, type StrategyName } from '../../core/learning/sampling.ts';
import { seededRandom } from '../../core/metrics/random.ts';
import { systemNamed } from '../../core/pipeline/systems.ts';
import type { Lent } from '../splits/open-split.ts';
import { readTrainAndTest, type BenchOptions } from './bench.ts';
import { examplesIn, f1Of, fitOn, mean, readQuestions, scoresOf, type PoolExample } from './pool.ts';

export interface LearningPoint {
  labels: number;
  /** Of all training pairs. */
  fraction: number;
  /** Means over the runs: F1, and the shares of the entailing and of the other pairs that have been used. */
  f1: number;
  positives: number;
  negatives: number;
}

export interface ActiveLearning {
  system: string;
  runs: number;
  pairs: number;
  /** The `entails` F1 of training on all of them. */
  full: number;
  /** The first point of each curve at which the mean F1 reaches `full`. */
  fractionToMatch: Record<StrategyName, number>;
  /** The same for 98% of `full`: a curve that levels off just under it first crosses it by chance. */
  fractionToNearlyMatch: Record<StrategyName, number>;
  curves: Record<StrategyName, LearningPoint[]>;
}

const NEARLY = 0.98;

/** Section 6 of Shivade et al. (2016). In one run all strategies start from the same pair. */
export async function runActiveLearning(
  options: BenchOptions & { system: string; runs: number },
  lent: Lent,
): Promise<ActiveLearning> {
  const { runs } = options;
  const system = systemNamed(options.system);
  const { train: training, test: testing } = await readTrainAndTest(options);
  const pool = examplesIn(await readQuestions(training, system, lent));
  const positives = pool.filter(entails).length;
  if (positives === 0)
    throw new ChartproofError('invalid-input', 'No candidate of the training split is labelled entails.');
  const test = await readQuestions(testing, system, lent);
  const full = f1Of(system, fitOn(system, pool), test).f1;
  // With every label, all runs are the same.
  const counts = labelCounts(pool.length).slice(0, -1);
  const end = { labels: pool.length, fraction: 1, f1: full, positives: 1, negatives: 1 };

  function curveOf(name: StrategyName): LearningPoint[] {
    const seen: { labels: number; f1: number; found: number }[] = [];
    const learn = (labelled: readonly PoolExample[]) => {
      const parameters = fitOn(system, labelled);
      seen.push({
        labels: labelled.length,
        f1: f1Of(system, parameters, test).f1,
        found: labelled.filter(entails).length,
      });
      lent.onProgress?.({ step: `Sampling: ${name}`, done: seen.length, total: runs * counts.length });
      return (unlabelled: readonly PoolExample[]) => scoresOf(system, parameters, unlabelled);
    };
    for (let run = 1; run <= runs; run++)
      learnActively(pool, counts, {
        learn,
        strategy: STRATEGIES[name],
        random: seededRandom(run),
      });
    const points = [...Map.groupBy(seen, ({ labels }) => labels)].map(([labels, atPoint]) => {
      const found = mean(atPoint.map((run) => run.found));
      return {
        labels,
        fraction: labels / pool.length,
        f1: mean(atPoint.map((run) => run.f1)),
        positives: found / positives,
        negatives: (labels - found) / (pool.length - positives || 1),
      };
    });
    return [...points, end];
  }

  const each = <Value>(valueOf: (name: StrategyName) => Value) =>
    Object.fromEntries(
      Object.keys(STRATEGIES).map((name) => [name, valueOf(name as StrategyName)]),
    ) as Record<StrategyName, Value>;
  const curves = each(curveOf);
  const reaching = (goal: number) => each((name) => curves[name].find(({ f1 }) => f1 >= goal)!.fraction);
  const [fractionToMatch, fractionToNearlyMatch] = [reaching(full), reaching(NEARLY * full)];
  return {
    system: system.name,
    runs,
    pairs: pool.length,
    full,
    fractionToMatch,
    fractionToNearlyMatch,
    curves,
  };
}
