import { describe, expect, test } from 'vitest';
import { verdictOf } from './ask.ts';

export const [LONG_AGO, RECENTLY] = ['2027-03-01', '2030-06-01'];

/** An old note, in a chart that has gone on without another word on it. */
export const once = (text, day = LONG_AGO) => ({ [day]: text, [RECENTLY]: 'Feels well.' });

/** Each row is a hypothesis, notes and a verdict. "not entailed" leaves the model a choice of the other two. */
export function cases(rule, rows) {
  describe(rule, () => {
    test.each(rows)('%j in %j is %s', async (hypothesis, notes, expected) => {
      const verdict = await verdictOf(hypothesis, notes);
      if (expected.startsWith('not ')) expect(verdict).not.toBe(expected.slice('not '.length));
      else expect(verdict).toBe(expected);
    });
  });
}
