import { expect, test } from 'vitest';
import { withoutLean } from '../../../src/core/features/lean.ts';

const rowsOf = (...entails) => entails.map((odds) => ({ entails: odds, contradicts: -6, relevant: 0 }));
const many = (odds) => Array.from({ length: 15 }, () => odds);
const allButFirst = (at) => at > 0;

test('a lean is taken off the sentences that name nothing, and their order stays', () => {
  const [named, best, usual] = withoutLean(rowsOf(3, 4, ...many(0.5)), allButFirst);
  expect([named.entails, best.entails, usual.entails]).toEqual([3, 0, -3.5]);
  expect(usual.contradicts).toBe(-6);
});

test.each([
  ['most sentences look neutral', rowsOf(3, 4, ...many(-5))],
  ['there are too few sentences to tell', rowsOf(3, 2, 2, 2)],
])('nothing changes where %s', (_, rows) => {
  expect(withoutLean(rows, allButFirst)).toEqual(rows);
});
