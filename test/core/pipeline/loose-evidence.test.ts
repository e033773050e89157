import { describe, expect, test } from 'vitest';
import { dropFlimsy } from '../../../src/core/verdict/flimsy.ts';
import { ask, queryOf } from './ask.ts';
import { cases } from './cases.ts';

/** The labels that are left, where the model finds each of `scores`' sentences to entail with that score. */
function labelsLeft(hypothesis, scores, filler = 0) {
  const query = queryOf(hypothesis, {
    '2030-01-01': Array.from({ length: filler + 1 }, (_, day) => `Walked on day ${day}.`).join('\n'),
    '2030-06-01': Object.keys(scores).join('\n'),
  });
  const items = query.sentences
    .filter(({ sentence }) => sentence.text in scores)
    .map((placed) => ({
      placed,
      match: query.match(placed),
      label: 'entails',
      prediction: { scores: { entails: scores[placed.sentence.text] } },
    }));
  dropFlimsy(items, query);
  return items.map(({ label }) => label);
}

test('a sibling of what is asked for entails nothing, however sure the model is', () => {
  expect(labelsLeft('Has ulcerative colitis', { 'She has Crohn disease.': 0.99 })).toEqual(['neutral']);
  expect(labelsLeft('Has ulcerative colitis', { 'Ulcerative colitis, not Crohn disease.': 0.99 })).toEqual([
    'entails',
  ]);
});

describe('a sentence that does not name the diagnosis', () => {
  const [loose, named] = ['Her big toe flares after beer.', 'She has gout.'];

  test('needs more in a long chart than in a short one', () => {
    expect(labelsLeft('Has gout', { [loose]: 0.8 })).toEqual(['entails']);
    expect(labelsLeft('Has gout', { [loose]: 0.8 }, 80)).toEqual(['neutral']);
    expect(labelsLeft('Has gout', { [loose]: 0.95 }, 80)).toEqual(['entails']);
  });

  test('needs less to join one that does', () => {
    expect(labelsLeft('Has gout', { [loose]: 0.6, [named]: 0.6 }, 80)).toEqual(['entails', 'entails']);
    expect(labelsLeft('Has gout', { [loose]: 0.5, [named]: 0.6 }, 80)).toEqual(['neutral', 'entails']);
  });
});

test('a mention of something wider is not silence', async () => {
  const vague = await ask('Colonoscopy within the past 2 years', 'Endoscopy last year showed two polyps.');
  expect(vague).toMatchObject({ verdict: 'unknown', presumedAbsent: false });
});

test('a denial of other things does not hide what is asked in more words', async () => {
  const finding = await ask('Rash on the trunk', 'Truncal rash, but no fever or itching.');
  expect(finding.verdict).toBe('entailed');
});

test('in a long chart, a name that the model doubts makes no verdict alone', () => {
  expect(labelsLeft('Has gout', { 'She has gout.': 0.3 })).toEqual(['entails']);
  expect(labelsLeft('Has gout', { 'She has gout.': 0.3 }, 80)).toEqual(['neutral']);
});

/** A chart long enough that one of its sentences will look like evidence. */
const among = (text) => ({
  '2030-01-10': 'She walks her dog.',
  '2030-02-10': 'She sleeps well.',
  '2030-03-10': 'She works as a teacher.',
  '2030-06-01': text,
});

cases('a sentence that only looks like evidence', [
  ['Women who are pregnant or lactating', among('Seen today: a 46 y/o woman.'), 'not entailed'],
  ['Women who are pregnant or lactating', among('A 31 y/o woman, 20 weeks pregnant.'), 'entailed'],
  [
    "Parkinson's disease",
    among("A woman who has slept badly since her husband died (he had Parkinson's)."),
    'not entailed',
  ],
  [
    'Resistant disease, defined as progression soon after the last dose of the most recent platinum regimen',
    'Carboplatin was stopped in March.',
    'not contradicted',
  ],
  [
    'Primary tumor location of oral cavity, oropharynx, hypopharynx, or larynx. The primary site may not be the nasopharynx.',
    'Hypopharyngeal carcinoma with nodal and lung metastases.',
    'not contradicted',
  ],
]);
