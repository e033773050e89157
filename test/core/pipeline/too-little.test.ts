import { expect, test } from 'vitest';
import { dropDisputed } from '../../../src/core/verdict/disputed.ts';
import { ask, queryOf } from './ask.ts';
import { cases } from './cases.ts';

const TWO = 'At least 2 asthma exacerbations in the past year';

cases('a number of episodes', [
  [TWO, 'She had an asthma exacerbation in March.', 'unknown'],
  [TWO, 'She had three asthma exacerbations this year.', 'entailed'],
  [
    TWO,
    { '2030-01-10': 'Asthma exacerbation today.', '2030-05-20': 'Seen for an asthma exacerbation.' },
    'entailed',
  ],
  [
    TWO,
    { '2030-05-18': 'Asthma exacerbation today.', '2030-05-20': 'Seen for an asthma exacerbation.' },
    'unknown',
  ],
]);

cases('the setting of an event is not the event', [
  ['Rejection of a kidney transplant', 'Kidney transplant in 2018.', 'not entailed'],
  ['Rejection of a kidney transplant', 'Her kidney transplant was rejected in 2020.', 'entailed'],
  [
    'Lower respiratory tract infection requiring antibiotics within 4 weeks',
    'No pneumonia this year.\nKeflex 500 mg for an infected finger.',
    'not entailed',
  ],
]);

cases('a sign of the exception', [
  [
    'Latent tuberculosis, unless treatment was completed',
    'Latent TB, completed rifampin in 2016.',
    'not entailed',
  ],
  ['Latent tuberculosis, unless treatment was completed', 'Latent TB, never completed rifampin.', 'entailed'],
  [
    'Current use of an antipsychotic, except quetiapine at ≤50 mg/day',
    'Seroquel 25 mg nightly is his only neuroleptic.',
    'not entailed',
  ],
  [
    'History of cancer, except non-melanoma skin cancer',
    'Squamous cell carcinoma was excised in 2024.\nThat cutaneous squamous cell carcinoma has not recurred.',
    'not entailed',
  ],
]);

test('a denial of flares is not silence about the disease', async () => {
  const finding = await ask('History of ulcerative colitis', 'No UC flares this year.');
  expect(finding.presumedAbsent).toBe(false);
});

test.each([
  [0.8, 'neutral'],
  [0.95, 'entails'],
])('a later, surer denial that settles only a part leaves an affirmation at %f %s', (entails, left) => {
  const query = queryOf('Gout or pseudogout', { '2029-01-01': 'Gout.', '2030-01-01': 'She has no gout.' });
  const [first, later] = query.sentences.map((placed) => ({ placed, match: query.match(placed) }));
  const items = [
    { ...first, label: 'entails', prediction: { scores: { entails } } },
    {
      ...later,
      label: 'neutral',
      prediction: { scores: { contradicts: 0.97 } },
      setAside: { kind: 'comparison' },
    },
  ];
  dropDisputed(items, query);
  expect(items[0].label).toBe(left);
});
