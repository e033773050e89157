import { expect, onTestFinished, test, vi } from 'vitest';
import { sectionTitle } from '../../src/contract/headings.ts';
import { formatDayOf, sourceOf } from '../../src/renderer/services/format.ts';

test.each([
  ['MEDICATIONS', 'Medications'],
  ['REVIEW OF LAB DATA AND ECG', 'Review of lab data and ECG'],
  ['ICU COURSE', 'ICU course'],
  ['PATIENT’S GOALS', 'Patient’s goals'],
  ['HEENT', 'HEENT'],
  ['A/P', 'A/P'],
  ['HbA1c trend', 'HbA1c trend'],
])('the heading %s is shown as %s', (heading, shown) => {
  expect(sectionTitle(heading)).toBe(shown);
});

test('a source names the note, and each heading above the sentence', () => {
  expect(sourceOf({ noteType: 'ward round', section: 'EXAMINATION > Lungs' })).toBe(
    'Ward round · Examination › Lungs',
  );
  expect(sourceOf({ noteType: null, section: null })).toBe('Note');
});

test('what was signed in the evening keeps that day west of Greenwich', () => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(formatDayOf('2031-03-05T02:30:00Z')).toBe('4 Mar 2031');
});
