import { expect, it } from 'vitest';
import { readConstraints } from '../../../src/core/quantities/read-constraints.ts';
import { readNoteQuantities, readQuantities } from '../../../src/core/quantities/read-quantities.ts';
import { shown } from './shown.ts';

it.each([
  ['Standing BP was reassuringly normal at 118/72.', 'systolic-pressure 118; diastolic-pressure 72'],
  ['The creatinine is essentially static at 142.', 'creatinine 142'],
  ['eGFR has slipped a little to 41.', 'egfr 41'],
  ['Ferritin looks rather poor at 9.', 'ferritin 9'],
  ['The newest A1c I can find is 8.3.', 'hba1c 8.3'],
  ['The TSH, drawn while she was unwell, was 6.2.', 'tsh 6.2'],
  ['ALT on February 16 was 88.', 'alt 88'],
  ['ALT on 16 February was 88.', 'alt 88'],
  ['CK in March 2025 was 131.', 'creatine-kinase 131'],
  ['eGFR in March 28.', 'egfr 28'],
  ['Troponin #2 0.04.', 'troponin 0.04'],
  ['Trop T 88 ng/L.', 'troponin 88'],
  ['Albuminuria of 0.64 g/g persists.', 'uacr 0.64'],
  ['Proteinuria is 2.1 g/g.', 'upcr 2.1'],
  [
    'BP was 170/100 at the pharmacy while he was upset, 128/80 now.',
    'systolic-pressure 128; diastolic-pressure 80',
  ],
  ['Paresthesias in hands and feet, grade 2.', 'neuropathy-grade 2'],
  ['Mild numbness (G1) in the soles.', 'neuropathy-grade 1'],
  ['Neuropathy is better, now grade 1.', 'neuropathy-grade 1'],
  ['Neuropathy grade 2 despite duloxetine.', 'neuropathy-grade 2'],
])('reads the value of %j', (text, expected) => expect(shown(readQuantities(text))).toBe(expected));

it.each([
  'Lithium is toxic at 1.5 and above.',
  'Digoxin was started at 0.125.',
  'Calcium is taken at 8 each morning.',
  'Glucose was lowest at 0300.',
  'Lithium nightly 600.',
  'Hemoglobin dipped 2 g/dL overnight.',
  'Troponin #1 negative.',
  'ALT on March 30.',
  'Creatinine peaked at 3.1 (eGFR 19).',
  'Neuropathy, grade 3 diarrhea.',
  'Leg numbness from grade 1 spondylolisthesis.',
  'Asthma since he was 12 years old.',
  'ALT (7-45 U/L)   pending',
])('finds no present value in %j', (text) => expect(shown(readQuantities(text))).toBe(''));

it.each([
  ['Creatinine (0.6-1.2 mg/dL)   1.9 H', 'creatinine 1.9'],
  ['Potassium (3.5-5.1) 5.8 H', 'potassium 5.8'],
  ['eGFR (>60)   44 L   41 L', 'egfr 41–44'],
  ['eGFR (>59 mL/min)   >90', 'egfr > 90'],
  ['Ferritin (30-400 ng/mL) | 12 L | 18 L', 'ferritin 12–18'],
  ['Sodium (135-145)\t128 L\t131 L', 'sodium 128–131'],
])('does not take the range of %j for its result', (text, expected) =>
  expect(shown(readQuantities(text))).toBe(expected),
);

it('keeps a bracketed range, and reads the newest column past a row of shares', () => {
  const rows = ['Test   01/15/26   04/20/26', 'Lymphs %   31   20-40   %', 'ALT (7-45 U/L)   90 H   61 H'];
  const [alt] = readNoteQuantities(rows.map((text) => ({ text })))[2];
  expect(shown([alt])).toBe('alt 61');
  expect(alt.referenceRange).toEqual({ low: 7, high: 45 });
});

it('does not read a bound on a short grade as that grade alone', () =>
  expect(readConstraints('Neuropathy ≥ G2').filter(({ interval }) => interval.high)).toEqual([]));
