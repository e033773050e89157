import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { connect } from '@lancedb/lancedb';
import { expect, test } from 'vitest';
import { importFiles, newWorkspace } from '../support/engine.ts';
import { filesUnder } from '../support/folders.ts';
import { fhir, hl7 } from './readers/samples.ts';

const HYPOTHESIS = 'The patient takes an anticoagulant';
const FILES = {
  'A/2025-01-10_clinic.txt': 'She takes apixaban twice daily.',
  'B/2025-02-11_ward.txt': 'She sleeps well.',
};
const notesOf = async (engine, patient) => (await engine.call('patients.get', { patient })).notes;
const judgmentsOf = (engine, patient) => engine.call('judgments.list', { patient });

async function judged() {
  const workspace = await newWorkspace(FILES);
  const [{ id: noteId }] = await notesOf(workspace.engine, 'A');
  await workspace.engine.call('judgments.add', {
    hypothesis: HYPOTHESIS,
    noteId,
    start: 0,
    label: 'entails',
  });
  return { ...workspace, noteId };
}

test('a moved and redated note keeps its judgment, and is not imported twice', async () => {
  const { engine, noteId } = await judged();
  await engine.call('records.redateNote', { noteId, date: '2024-12-31' });
  await expect(engine.call('records.moveNote', { noteId, to: 'typo' })).rejects.toThrow(/no patient/);
  await engine.call('records.moveNote', { noteId, to: 'B' });
  const text = FILES['A/2025-01-10_clinic.txt'];
  const again = { ...FILES, 'B/2025-01-10_clinic.txt': text, 'B/2024-12-31_clinic.txt': text };
  expect(await importFiles(engine, again)).toMatchObject({ imported: 0, duplicates: 4 });
  await engine.call('records.deletePatient', { patient: 'A' });
  expect(await judgmentsOf(engine, 'B')).toMatchObject([{ noteId, label: 'entails' }]);
  expect((await notesOf(engine, 'B'))[1]).toMatchObject({ id: noteId, date: '2024-12-31' });
});

test('a merge brings notes, judgments and identifiers; deleting the patient then takes the judgments', async () => {
  const { engine } = await judged();
  expect(await engine.call('records.mergePatients', { patient: 'A', into: 'B' })).toEqual({
    patient: 'B',
    moved: 1,
  });
  expect(await judgmentsOf(engine, 'B')).toHaveLength(1);
  expect(await importFiles(engine, FILES)).toMatchObject({ duplicates: 2, patients: ['B'] });
  expect(await engine.call('records.deletePatient', { patient: 'B' })).toEqual({ deleted: 2 });
  expect(await importFiles(engine, FILES)).toMatchObject({ imported: 2 });
  expect(await judgmentsOf(engine, 'A')).toEqual([]);
});

test.each(['A', 'B'])('of two merged copies of a note, deleting %s’s keeps both judgments', async (gone) => {
  const { engine, noteId } = await judged();
  await importFiles(engine, { 'B/2025-01-10_clinic.txt': FILES['A/2025-01-10_clinic.txt'] });
  const ids = { A: noteId, B: (await notesOf(engine, 'B'))[1].id };
  await engine.call('judgments.add', {
    hypothesis: 'Takes a tablet',
    noteId: ids.B,
    start: 0,
    label: 'entails',
  });
  await engine.call('records.mergePatients', { patient: 'A', into: 'B' });
  await engine.call('records.deleteNote', { noteId: ids[gone] });
  expect(await judgmentsOf(engine, 'B')).toHaveLength(2);
  expect(await importFiles(engine, FILES)).toMatchObject({ imported: 0 });
});

test('a merged patient’s deleted note gets its judgment back when it is imported again', async () => {
  const { engine, noteId } = await judged();
  await engine.call('records.mergePatients', { patient: 'A', into: 'B' });
  await engine.call('records.deleteNote', { noteId });
  expect(await judgmentsOf(engine, 'B')).toEqual([]);
  expect(await importFiles(engine, FILES)).toMatchObject({ imported: 1 });
  expect(await judgmentsOf(engine, 'B')).toMatchObject([{ label: 'entails' }]);
  const { events } = await engine.call('audit.list', { patient: 'B', action: 'judgment' });
  expect(events).toMatchObject([{ action: 'judgment.added' }]);
});

test('deleting removes the copies made before an upgrade, but not a backup kept beside them', async () => {
  const { engine, directory, noteId } = await judged();
  const backups = join(directory, 'backups');
  mkdirSync(backups);
  writeFileSync(join(backups, 'format-4.db'), '');
  const { path } = await engine.call('workspace.backUp', { path: backups });
  await engine.call('records.deleteNote', { noteId });
  expect(readdirSync(backups)).toEqual([basename(path)]);
});

test('a deleted note is in no file or old version of the index', async () => {
  const { engine, directory } = await newWorkspace({
    ...FILES,
    'B/2025-03-01_long.txt': 'She walks to town.\n'.repeat(40),
  });
  const index = join(directory, 'index');
  const open = async (name) => (await connect(index)).openTable(name);
  const [{ terms }] = await (await open('terms')).query().where('note = 1').toArray();
  const holders = () => filesUnder(index).filter((file) => readFileSync(file).includes(terms));
  const before = filesUnder(index).filter((file) => /[\\/](?:data|_indices)[\\/]/.test(file));
  await engine.call('records.deleteNote', { noteId: (await notesOf(engine, 'A'))[0].id });
  expect(holders()).toEqual([]);
  expect(filesUnder(index).filter((file) => before.includes(file))).toEqual([]);
  expect(await engine.call('search.indexState')).toMatchObject({ status: 'ready', embedded: 41 });
  // Tidying in the background could drop a version under a second reader.
  await engine.close();
  for (const name of ['terms', 'vectors']) expect(await (await open(name)).countRows()).toBe(41);
});

test('only the newest version of a report is searched, and none once it is withdrawn', async () => {
  const { engine } = await newWorkspace();
  const report = (status, text) => hl7.message('ORU^R01', hl7.pid(), hl7.obr(status), hl7.text(text));
  const current = async () =>
    (await notesOf(engine, '0042')).filter((note) => !note.superseded).map(({ status }) => status);
  await importFiles(engine, { 'a.hl7': report('C', 'No nodule.'), 'b.hl7': report('P', 'A nodule.') });
  expect(await current()).toEqual(['amended']);
  await importFiles(engine, { 'c.hl7': report('X', '') });
  expect(await current()).toEqual([]);
  expect(await notesOf(engine, '0042')).toHaveLength(2);
});

test('a duplicate that brings an earlier wording back into force is audited, and no other is', async () => {
  const { engine } = await newWorkspace();
  const send = (text) =>
    importFiles(engine, { 'a.json': fhir.bundle(fhir.patient('p1', '0042'), fhir.document('d', text)) });
  const audited = async () => (await engine.call('audit.list', { action: 'note.statusChanged' })).total;
  for (const text of ['Has gout.', 'No gout.', 'No gout.']) await send(text);
  expect(await audited()).toBe(0);
  await send('Has gout.');
  expect(await audited()).toBe(1);
});

test('a FHIR id links an export’s files, but never joins two record numbers', async () => {
  const { engine } = await newWorkspace();
  const alone = (id) => ({ 'a.json': JSON.stringify(fhir.document(id, 'Seen.')) });
  await importFiles(engine, { 'Patient.ndjson': fhir.lines(fhir.patient('p1', '0042')) });
  expect(await importFiles(engine, alone('a'))).toMatchObject({ patients: ['0042'] });
  const other = fhir.bundle(
    fhir.patient('p1', '0099', { birthDate: '1990-01-01' }),
    fhir.document('b', 'Seen.'),
  );
  expect(await importFiles(engine, { 'b.json': other })).toMatchObject({ patients: ['0099'] });
  expect((await importFiles(engine, alone('c'))).failed[0].reason).toMatch(/"0042" or "0099"/);
  await expect(engine.call('records.mergePatients', { patient: '0042', into: '0099' })).rejects.toThrow(
    /birth dates/,
  );
});

test('a note that its source calls superseded is searched until its replacement is known', async () => {
  const { engine } = await newWorkspace();
  const old = { status: 'superseded' };
  const replacing = { relatesTo: [{ code: 'replaces', target: { reference: 'DocumentReference/b' } }] };
  const documents = [
    fhir.document('a', 'She takes apixaban.', old),
    fhir.document('b', 'A draft.', old),
    fhir.document('c', 'Its replacement.', replacing),
    fhir.document('d', 'New wording.'),
    fhir.document('d', 'Old wording.', old),
  ];
  await importFiles(engine, { 'a.json': fhir.bundle(fhir.patient('p1', '0042'), ...documents) });
  const searched = (await notesOf(engine, '0042')).filter((note) => !note.superseded);
  expect(searched.map(({ name, markedSuperseded }) => [name, markedSuperseded])).toEqual([
    ['d', false],
    ['c', false],
    ['a', true],
  ]);
  const { evidence } = await engine.call('search.patient', {
    patient: '0042',
    hypothesis: HYPOTHESIS,
    asOf: '2024-03-06',
  });
  expect(evidence).toMatchObject([{ note: 'a' }]);
});
