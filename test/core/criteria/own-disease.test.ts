import { expect, test } from 'vitest';
import { splitCriteria } from '../../../src/core/criteria/split-criteria.ts';
import { findResources } from '../../../src/engine/resources.ts';
import { loadTerminology } from '../../../src/engine/terminology/load.ts';
import { carriedOver } from '../../../src/engine/trials/criteria.ts';
import { verdictOf } from '../pipeline/ask.ts';

const terminology = loadTerminology(findResources());

function asked(inclusion, exclusion) {
  const { criteria } = splitCriteria(`Inclusion:\n1. ${inclusion}\nExclusion:\n1. ${exclusion}`);
  return carriedOver(criteria, [], terminology)[1].wording.hypotheses[0];
}

test.each([
  ['Diagnosis of asthma', 'Other lung disease', 'Asthma.', 'Has bronchiectasis.'],
  [
    'Psoriatic arthritis',
    'Any other inflammatory arthritis',
    'Has psoriatic arthritis.',
    'Has rheumatoid arthritis.',
  ],
  [
    'Autoimmune hepatitis',
    'Other liver disease, except Gilbert syndrome',
    'Autoimmune hepatitis.',
    'Has hepatitis C.',
  ],
])('in a trial of “%s”, “%s” leaves that disease out', async (inclusion, exclusion, own, other) => {
  const hypothesis = asked(inclusion, exclusion);
  expect(await verdictOf(hypothesis, own)).not.toBe('entailed');
  expect(await verdictOf(hypothesis, `${own}\n${other}`)).toBe('entailed');
});

test.each([
  ['Type 2 diabetes', 'Other lung disease'],
  ['No history of asthma', 'Other lung disease'],
  ['Asthma', 'Severe lung disease'],
  ['Asthma', 'Other lung disease, including asthma'],
])('with “%s”, “%s” is asked as it is', (inclusion, exclusion) => {
  expect(asked(inclusion, exclusion)).toBe(exclusion);
});
