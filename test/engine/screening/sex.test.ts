import { expect, test } from 'vitest';
import { importFiles } from '../../support/engine.ts';
import { AS_OF, newClinic } from './clinic.ts';

async function clinicOfOneMan() {
  const criteria = 'Inclusion criteria:\n1. Age 18 to 80 years\n2. Willing to use contraception\n';
  const clinic = await newClinic(criteria, { 'P1/2026-05-20_note.txt': '60-year-old man.' });
  const { engine, view, idOf, open } = clinic;
  const wording = {
    hypotheses: [],
    operator: 'all',
    needsPerson: true,
    appliesIf: null,
    appliesToSex: 'female',
  };
  return {
    ...clinic,
    limitToWomen: () => engine.call('trials.reword', { ...view, criterion: idOf('I2'), wording }),
    outcome: async () => (await open('P1')).criteria[1].outcome,
  };
}

test('a criterion for the other sex does not apply, even where nothing was left to evaluate', async () => {
  const { limitToWomen, outcome } = await clinicOfOneMan();
  expect(await outcome()).toBe('needs-person');
  await limitToWomen();
  expect(await outcome()).toBe('not-applicable');
});

test('the sex that a deleted note gave is not kept', async () => {
  const { engine, open, limitToWomen, outcome } = await clinicOfOneMan();
  await limitToWomen();
  expect(await outcome()).toBe('not-applicable');
  const [hypothesis] = (await open('P1')).criteria[0].wording.hypotheses;
  const [{ id: noteId }] = (await engine.call('patients.get', { patient: 'P1' })).notes;
  await engine.call('records.deleteNote', { noteId });
  await importFiles(engine, { 'P1/2026-05-21_note.txt': '30-year-old woman.' });
  await engine.call('screening.evidence', { patient: 'P1', asOf: AS_OF, hypothesis });
  expect(await outcome()).toBe('needs-person');
});
