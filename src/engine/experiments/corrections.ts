import type { PlacedSentence } from '../../core/chart/place-sentences.ts';
import { recalled, thresholdsOf, withLessons } from '../../core/learning/apply.ts';
import { pairsOf } from '../../core/learning/lessons.ts';
import { simulateCorrections, type KnownChart } from '../../core/learning/simulate-corrections.ts';
import { seededRandom } from '../../core/metrics/random.ts';
import { fScore, sentenceCounts, type Counts, type FScore } from '../../core/metrics/score.ts';
import { goldLabel } from '../../core/pipeline/examples.ts';
import type { Model } from '../../core/pipeline/model.ts';
import type { Query, System } from '../../core/pipeline/system.ts';
import { systemNamed } from '../../core/pipeline/systems.ts';
import { foldText } from '../../core/text/words.ts';
import { conclude } from '../../core/verdict/conclude.ts';
import { oriented } from '../../core/verdict/labelled.ts';
import { loadShippedModel } from '../models/default-model.ts';
import { findResources } from '../resources.ts';
import type { LabelledSplit } from '../splits/labelled-split.ts';
import { OpenSplit, type Lent } from '../splits/open-split.ts';
import { predictionOf } from '../splits/predict.ts';
import { NO_SCORE, readTrainAndTest, type BenchOptions } from './bench.ts';
import { mean } from './pool.ts';

export interface CorrectionOptions extends BenchOptions {
  system: string;
  runs: number;
  corrections: number;
  wrong: number;
}

/** Means over the runs, for `entails` on the test split. */
export interface RunScores extends FScore {
  corrections: number;
  mislabelled: number;
}

export interface Corrections {
  system: string;
  runs: number;
  /** F1 as shipped, after right corrections, and after corrections of which some are wrong. */
  before: number;
  after: number;
  afterWrong: number;
  scores: { before: RunScores; after: RunScores; afterWrong: RunScores };
}

/** Reads more than the retriever finds, and tells which sentences it did find. */
async function* readWidely(
  split: LabelledSplit,
  system: System,
  lent: Lent,
  more: (query: Query, at: number) => Iterable<PlacedSentence>,
) {
  const open = new OpenSplit(split, lent);
  let [at, retrieved] = [0, new Set<PlacedSentence>()];
  const retrieve = async (query: Query) => [
    ...(retrieved = new Set(await system.retrieve(query))),
    ...more(query, at),
  ];
  try {
    for await (const { reading } of open.read({ ...system, retrieve }, 'Computing features'))
      yield { reading, retrieved, gold: split.golds[at++]! };
  } finally {
    await open.close();
  }
}

async function readKnownCharts(split: LabelledSplit, shipped: Model, lent: Lent): Promise<KnownChart[]> {
  const marked = ({ sentences }: Query, at: number) =>
    sentences.filter((placed) => goldLabel(split.golds[at]!, placed) !== 'neutral');
  const charts: KnownChart[] = [];
  for await (const { reading, retrieved, gold } of readWidely(
    split,
    systemNamed(shipped.system),
    lent,
    marked,
  )) {
    const { hypothesis } = reading.query;
    const pairs = pairsOf(reading, shipped).map(({ placed, ...pair }) => {
      const label = goldLabel(gold, placed);
      return {
        ...pair,
        gold: label === 'evidence' ? 'neutral' : oriented(label, hypothesis),
        retrieved: retrieved.has(placed),
      };
    });
    charts.push({ hypothesis: foldText(hypothesis.text), pairs });
  }
  return charts;
}

/** Teaches the shipped model as the app does, from simulated corrections, and scores it on other documents. */
export async function runCorrections(options: CorrectionOptions, lent: Lent): Promise<Corrections> {
  const { runs, corrections } = options;
  const { train, test } = await readTrainAndTest(options);
  const system = systemNamed(options.system);
  const shipped = loadShippedModel(findResources(), system.name);
  const charts = await readKnownCharts(train, shipped, lent);

  const teach = (wrong: number) =>
    Array.from({ length: runs }, (_, run) => {
      lent.onProgress?.({ step: 'Correcting', done: run, total: runs });
      const simulation = {
        corrections,
        wrong,
        thresholds: thresholdsOf(system, shipped),
        random: seededRandom(run + 1),
      };
      const { taught, ...made } = simulateCorrections(charts, simulation);
      return { ...made, model: { ...shipped, taught }, counts: [] as Counts[] };
    });
  const groups = [
    [{ corrections: 0, mislabelled: 0, model: shipped, counts: [] as Counts[] }],
    teach(0),
    teach(options.wrong),
  ];
  const all = groups.flat();

  let extras: Set<PlacedSentence>[] = [];
  const recall = (query: Query) =>
    (extras = all.map(({ model }) => recalled(query, model))).flatMap((found) => [...found]);
  for await (const { reading, retrieved, gold } of readWidely(test, system, lent, recall)) {
    all.forEach(({ model, counts }, i) => {
      const candidates = reading.candidates.filter(
        ({ placed }) => retrieved.has(placed) || extras[i]!.has(placed),
      );
      const finding = conclude(withLessons({ ...reading, candidates }, model), model);
      counts.push(sentenceCounts(gold, predictionOf(gold.hypothesis, finding), 'entails'));
    });
  }

  const [before, after, afterWrong] = groups.map((group): RunScores => {
    const rows = group.map((run) => ({
      ...run,
      ...(fScore(run.counts) ?? NO_SCORE),
    }));
    const of = (name: keyof RunScores) => mean(rows.map((row) => row[name]));
    return {
      precision: of('precision'),
      recall: of('recall'),
      f1: of('f1'),
      corrections: of('corrections'),
      mislabelled: of('mislabelled'),
    };
  }) as [RunScores, RunScores, RunScores];
  return {
    system: system.name,
    runs,
    before: before.f1,
    after: after.f1,
    afterWrong: afterWrong.f1,
    scores: { before, after, afterWrong },
  };
}
