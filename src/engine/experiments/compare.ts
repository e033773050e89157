import { join } from 'node:path';
import type { Measure } from '../../core/metrics/score.ts';
import { systemNamed } from '../../core/pipeline/systems.ts';
import { loadDefaultModel } from '../models/default-model.ts';
import { findResources } from '../resources.ts';
import type { Sample } from '../splits/labelled-split.ts';
import type { Lent } from '../splits/open-split.ts';
import { runSystem, significance, withBench, type Figures, type Outcome } from './bench.ts';

interface DataSet {
  test: 'dev' | 'test';
  /** The shipped cross-encoder has learned from its `train`, so the default system is scored as shipped. */
  shipped?: true;
  pairwise?: true;
}

export const DATA_SETS = {
  'visit-notes': { test: 'dev', shipped: true },
  trialgpt: { test: 'dev', shipped: true },
  wice: { test: 'test' },
  contractnli: { test: 'test' },
  nli4ct: { test: 'test' },
  rte3: { test: 'test', pairwise: true },
} satisfies Record<string, DataSet>;
export type DataSetName = keyof typeof DATA_SETS;

export interface ComparisonRow extends Figures {
  system: string;
  /** For each other system, the p-value for "this one is better". */
  betterThan: Record<string, number>;
}

export interface Comparison {
  split: string;
  hypotheses: number;
  /** Which sentences precision, recall and F1 count. */
  measure: Measure;
  /** What the bootstrap compares. */
  rankedBy: 'f1' | 'accuracy';
  rows: ComparisonRow[];
}

export interface CompareOptions extends Sample {
  data: string;
  systems: readonly string[];
}

/** Trains each system on the set's `train`, and scores it on the set's held-out split. */
export function compareOn(
  name: DataSetName,
  { data, systems, ...sample }: CompareOptions,
  lent: Lent,
): Promise<Comparison> {
  const { test, shipped, pairwise }: DataSet = DATA_SETS[name];
  return withBench(
    { ...sample, train: join(data, name, 'train'), test: join(data, name, test) },
    lent,
    async (bench) => {
      await bench.train.open.index();
      await bench.test.open.index();
      const outcomes: Outcome[] = [];
      for (const system of systems) {
        const model = shipped && system === 'default' ? loadDefaultModel(findResources()) : undefined;
        outcomes.push(await runSystem(bench, systemNamed(system), model));
      }
      const p = significance(bench, outcomes, pairwise && 'accuracy');
      return {
        split: `${name}/${test}`,
        hypotheses: bench.test.hypotheses.length,
        measure: bench.test.measure,
        rankedBy: pairwise ? 'accuracy' : 'f1',
        rows: systems.map((system, row) => ({
          system,
          ...outcomes[row]!.figures,
          betterThan: Object.fromEntries(
            systems.flatMap((other, column) => (column === row ? [] : [[other, p[row]![column]!]])),
          ),
        })),
      };
    },
  );
}
