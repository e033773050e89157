import { ChartproofError } from '../../contract/errors.ts';
import { pairings, type Trainer } from '../../core/learning/self-training.ts';
import { seededRandom, shuffled } from '../../core/metrics/random.ts';
import type { System } from '../../core/pipeline/system.ts';
import { keeping, type LabelledSplit } from '../splits/labelled-split.ts';
import { withSplit, type Lent } from '../splits/open-split.ts';
import { readDocuments } from '../splits/read-split.ts';
import type { BenchOptions } from './bench.ts';
import { fitOn, questionOf, readQuestions, scoresOf, type PoolExample, type Question } from './pool.ts';

export interface UnlabelledOptions extends BenchOptions {
  system: string;
  /** A folder with a documents.jsonl. Without one, half of the training patients lose their labels. */
  unlabelled?: string;
  /** At most so many pairings of a hypothesis with an unlabelled note. */
  pairings?: number;
}

/** So many pairings of a hypothesis with an unlabelled chart, for each labelled one. */
const PAIRINGS_PER_LABELLED = 10;

/** The patients in seeded parts of one size. Splitting by patient keeps a chart's sentences together. */
export function patientFolds(items: readonly { patient: string }[], count: number): Set<string>[] {
  const patients = shuffled([...new Set(items.map(({ patient }) => patient))], seededRandom(1));
  return Array.from({ length: count }, (_, fold) => new Set(patients.filter((_, at) => at % count === fold)));
}

/** The labelled questions, and the pairs of their hypotheses with a seeded sample of unlabelled notes. */
export async function readTrainingData(
  whole: LabelledSplit,
  options: UnlabelledOptions,
  system: System,
  lent: Lent,
) {
  const hidden = options.unlabelled ? new Set<string>() : patientFolds(whole.hypotheses, 2)[1]!;
  const split = keeping(whole, ({ patient }) => !hidden.has(patient));
  const notes = options.unlabelled
    ? await readDocuments(options.unlabelled)
    : whole.documents.filter(({ patient }) => hidden.has(patient));
  if (notes.length === 0)
    throw new ChartproofError('invalid-input', 'There are no unlabelled notes to learn from.');

  const wordings = [...new Set(split.hypotheses.map(({ text }) => text))];
  const count = Math.min(
    options.pairings ?? options.sample ?? Infinity,
    PAIRINGS_PER_LABELLED * split.hypotheses.length,
  );
  const byNote = Map.groupBy(pairings(wordings, notes, count), ([, note]) => note);
  const hypotheses = [...byNote.values()].flat().map(([text, { id, patient }], at) => {
    return { id: `unlabelled ${at}`, patient, text, documents: [id] };
  });

  const labelled = await readQuestions(split, system, lent);
  const unlabelled: Question[] = [];
  await withSplit({ documents: [...byNote.keys()], hypotheses }, lent, async (open) => {
    for await (const { id, reading } of open.read(system, 'Reading unlabelled notes'))
      unlabelled.push(questionOf(reading, { hypothesis: id, verdict: 'unknown', evidence: [] }, ''));
  });
  return { labelled, unlabelled: unlabelled.flatMap(({ examples }) => examples) };
}

/** Refits the system's classifier from nothing, as the paper does. */
export const trainerOn = (
  system: System,
  labelled: readonly PoolExample[],
): Trainer<PoolExample, unknown> => ({
  start: fitOn(system, labelled),
  fit: (added) =>
    fitOn(system, [...labelled, ...added.map((example) => ({ ...example, label: 'entails' as const }))]),
  entailment: (parameters, examples) => scoresOf(system, parameters, examples).map(({ entails }) => entails),
});
