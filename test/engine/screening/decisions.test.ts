import { expect, test } from 'vitest';
import { engineOn, importFiles, USER } from '../../support/engine.ts';
import { CRITERIA, newClinic, NOTES } from './clinic.ts';

async function signedClinic() {
  const clinic = await newClinic();
  await clinic.judge('fits', 'I4', 'met', 'Asked <i>in person</i>');
  await clinic.sign('fits', 'eligible');
  return { ...clinic, flags: async () => (await clinic.grid()).fits.decision.flags };
}

test('nobody is signed eligible past a bar, a gap or a question for a person', async () => {
  const { engine, view, sign, judge, open } = await newClinic();
  await expect(sign('old', 'eligible')).rejects.toThrow('ruled out by I1');
  await expect(sign('no-lab', 'eligible')).rejects.toThrow('I3, I4');
  await expect(sign('fits', 'ineligible')).rejects.toThrow('give the reason');

  const { seal } = await open('no-lab');
  await judge('no-lab', 'I3', 'met', 'Outside lab: 7.9%');
  await judge('no-lab', 'I4', 'met');
  await expect(
    engine.call('screening.sign', { ...view, patient: 'no-lab', decision: 'eligible', seal }),
  ).rejects.toThrow('changed while');
  expect(await sign('no-lab', 'eligible')).toMatchObject({ decision: 'eligible', author: USER, flags: [] });

  await judge('no-lab', 'I3', null);
  expect(await open('no-lab')).toMatchObject({
    status: 'needs-review',
    decisions: [{ flags: [expect.stringContaining('I3')] }],
  });
});

test('signing freezes the evidence, and only a note that bears on it leaves a flag', async () => {
  const { engine, view, screen, flags, directory, recoveryKey } = await signedClinic();
  await importFiles(engine, { 'fits/2026-05-22_note.txt': 'Parking permit renewed.' });
  expect(await flags()).toEqual(['1 newer note not yet checked.']);
  await screen({ fast: true });
  expect(await flags()).toEqual([]);
  await importFiles(engine, { 'fits/2026-05-29_labs.txt': 'HbA1c 6.2%' });
  await screen({ fast: true });
  expect((await flags()).join()).toMatch(/Newer notes bear on .*I3/);

  await engine.close();
  const reopened = engineOn(directory);
  await reopened.call('workspace.unlock', { secret: { recoveryKey } });
  const { html } = await reopened.call('screening.worksheet', { ...view, patient: 'fits' });
  for (const words of [
    'HbA1c 8.1%',
    '2026-05-20',
    `Signed by ${USER}`,
    '2026-06-01',
    'Model version',
    'Needs another look',
    'in person',
  ])
    expect(html).toContain(words);
  expect(html).not.toMatch(/6\.2%|<i>|<b>study/);
});

test('what a comparison system said is marked in the log, on the worksheet and on the decision, for good', async () => {
  const { engine, view, sign, grid } = await newClinic();
  const worksheet = async () => (await engine.call('screening.worksheet', { ...view, patient: 'fits' })).html;
  const byDefault = await worksheet();
  expect(byDefault).not.toContain('comparison system');
  expect(byDefault).toContain('2026-05-20_note.txt · Labs');

  await engine.call('settings.update', { system: 'bm25' });
  expect(await worksheet()).toContain('Do not screen patients');
  const { base64 } = await engine.call('screening.log', { ...view, format: 'csv' });
  expect(Buffer.from(base64, 'base64').toString()).toContain('(by a comparison system');
  await sign('fits', 'pending');

  await engine.call('settings.update', { system: 'default' });
  expect(await worksheet()).toContain('Do not screen patients');
  expect((await grid()).fits.decision.flags).toContainEqual(expect.stringContaining('comparison system'));
});

test('a decision follows a merge, flagged, and is deleted with the patient', async () => {
  const { engine, grid } = await signedClinic();
  await engine.call('records.mergePatients', { patient: 'fits', into: 'other' });
  expect((await grid()).other.decision).toMatchObject({
    decision: 'eligible',
    flags: ['1 newer note not yet checked.'],
  });
  await engine.call('records.deletePatient', { patient: 'other' });
  expect(Object.values(await grid()).map(({ decision }) => decision)).toEqual([null, null, null]);
});

test('rewording or amending a criterion marks what was decided on it, and nothing else', async () => {
  const { engine, view, idOf, judge, open, flags } = await signedClinic();
  await judge('fits', 'I1', 'met');
  await judge('fits', 'I3', 'met');
  const hypotheses = ['Age 18 years or older', 'Age under 50 years'];
  const wording = { hypotheses, operator: 'all', needsPerson: false, appliesIf: null, appliesToSex: null };
  await engine.call('trials.reword', { ...view, criterion: idOf('I1'), wording });
  expect(await flags()).toEqual(['I1 changed after signing.']);
  expect((await open('fits')).criteria[0]).toMatchObject({
    text: 'Age 18 to 80 years',
    rewordedBy: USER,
    outcome: 'not-met',
    effect: 'open',
    doubts: ['criterion'],
  });

  const source = { text: CRITERIA.replace('≥ 7%', '≥ 9%') };
  await expect(engine.call('trials.amend', { ...view, source, version: '1' })).rejects.toThrow('already has');
  await engine.call('trials.amend', { ...view, source, version: '2' });
  expect((await open('fits')).criteria).toMatchObject([
    { wording },
    { doubts: [] },
    { doubts: ['criterion'] },
    { judged: true, doubts: [] },
    {},
  ]);
  expect((await engine.call('trials.get', { ...view, version: '1' })).criteria[2].text).toContain('≥ 7%');
});

test('a decision is flagged in the grid as soon as a sentence that it rested on is judged', async () => {
  const { engine, open, grid, sign } = await newClinic('Inclusion criteria:\n1. Type 2 diabetes');
  const [{ id: noteId }] = (await engine.call('patients.get', { patient: 'fits' })).notes;
  const start = NOTES['fits/2026-05-20_note.txt'].indexOf('He has type 2');
  const judge = (label) =>
    engine.call('judgments.add', { hypothesis: 'Type 2 diabetes', noteId, start, label });
  const flags = async () => (await grid()).fits.decision.flags;
  await judge('entails');
  await engine.call('learning.catchUp');
  await sign('fits', 'eligible');
  await engine.call('learning.restore', { version: 0 });
  expect(await flags(), 'another model alone').toEqual([]);

  await judge('contradicts');
  expect(await flags()).toEqual(['The evidence on I1 was corrected, and has not been checked since.']);
  await open('fits');
  expect(await flags()).toEqual(['The verdict on I1 is no longer the one signed.']);
});

test('a verdict needs another look once the date of a note that it rested on is corrected', async () => {
  const { engine, open, judge, sign } = await newClinic('Inclusion criteria:\n1. HbA1c ≥ 7% within 6 months');
  await open('fits');
  await judge('fits', 'I1', 'met');
  await sign('fits', 'eligible');
  const [{ id: noteId }] = (await engine.call('patients.get', { patient: 'fits' })).notes;
  await engine.call('records.redateNote', { noteId, date: '2024-05-20' });
  expect(await open('fits')).toMatchObject({
    status: 'needs-review',
    criteria: [{ doubts: ['notes'] }],
    decisions: [{ flags: [expect.stringContaining('I1')] }],
  });
  await judge('fits', 'I1', 'met', 'Outside lab: 7.9%');
  expect(await open('fits')).toMatchObject({ status: 'likely-eligible', criteria: [{ doubts: [] }] });
});
