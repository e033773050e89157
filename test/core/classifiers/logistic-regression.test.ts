import { expect, test } from 'vitest';
import { fitRegression, probabilities } from '../../../src/core/classifiers/logistic-regression.ts';

const repeat = (count, features, outcome) => Array.from({ length: count }, () => ({ features, outcome }));

test('without a penalty, a binary feature gets the log odds ratio of its table', () => {
  const table = [
    ...repeat(6, {}, 0),
    ...repeat(2, {}, 1),
    ...repeat(1, { x: 1 }, 0),
    ...repeat(4, { x: 1 }, 1),
  ];
  expect(fitRegression(table, { classes: 2, ridge: 1e-6 }).x[0]).toBeCloseTo(Math.log(12), 2);
});

test('three classes get their shares, by weight', () => {
  const observations = [1, 2, 5].map((weight, outcome) => ({ features: {}, outcome, weight }));
  const fitted = probabilities(fitRegression(observations, { classes: 3, ridge: 1 }), {});
  [1 / 8, 2 / 8, 5 / 8].forEach((share, outcome) => expect(fitted[outcome]).toBeCloseTo(share, 3));
});

test('a strong ridge holds a weight near zero, and leaves the intercept free', () => {
  const fitted = fitRegression([...repeat(3, {}, 0), ...repeat(1, { x: 1 }, 1)], { classes: 2, ridge: 100 });
  // One step of the gradient, (1 - 1/4) / 100, is nearly the whole answer.
  expect(fitted.x[0]).toBeCloseTo(0.0075, 3);
  expect(probabilities(fitted, {})[1]).toBeCloseTo(0.25, 2);
});
