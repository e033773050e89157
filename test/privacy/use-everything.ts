// Makes every call of the contract on planted words, in a process of its own. Only `exports` may get readable text.
import { join } from 'node:path';
import { calls } from '../../src/contract/api.ts';
import { resultOf } from '../../src/contract/client.ts';
import { LABEL_FORMATS } from '../../src/contract/labels.ts';
import { createEngine } from '../../src/engine/engine.ts';
import { ANSWERS, HYPOTHESIS as hypothesis } from './planted-files.ts';
import { PLANTED } from './planted.ts';

const [input, kept, exports] = process.argv.slice(2);
const engine = createEngine({ workspaceDirectory: join(kept, 'workspace') });
const unused = new Set(Object.keys(calls));
function call(name, given) {
  unused.delete(name);
  return engine.call(name, given);
}
const finish = async (name, given) => resultOf({ ...engine, call }, await call(name, given));
async function callEach(names, given) {
  for (const name of names.split(' ')) await call(name, given);
}
const { patient, otherPatient } = PLANTED;
const passphrase = `${PLANTED.passphrase} one`;
const notesOf = async (patient) => (await call('patients.get', { patient })).notes.map(({ id }) => id);

const { recoveryKey } = await call('workspace.create', { passphrase, userName: 'Reviewer A' });
const paths = [join(input, 'notes')];
await call('import.preview', { paths });
const { imported, failed } = await finish('import.start', { paths });
await call('terminology.addSynonym', { synonym: PLANTED.word, name: 'apixaban' });
await call('terminology.remove', await call('terminology.import', { paths: [join(input, 'terms.csv')] }));
await callEach('terminology.list search.indexState settings.get settings.systems jobs.list');
await call('settings.update', { system: 'ent' });
await call('search.patient', { patient, hypothesis });
await call('settings.update', { system: 'default' });

await call('patients.list', { query: PLANTED.name });
await call('hypotheses.remove', (await call('hypotheses.save', { text: PLANTED.question }))[0]);
await call('hypotheses.save', { text: hypothesis });
await call('hypotheses.list');
await call('search.patient', { patient, hypothesis });
await finish('search.cohort', { hypothesis });
const [noteId, olderNote, oldestNote] = await notesOf(patient);
const pair = { hypothesis, noteId, start: 0 };
await call('notes.get', { noteId });
await call('judgments.undo', await call('judgments.add', { ...pair, label: 'neutral' }));
await call('judgments.add', { ...pair, label: 'entails' });
await call('judgments.list', { patient });

await finish('teach.gather');
for (const { patient, label } of ANSWERS)
  await call('teach.answer', { ...pair, noteId: (await notesOf(patient))[0], label });
const { unlabelled } = await finish('learning.selfTrain');
await callEach('teach.next teach.history learning.catchUp learning.state learning.curve learning.versions');
await call('learning.restore', { version: 0 });
await call('learning.resume');

const source = { path: join(input, 'trial.txt') };
await call('trials.read', { source });
const { id: trial } = await call('trials.add', { source, title: PLANTED.criterion });
const { criteria } = await call('trials.amend', { trial, source, version: PLANTED.comment });
const [{ id: criterion, wording }] = criteria;
await call('trials.reword', { trial, criterion, wording: { ...wording, hypotheses: [hypothesis] } });
await call('trials.understand', { hypotheses: [hypothesis] });
await call('trials.update', { trial, title: PLANTED.comment });
await call('jobs.cancel', await call('screening.start', { trial, fast: true }));
// A seal holds for one as-of date, and today may end before the signing.
const decided = { trial, patient, asOf: '2026-06-01', comment: PLANTED.comment };
await finish('screening.report', decided);
await call('screening.judge', { ...decided, criterion, outcome: 'met' });
const { seal } = await call('screening.patient', decided);
await call('screening.sign', { ...decided, decision: 'pending', seal });
await callEach(
  'trials.list trials.get screening.grid screening.trials screening.evidence screening.worksheet',
  { trial, patient, hypothesis },
);
for (const format of ['csv', 'xlsx']) await call('screening.log', { trial, format });

await call('questions.read', { path: join(input, 'questions.txt') });
const plan = { annotators: ['Reviewer A'], overlap: 0 };
await call('tasks.preview', plan);
const { id: task } = await call('tasks.create', {
  ...plan,
  name: PLANTED.comment,
  hypotheses: [hypothesis],
  blind: false,
});
await callEach(
  'tasks.list tasks.noteTypes tasks.queue tasks.sheet tasks.suggestions tasks.mark tasks.finish tasks.reopen tasks.finish',
  { ...pair, task, label: 'entails' },
);
await callEach('users.add users.switch users.list', { name: 'Reviewer B' });
await call('judgments.add', { ...pair, label: 'contradicts' });
await callEach('agreement.get agreement.disagreements agreement.rule', { ...pair, label: 'entails' });
const bundle = (name) => ({ path: join(kept, `${name}.chartproof`), passphrase });
await call('bundles.exportTask', { ...bundle('task'), task });
await call('bundles.exportJudgments', bundle('judgments'));
for (const [format, { ending }] of Object.entries(LABEL_FORMATS)) {
  await call('labels.export', { path: join(exports, format + ending), format, unencrypted: true });
}
await call('labels.import', { path: join(exports, 'split') });
await call('tasks.remove', { task });
await callEach('audit.list audit.choices audit.verify audit.export', { path: join(kept, 'audit.csv') });

await call('records.redateNote', { noteId: olderNote, date: '2024-01-01' });
await call('records.moveNote', { noteId: olderNote, to: otherPatient });
await call('records.mergePatients', { patient: `${patient}-xlsx`, into: otherPatient });
await call('records.deleteNote', { noteId: oldestNote });
await call('records.deletePatient', { patient: otherPatient });
await call('workspace.changePassphrase', {
  current: { passphrase },
  passphrase: `${PLANTED.passphrase} two`,
});
const backup = await call('workspace.backUp', { path: kept });
await callEach('workspace.lastBackup workspace.leave workspace.state', { finishJobs: false });
await call('workspace.restore', backup);
await call('workspace.unlock', { secret: { recoveryKey } });

// Another laptop gets the notes and the judgments from the bundles.
await call('workspace.select', { directory: join(kept, 'other-laptop') });
await call('workspace.create', { passphrase, userName: 'Reviewer A' });
await callEach('bundles.import bundles.missingNotes', bundle('judgments'));
await call('bundles.import', bundle('task'));
await call('workspace.lock');
await engine.close();
console.log(JSON.stringify({ imported, failed: failed.length, unlabelled, unused: [...unused] }));
