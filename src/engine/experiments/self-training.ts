import { ChartproofError } from '../../contract/errors.ts';
import { bestOf, selfTrain, thresholdCurve, THRESHOLDS } from '../../core/learning/self-training.ts';
import type { ThresholdPoint } from '../../core/learning/types.ts';
import { pairedBootstrap } from '../../core/metrics/bootstrap.ts';
import { fScore, sentenceCounts, type FScore } from '../../core/metrics/score.ts';
import type { Reading } from '../../core/pipeline/read-chart.ts';
import type { System } from '../../core/pipeline/system.ts';
import { systemNamed } from '../../core/pipeline/systems.ts';
import { conclude } from '../../core/verdict/conclude.ts';
import { oriented } from '../../core/verdict/labelled.ts';
import { withSplit, type Lent } from '../splits/open-split.ts';
import { predictionOf, type Prediction } from '../splits/predict.ts';
import { modelOf } from '../splits/train.ts';
import { NO_SCORE, readTrainAndTest } from './bench.ts';
import { examplesIn, f1Of, mean, type PoolExample, type Question } from './pool.ts';
import { readTrainingData, patientFolds, trainerOn, type UnlabelledOptions } from './unlabelled.ts';

export interface SelfTraining {
  system: string;
  /** `entails` F1 on the test split. */
  before: number;
  after: number;
  threshold: number;
  /** One-sided, for "after is better than before". */
  p: number;
  scores: { before: FScore | null; after: FScore | null };
  /** No self-training, only the decision moved to where it does best in development. */
  tunedDecision: FScore & { threshold: number };
  pairs: { labelled: number; unlabelled: number; added: number };
  /** Means over the parts of the training split, each held out in turn. */
  development: { before: number; curve: ThresholdPoint[] };
}

const FOLDS = 3;
const DECISIONS = Array.from({ length: 19 }, (_, i) => (i + 1) / 20);

/** One held-out part holds too few entailing pairs to tell the thresholds apart, so each third has its turn. */
async function tune(system: System, labelled: Question[], unlabelled: PoolExample[], { onProgress }: Lent) {
  const folds: { decisions: number[]; before: number; curve: ThresholdPoint[] }[] = [];
  for (const heldOut of patientFolds(labelled, FOLDS)) {
    const development = labelled.filter(({ patient }) => heldOut.has(patient));
    if (development.length === 0)
      throw new ChartproofError(
        'invalid-input',
        `Tuning needs at least ${FOLDS} labelled patients in the training split.`,
      );
    const trainer = trainerOn(system, examplesIn(labelled.filter(({ patient }) => !heldOut.has(patient))));
    const scored = (parameters: unknown, decision?: number) =>
      f1Of(system, parameters, development, decision).f1;
    const curve = await thresholdCurve(trainer, unlabelled, scored, (done) =>
      onProgress?.({
        step: 'Tuning the threshold',
        done: folds.length * THRESHOLDS.length + done,
        total: FOLDS * THRESHOLDS.length,
      }),
    );
    folds.push({
      curve,
      before: scored(trainer.start),
      decisions: DECISIONS.map((decision) => scored(trainer.start, decision)),
    });
  }
  const over = (read: (fold: (typeof folds)[number]) => number) => mean(folds.map(read));
  const curve = THRESHOLDS.map((threshold, at) => ({
    threshold,
    f1: over((fold) => fold.curve[at]!.f1),
    added: Math.round(over((fold) => fold.curve[at]!.added)),
  }));
  return {
    threshold: bestOf(curve),
    decision: bestOf(
      DECISIONS.map((threshold, at) => ({ threshold, f1: over(({ decisions }) => decisions[at]!) })),
    ),
    development: { before: over(({ before }) => before), curve },
  };
}

/** The same reading, in which a sentence entails the hypothesis from this probability on. */
function decidingAt(threshold: number, reading: Reading): Reading {
  const { system, query } = reading;
  const entailing = oriented('entails', query.hypothesis);
  const predict: System['classifier']['predict'] = (parameters, instances) =>
    system.classifier.predict(parameters, instances).map((prediction) => {
      const otherwise = prediction.label === entailing ? 'neutral' : prediction.label;
      return { ...prediction, label: prediction.scores[entailing] > threshold ? entailing : otherwise };
    });
  return { ...reading, system: { ...system, classifier: { ...system.classifier, predict } } };
}

/** Tunes within the training split, then self-trains from all of it. The test split has no say in either. */
export async function runSelfTraining(
  options: UnlabelledOptions,
  lent: Lent,
): Promise<{ result: SelfTraining; predictions: Prediction[] }> {
  const system = systemNamed(options.system);
  const { train, test } = await readTrainAndTest(options);
  const { labelled, unlabelled } = await readTrainingData(train, options, system, lent);
  const { threshold, decision, development } = await tune(system, labelled, unlabelled, lent);

  const trainer = trainerOn(system, examplesIn(labelled));
  const { fitted, added } = await selfTrain(trainer, unlabelled, threshold);

  const [start, taught] = [modelOf(system, trainer.start), modelOf(system, fitted)];
  const runs: Prediction[][] = [[], [], []];
  await withSplit(test, lent, async (open) => {
    for await (const { id, reading } of open.read(system, 'Predicting')) {
      [
        conclude(reading, start),
        conclude(reading, taught),
        conclude(decidingAt(decision, reading), start),
      ].forEach((finding, at) => runs[at]!.push(predictionOf(id, finding)));
    }
  });
  const counts = runs.map((predictions) =>
    predictions.map((predicted, i) => sentenceCounts(test.golds[i]!, predicted, 'entails')),
  );
  const [before = null, after = null, tuned] = counts.map(fScore);
  return {
    predictions: runs[1]!,
    result: {
      system: system.name,
      before: before?.f1 ?? 0,
      after: after?.f1 ?? 0,
      threshold,
      p: pairedBootstrap(counts)[1]![0]!,
      scores: { before, after },
      tunedDecision: { ...(tuned ?? NO_SCORE), threshold: decision },
      pairs: { labelled: examplesIn(labelled).length, unlabelled: unlabelled.length, added: added.length },
      development,
    },
  };
}
