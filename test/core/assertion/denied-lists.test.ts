import { expect, it } from 'vitest';
import { readAssertions } from '../../../src/core/assertion/read-assertions.ts';
import { check } from './check-note.ts';

it.each([
  'No history of ascites, variceal bleeding or {HE=negated,historical}.',
  'No ascites, {HE=negated}, or {variceal bleeding=negated}.',
  'No ascites/{HE=negated}/{variceal bleed=negated}.',
  'No ascites, {HE=negated} episodes or {jaundice=negated}.',
  'No uveitis, ON or {myelitis=negated}.',
  'No type I diabetes, {gout=negated} or {asthma=negated}.',
  'No NYHA class I {heart failure=negated} or {angina=negated}.',
  'No WHO group 2 {pulmonary hypertension=negated} or {COPD=negated}.',
  'No prolonged PT, {bleeding=negated} or {bruising=negated}.',
  'No TB, hep B/{C=negated} or {HIV=negated}.',
  'No migraine with aura or {stroke=negated}.',
  'No HTN, {DM=negated} 2, {CAD=negated}.',
  'No ileus, {small bowel obstruction=negated}, {ascites=negated}.',
  '{Ascites=negated}, {HE=negated} and jaundice are absent.',
  'Mother had cirrhosis, {HE=otherPerson} and {ascites=otherPerson}.',
])('reads a list through a word that looks like grammar: %s', check);

it.each([
  'No fever, and HE has {asthma}.',
  'Denies chest pain, PT taking {aspirin}.',
  'NO SEIZURES ON {LEVETIRACETAM}.',
  'No ascites or HE but has {varices}.',
  'No pneumothorax, small {pleural effusion}.',
])('ends a denial where a statement begins: %s', check);

it('reads such a list without its terms, as in a criterion', () => {
  const text = 'NO ASCITES, HE, OR JAUNDICE';
  expect(readAssertions(text)({ start: text.indexOf('JAUNDICE'), end: text.length })).toHaveProperty(
    'negated',
  );
});

it.each([
  'Insurer denied {Ozempic=hypothetical} for her {diabetes}.',
  'Takes {metformin}, {Ozempic=hypothetical} denied by insurance.',
  'Medicare denied her {CPAP=hypothetical}.',
  'Prior auth denied for {Humira=hypothetical}.',
  'Patient with Medicare denies {chest pain=negated}.',
  'She does not qualify for {warfarin=negated} and has not had it.',
  'He was referred for {dialysis=negated} but has never had it.',
])('tells a refusal to pay from a denial: %s', check);

it.each(['{HIV=negated} 1/2 AG/AB NONREACTIVE', '{HSV=negated} 1/2 PCR negative'])(
  'reads the result for both types of a virus: %s',
  check,
);
