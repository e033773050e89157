import { describe, expect, it } from 'vitest';
import { describeInterval } from '../../../src/core/quantities/describe.ts';
import { readBirthDate, readSex } from '../../../src/core/quantities/read-patient.ts';
import { readQuantities } from '../../../src/core/quantities/read-quantities.ts';
import { processorMs } from '../../support/processor-time.ts';

const named = (text, section) =>
  readQuantities(text, section)
    .filter(({ measure }) => measure)
    .map(({ measure, interval, unit }) => `${measure} ${describeInterval(interval, unit, measure)}`)
    .join('; ');

describe('readQuantities', () => {
  it.each([
    ['A1c down to 7.6 this month from 9.8.', 'hba1c 7.6 %'],
    ['Creatinine rose from 1.1 to 2.4.', 'creatinine 2.4 mg/dL'],
    ['Potassium [3.5-5.1 mmol/L]: 5.9', 'potassium 5.9 mmol/L'],
    ['Hgb 11.2 -> 8.4', 'hemoglobin 8.4 g/dL'],
    ['LDL was 162, now 88', 'ldl 88 mg/dL'],
    ['Cr 2.2 (baseline Cr 1.0)', 'creatinine 2.2 mg/dL'],
    ['A1c above goal at 8.4', 'hba1c 8.4 %'],
    ['Creatinine 187, Hb 104', 'creatinine 187 µmol/L; hemoglobin 104 g/L'],
    ['Potassium 5,8 mmol/l', 'potassium 5.8 mmol/L'],
    ['Na 131 K 3.2 Cl 99', 'sodium 131 mmol/L; potassium 3.2 mmol/L; chloride 99 mmol/L'],
    ['Plt 72k', 'platelets 72000 /µL'],
    ['WBC 13.1 x10E9/L', 'white-cells 13.1 × 10^9/L'],
    ['ALT/AST 52/61', 'alt 52 U/L; ast 61 U/L'],
    ['BP 152/94', 'systolic-pressure 152 mmHg; diastolic-pressure 94 mmHg'],
    ['The ejection\nfraction is 35-40%.', 'lvef 35–40 %'],
    ['Temp 101.3', 'temperature 101.3 °F'],
    [`Ht 5'9", Wt 12 st 4 lb`, 'height 69 in; weight 172 lb'],
    ['NYHA class II-III', 'nyha 2–3'],
    ['Stage IIIB lung cancer, CKD 4', 'cancer-stage 3B; ckd-stage 4'],
    ['Gleason 4+3=7', 'gleason 7'],
    ['Child-Pugh B cirrhosis', 'child-pugh 7–9'],
    ['MMSE 22/30', 'mmse 22'],
    ['Reports 8/10 pain', 'pain 8'],
    ['T-score -2.8 at the hip', 't-score -2.8'],
    ['Smoked 1.5 ppd x 20 years', 'cigarettes 1.5 packs/day; pack-years 30 pack-years'],
    ['dexamethasone 3 mg BID', 'prednisone-equivalent 40 mg/day'],
    ['oxycodone 10 mg every 6 hours', 'morphine-equivalent 60 mg/day'],
    ['She scored 26 on the MADRS.', 'madrs 26'],
    ['Montgomery-Åsberg today is 27.', 'madrs 27'],
    ['He got 19/30 on the MoCA.', 'moca 19'],
    ['Tmax over the past 48 h 37.4', 'temperature 37.4 °C'],
    ['CrCl (Cockcroft) 52 mL/min', 'creatinine-clearance 52 mL/min'],
    ["LVEF by Simpson's biplane 38%.", 'lvef 38 %'],
    ['NIHSS on arrival to the ED was 14.', 'nihss 14'],
    ['EF was 25% in 2019, now 45%.', 'lvef 45 %'],
    ['CD4 count nadir 85, most recent 410.', 'cd4 410 /µL'],
    ['Hgb 7.1 on admission, 9.4 at discharge.', 'hemoglobin 9.4 g/dL'],
    ['A1c 8.2% (3/2025), 7.1% (11/2025)', 'hba1c 8.2 %; hba1c 7.1 %'],
    ['FEV1 1.42 L (54% pred), ratio 0.49.', 'fev1 1.42 L; fev1-predicted 54 %; fev1-fvc 0.49'],
    ['QT/QTc 412/468 ms', 'qt 412 ms; qtc 468 ms'],
    ['IOP 18 OD, 27 OS.', 'intraocular-pressure 18 mmHg; intraocular-pressure 27 mmHg'],
    ['VA 20/40', 'visual-acuity 70'],
    ['8 swollen and 12 tender joints.', 'swollen-joints 8; tender-joints 12'],
    ['About 3 seizures a month.', 'seizure-rate 3 /month'],
    ['Viral load undetectable.', 'hiv-rna < 50 /mL'],
    ['LFTs wnl.', 'alt normal; ast normal'],
    ['CBC normal except Hgb 10.2.', 'hemoglobin 10.2 g/dL'],
    ['Afebrile.', 'temperature < 38 °C'],
    ['Does not smoke or drink.', 'drinks 0 drinks/week'],
    ['Alcohol: none for 12 years', 'drinks 0 drinks/week'],
    ['Teetotal, never smoker.', 'drinks 0 drinks/week; pack-years 0 pack-years'],
    ['2-3 beers on Fridays', 'drinks 2–3 drinks/week'],
    ['A bottle of wine most nights.', 'drinks 20–35 drinks/week'],
    ['A six-pack a day.', 'drinks 42 drinks/week'],
    ['Used to smoke 1 ppd from age 18 to 48.', 'pack-years 30 pack-years'],
    ['Takes folate, prednisone 5, aspirin.', 'prednisone-equivalent 5 mg/day'],
    ['53M with cough', 'age 53 years'],
    ['74/F, fall at home', 'age 74 years'],
    ['A 9-month-old boy', 'age 9 months'],
  ])('reads %j', (text, expected) => expect(named(text)).toBe(expected));

  it.each([
    'Goal A1c <7%.',
    'A1c goal of 7',
    'Hold metoprolol for HR <55 or SBP <100.',
    'Call if temperature is above 38.5.',
    'Transfuse to keep Hgb 8',
    'A1c 5.7-6.4% indicates prediabetes',
    'Tonsils out at the age of 9.',
    'Lives with her 80-year-old mother.',
    'Father, age 71, is well.',
    "Her sister's BMI is 41.",
    'Weight loss of 12 lb.',
    'Weight: 6 lb gain',
    'Potassium 20 mEq daily',
    'Urine sodium 120',
    'Stage 2 pressure ulcer',
    'Back pain 3 days',
    'oxycodone 5 mg every 4 hours as needed',
    'Weight is down 6 kg since January.',
    'Sodium in the urine was 120.',
    'Potassium (KCl) 20 mEq daily',
    'Potassium normal range 3.5-5.1',
    'LFTs were not normal.',
    'Will restart once creatinine is normal.',
    'Hep C treated, viral load undetectable.',
    'Does not drink enough water.',
    'Her husband does not drink.',
    'No alcohol or driving for 2 days.',
    'No alcohol abuse.',
    'Prednisone 60 mg was tapered off.',
    '2 seizures in the past year.',
    'A 16 F Foley was placed.',
  ])('finds no value of the patient in %j', (text) => expect(named(text)).toBe(''));

  it.each([
    'Calcium 11.4 H 8.6-10.2 mg/dL',
    'Calcium | 11.4 mg/dL | H | 8.6-10.2',
    'Calcium (mg/dL): 11.4 (H) [ref 8.6 - 10.2]',
    'CALCIUM\t11.4\t(8.6-10.2 mg/dL)\tH',
  ])('reads the cells of %j', (row) => {
    expect(readQuantities(row)).toMatchObject([
      {
        measure: 'calcium',
        unit: 'mg/dL',
        flag: 'high',
        interval: { low: { value: 11.4 } },
        referenceRange: { low: 8.6, high: 10.2 },
      },
    ]);
  });

  it('spans the name and the value', () => {
    const text = 'Today the INR is 3.4, so we wait.';
    expect(readQuantities(text).map(({ start, end }) => text.slice(start, end))).toEqual(['INR is 3.4']);
  });

  it('goes by the section', () => {
    expect(named('BMI 44', 'family-history')).toBe('');
    expect(named('132/84, 70 kg', 'vitals')).toBe(
      'systolic-pressure 132 mmHg; diastolic-pressure 84 mmHg; weight 70 kg',
    );
  });

  it.each(['1', '1 ', '1,', 'K ', 'BP 1/', '(', ' ', 'age ', '5 mg '])(
    'stays fast on a long run of %j',
    (piece) => {
      expect(processorMs(() => readQuantities(`${piece.repeat(2000)} 1`))).toBeLessThan(3000);
    },
  );
});

describe('the patient', () => {
  it.each([
    ['A 61-year-old right-handed woman', 'female'],
    ['48M with gout', 'male'],
    ['OKAFOR, Lena 52F', 'female'],
    ['Lund, Per    Male, 61    Ward 4', 'male'],
    ['Re: Mrs Ada Quill', 'female'],
    ['Thank you for referring this pleasant gentleman.', 'male'],
    ['Mr Quill, consultant surgeon', undefined],
    ['Sex: F', 'female'],
    ['Brought in by her 30-year-old son', undefined],
    ['A 40-year-old with a male partner', undefined],
  ])('sex in %j', (text, sex) => expect(readSex(text)).toBe(sex));

  it.each([
    ['DOB: 23/04/1958', '1958-04-23'],
    ['Date of birth 4 March 1990', '1990-03-04'],
    ['DOB 03/04/1958, seen 05/22/2026', '1958-03-04'],
    ['DOB 03/04/1958', undefined],
  ])('birth date in %j', (text, day) => expect(readBirthDate(text)).toBe(day));
});
