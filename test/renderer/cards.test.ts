import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupCards, keepPlaces, sameOrder } from '../../src/renderer/evidence/cards.ts';
import { cutAt } from '../../src/renderer/evidence/pieces.ts';

const sentence = (sentenceId, label, more = {}) => ({
  sentenceId,
  label,
  date: '2031-01-05',
  judgedBy: null,
  related: false,
  copyGroup: null,
  ...more,
});

const grouped = (sentences, verdict = 'unknown') =>
  groupCards({
    verdict,
    evidence: sentences.filter(({ label }) => label !== 'neutral'),
    neutral: sentences.filter(({ label }) => label === 'neutral'),
  });

const layout = (groups) =>
  groups
    .filter(({ cards }) => cards.length > 0)
    .map(
      ({ kind, cards }) =>
        `${kind}: ${cards.map((card) => card.map(({ sentenceId }) => sentenceId).join('+')).join(' ')}`,
    );

test('the side that the verdict rests on leads, and neutral sentences stay apart', () => {
  const sentences = [
    sentence(1, 'entails'),
    sentence(2, 'contradicts'),
    sentence(3, 'neutral'),
    sentence(4, 'neutral', { related: true }),
    sentence(5, 'neutral', { judgedBy: 'Ana' }),
  ];
  expect(layout(grouped(sentences, 'contradicted'))).toEqual([
    'contradicts: 2',
    'entails: 1',
    'related: 4',
    'dismissed: 5',
    'other: 3',
  ]);
});

test('copied text is one card, dated by its first occurrence', () => {
  const copy = (id, date) => sentence(id, 'entails', { copyGroup: 7, date });
  const sentences = [copy(1, '2031-03-05'), sentence(2, 'entails'), copy(3, null), copy(4, '2031-01-05')];
  expect(layout(grouped(sentences))).toEqual(['entails: 4+1+3 2']);
});

test('a new ranking changes what cards say, not where they are', () => {
  const before = grouped([sentence(1, 'entails'), sentence(2, 'entails'), sentence(3, 'entails')]);
  const fresh = grouped([sentence(4, 'entails'), sentence(2, 'entails'), sentence(1, 'contradicts')]);
  const kept = keepPlaces(before, fresh);
  expect(layout(kept)).toEqual(['entails: 1 2 4']);
  expect(kept[0].cards[0][0].label).toBe('contradicts');
  expect(sameOrder(kept, fresh)).toBe(false);
  expect(sameOrder(keepPlaces(fresh, fresh), fresh)).toBe(true);
});

test('cutting a text at any spans loses and repeats none of it', () => {
  const span = fc
    .tuple(fc.integer({ min: -5, max: 20 }), fc.nat(10))
    .map(([start, length]) => ({ start, end: start + length }));
  fc.assert(
    fc.property(fc.string(), fc.array(span), (text, spans) => {
      expect(
        cutAt(text, spans)
          .map((piece) => piece.text)
          .join(''),
      ).toBe(text);
    }),
    { seed: 1 },
  );
});
