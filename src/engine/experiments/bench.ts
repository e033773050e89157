import { pairedBootstrap } from '../../core/metrics/bootstrap.ts';
import { score, sentenceCounts, type Counts, type FScore, type Measure } from '../../core/metrics/score.ts';
import type { Model } from '../../core/pipeline/model.ts';
import type { System } from '../../core/pipeline/system.ts';
import { foldText } from '../../core/text/words.ts';
import {
  drawnFrom,
  keeping,
  readLabelledSplit,
  type LabelledSplit,
  type Sample,
} from '../splits/labelled-split.ts';
import { withSplit, type Lent, type OpenSplit } from '../splits/open-split.ts';
import { predictWith, type Prediction } from '../splits/predict.ts';
import { fitModel, readExamples } from '../splits/train.ts';

export interface BenchOptions extends Sample {
  train: string;
  test: string;
  /** Only so many of the training split's wordings, in both splits. `sample` then counts among their lines. */
  wordings?: number;
}

/** A split to learn from and one to be scored on, both open. */
export interface Bench {
  train: LabelledSplit & { open: OpenSplit };
  test: LabelledSplit & { open: OpenSplit };
}

export interface Figures extends FScore {
  /** Over verdicts. */
  accuracy: number;
  /** To train and predict, by the clock and in processor time. */
  seconds: number;
  processorSeconds: number;
}

export interface Outcome {
  figures: Figures;
  predictions: Prediction[];
}

/** Where there was nothing to find. */
export const NO_SCORE: FScore = { precision: 0, recall: 0, f1: 0 };

export async function readTrainAndTest(
  options: BenchOptions,
): Promise<Record<'train' | 'test', LabelledSplit>> {
  const { patients, sample, wordings } = options;
  const read = (directory: string) => readLabelledSplit(directory, wordings ? { patients } : options);
  const [train, test] = [await read(options.train), await read(options.test)];
  if (!wordings) return { train, test };
  const chosen = drawnFrom(
    train.hypotheses.map(({ text }) => foldText(text)),
    wordings,
  );
  const narrowed = (split: LabelledSplit) => {
    // Whole patients in turn, so that few charts have to be indexed.
    const lines = new Set(split.hypotheses.filter(({ text }) => chosen.has(foldText(text))).slice(0, sample));
    return keeping(split, (line) => lines.has(line));
  };
  return { train: narrowed(train), test: narrowed(test) };
}

export async function withBench<Result>(
  options: BenchOptions,
  lent: Lent,
  work: (bench: Bench) => Promise<Result>,
): Promise<Result> {
  const { train, test } = await readTrainAndTest(options);
  return withSplit(train, lent, (openTrain) =>
    withSplit(test, lent, (openTest) =>
      work({ train: { ...train, open: openTrain }, test: { ...test, open: openTest } }),
    ),
  );
}

/** Trains the system, unless it is given a model, and scores what it predicts. */
export async function runSystem({ train, test }: Bench, system: System, model?: Model): Promise<Outcome> {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  model ??= fitModel(system, await readExamples(train.open, train, system));
  const predictions = await predictWith(test.open, system, model);
  const seconds = (performance.now() - start) / 1000;
  const { user, system: kernel } = process.cpuUsage(usage);
  const processorSeconds = (user + kernel) / 1e6;
  const scores = score(test.golds, predictions);
  const sentences = scores[test.measure] ?? NO_SCORE;
  return { figures: { ...sentences, accuracy: scores.accuracy!, seconds, processorSeconds }, predictions };
}

/** `p[a][b]` for "a is better than b", by F1 over sentences or by accuracy over verdicts. */
export function significance(
  { test }: Bench,
  outcomes: readonly Outcome[],
  by: Measure | 'accuracy' = test.measure,
): number[][] {
  const countsOf = (predicted: Prediction, i: number): Counts =>
    by === 'accuracy'
      ? { hits: Number(predicted.verdict === test.golds[i]!.verdict), said: 1, wanted: 1 }
      : sentenceCounts(test.golds[i]!, predicted, by);
  return pairedBootstrap(outcomes.map(({ predictions }) => predictions.map(countsOf)));
}
