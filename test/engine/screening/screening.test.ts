import { parse } from 'csv-parse/sync';
import { expect, test, vi } from 'vitest';
import { resultOf } from '../../../src/contract/client.ts';
import { importNotes } from '../../../src/engine/import/import-notes.ts';
import { addJudgment, retractJudgment } from '../../../src/engine/judgments/judgments.ts';
import { findPatient } from '../../../src/engine/patients/patients.ts';
import { Ledger } from '../../../src/engine/screening/ledger.ts';
import { Screener } from '../../../src/engine/screening/screener.ts';
import { importFiles, newSession } from '../../support/engine.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { AS_OF, CRITERIA, newClinic, NOTES } from './clinic.ts';

test('a clinic is ranked, with what is missing and who only has to wait', async () => {
  const { engine, view } = await newClinic();
  const { patients } = await resultOf(engine, await engine.call('screening.report', view));
  const of = Object.fromEntries(patients.map((report) => [report.patient, report]));
  expect(patients.slice(0, 3).map(({ patient, status }) => [patient, status])).toEqual([
    ['fits', 'likely-eligible'],
    ['no-lab', 'needs-review'],
    ['other', 'needs-review'],
  ]);
  expect(of.old).toMatchObject({ status: 'likely-ineligible', eligibleFrom: null });
  expect(of.recent).toMatchObject({ status: 'likely-ineligible', eligibleFrom: '2026-10-11' });
  expect(of['no-lab'].criteria[2].missing).toEqual([
    expect.stringMatching(/^no .*A1c in the last 6 months$/i),
  ]);
  expect(of.fits.criteria[2].evidence).toMatchObject([
    { text: 'HbA1c 8.1%', note: '2026-05-20_note.txt', label: 'entails' },
  ]);
  expect(of.fits.criteria[3]).toMatchObject({ outcome: 'needs-person', verdict: 'unknown', evidence: [] });
});

test('the fast pass can be cancelled and resumed, leaves the rest for opening, and notices new notes', async () => {
  const { engine, view, grid, screen, open } = await newClinic();
  const job = await engine.call('screening.start', { ...view, fast: true });
  await engine.call('jobs.cancel', { id: job.id });
  expect((await resultOf(engine, job)).screened).toBeLessThan(5);
  await screen({ fast: true });

  const { rows, palette, revision } = await engine.call('screening.grid', view);
  const outcomes = (id) => rows.find(({ patient }) => patient === id).cells.map((at) => palette[at].outcome);
  expect(rows.map(({ progress }) => progress)).toEqual(Array(5).fill('screened'));
  expect(outcomes('old')).toEqual(['not-met', 'not-evaluated', 'met', 'needs-person', 'not-evaluated']);
  expect(outcomes('other')[1]).toBe('not-evaluated');
  expect((await grid()).other).toMatchObject({
    status: 'needs-review',
    unmentioned: expect.stringContaining('diabetes'),
  });
  await screen({ fast: true });
  expect(await grid({ after: revision })).toEqual({});

  expect((await open('old')).criteria[1].outcome).toBe('met');
  expect(Object.keys(await grid({ after: revision }))).toEqual(['old']);

  await importFiles(engine, { 'other/2026-05-30_note.txt': 'He has type 2 diabetes.\nHbA1c 6.1%' });
  expect(await grid()).toMatchObject({ other: { progress: 'outdated' }, fits: { progress: 'screened' } });
  await screen({ fast: true });
  expect((await grid()).other).toMatchObject({ status: 'likely-ineligible', unmentioned: null });
});

test('a judgment on a sentence changes the criterion that rests on it', async () => {
  const { engine, open } = await newClinic();
  await open('fits');
  const asked = { patient: 'fits', hypothesis: 'HbA1c ≥ 7% within 6 months', asOf: AS_OF };
  const [{ noteId, start }] = (await engine.call('screening.evidence', asked)).evidence;
  await engine.call('judgments.add', { ...asked, noteId, start, label: 'neutral' });
  // A refit that ended later would outdate the row, which also reads as needing review.
  await engine.call('learning.catchUp');
  expect((await open('fits')).status).toBe('needs-review');
});

test('a new model version outdates only what the model read, and those rows keep their cells', async () => {
  const { engine, view, grid, screen } = await newClinic();
  await screen({ fast: true });
  const outcomesOfFits = async () => {
    const { rows, palette } = await engine.call('screening.grid', view);
    return rows.find(({ patient }) => patient === 'fits').cells.map((at) => palette[at].outcome);
  };
  const before = await outcomesOfFits();
  const [{ id: noteId }] = (await engine.call('patients.get', { patient: 'other' })).notes;
  const start = NOTES['other/2026-05-20_note.txt'].indexOf('He sprained');
  await engine.call('judgments.add', { hypothesis: 'Has an injury', noteId, start, label: 'entails' });
  await engine.call('learning.catchUp');

  expect(await grid()).toMatchObject({
    fits: { progress: 'outdated', status: 'likely-eligible' },
    old: { progress: 'screened', status: 'likely-ineligible' },
    other: { progress: 'screened', unmentioned: expect.stringContaining('diabetes') },
  });
  expect(await outcomesOfFits()).toEqual(before);
  await screen({ fast: true });
  expect((await grid()).fits).toMatchObject({ progress: 'screened', status: 'likely-eligible' });
});

test('a patient is screened for the cohort and the trial that suit them best', async () => {
  const { engine, open, screen } = await newClinic(
    'Inclusion:\nCohort A:\n- Age 18 to 64 years\nCohort B:\n- Age 65 years or older',
  );
  expect(await open('old')).toMatchObject({ cohort: 'Cohort B', status: 'likely-eligible' });
  expect(await open('old', { cohort: 'cohort a' })).toMatchObject({
    cohort: 'Cohort A',
    status: 'likely-ineligible',
  });
  await expect(open('old', { cohort: 'C' })).rejects.toThrow('Choose from: Cohort A, Cohort B');

  await engine.call('trials.add', { source: { text: CRITERIA }, title: 'A first by name' });
  await screen({ trial: undefined, patient: 'old', fast: true });
  expect(await engine.call('screening.trials', { patient: 'old', asOf: AS_OF })).toMatchObject([
    { status: 'likely-eligible' },
    {
      status: 'likely-ineligible',
      trial: { title: 'A first by name' },
      deciding: [{ text: 'Age 18 to 80 years' }],
    },
  ]);
});

test('the log has a row for each patient, and no formula', async () => {
  const { engine, view, sign } = await newClinic();
  await sign('old', 'ineligible', '=HYPERLINK("x")');
  const { base64 } = await engine.call('screening.log', { ...view, format: 'csv' });
  const rows = parse(Buffer.from(base64, 'base64'), { bom: true, columns: true });
  expect(rows).toHaveLength(5);
  expect(rows[0]).toMatchObject({ Patient: 'fits', 'Model’s status': 'Not screened' });
  expect(rows.find(({ Patient }) => Patient === 'old')).toMatchObject({
    Decision: 'Ineligible',
    'Ruled out by': 'I1',
    Comment: `'=HYPERLINK("x")`,
    'I1: Age 18 to 80 years': 'Not met',
  });
});

test('after a new note the model reads only what is new, and nothing outlives the patient', async () => {
  const { session } = await newSession();
  const { signal, store } = session;
  const add = (files) => importNotes(session, { paths: [temporaryFolder(files)] }, { signal, report() {} });
  const spy = vi.spyOn(session.neural, 'crossEncode');
  async function premisesRead() {
    spy.mockClear();
    const screener = new Screener(new Ledger(session, findPatient(store, 'fits'), AS_OF), signal);
    await screener.search('Type 2 diabetes');
    screener.ledger.save();
    return spy.mock.calls.flatMap(([pairs]) => pairs.map(({ premise }) => premise)).join();
  }
  await add(NOTES);
  expect(await premisesRead()).toContain('He has type 2 diabetes');
  expect(await premisesRead()).toBe('');
  await add({ 'fits/2026-05-25_note.txt': 'His diabetes is stable.' });
  const read = await premisesRead();
  expect(read).toContain('stable');
  expect(read).not.toContain('He has type 2 diabetes');

  const kept = () =>
    store.all('SELECT content FROM screening_briefs UNION ALL SELECT logits FROM screening_pairs');
  expect(kept()).toHaveLength(2);
  expect(JSON.stringify(kept())).not.toContain('stable');
  store.run("DELETE FROM patients WHERE id = 'fits'");
  expect(kept()).toEqual([]);
});

test('the pairs of every round of a search are kept', async () => {
  const { session } = await newSession();
  const { signal, store } = session;
  const notes = { 'P/2026-05-20_note.txt': 'He has gout, treated with allopurinol.\nHe sleeps well.' };
  await importNotes(session, { paths: [temporaryFolder(notes)] }, { signal, report() {} });
  const spy = vi.spyOn(session.neural, 'crossEncode');
  const search = () =>
    new Screener(new Ledger(session, findPatient(store, 'P'), AS_OF), signal).search('Tophaceous gout');
  await search();
  expect(JSON.stringify(spy.mock.calls)).toContain('It is tophaceous');
  spy.mockClear();
  await search();
  expect(spy).not.toHaveBeenCalled();
});

test('a change in the middle of a screening is never filed as if it had not happened', async () => {
  const { session } = await newSession();
  const { signal, store } = session;
  await importNotes(session, { paths: [temporaryFolder(NOTES)] }, { signal, report() {} });
  const patient = findPatient(store, 'fits');
  const ledger = () => new Ledger(session, patient, AS_OF);
  const screener = new Screener(ledger(), signal);
  function choose(system) {
    store.setSetting('system', system);
    session.changed('settings');
  }

  choose('bm25');
  await screener.search('Myocardial infarction');
  choose('default');
  screener.ledger.save();
  expect(ledger().briefOf('Myocardial infarction').verdict).toBe('contradicted');

  const [noteId] = screener.ledger.notes;
  const start = NOTES['fits/2026-05-20_note.txt'].indexOf('HbA1c');
  const hypothesis = 'HbA1c over 7%';
  const given = { noteId, start, end: start + 10, hypothesis, label: 'contradicts', asOf: AS_OF };
  const { id } = addJudgment(store, patient, { ...given, author: store.user, suggestion: null });
  await screener.search(hypothesis);
  screener.ledger.save();
  retractJudgment(store, id);
  expect(ledger().briefOf(hypothesis)).toBeUndefined();
});
