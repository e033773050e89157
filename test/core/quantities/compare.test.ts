import { describe, expect, it } from 'vitest';
import { compare } from '../../../src/core/quantities/compare.ts';
import { deriveQuantities } from '../../../src/core/quantities/derive.ts';
import { baseUnit, MEASURES, scaleOf } from '../../../src/core/quantities/measures.ts';
import { constraintOfFinding, readConstraints } from '../../../src/core/quantities/read-constraints.ts';
import { readQuantities } from '../../../src/core/quantities/read-quantities.ts';
import { dimensionOf } from '../../../src/core/quantities/units.ts';
import { describeConstraint } from './describe-constraint.ts';

const check = (hypothesis, note) =>
  readQuantities(note)
    .map((quantity) => compare(readConstraints(hypothesis)[0], quantity))
    .find(Boolean);

describe('readConstraints', () => {
  it.each([
    ['HbA1c ≥6.5% and ≤9.5%', 'HbA1c 6.5–9.5 %'],
    ['Patients over the age of 21 years', 'age > 21 years'],
    ['Men 40-70 years old', 'age 40–70 years'],
    ['Adults with asthma', 'age ≥ 18 years'],
    ['Body mass index (BMI) no more than 35', 'BMI ≤ 35 kg/m2'],
    ['AST or ALT more than 2.5 times the upper limit of normal', 'AST > 2.5 × ULN; ALT > 2.5 × ULN'],
    ['Bilirubin above the ULN', 'total bilirubin > 1 × ULN'],
    ['ECOG performance status of 0, 1 or 2', 'ECOG 0–2'],
    ['NYHA class III or IV', 'NYHA class 3–4'],
    ['Chronic kidney disease of stage 3 or higher', 'CKD stage ≥ 3'],
    ['BP > 160/100', 'systolic blood pressure > 160 mmHg; diastolic blood pressure > 100 mmHg'],
    ['Sodium <130 or >150 mmol/L', 'sodium < 130 mmol/L; sodium > 150 mmol/L'],
    ['Lipase is elevated', 'lipase > 1 × ULN'],
    ['Prednisone > 10 mg/day or equivalent', 'prednisone equivalent > 10 mg/day'],
    [
      'Creatinine clearance or estimated GFR ≥45 mL/min',
      'creatinine clearance ≥ 45 mL/min; eGFR ≥ 45 mL/min',
    ],
    ['Abnormal liver function tests (ALT >2 x ULN)', 'ALT > 2 × ULN'],
    ['TSH outside the laboratory reference range', 'TSH outside the normal range'],
    [
      'Potassium and magnesium within normal limits',
      'potassium within the normal range; magnesium within the normal range',
    ],
    ['QTcF >450 ms (>470 ms for women)', 'QTc > 450 ms in men; QTc > 470 ms in women'],
    [
      'Hemoglobin: women <12 g/dL, men <13 g/dL',
      'hemoglobin < 12 g/dL in women; hemoglobin < 13 g/dL in men',
    ],
    ['CHA2DS2-VASc ≥2 in men or ≥3 in women', 'CHA2DS2-VASc ≥ 2 in men; CHA2DS2-VASc ≥ 3 in women'],
    ['Men and women with BMI <18 or >35', 'BMI < 18 kg/m2; BMI > 35 kg/m2'],
    ['Hemoglobin, obtained within 4 weeks before screening, ≥9 g/dL', 'hemoglobin ≥ 9 g/dL'],
    ['Liver stiffness by transient elastography ≥8 kPa', 'liver stiffness ≥ 8 kPa'],
    ['At least 6 swollen and 6 tender joints', 'swollen joint count ≥ 6; tender joint count ≥ 6'],
    ['≥ Grade 2 peripheral neuropathy', 'neuropathy grade ≥ 2'],
    ['NYHA class III or worse', 'NYHA class ≥ 3'],
    ['Visual acuity worse than 20/200', 'visual acuity (ETDRS letters) < 35'],
    ['Change in body weight >5 kg', '> 5 kg'],
    ['At least one weight-related comorbidity', ''],
    ['Stroke within 6 months', ''],
    ['Type 2 diabetes for at least 5 years', ''],
    ['Father with colon cancer at age 45 or younger', ''],
  ])('reads %j', (text, expected) =>
    expect(readConstraints(text).map(describeConstraint).join('; ')).toBe(expected),
  );

  it.each([
    ['Montgomery-Åsberg Depression Rating Scale (MADRS) total score ≥24'],
    ["QT interval corrected by Fridericia's formula (QTcF) >450 msec"],
    ['Hospital Depression Rating Score (HDRS) ≥18'],
    ['Hb <13 g/dL (male)', '<12 g/dL (female)'],
  ])('spans all of %j', (...parts) => {
    const text = parts.join(' or ');
    expect(readConstraints(text).map(({ start, end }) => text.slice(start, end))).toEqual(parts);
  });

  it('starts a shared threshold at each name', () => {
    expect(readConstraints('ALT or AST >3 x ULN').map(({ start }) => start)).toEqual([0, 7]);
  });
});

describe('compare', () => {
  it.each([
    ['creatinine <= 1.5 x ULN', 'Creatinine 2.1 mg/dL (0.7-1.3)', false],
    ['creatinine <= 1.5 x ULN', 'Creatinine 1.8 mg/dL (0.5-1.2)', true],
    ['creatinine <= 1.5 x ULN', 'Creatinine 250 umol/L', false],
    ['ALT > 3 x ULN', 'ALT 150 U/L (ref 10-60)', false],
    ['ALT > 3 x ULN', 'ALT 138', null],
    ['eGFR >= 30', 'eGFR >59 mL/min/1.73m2', true],
    ['ALT > 3 x ULN', 'LFTs normal', false],
    ['TSH within the reference range', 'TSH wnl', true],
    ['Hemoglobin ≥ 13 g/dL', 'CBC unremarkable', null],
    ['More than 14 drinks per week', 'Alcohol 10 units a week', false],
    ['More than 14 drinks per week', 'Alcohol 20 units a week', null],
    ['Alcohol above 21 units per week', 'Teetotal', false],
    ['At least 1500 mg daily', 'metformin 1000 bid', true],
    ['At least 8 migraine days per month', 'Migraines on 3 days a week', true],
    ['eGFR >= 75', 'eGFR >59 mL/min/1.73m2', null],
    ['eGFR < 45', 'eGFR >59', false],
    ['Platelets >= 75 x 10^9/L', 'Platelets 64,000/uL', false],
    ['ANC ≥ 1,500/mm3', 'ANC 1.5', true],
    ['Creatinine > 1.5 mg/dL', 'Creatinine 140 µmol/L', true],
    ['Creatinine > 1.5 mg/dL', 'Creatinine 125 µmol/L', false],
    ['HbA1c ≥ 7%', 'HbA1c 53 mmol/mol', true],
    ['HbA1c ≥ 7%', 'HbA1c 50 mmol/mol', false],
    ['Temperature ≥ 38 °C', 'T 100.4 F', true],
    ['LVEF < 40%', 'EF 35-45%', null],
    ['Weight > 100 kg', 'Wt 180', null],
    ['Weight > 50 kg', 'Wt 180', true],
    ['ECOG 0-1', 'KPS 80', true],
    ['Karnofsky ≥ 70', 'ECOG 2', false],
    ['Karnofsky ≥ 80', 'ECOG 1', null],
    ['BUN > 40 mg/dL', 'Urea 18 mmol/L', true],
    ['CKD stage 3 or lower', 'CKD stage 3b', true],
    ['Age under 1 year', 'An 11-month-old girl', true],
    ['Age ≥ 30 months', 'A 2-year-old girl', null],
    ['Normal potassium', 'K 4.2', true],
    ['Abnormal TSH', 'TSH 11.2', true],
    ['Elevated AST', 'AST is elevated at 39', true],
    ['Metformin at least 2 g per day', 'metformin 1000 mg twice daily', true],
    ['Metformin at least 2 g per day', 'metformin 1000 mg', null],
    ['Nodule larger than 1 cm', 'an 8 mm nodule', false],
    ['More than 14 drinks per week', '3 beers a night', true],
    ['Sodium > 145', 'K 4.2', undefined],
    ['Nodule larger than 1 cm', 'aspirin 81 mg', undefined],
  ])('%s against %j', (hypothesis, note, expected) =>
    expect(check(hypothesis, note)?.satisfied).toBe(expected),
  );

  it('says why', () => {
    expect(check('creatinine <= 2 x ULN', 'Cr 2.9 mg/dL (0.7-1.3)').why).toBe('2.9 > 2.6 mg/dL (2 × ULN)');
  });

  it('shows a finding by its value', () => {
    expect(compare(constraintOfFinding('Hyperkalemia'), readQuantities('K 6.0')[0]).satisfied).toBe(true);
  });

  it('has a factor for every unit of another dimension than its measure’s first', () => {
    for (const [id, { units = [] }] of Object.entries(MEASURES)) {
      for (const { unit, factor } of units.filter(
        (other) => dimensionOf(other.unit) !== dimensionOf(baseUnit(id)),
      )) {
        expect(scaleOf(id, unit).factor, `${id} ${unit}`).toBe(factor);
      }
    }
  });
});

describe('deriveQuantities', () => {
  const derive = (measure, note, patient = {}) =>
    deriveQuantities(measure, readQuantities(note), patient)?.quantity.interval.low.value;

  it('works out the usual formulas', () => {
    expect(derive('bmi', 'Wt 81 kg, Ht 180 cm')).toBe(25);
    expect(derive('creatinine-clearance', 'Cr 2.0, weight 72 kg', { age: 60, sex: 'female' })).toBe(34);
    expect(derive('egfr', 'Cr 1.0', { age: 50, sex: 'male' })).toBeCloseTo(92, 0);
    expect(derive('pack-years', 'Smoked for 30 years, 10 cigarettes a day')).toBe(15);
  });

  it('gives nothing when an input is missing or its unit is unsure', () => {
    expect(derive('egfr', 'Cr 1.0', { age: 50 })).toBeUndefined();
    expect(derive('bmi', 'Wt 180, Ht 180 cm')).toBeUndefined();
  });
});
