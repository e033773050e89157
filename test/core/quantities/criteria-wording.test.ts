import { expect, it } from 'vitest';
import { describeInterval } from '../../../src/core/quantities/describe.ts';
import { readConstraints } from '../../../src/core/quantities/read-constraints.ts';

const shown = (text) =>
  readConstraints(text)
    .map(
      ({ measure, interval, outside }) =>
        `${measure}${outside ? ' outside' : ''} ${describeInterval(interval, null, measure)}`,
    )
    .join('; ');

it.each([
  ['Volunteers between the ages of 21 and 64 years', 'age 21–64'],
  ['Between, and including, 20 and 45 years of age', 'age 20–45'],
  ['3. Age 40 or older', 'age ≥ 40'],
  ['Children under 6', 'age < 6'],
  ['Aged up to 80 years', 'age ≤ 80'],
  ['6.5% ≤ HbA1c ≤ 9%', 'hba1c 6.5–9'],
  ['BMI: 20 ≤ BMI < 35', 'bmi ≥ 20 and < 35'],
  ['BMI > 25 to 40', 'bmi > 25 and ≤ 40'],
  ['Potassium outside the range of 3.4 to 5.2 mmol/L', 'potassium outside 3.4–5.2'],
  ['BMI not between 19 and 32', 'bmi outside 19–32'],
  ['Bilirubin within 2 x ULN', 'bilirubin ≤ 2'],
  ['Minimum MADRS score 22', 'madrs ≥ 22'],
  ['34 weeks gestation or more', 'gestational-age ≥ 34'],
  ['Pain score 4/10 or higher', 'pain ≥ 4'],
  ['T-score between -1.5 and -2.5', 't-score -2.5–-1.5'],
  ['Hamilton Depression Rating Scale-17 score above 20', 'ham-d > 20'],
  ['ECOG = 0', 'ecog 0'],
  ['ECOG performance status of 2', 'ecog 2'],
])('reads %j', (text, expected) => expect(shown(text)).toBe(expected));

it.each([
  'Postmenopausal at a usual age, 12 months of amenorrhea',
  'Women of reproductive age using contraception for at least 3 months',
  'Takes a sodium-glucose cotransporter 2 inhibitor',
  'Meets the ACR 2010 criteria',
  'A 5HT3 antagonist',
  'BMI above the 97th percentile',
  'HAM-D item 3 > 2',
  'Age = 21 years',
  'Reduced LVEF = 40%',
  'Adults aged = 60 years',
])('finds no threshold in %j', (text) => expect(shown(text)).toBe(''));
