import { expect, it } from 'vitest';
import { sectionKindOf } from '../../../src/core/text/section-kinds.ts';

it.each([
  ['ASSESSMENT AND PLAN', 'assessment'],
  ['A/P:', 'assessment'],
  ['Pre-op dx', 'assessment'],
  ['FH', 'family-history'],
  ['Family history of cancer', 'family-history'],
  ['Family and social history', 'social-history'],
  ['FAM/SOCHX', 'social-history'],
  ['PMHx', 'past-history'],
  ['PAST MEDICAL/SURGICAL HISTORY', 'past-history'],
  ['Past Surgical History', 'surgical-history'],
  ['HPC', 'history'],
  ['DHx', 'medications'],
  ['Discharge Medications (reconciled)', 'medications'],
  ['Allergies and medications', 'medications'],
  ['MAR, complete', 'medications'],
  ['O/E', 'exam'],
  ['VITALS REVIEWED', 'vitals'],
  ['Review of systems > Cardiac', 'review-of-systems'],
  ['Review of systems > Allergy/Immunology', 'review-of-systems'],
  ['Exam > Vitals', 'vitals'],
  ['Plan > Labs', 'plan'],
  ['Family history > Medical history', 'family-history'],
  ['Billing', 'other'],
  ['constructor', 'other'],
  ['', 'other'],
  [null, 'other'],
])('reads %s as %s', (title, kind) => {
  expect(sectionKindOf(title)).toBe(kind);
});
