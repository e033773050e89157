import { expect, test } from 'vitest';
import { calibrated } from '../../../src/core/classifiers/calibrated.ts';
import { labelCounts } from '../../../src/core/learning/active-learning.ts';
import { withLessons } from '../../../src/core/learning/apply.ts';
import { downSampled, smote, upSampled } from '../../../src/core/learning/balance.ts';
import { trendOf } from '../../../src/core/learning/curve.ts';
import { anchorsAmong } from '../../../src/core/learning/lessons.ts';
import { refit } from '../../../src/core/learning/refit.ts';
import { STRATEGIES } from '../../../src/core/learning/sampling.ts';
import { bestOf, pairings, selfTrain } from '../../../src/core/learning/self-training.ts';
import { isReserved } from '../../../src/core/learning/set-aside.ts';
import { finish } from '../../../src/core/learning/steps.ts';
import { termsOf } from '../../../src/core/learning/terms.ts';
import { seededRandom } from '../../../src/core/metrics/random.ts';

const scores = (entails) => ({ entails, contradicts: 0, neutral: 1 - entails });
const sentence = (text) => ({ text, sectionKind: 'other', analysis: { mentions: [] } });
const pair = (text, shipped, matches = []) => ({
  features: { model: shipped },
  terms: termsOf(sentence(text), { matches }),
  shipped: scores(shipped),
});
const lesson = (hypothesis, label, labelled, anchors = []) => ({
  hypothesis,
  labelled: [{ ...labelled, label, weight: 1 }],
  anchors,
});

test('a lesson on a value that fits says nothing of one that fails', () => {
  const valued = (text, stance) => pair(text, 0.01, [{ relation: 'value', stance }]);
  const taught = finish(refit([lesson('h', 'entails', valued('Zorvascore 12', 'supports'))]));
  expect(taught.scores('h', valued('Zorvascore 15', 'supports')).entails).toBeGreaterThan(0.5);
  expect(taught.scores('h', valued('Zorvascore 3', 'refutes')).entails).toBeLessThan(0.05);
});

test('hundreds of corrections, all against the model, leave other hypotheses as they were', () => {
  const lessons = Array.from({ length: 300 }, (_, i) => {
    const anchors = [pair(`Sure${i} thing`, 0.95), pair(`Idle${i} remark`, 0.01)];
    return lesson(
      `h${i}`,
      i % 2 ? 'neutral' : 'entails',
      pair(`Odd${i} wording`, i % 2 ? 0.95 : 0.01),
      anchors,
    );
  });
  const taught = finish(refit(lessons));
  expect(taught.scores('other', pair('Something', 0.95)).entails).toBeGreaterThan(0.6);
  expect(taught.scores('other', pair('Something', 0.01)).entails).toBeLessThan(0.1);
  expect(JSON.stringify(taught)).toBe('{}');
});

test('taught or not, a weak sentence joins a strong one but makes no verdict alone', () => {
  const parameters = {
    labels: { '(intercept)': [0, -20], odds: [1, 0] },
    relevance: null,
    thresholds: { entails: 0.38, contradicts: 0.36, related: 0.34 },
  };
  const query = { hypothesis: { text: 'h' } };
  const labelsOf = (taught, ...probabilities) => {
    const candidates = probabilities.map((p) => ({ features: { odds: Math.log(p / (1 - p)) } }));
    const reading = withLessons(
      { system: { classifier: calibrated }, query, candidates },
      { parameters, taught },
    );
    return reading.system.classifier.predict(parameters, candidates).map(({ label }) => label);
  };
  for (const taught of [undefined, finish(refit([]))]) {
    expect(labelsOf(taught, 0.42)).toEqual(['neutral']);
    expect(labelsOf(taught, 0.42, 0.6)).toEqual(['entails', 'entails']);
  }
});

test('a long chart that nobody corrected holds back the words that it shares with the one mistake', () => {
  const marked = pair('Tenant repaints walls yearly before inspection day', 0.01);
  const afterChartOf = (length) => {
    const rest = Array.from({ length }, (_, i) => pair(`Tenant duty${i} clause${i} part${i}`, 0.01));
    const anchors = anchorsAmong(rest, [marked]);
    expect(anchors.reduce((total, { standsFor = 1 }) => total + standsFor, 0)).toBeCloseTo(length);
    return finish(refit([lesson('h', 'entails', marked, anchors)]));
  };
  const [short, long] = [afterChartOf(12), afterChartOf(64)];
  const other = pair('Tenant pays rent', 0.3);
  expect(long.scores('h', other).entails).toBeLessThan(short.scores('h', other).entails);
  expect(long.scores('h', marked).entails).toBeGreaterThan(0.5);
});

test('a fifth of all wordings is reserved, whatever their small words and numbers', () => {
  const reserved = (text) => isReserved('h', pair(text, 0).terms);
  const names = Array.from({ length: 1000 }, (_, i) => `drug${i}x`);
  expect(names.filter(reserved).length / 1000).toBeCloseTo(0.2, 1);
  expect(names.map((name) => reserved(`She takes ${name} 10 mg`))).toEqual(
    names.map((name) => reserved(`He takes the ${name}, 20 mg.`)),
  );
});

test('uncertainty takes what is nearest a half, and spread moves on to another hypothesis', () => {
  const pool = Object.entries({ a1: 0.5, a2: 0.45, b1: 0.6, b2: 0.99 }).map(([id, p]) => ({
    id,
    hypothesis: id[0],
    scores: scores(p),
  }));
  const picked = (name) =>
    STRATEGIES[name](pool, 2, { random: seededRandom(1), asked: [] }).map(({ id }) => id);
  expect(picked('uncertainty')).toEqual(['a1', 'a2']);
  expect(picked('spread')).toEqual(['a1', 'b1']);
  expect(labelCounts(20)).toEqual([1, 2, 3, 5, 8, 12, 18, 20]);
});

test('self-training adds confident pairs round by round, until none is left', async () => {
  const trainer = {
    start: 0,
    fit: (added) => added.length / 10,
    entailment: (lift, items) => items.map((p) => p + lift),
  };
  expect((await selfTrain(trainer, [0.1, 0.45, 0.6, 0.35], 0.5)).added).toEqual([0.6, 0.45, 0.35]);
  expect(bestOf([0.2, 0.6, 0.6, 0.1].map((f1, threshold) => ({ threshold, f1 })))).toBe(2);
  expect(new Set(pairings([...'abcd'], [1, 2], 99).map(String)).size).toBe(8);
});

test('resampling evens the classes, and SMOTE stays between entailing pairs', () => {
  const examples = [1, 3, 10, 11, 12, 13].map((x) => ({
    features: { x },
    label: x < 5 ? 'entails' : 'neutral',
  }));
  const sizes = (rows) =>
    Object.values(Object.groupBy(rows, ({ label }) => label)).map(({ length }) => length);
  expect(sizes(downSampled(examples, seededRandom(1)))).toEqual([2, 2]);
  expect(sizes(upSampled(examples, seededRandom(1)))).toEqual([4, 4]);
  const made = smote(examples)(20, seededRandom(1)).map(({ features }) => features.x);
  expect(new Set(made.filter((x) => x > 1 && x < 3)).size).toBe(20);
});

test('the trend compares all labels with half of them, once there are enough', () => {
  const curve = (labels, ...f1s) => f1s.map((f1, i) => ({ labels: (labels * i) / 2, f1 }));
  expect([curve(20, 0.3, 0.5, 0.5), curve(80, 0.3, 0.5, 0.6), curve(80, 0.3, 0.6, 0.6)].map(trendOf)).toEqual(
    ['too-few', 'rising', 'flat'],
  );
});
