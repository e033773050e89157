import { describe, expect, it } from 'vitest';
import { describeInterval } from '../../../src/core/quantities/describe.ts';
import { readQuantities } from '../../../src/core/quantities/read-quantities.ts';
import { processorMs } from '../../support/processor-time.ts';

const named = (text) =>
  readQuantities(text)
    .filter(({ measure }) => measure)
    .map(({ measure, interval }) => `${measure} ${describeInterval(interval, null, measure)}`)
    .join('; ');

describe('several values of one measure', () => {
  it.each([
    ['A1c 9.1 -> 8.2 -> 7.4', 'hba1c 7.4'],
    ['Hgb 10.1 > 8.8 > 7.9', 'hemoglobin 7.9'],
    ['EF 25-30% -> 50%', 'lvef 50'],
    ['Creatinine 2.1 on admission, peaked at 3.4, and improved to 1.2.', 'creatinine 1.2'],
    ['Cr 2.1 on admission, improved with fluids to 1.1.', 'creatinine 1.1'],
    ['Cr 2.1 on admission and 1.1 on 5/12.', 'creatinine 1.1'],
    ['K 6.2, treated with insulin, repeat 4.9.', 'potassium 4.9'],
    ['K 6.2 (hemolyzed), repeat K 4.4.', 'potassium 4.4'],
    ['Admission creatinine 2.1, discharge creatinine 1.1.', 'creatinine 1.1'],
    ['Hgb went from 12.1 to 9.3 to 7.8.', 'hemoglobin 7.8'],
    ['BP 182/104 on arrival, 138/82 after labetalol.', 'systolic-pressure 138; diastolic-pressure 82'],
    [
      "BP 176/96 on hurrying in; after ten minutes' rest 148/84.",
      'systolic-pressure 148; diastolic-pressure 84',
    ],
    ['BP 170/90, after resting for 5 min 136/80.', 'systolic-pressure 136; diastolic-pressure 80'],
    ['Pain 8/10 on arrival, 3/10 after morphine.', 'pain 3'],
    ['NYHA class III, improved to class II.', 'nyha 2'],
    ['T-score -1.8, declined to -2.6.', 't-score -2.6'],
    ['Viral load was 120,000, now <20.', 'hiv-rna < 20'],
    ['Cr back to baseline of 1.1.', 'creatinine 1.1'],
    ['Platelets 45 on admission, since normalized.', ''],
    ['Cut down from 2 ppd to 5 cigarettes a day.', 'cigarettes 5'],
    ['Prednisone 40 mg daily, tapered to 5 mg daily.', 'prednisone-equivalent 5'],
    ['Prednisone reduced from 20 mg to 7.5 mg daily.', 'prednisone-equivalent 7.5'],
  ])('the latest counts in %j', (text, expected) => expect(named(text)).toBe(expected));

  it.each([
    ['Cr 1.1 today, 2.1 at discharge.', 'creatinine 1.1'],
    ['Hb 11.2, 8.1 after surgery in March.', 'hemoglobin 11.2'],
    ['Cr 1.1, peaked at 3.4.', 'creatinine 1.1'],
    ['INR 3.8 on warfarin, decreased to 4.', 'inr 3.8'],
    ['Hb 9 with retics rising to 12.', 'hemoglobin 9'],
    ['Glucose 310 -> 10 units', 'glucose 310'],
    ['eGFR 75 >60', 'egfr 75'],
    ['K 4.1, back to normal.', 'potassium 4.1'],
    ['Hb 6.5 on 5/1, Hb today 9.', 'hemoglobin 6.5; hemoglobin 9'],
    ['Prednisone 40 mg daily, will be tapered to 5 mg.', 'prednisone-equivalent 40'],
  ])('the first stands in %j', (text, expected) => expect(named(text)).toBe(expected));
});

describe('what is no result', () => {
  it.each([
    'Transfuse Hb < 7, plt < 10',
    'Transfuse for hemoglobin of 7 or platelets of 10.',
    'Keep K > 4, Mg > 2.',
    'Replete K to 4 and Mg to 2.',
    'Goal: A1c 7, LDL 70, BP 130/80.',
    'Resume metformin once eGFR > 45.',
    'Restart lisinopril when creatinine is back to 1.2.',
    'Metformin is contraindicated at eGFR < 30.',
    'Needs BMI < 40 before knee replacement.',
    'Hydralazine PRN SBP >180.',
    'Return for fever of 101.',
    'Allow BP up to 220/120.',
    'Advised to limit alcohol to 2 drinks a day.',
    'A1c 11.2% at diagnosis.',
    'Highest weight 310 lb.',
    'Drank 30 drinks a week until 2020.',
    'Former smoker, 1 ppd.',
    'Hysterectomy, age 45.',
    'Stopped smoking when she was about 40 years old.',
    'Stage 2 capsulitis',
  ])('finds none in %j', (text) => expect(named(text)).toBe(''));

  it.each([
    ['Transfused for Hb 6.5.', 'hemoglobin 6.5'],
    ['Hold lisinopril, K 5.9.', 'potassium 5.9'],
    ['Goal A1c < 7, LDL 130.', 'ldl 130'],
    ['Needs refills, viral load < 20.', 'hiv-rna < 20'],
    ['Looks like her A1c is 8.1.', 'hba1c 8.1'],
    ['Lowest T-score -2.8.', 't-score -2.8'],
    ['Tobacco: 1 ppd, not ready to quit.', 'cigarettes 1'],
    ['Here for knee replacement, 67 yo F.', 'age 67'],
  ])('still reads %j', (text, expected) => expect(named(text)).toBe(expected));
});

it.each(['1 -> ', ', now 2', ' with a', ' 5 mg ->'])('stays fast on a long run of %j', (piece) => {
  expect(processorMs(() => readQuantities(`Cr 1${piece.repeat(500)} 1`))).toBeLessThan(3000);
});

it.each(['K-L 3', 'K-L grade III', 'KL grade III'])('%s is a Kellgren-Lawrence grade', (text) => {
  expect(named(text)).toBe('kellgren-lawrence 3');
});
