import { describe, expect, test } from 'vitest';
import { limbsOf } from '../../../src/core/hypothesis/limbs.ts';
import { read } from './show.ts';

test.each([
  ['Use of warfarin at any dose and for any indication.', 'Use of warfarin.'],
  ['Aged 18 or over at the time of signing the informed consent form', 'Aged 18 or over'],
  ['Glaucoma in either eye, whether treated or not.', 'Glaucoma.'],
  ['Meets the 2017 McDonald criteria for multiple sclerosis', 'Diagnosis of multiple sclerosis'],
  [
    'COPD according to GOLD criteria for at least 1 year',
    'COPD according to GOLD criteria for at least 1 year',
  ],
  ['Asthma, as defined by GINA guidelines, for 1 year', 'Asthma, for 1 year'],
  ['Taking metformin, with or without insulin, for 3 months', 'Taking metformin, for 3 months'],
  [
    'Sepsis defined by the following criteria: fever and hypotension',
    'Sepsis defined by the following criteria: fever and hypotension',
  ],
])('asides are left out: %s', (text, statement) => {
  expect(read(text).statement).toBe(statement);
});

describe('an exception', () => {
  test('that names kinds leaves those out', () => {
    const { exceptions, proviso } = read('Any cancer other than treated basal cell carcinoma');
    expect(exceptions.map(({ id }) => id)).toEqual(['basal cell carcinoma']);
    expect(proviso).toBeNull();
  });

  test.each([
    'Hypothyroidism, unless stable on replacement',
    'Hepatitis C. Patients with treated hepatitis C are eligible.',
    'Hypertension (controlled hypertension is allowed)',
  ])('that names a state is a proviso: %s', (text) => {
    expect(read(text)).toMatchObject({
      conditions: [{ kind: 'concept' }],
      exceptions: [],
      proviso: { limits: [] },
    });
  });

  test('that names a dose keeps it', () => {
    expect(read('Immunosuppressants, except prednisone up to 7.5 mg daily').proviso.limits).toHaveLength(1);
  });
});

test('an "or" between other words offers no choice of conditions', () => {
  const { logic, conditions } = read('Disease progression on or after docetaxel');
  expect(logic.operator).toBe('phrase');
  expect(conditions[1].current).toBe(false);
});

test('a closing clause governs the whole list', () => {
  expect(read('Colitis or hepatitis that required corticosteroids').logic).toEqual({
    operator: 'phrase',
    parts: [{ operator: 'any', parts: [0, 1] }, 2],
  });
});

test('each limb keeps its own words', () => {
  const limbs = limbsOf(read('Any of: unstable angina, a recent stroke, or symptomatic heart failure.'));
  expect(limbs.map(({ text }) => text)).toEqual([
    'unstable angina',
    'a recent stroke',
    'symptomatic heart failure',
  ]);
});

describe('a window', () => {
  const windowed = (text) => read(text).conditions.map(({ window }) => window !== null);

  test('stays in its own clause', () => {
    expect(windowed('Any stroke, or a seizure within 2 years')).toEqual([false, true]);
    expect(windowed('Syncope within 1 year, or a diagnosis of epilepsy')).toEqual([true, false]);
  });

  test('covers a list that it opens, ends or is set off from', () => {
    expect(windowed('Sepsis, pneumonia, or cellulitis within 4 weeks')).toEqual([true, true, true]);
    expect(windowed('One of these in the last year: syncope; stroke')).toEqual([true, true]);
    expect(windowed('Cannabis use, or use of heroin, within 6 months')).toEqual([true, true]);
  });
});

test('examples after an exception are of what counts, unless they are kinds of the exception', () => {
  const ids = (text) => read(text).exceptions.map(({ id }) => id);
  expect(ids('Liver disease other than fatty liver, including cirrhosis')).not.toContain('cirrhosis');
  expect(ids('Cancer other than skin cancer, such as basal cell carcinoma')).toContain(
    'basal cell carcinoma',
  );
});
