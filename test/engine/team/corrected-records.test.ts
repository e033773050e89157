import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importFiles, newWorkspace } from '../../support/engine.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { ANTICOAGULANT, bundleFile, placeOf } from '../../support/team.ts';
import { fhir } from '../readers/samples.ts';

const TEXT = 'She takes apixaban twice daily.';
const filedUnder = (patient) => newWorkspace({ [`${patient}/2025-01-10_clinic.txt`]: TEXT });
const notesOf = async (engine, patient) => (await engine.call('patients.get', { patient })).notes;

async function judge(engine, patient, author) {
  const place = await placeOf(engine, patient, 'apixaban');
  await engine.call('judgments.add', { ...place, hypothesis: ANTICOAGULANT, label: 'entails', author });
}

async function send(from, to, call = 'bundles.exportJudgments', more = {}) {
  const file = bundleFile();
  await from.call(call, { ...file, ...more });
  return to.call('bundles.import', file);
}

async function sendTask(from, to) {
  await from.call('tasks.create', { name: 'Pilot', hypotheses: [ANTICOAGULANT], annotators: ['Ana'] });
  return send(from, to, 'bundles.exportTask', { task: 'Pilot' });
}

test('a note that was misfiled on one laptop is one note, whichever way and whenever judgments travel', async () => {
  const [{ engine: right }, { engine: wrong }] = [await filedUnder('P1'), await filedUnder('P7')];
  await judge(right, 'P1', 'Ana');
  await judge(wrong, 'P7', 'Ben');
  const labels = join(temporaryFolder(), 'labels');
  await right.call('labels.export', { path: labels, format: 'split', unencrypted: true });
  expect((await send(right, wrong)).missingNotes).toHaveLength(1);

  await wrong.call('records.moveNote', {
    ...(await placeOf(wrong, 'P7', 'apixaban')),
    to: 'P1',
    create: true,
  });
  expect(await send(wrong, right)).toMatchObject({ judgments: 1, missingNotes: [] });
  for (const engine of [right, wrong]) {
    // Those of one millisecond are listed by their random ids.
    const judgments = await engine.call('judgments.list', { patient: 'P1' });
    expect(judgments.map(({ author }) => author).sort()).toEqual(['Ana', 'Ben']);
  }
  expect(await sendTask(right, wrong)).toMatchObject({ tasks: 1, notes: 0 });
  expect(await wrong.call('labels.import', { path: labels })).toMatchObject({ notes: 0 });
});

test('a note that came with a task keeps its status, and gives way to its amendment', async () => {
  const [{ engine: lead }, { engine: other }] = [await newWorkspace(), await newWorkspace()];
  const report = (text, docStatus) => ({
    'a.json': fhir.bundle(fhir.patient('p1', '0042'), fhir.document('a', text, { docStatus })),
  });
  await importFiles(lead, report('A nodule.', 'preliminary'));
  await sendTask(lead, other);
  expect(await notesOf(other, '0042')).toEqual(await notesOf(lead, '0042'));
  await importFiles(other, report('No nodule.', 'amended'));
  expect((await notesOf(other, '0042')).filter((note) => !note.superseded)).toMatchObject([
    { status: 'amended' },
  ]);
});
