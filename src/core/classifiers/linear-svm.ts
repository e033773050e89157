import { seededRandom, shuffled } from '../metrics/random.ts';
import { INTERCEPT } from './logistic-regression.ts';
import type { Case, Learner } from './two-way.ts';

export type Hyperplane = Record<string, number>;

const EPOCHS = 200;
const TOLERANCE = 0.01;

/**
 * Minimises half the squared length of the weights, plus each case's cost times its hinge loss, by coordinate
 * descent in the dual (Hsieh et al.). The intercept is the weight of a constant feature.
 */
function fitSvm(cases: readonly Case[], costOf: (example: Case) => number): Hyperplane {
  const columns = new Map([[INTERCEPT, 0]]);
  const rows = cases.map((example) => {
    const entries = [[INTERCEPT, 1] as const, ...Object.entries(example.features)];
    const values = entries.map(([, value]) => (example.positive ? value : -value));
    const at = entries.map(([name]) => columns.get(name) ?? columns.set(name, columns.size).size - 1);
    return { at, values, squaredLength: Math.hypot(...values) ** 2, cost: costOf(example), alpha: 0 };
  });
  const weights = new Float64Array(columns.size);
  const random = seededRandom(1);
  for (let epoch = 0, worst = Infinity; epoch < EPOCHS && worst > TOLERANCE; epoch++) {
    worst = 0;
    for (const row of shuffled(rows, random)) {
      const { at, values } = row;
      let gradient = -1;
      for (let j = 0; j < at.length; j++) gradient += weights[at[j]!]! * values[j]!;
      const alpha = Math.min(row.cost, Math.max(0, row.alpha - gradient / row.squaredLength));
      if (alpha === row.alpha) continue;
      for (let j = 0; j < at.length; j++) weights[at[j]!]! += (alpha - row.alpha) * values[j]!;
      row.alpha = alpha;
      worst = Math.max(worst, Math.abs(gradient));
    }
  }
  return Object.fromEntries([...columns].map(([name, column]) => [name, weights[column]!]));
}

/** Both classes cost the same in all, or else a rare one would be given up. */
export const linearSvm = (cost: number): Learner<Hyperplane> => ({
  fit(hypotheses) {
    const cases = hypotheses.flat();
    const positives = cases.filter(({ positive }) => positive).length;
    const negativeCost = (cost * positives) / Math.max(1, cases.length - positives);
    return fitSvm(cases, ({ positive, weight = 1 }) => weight * (positive ? cost : negativeCost));
  },
  margins: (plane, instances) =>
    instances.map(({ features }) => {
      let margin = plane[INTERCEPT]!;
      for (const name in features) margin += features[name]! * (plane[name] ?? 0);
      return margin;
    }),
});
