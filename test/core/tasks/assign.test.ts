import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/metrics/random.ts';
import { assignNotes } from '../../../src/core/tasks/assign.ts';

const NAMES = ['Ana', 'Ben', 'Cy', 'Dee'];
const notesOf = (lengths: number[]) => lengths.map((sentenceCount, id) => ({ id, sentenceCount }));

test('every note is dealt, and the asked share to the asked number of different people', () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 90 }), { maxLength: 60 });
  const between = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(lengths, between(2, 4), between(0, 100), between(2, 5), (sizes, people, percent, readers) => {
      const sharing = { overlap: percent / 100, readers };
      const dealt = assignNotes(notesOf(sizes), NAMES.slice(0, people), sharing, seededRandom(percent));
      const counts = dealt.map(({ annotators }) => new Set(annotators).size);
      const shared = Math.ceil((percent * sizes.length) / 100);
      expect(new Set(dealt.map(({ note }) => note.id)).size).toBe(sizes.length);
      expect(counts.filter((count) => count === Math.min(readers, people))).toHaveLength(shared);
      expect(counts.filter((count) => count === 1)).toHaveLength(sizes.length - shared);
    }),
    { seed: 1 },
  );
});

test('loads are even, every two annotators meet, and shared notes do not all come first', () => {
  const notes = notesOf(Array.from({ length: 60 }, (_, at) => 5 + ((at * 37) % 70)));
  const dealt = assignNotes(notes, NAMES, { overlap: 0.2, readers: 2 }, seededRandom(1));
  const loads = NAMES.map((name) =>
    dealt.reduce(
      (sum, { note, annotators }) => sum + (annotators.includes(name) ? note.sentenceCount : 0),
      0,
    ),
  );
  expect(Math.max(...loads) / Math.min(...loads)).toBeLessThan(1.05);
  const shared = dealt.filter(({ annotators }) => annotators.length > 1);
  expect(new Set(shared.map(({ annotators }) => annotators.toSorted().join())).size).toBe(6);
  expect(dealt.slice(0, shared.length)).not.toEqual(shared);
});
