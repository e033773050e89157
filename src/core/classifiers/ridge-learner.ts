import { fitRegression, INTERCEPT, type Weights } from './logistic-regression.ts';
import type { Learner } from './two-way.ts';

/** Logistic regression, which for two classes is also the maximum-entropy model. It decides at one half, as Weka does. */
export const ridgeLearner = (ridge: number): Learner<Weights> => ({
  fit: (hypotheses) =>
    fitRegression(
      hypotheses
        .flat()
        .map(({ features, positive, weight }) => ({ features, weight, outcome: Number(positive) })),
      { classes: 2, ridge },
    ),
  margins: (weights, instances) =>
    instances.map(({ features }) => {
      let margin = weights[INTERCEPT]![0]!;
      for (const name in features) margin += features[name]! * (weights[name]?.[0] ?? 0);
      return margin;
    }),
});
