import { downSampled, shortfall, smote, upSampled } from '../../core/learning/balance.ts';
import { selfTrain, THRESHOLDS } from '../../core/learning/self-training.ts';
import { seededRandom, type Random } from '../../core/metrics/random.ts';
import { systemNamed } from '../../core/pipeline/systems.ts';
import type { Lent } from '../splits/open-split.ts';
import { readTrainAndTest } from './bench.ts';
import { examplesIn, f1Of, fitOn, mean, readQuestions, type PoolExample } from './pool.ts';
import { readTrainingData, trainerOn, type UnlabelledOptions } from './unlabelled.ts';

/** All figures are `entails` F1 on the test split; those that rest on chance are means over the runs. */
export interface ClassBalance {
  system: string;
  runs: number;
  baseline: number;
  /** Each until the classes are equal. */
  downSampling: number;
  upSampling: number;
  smote: number;
  /** Self-training at each threshold, and SMOTE with as many added pairs. Nothing is chosen by it. */
  curve: { threshold: number; added: number; selfTraining: number; smote: number }[];
}

/** Section 7 of Shivade et al. (2016): does self-training do more than even out the classes? */
export async function runClassBalance(
  options: UnlabelledOptions & { runs: number },
  lent: Lent,
): Promise<ClassBalance> {
  const { runs } = options;
  const system = systemNamed(options.system);
  const { train, test: split } = await readTrainAndTest(options);
  const { labelled, unlabelled } = await readTrainingData(train, options, system, lent);
  const test = await readQuestions(split, system, lent);
  const examples = examplesIn(labelled);
  const trainer = trainerOn(system, examples);
  const synthetic = smote(examples);

  const scored = (parameters: unknown) => f1Of(system, parameters, test).f1;
  const overRuns = (resample: (random: Random) => PoolExample[]) =>
    mean(Array.from({ length: runs }, (_, run) => scored(fitOn(system, resample(seededRandom(run + 1))))));
  const withSmote = (count: number) => overRuns((random) => [...examples, ...synthetic(count, random)]);

  const curve: ClassBalance['curve'] = [];
  for (const threshold of THRESHOLDS) {
    lent.onProgress?.({ step: 'Self-training and SMOTE', done: curve.length, total: THRESHOLDS.length });
    const { fitted, added } = await selfTrain(trainer, unlabelled, threshold);
    curve.push({
      threshold,
      added: added.length,
      selfTraining: scored(fitted),
      smote: withSmote(added.length),
    });
  }
  return {
    system: system.name,
    runs,
    baseline: scored(trainer.start),
    downSampling: overRuns((random) => downSampled(examples, random)),
    upSampling: overRuns((random) => upSampled(examples, random)),
    smote: withSmote(shortfall(examples)),
    curve,
  };
}
