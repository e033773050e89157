import { ChartproofError } from '../../contract/errors.ts';
import { seededRandom, shuffled } from '../../core/metrics/random.ts';
import type { Answer, Measure } from '../../core/metrics/score.ts';
import { readGold, readSplit, type Split, type SplitHypothesis } from './read-split.ts';

export interface LabelledSplit extends Split {
  /** One for each hypothesis, in their order. */
  golds: Answer[];
  /** `evidence` where the labellers marked relevance; else `entails`, the papers' measure. */
  measure: Measure;
}

/** The same part of a split every time. */
export interface Sample {
  /** At most so many patients, with all their hypotheses. */
  patients?: number;
  /** At most so many hypotheses, of those patients. */
  sample?: number;
}

/** Only those hypotheses, and the documents of their patients. */
export function keeping(
  split: LabelledSplit,
  wanted: (hypothesis: SplitHypothesis) => boolean,
): LabelledSplit {
  const hypotheses = split.hypotheses.filter(wanted);
  const patients = new Set(hypotheses.map(({ patient }) => patient));
  return {
    ...split,
    documents: split.documents.filter(({ patient }) => patients.has(patient)),
    hypotheses,
    golds: split.golds.filter((_, at) => wanted(split.hypotheses[at]!)),
  };
}

/** So many of the distinct items, or all: the same ones every time. */
export const drawnFrom = <Item>(items: readonly Item[], count?: number): Set<Item> =>
  new Set(shuffled([...new Set(items)], seededRandom(1)).slice(0, count));

export async function readLabelledSplit(
  directory: string,
  { patients, sample }: Sample = {},
): Promise<LabelledSplit> {
  const whole = await readSplit(directory);
  const allGolds = await readGold(directory);
  const byId = new Map(allGolds.map((gold) => [gold.hypothesis, { ...gold, tag: gold.tag ?? undefined }]));
  const golds = whole.hypotheses.map(({ id }) => {
    const gold = byId.get(id);
    if (!gold)
      throw new ChartproofError('unreadable-file', `${directory} has no gold line for hypothesis ${id}.`);
    return gold;
  });
  const marksRelevance = allGolds.some(({ evidence }) => evidence.some(({ label }) => label === 'evidence'));
  const chosen = drawnFrom(
    whole.hypotheses.map(({ patient }) => patient),
    patients,
  );
  const drawn = drawnFrom(
    whole.hypotheses.filter(({ patient }) => chosen.has(patient)),
    sample,
  );
  const split = keeping({ ...whole, golds, measure: marksRelevance ? 'evidence' : 'entails' }, (hypothesis) =>
    drawn.has(hypothesis),
  );
  if (!split.golds.some(({ evidence }) => evidence.length > 0)) {
    throw new ChartproofError(
      'unreadable-file',
      `No sentence is marked as evidence in what was read of ${directory}.`,
    );
  }
  return split;
}
