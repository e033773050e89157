import { sweepCoverage } from '../../core/classifiers/coverage-filter.ts';
import { fScore, sentenceCounts, type FScore } from '../../core/metrics/score.ts';
import { systemNamed } from '../../core/pipeline/systems.ts';
import { readLabelledSplit, type Sample } from '../splits/labelled-split.ts';
import { withSplit, type Lent } from '../splits/open-split.ts';
import { readExamples } from '../splits/train.ts';

export interface ExpansionRow extends FScore {
  resources: string;
  threshold: number;
}

/** Table 3 of Mirkin et al.: retrieval alone, with each set of resources at its best threshold. */
export async function sweepExpansions(
  directory: string,
  sample: Sample,
  lent: Lent,
): Promise<ExpansionRow[]> {
  const split = await readLabelledSplit(directory, sample);
  const examples = await withSplit(split, lent, (open) => readExamples(open, split, systemNamed('biu1')));
  const cases = examples.map((each) =>
    each.map((example) => ({ ...example, positive: example.relevant ?? example.label === 'entails' })),
  );
  // Recall also counts the sentences that no setting retrieves.
  const wanted = split.golds.reduce((sum, gold) => sum + sentenceCounts(gold, gold, split.measure).wanted, 0);
  return sweepCoverage(cases)
    .map(({ feature, threshold, counts }) => ({
      resources: feature.split('.')[1]!,
      threshold,
      ...fScore([{ ...counts, wanted }])!,
    }))
    .sort((a, b) => b.f1 - a.f1);
}
