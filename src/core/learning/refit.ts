import type { Features } from '../classifiers/types.ts';
import { seededRandom, shuffled } from '../metrics/random.ts';
import { type Columns, LOWEST_OFFSET, offsetsOf, Taught, trustOf } from './taught.ts';
import type { LabelledPair, Lesson, Pair, RefitSettings, Steps } from './types.ts';

export const REFIT_SETTINGS: RefitSettings = {
  shared: 0.05,
  trust: 2,
  terms: 40,
  anchor: 0.05,
  credit: 3,
  passes: 10,
};

const ROWS_PER_STEP = 500;

interface Row {
  at: Int32Array;
  values: Float64Array;
  offsets: [number, number];
  /** The probabilities of `entails` and `contradicts` that it should have. */
  target: [number, number];
  weight: number;
  /** Its share in the weights so far, which are a sum of rows. */
  share: [number, number];
}

interface Problem {
  shared: Columns;
  hypotheses: Map<string, Columns>;
  rows: Row[];
  /** At each column's place. */
  variances: number[];
}

/** A term that is common in the sentences that nobody marked is unlikely to be why the others were. */
const rarity = (holders: number, anchors: number) =>
  (1 - Math.log(holders + 1) / Math.log(anchors + 20)) ** 2;

/** How often the shipped weights were right when they saw evidence for this hypothesis, as far as labels show. */
function precisionOf(lessons: readonly Lesson[], credit: number) {
  const of = (side: 'entails' | 'contradicts') => {
    let [right, said] = [credit, credit];
    for (const { label, weight, shipped } of lessons.flatMap(({ labelled }) => labelled)) {
      said += weight * shipped[side];
      if (label === side) right += weight * shipped[side];
    }
    return right / said;
  };
  return { entails: of('entails'), contradicts: of('contradicts') };
}

/**
 * Evidence that the shipped weights missed must stand on its own words, so it loses the credit that they gave it
 * for the rest. Otherwise "takes zorvatab" would teach too little of zorvatab to carry to "on zorvatab".
 */
function withoutCredit(pair: LabelledPair): Row['offsets'] {
  const offsets = offsetsOf(pair.shipped);
  if (pair.label === 'neutral') return offsets;
  const side = pair.label === 'entails' ? 0 : 1;
  offsets[side] += (1 - pair.shipped[pair.label]) ** 2 * (LOWEST_OFFSET - offsets[side]);
  return offsets;
}

function* layOut(lessons: readonly Lesson[], settings: RefitSettings): Steps<Problem> {
  const problem: Problem = { shared: new Map(), hypotheses: new Map(), rows: [], variances: [] };
  const { shared, variances, rows } = problem;
  const largest = new Map<number, number>();

  function addRow(
    own: Columns,
    pair: Pair,
    offsets: Row['offsets'],
    target: Row['target'],
    weight: number,
  ): void {
    const [at, values]: [number[], number[]] = [[], []];
    const add = (columns: Columns, features: Features) => {
      for (const name in features) {
        const value = features[name]!;
        if (!value) continue;
        let column = columns.get(name);
        if (column === undefined) columns.set(name, (column = variances.push(0, 0) - 2));
        if (Math.abs(value) > 1) largest.set(column, Math.max(largest.get(column) ?? 1, Math.abs(value)));
        at.push(column);
        values.push(value);
      }
    };
    add(shared, pair.features);
    add(own, trustOf(pair.shipped));
    add(own, pair.terms);
    rows.push({
      at: new Int32Array(at),
      values: new Float64Array(values),
      offsets,
      target,
      weight,
      share: [0, 0],
    });
  }

  for (const [hypothesis, group] of Map.groupBy(lessons, (lesson) => lesson.hypothesis)) {
    const own: Columns = new Map();
    const holders = new Map<number, number>();
    const believed = precisionOf(group, settings.credit);
    for (const { labelled, anchors } of group) {
      for (const pair of labelled)
        addRow(
          own,
          pair,
          withoutCredit(pair),
          [Number(pair.label === 'entails'), Number(pair.label === 'contradicts')],
          pair.weight,
        );
      for (const pair of anchors) {
        const { entails, contradicts } = pair.shipped;
        addRow(
          own,
          pair,
          offsetsOf(pair.shipped),
          [entails * believed.entails, contradicts * believed.contradicts],
          settings.anchor * (pair.standsFor ?? 1),
        );
        for (const at of rows.at(-1)!.at) holders.set(at, (holders.get(at) ?? 0) + 1);
      }
      yield;
    }
    problem.hypotheses.set(hypothesis, own);
    const background = group.reduce((total, { anchors }) => total + anchors.length, 0);
    for (const [name, at] of own)
      variances[at] = name.startsWith('(')
        ? settings.trust
        : settings.terms * rarity(holders.get(at) ?? 0, background);
  }
  for (const at of shared.values()) variances[at] = settings.shared / (largest.get(at) ?? 1) ** 2;
  return problem;
}

/** One damped Newton step on one row's share. A quarter bounds the curvature in each class. */
function improve(row: Row, weights: Float64Array, variances: readonly number[]): void {
  const { at, values, target, share, weight } = row;
  let [entails, contradicts] = row.offsets;
  let spread = 0;
  for (let j = 0; j < at.length; j++) {
    entails += weights[at[j]!]! * values[j]!;
    contradicts += weights[at[j]! + 1]! * values[j]!;
    spread += variances[at[j]!]! * values[j]! ** 2;
  }
  const total = 1 + Math.exp(entails) + Math.exp(contradicts);
  const damping = 1 + (weight * spread) / 4;
  const forEntails = (weight * (target[0] - Math.exp(entails) / total) - share[0]) / damping;
  const forContradicts = (weight * (target[1] - Math.exp(contradicts) / total) - share[1]) / damping;
  share[0] += forEntails;
  share[1] += forContradicts;
  for (let j = 0; j < at.length; j++) {
    const reach = variances[at[j]!]! * values[j]!;
    weights[at[j]!]! += forEntails * reach;
    weights[at[j]! + 1]! += forContradicts * reach;
  }
}

/**
 * One logistic regression on top of the shipped model's scores, by dual coordinate ascent. Each hypothesis's own
 * terms move freely and the shared weights hardly at all, so a surprising label, right or wrong, is explained by
 * its wording, and only what many hypotheses agree on reaches the others. The same lessons give the same weights.
 */
export function* refit(lessons: readonly Lesson[], settings = REFIT_SETTINGS): Steps<Taught> {
  const { shared, hypotheses, rows, variances } = yield* layOut(lessons, settings);
  const weights = new Float64Array(variances.length);
  const random = seededRandom(1);
  for (let pass = 0; pass < settings.passes; pass++) {
    for (const [done, row] of shuffled(rows, random).entries()) {
      improve(row, weights, variances);
      if (done % ROWS_PER_STEP === 0) yield;
    }
  }
  return new Taught(shared, hypotheses, weights);
}
