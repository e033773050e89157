import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOfRecord } from '../../../src/core/criteria/record.ts';
import { splitCriteria } from '../../../src/core/criteria/split-criteria.ts';
import { shortName } from '../../../src/core/criteria/types.ts';

const listed = (text) =>
  splitCriteria(text).criteria.map((criterion) => `${shortName(criterion)} ${criterion.text}`);

test('keeps a short criterion, one that speaks of criteria, and one for a person', () => {
  const text =
    'Inclusion Criteria:\n1. Aged 30 to 60\n2. Fulfilled the inclusion criteria of the feeder trial\nExclusion Criteria:\n1. TB\n2. Exclusion criteria for MRI\n3. Unfit in the opinion of the study doctor';
  expect(listed(text)).toEqual([
    'I1 Aged 30 to 60',
    'I2 Fulfilled the inclusion criteria of the feeder trial',
    'E1 TB',
    'E2 Exclusion criteria for MRI',
    'E3 Unfit in the opinion of the study doctor',
  ]);
  expect(splitCriteria(text).criteria.map(({ needsPerson }) => needsPerson)).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
});

test.each([
  'INCLUSION CRITERIA\r\n\r\n• Gout\r\n• Age > 18\r\n\r\nEXCLUSION CRITERIA\r\n\r\n• Dialysis\r\n',
  '\ufeffStudy of gout\n\n5.1 Key inclusion criteria\n1)\tGout\n2)\tAge > 18\n5.2 Key exclusion criteria\n3)\tDialysis',
  '## Inclusion\n* Gout\n* Age \\> 18\n\n**Exclusion criteria:**\n* Dialysis',
  'Inclusion Criteria: 1. Gout 2. Age > 18 Exclusion Criteria: 1. Dialysis',
  'Inclusions:\nGout\nAge > 18\nExclusions: Dialysis',
  'Inclusion criteria\nParticipants must satisfy the following criteria:\n(a) Gout\n(b) Age > 18\nPatients will be excluded if any of the following apply:\n(a) Dialysis',
  'Exclusion criteria\n1.\nDialysis\nInclusion criteria\n1.\nGout\n2.\nAge\u00a0> 18',
  '1. Inclusion criteria\n1.1 Gout\n1.2 Age > 18\n2. Exclusion criteria\n2.1 Dialysis',
  'Inclusion criteria:\n- Gout\n- Age > 18\nNon-inclusion criteria:\n- Dialysis\n\nOther protocol-defined criteria may apply.',
])('reads the same list however it is typed: %j', (text) => {
  expect(listed(text)).toEqual(['I1 Gout', 'I2 Age > 18', 'E1 Dialysis']);
});

test('joins wrapped lines, even those that start like a marker', () => {
  const text = [
    'Inclusion criteria:',
    '1. Pneumonia on a chest radiograph, with a sputum culture that grows',
    'S. aureus, and a severity score on admission to the ward of at least',
    '12. Scores are those of the admitting team.',
    '2. Bilirubin no higher than',
    '   1.5 times the upper limit of normal',
  ].join('\n');
  expect(listed(text)).toEqual([
    'I1 Pneumonia on a chest radiograph, with a sputum culture that grows S. aureus, and a severity score on admission to the ward of at least 12. Scores are those of the admitting team.',
    'I2 Bilirubin no higher than 1.5 times the upper limit of normal',
  ]);
});

test.each([
  '7. Any of the following:\n    a. Stroke\n    b. Bleeding\n        i. in the gut\n8. Gout',
  '7. Any of the following:\na. Stroke\nb. Bleeding\ni. in the gut\n8. Gout',
])('keeps nested lists and the protocol’s numbers: %j', (list) => {
  expect(splitCriteria(`Exclusion criteria\n${list}`).criteria).toMatchObject([
    { number: 1, label: '7', text: 'Any of the following:\n  a. Stroke\n  b. Bleeding\n    i. in the gut' },
    { number: 2, label: '8', text: 'Gout' },
  ]);
});

test('a paragraph in an indented list does not swallow the items after it', () => {
  expect(listed('Inclusion:\n\n    - Gout\n\nA sample must have been sent.\n\n    - Adult')).toHaveLength(3);
});

test('reads subheadings and cohorts', () => {
  const { criteria } = splitCriteria(
    'Inclusion criteria:\n- Adult\n- Cohorts A and B only: measurable disease\nCohort C:\n- Melanoma\nExclusion criteria:\nRenal:\n- Dialysis\n- Gout (Cohort A only)',
  );
  expect(criteria.map(({ cohorts, heading }) => [cohorts.join(), heading])).toEqual([
    ['', null],
    ['Cohort A,Cohort B', null],
    ['Cohort C', null],
    ['', 'Renal'],
    ['Cohort A', 'Renal'],
  ]);
});

test('says when it had to guess', () => {
  expect(splitCriteria('Gout\nNo dialysis').warnings.join()).toContain('all were read as inclusions');
  expect(splitCriteria('Inclusion:\nGout\nOne of the following:\nTophi\nFlares').warnings.join()).toContain(
    'no list under it',
  );
});

test('a record’s age and sex become inclusions unless its text gives them', () => {
  const fields = { minimumAge: '18 Years', maximumAge: '65 Years', sex: 'FEMALE' };
  expect(listed(textOfRecord({ ...fields, criteria: 'Inclusion:\n- Gout\nExclusion:\n- TB' }))).toEqual([
    'I1 Gout',
    'I2 Age 18 to 65 years',
    'I3 The patient is female',
    'E1 TB',
  ]);
  expect(listed(textOfRecord({ ...fields, sex: 'All', criteria: 'Aged 18-65' }))).toEqual(['I1 Aged 18-65']);
  expect(listed(textOfRecord({ maximumAge: '6 Months', minimumAge: 'N/A', criteria: 'Colic' }))).toEqual([
    'I1 Colic',
    'I2 Age 6 months or younger',
  ]);
});

test('no word is ever lost', () => {
  const opening = fc.constantFrom(
    '',
    '  ',
    '1. ',
    '2) ',
    '- ',
    '    * ',
    'a. ',
    'Exclusion criteria: ',
    'Inclusion criteria\n',
    'Cohort A: ',
    '\n',
  );
  const closing = fc.constantFrom('', ':', '.', ' of', ' the following:', ' (');
  fc.assert(
    fc.property(fc.array(fc.tuple(opening, closing)), (lines) => {
      const { criteria, remarks } = splitCriteria(
        lines.map(([start, end], at) => `${start}Word${at}x${end}`).join('\n'),
      );
      const kept = [...remarks, ...criteria.map(({ text }) => text)].join(' ');
      expect(kept.match(/Word\d+x/g) ?? []).toHaveLength(lines.length);
    }),
    { seed: 1 },
  );
});
