import { expect, it } from 'vitest';
import { readConstraints } from '../../../src/core/quantities/read-constraints.ts';
import { readBirthDate, readBirthDays } from '../../../src/core/quantities/read-patient.ts';
import { readNoteQuantities, readQuantities } from '../../../src/core/quantities/read-quantities.ts';
import { shown } from './shown.ts';

it.each([
  ['EGFR 38 L', 'egfr 38'],
  ['EGFR (CKD-EPI): >60', 'egfr > 60'],
  ['CA 10.9 H', 'calcium 10.9'],
  ['LD 412 U/L', 'ldh 412'],
  ['IgG 4.2 g/L', 'igg 4.2'],
  ['Her IgG was 380.', 'igg 380'],
  ['LYMPH ABS 0.6 K/uL', 'lymphocytes 0.6'],
  ['Cholesterol, LDL 131', 'ldl 131'],
  ['TSH with reflex to free T4 2.10', 'tsh 2.1'],
  ['TSH W/RFX 5.9 H', 'tsh 5.9'],
  ['Protein/creatinine ratio, urine 1.4 g/g', 'upcr 1.4'],
  ['Troponin T, high sensitivity 31 ng/L', 'troponin 31'],
  ['Plasma cells account for about 35% of the marrow.', 'plasma-cells 35'],
  ['Eosinophils, auto diff 9%', 'eosinophil-share 9'],
  ['BP, average of two, 148/86.', 'systolic-pressure 148; diastolic-pressure 86'],
  ['Pain score over the last week was 6/10.', 'pain 6'],
  ['Pale, in keeping with a hemoglobin of 8.1.', 'hemoglobin 8.1'],
  ["LVEF was 60% in May, but on today's scan it has dropped to 45%.", 'lvef 45'],
  ['LVOT gradient 22 mmHg at rest and 70 mmHg with Valsalva.', 'outflow-gradient 22; outflow-gradient 70'],
  ['SVC 2.4 L, 58% predicted.', 'svc-predicted 58'],
  ['84 kg today.', 'weight 84'],
  ['Wine with meals, about 12 units weekly.', 'alcohol-units 12'],
  ['It takes him 45 minutes to get to sleep.', 'sleep-latency 45'],
  ['About 3 hours of OFF each day.', 'off-time 3'],
  ['A woman of 81 who fell at home.', 'age 81'],
  ['Teacher, 39, female.', 'age 39'],
])('reads the value of %j', (text, expected) => expect(shown(readQuantities(text))).toBe(expected));

it.each([
  'EGFR 19 del detected.',
  'EGFR 21 L858R.',
  'EGFR 3+ by staining.',
  'Prostate CA 12 years ago.',
  'Clopidogrel LD 300.',
  'IgG2 210 mg/dL',
  'Cardiolipin Ab, IgG 45',
  'Toxoplasma IgG 12.5',
  'Creatinine, urine 112 mg/dL',
  'Deadlifts again, 100 kg.',
  'Epoetin 4000 units weekly.',
  'Man of 90 kg build.',
])('finds no value in %j', (text) => expect(shown(readQuantities(text))).toBe(''));

it.each([
  ['BMI 31.2.', 'bmi 31.2'],
  ['BP 128/70, HR 64.', 'systolic-pressure 128; diastolic-pressure 70; heart-rate 64'],
  ['Potassium 8, Inderal LA 60', ''],
])('tells values from doses in %j under a heading of drugs', (text, expected) =>
  expect(shown(readQuantities(text, 'medications'))).toBe(expected),
);

it('reads a slashed row whose name has a unit', () => {
  const rows = ['Test / 04/03/2025 / Prior 01/06/2025', 'Hemoglobin, g/dL / 9.4 / 11.0'];
  expect(shown(readNoteQuantities(rows.map((text) => ({ text }))).flat())).toBe('hemoglobin 9.4');
});

it.each([
  ['metformin 1 g with supper', [1]],
  ['metformin 500 mg with breakfast and dinner', [2]],
  ['metformin 500 mg with breakfast, lunch and dinner', [undefined]],
  ['metformin 500 mg with breakfast and 1000 mg at night', [3, 1.5]],
])('counts the daily doses of %j', (text, expected) =>
  expect(readQuantities(text).map(({ perDay }) => perDay)).toEqual(expected),
);

it('bounds a date of birth that can be read two ways', () => {
  expect(readBirthDays('DOB 03/08/1960')).toEqual(['1960-03-08', '1960-08-03']);
  expect(readBirthDate('DOB 03/08/1960')).toBeUndefined();
});

it.each([
  ['Hepatitis B virus (HBV) DNA above 2000 IU/mL', 'hbv-dna'],
  ['Ferritin < 30 ng/mL (µg/L)', 'ferritin'],
  ['Vital capacity ≥ 50%', 'vital-capacity'],
])('reads all of %j', (text, measure) =>
  expect(readConstraints(text)).toMatchObject([{ measure, start: 0, end: text.length }]),
);
