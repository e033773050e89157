import { describe, expect, it } from 'vitest';
import { compare } from '../../../src/core/quantities/compare.ts';
import { describeInterval } from '../../../src/core/quantities/describe.ts';
import { readConstraints } from '../../../src/core/quantities/read-constraints.ts';
import { readNoteQuantities, readQuantities } from '../../../src/core/quantities/read-quantities.ts';
import { describeConstraint } from './describe-constraint.ts';

const shown = (quantities) =>
  quantities
    .filter(({ measure }) => measure)
    .map(({ measure, interval, unit }) => `${measure} ${describeInterval(interval, unit, measure)}`)
    .join('; ');

describe('tables', () => {
  it.each([
    ['Test  01/14/24  03/20/24  06/02/24', 'Hgb g/dL  13.0  11.2  8.4', 'hemoglobin 8.4 g/dL'],
    ['Test  06/02/24  03/20/24  Range', 'Hgb  8.4 L  11.2 L  12.0-16.0', 'hemoglobin 8.4 g/dL'],
    ['Test\t3/18\t3/19\t3/20', 'Potassium\t5.9\tH\t-\t4.2', 'potassium 4.2 mmol/L'],
    ['Test | Previous | Current | Range', 'eGFR | 71 | 44 | >59', 'egfr 44 mL/min/1.73m2'],
    ['Test  01/14/24  06/20/24', 'ALT  210  --', ''],
    ['PFT  Pre  %Pred  Post  %Pred', 'FEV1  1.90  66  2.10  73', 'fev1 2.1 L; fev1-predicted 73 %'],
    ['Test  12/30  1/2', 'Sodium  121  134', 'sodium 121–134 mmol/L'],
    ['Chemistry', 'ALT  210  95  40', 'alt 40–210 U/L'],
    ['Chemistry', 'Na  131  K  3.2', 'sodium 131 mmol/L; potassium 3.2 mmol/L'],
    ['Test / Result / Range', 'Lipase / 410 / 10-60 U/L / H', 'lipase 410 U/L'],
    ['Test | Range | Result', 'Hgb | 12.0-16.0 | 9.1', 'hemoglobin 9.1 g/dL'],
    ['Test  Result  Previous (10/2025)  Ref', 'LDL  138 H  65  <100 mg/dL', 'ldl 138 mg/dL'],
    ['Test  Previous  Result', 'AST  88 U/L  30 U/L', 'ast 30 U/L'],
    ['Test  Low  High  Value', 'Sodium  135  145  128', 'sodium 128 mmol/L'],
    ['PFT  Observed  LLN  %Pred', 'FVC  3.4  2.9  84', 'fvc 3.4 L; fvc-predicted 84 %'],
    ['PFT  Observed  LLN  %Pred', 'FEV1/FVC  0.78  0.65', 'fev1-fvc 0.78'],
    ['PFT  Pred  Actual  %Pred', 'DLCO  24.0  12.0  50', 'dlco 50 %'],
    ['PFT  Actual  Actual', 'FEV1  1.9  2.2', 'fev1 1.9–2.2 L'],
    ['Differential', 'Neutrophils  71  %', ''],
  ])('under %j reads %j', (header, row, expected) => {
    expect(shown(readNoteQuantities([{ text: header }, { text: row }])[1])).toBe(expected);
  });
});

it.each([
  ['Ferritin levels of 30 to 100 are equivocal.', ''],
  ['Results for eGFR above 60 are reported as normal.', ''],
  ['Her father died of a stroke, never smoked.', ''],
  ['Potassium climbed to 6.1 after transfusion and had settled to 4.4.', 'potassium 4.4 mmol/L'],
  ['BP 178/104 at check-in, recheck 146/88', 'systolic-pressure 146 mmHg; diastolic-pressure 88 mmHg'],
  ['Patchy Mayo 1 changes in the rectum', 'endoscopic-mayo 1'],
  ['Treated at Mayo 2 years ago', ''],
  ['Median stiffness was 14.2 kPa', 'liver-stiffness 14.2 kPa'],
  ['NASH F3 by histology', 'fibrosis-stage 3'],
  ['AKI stage 1 on CKD G3bA2', 'ckd-stage 3B'],
  ['Albumin/creat ratio 41 mg/mmol', 'uacr 41 mg/mmol'],
  ['Logged 12 total HA days in June', 'headache-days 12 /month'],
  ['In the past 3 months, 21 migraine days', ''],
  ['Mrs Okafor, 81, came alone', 'age 81 years'],
  ['Mr Okafor, 12 days after surgery', ''],
  ['Clinical Frailty Scale 6, PI-RADS 4', 'frailty 6; pirads 4'],
  ['Ask Dr. Wagner 2 questions', ''],
])('reads %j', (text, expected) => expect(shown(readQuantities(text))).toBe(expected));

it.each([
  ['Age under 40 at diagnosis', 'A 33-year-old woman', true],
  ['Age under 40 at diagnosis', 'A 58-year-old woman', null],
  ['Age at onset of 18 years or more', 'Epilepsy since age 9.', false],
  ['Age at onset of 18 years or more', 'Smoker since age 15.', undefined],
  ['CPAP for at least 4 hours per night', 'Wears CPAP 6 hours nightly', true],
  ['Triptans on 10 or more days a month', 'Sumatriptan one or two days a week', false],
  ['Triptans on 10 or more days a month', 'In bed 20 hours a day', undefined],
])('checks %j against %j', (criterion, note, expected) => {
  const [constraint] = readConstraints(criterion);
  const results = readQuantities(note).map((quantity) => compare(constraint, quantity));
  expect(results.find(Boolean)?.satisfied).toBe(expected);
});

it('carries what is counted over to the other sex', () => {
  expect(
    readConstraints('Over 21 drinks a week in men or over 14 a week in women').map(describeConstraint),
  ).toEqual(['> 21 drinks/week in men', '> 14 drinks/week in women']);
});

it('covers the schedule of an equivalent dose', () => {
  const criterion = 'Steroids at more than 10 mg daily';
  expect(readConstraints(criterion)[0].end).toBe(criterion.length);
});

it("does not take a course's length for its schedule", () => {
  expect(shown(readQuantities('Prednisone 20 mg for a week'))).toBe('prednisone-equivalent 20 mg/day');
});

describe('short forms', () => {
  it.each([
    ['Prednisone is now down to 7.5 mg daily.', 'prednisone-equivalent 7.5 mg/day'],
    ['Prednisone remains at 15 mg daily.', 'prednisone-equivalent 15 mg/day'],
    ['Prednisone is down 5 mg.', ''],
    ['Prednisone taper, now 10 mg daily.', 'prednisone-equivalent 10 mg/day'],
    ['Hip T -2.9 -> -2.2.', ''],
    ['Testosterone  18  L  250-900  ng/dL', 'testosterone 18 ng/dL'],
    ['Testosterone, LC-MS/MS: 12 ng/dL', 'testosterone 12 ng/dL'],
    ['Vit D 25-hydroxy  41  30-100 ng/mL', 'vitamin-d 41 ng/mL'],
    ['Plt ct 210 K/uL', 'platelets 210 × 10^3/µL'],
    ['Median E 12.3 kPa', 'liver-stiffness 12.3 kPa'],
    ['Two martinis every night.', 'drinks 14 drinks/week'],
    ['Hip T=-2.9', 't-score -2.9'],
    ['T-score: -2.6', 't-score -2.6'],
    ['Spine T -1.9, FN -2.7, TH -2.2.', 't-score -2.7'],
    ['T-score -1.8 at the spine and -2.6 at the hip.', 't-score -2.6'],
    ['Spine T -1.9, Z -2.4.', 't-score -1.9'],
    ['Treat if T -2.5 or lower.', ''],
    ['T-score -2.5 or lower is diagnostic.', ''],
    ['T-38.2', 'temperature 38.2 °C'],
    ['T -38.2', ''],
  ])('reads %j', (text, expected) => {
    expect(shown(readQuantities(text))).toBe(expected);
  });

  it('keeps the lowest site of a bone density report', () => {
    const lines = ['Spine: T = -1.2', 'Femoral neck: T = -2.8', 'Total hip: T = -2.1'];
    expect(readNoteQuantities(lines.map((text) => ({ text }))).map(shown)).toEqual(['', 't-score -2.8', '']);
  });
});

it.each([
  ['TLCO adjusted for haemoglobin 41%', 'dlco 41 %'],
  ['Calcium corrected for albumin 2.6 is 10.4', ''],
  ['DLCO 13.2', ''],
  ['TSH on replacement: 2.4', 'tsh 2.4 mU/L'],
  ['INR on warfarin 2.5', ''],
  ['Weight at birth: 3.1 kg', ''],
  ['HIV RNA by PCR    Target not detected    LOD 20', 'hiv-rna < 50 /mL'],
  ['HBV DNA 3 log IU/mL', 'hbv-dna 1000 U/mL'],
  ['CD4 percent 22', ''],
  ['BUN/creatinine ratio 24', ''],
  ['Platelets 41 (clumped)', ''],
  ['LDL was 220 before her statin.', ''],
  ['At its worst the PASI was 31.', ''],
  ['Gleason 8 when first diagnosed', 'gleason 8'],
  ['Pre-treatment LVEF 58%', 'lvef 58 %'],
  ['The surgeon requires an A1c of 7.5.', ''],
  ['CSF: WBC 90, glucose 35, serum glucose 110', 'glucose 110 mg/dL'],
  ['UA clean, WBC 13', 'white-cells 13 × 10^9/L'],
])('tells the present value in %j from what stands around it', (text, expected) => {
  expect(shown(readQuantities(text))).toBe(expected);
});

it.each([
  [
    'BP 172/98 on the way in.',
    'Rechecked after 5 minutes of rest, 136/82.',
    '',
    'systolic-pressure 136 mmHg; diastolic-pressure 82 mmHg',
  ],
  ['K 6.3, haemolysed.', 'Redraw 4.2.', '', 'potassium 4.2 mmol/L'],
  ['Hb 9.4.', 'Repeat in 3 months.', 'hemoglobin 9.4 g/dL', ''],
  ['Hb 9.4 in March.', 'Repeat 11.0.', 'hemoglobin 9.4 g/dL', 'hemoglobin 11 g/dL'],
])('reads %j and then %j', (first, second, ...expected) => {
  expect(readNoteQuantities([{ text: first }, { text: second }]).map(shown)).toEqual(expected);
});
