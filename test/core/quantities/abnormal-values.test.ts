import { expect, it } from 'vitest';
import { readConstraints } from '../../../src/core/quantities/read-constraints.ts';

it.each([
  ["serum calcium (albumin-adjusted where reported) outside the laboratory's normal range", 'calcium'],
  ['Calcium, corrected for albumin, outside of the local normal range', 'calcium'],
  ['TSH that is outside the institution’s reference limits', 'tsh'],
  ['Potassium at screening outside the limits of normal', 'potassium'],
])('reads an abnormal value in "%s"', (text, measure) => {
  expect(readConstraints(text)).toMatchObject([{ measure, unit: 'normal', outside: true }]);
});

it('keeps the name of a measure that is only ever taken from spinal fluid', () => {
  expect(readConstraints('cerebrospinal fluid hypocretin-1 <=110 pg/mL')).toMatchObject([
    { measure: 'hypocretin' },
  ]);
});
