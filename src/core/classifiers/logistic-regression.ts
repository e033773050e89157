import { minimise } from './minimise.ts';
import type { Features } from './types.ts';

/** For each feature, its weight in every class but the first, whose logit is 0. */
export type Weights = Record<string, number[]>;

export interface Observation {
  features: Features;
  /** The class, counted from 0. */
  outcome: number;
  weight?: number;
}

export interface RegressionOptions {
  classes: number;
  /** The loss adds `ridge / 2` times the sum of the squared weights. The intercept is all but free. */
  ridge: number;
}

export const INTERCEPT = '(intercept)';
const FREE = 1e-4;

function softmax(logits: number[]): number[] {
  const top = Math.max(...logits);
  const powers = logits.map((logit) => Math.exp(logit - top));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}

export function probabilities(weights: Weights, features: Features): number[] {
  const logits = [0, ...weights[INTERCEPT]!];
  for (const name in features) {
    if (Object.hasOwn(weights, name))
      weights[name]!.forEach((w, k) => (logits[k + 1]! += w * features[name]!));
  }
  return softmax(logits);
}

/** Multinomial logistic regression with a ridge penalty. */
export function fitRegression(
  observations: readonly Observation[],
  { classes, ridge }: RegressionOptions,
): Weights {
  const width = classes - 1;
  const columns = new Map([[INTERCEPT, 0]]);
  const columnOf = (name: string) => columns.get(name) ?? columns.set(name, columns.size).size - 1;
  const rows = observations.map(({ features, outcome, weight = 1 }) => {
    const entries = [[INTERCEPT, 1] as const, ...Object.entries(features).filter(([, value]) => value !== 0)];
    const at = Int32Array.from(entries, ([name]) => columnOf(name) * width);
    return { at, values: Float64Array.from(entries, ([, value]) => value), outcome, weight };
  });

  const logits = new Float64Array(width);
  const objective = (point: Float64Array, gradient: Float64Array) => {
    let loss = 0;
    for (let i = 0; i < point.length; i++) {
      gradient[i] = (i < width ? FREE : ridge) * point[i]!;
      loss += (gradient[i]! * point[i]!) / 2;
    }
    for (const { at, values, outcome, weight } of rows) {
      let top = 0;
      for (let k = 0; k < width; k++) {
        let logit = 0;
        for (let j = 0; j < at.length; j++) logit += point[at[j]! + k]! * values[j]!;
        logits[k] = logit;
        top = Math.max(top, logit);
      }
      let total = Math.exp(-top);
      for (let k = 0; k < width; k++) total += Math.exp(logits[k]! - top);
      loss += weight * (top + Math.log(total) - (outcome ? logits[outcome - 1]! : 0));
      for (let k = 0; k < width; k++) {
        const error = weight * (Math.exp(logits[k]! - top) / total - Number(outcome === k + 1));
        for (let j = 0; j < at.length; j++) gradient[at[j]! + k]! += error * values[j]!;
      }
    }
    return loss;
  };

  const best = minimise(objective, new Float64Array(columns.size * width));
  return Object.fromEntries(
    [...columns].map(([name, at]) => [name, [...best.subarray(at * width, (at + 1) * width)]]),
  );
}
