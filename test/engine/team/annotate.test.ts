import { expect, test } from 'vitest';
import { readBundle } from '../../../src/engine/team/bundle-file.ts';
import { newWorkspace, USER } from '../../support/engine.ts';
import { annotate, ANTICOAGULANT, bundleFile, NOTES, placeOf } from '../../support/team.ts';

async function withTask(choices = {}) {
  const { engine } = await newWorkspace(NOTES);
  const request = {
    name: 'Pilot',
    hypotheses: [ANTICOAGULANT],
    annotators: [USER, 'Ben'],
    overlap: 1,
    ...choices,
  };
  const { id: task } = await engine.call('tasks.create', request);
  const pair = { ...(await placeOf(engine, 'P1', 'apixaban')), hypothesis: ANTICOAGULANT, task };
  const search = () =>
    engine.call('search.patient', { patient: 'P1', hypothesis: ANTICOAGULANT, asOf: '2026-06-01' });
  return { engine, task, pair, search, request };
}

/** Otherwise the model's answer depends on whether a refit has ended yet. */
const pauseLearning = (engine) => engine.call('learning.restore', { version: 0 });

test('a blind annotator sees no suggestion and no label of another, and the order stays', async () => {
  const { engine, task, pair } = await withTask();
  const queue = await engine.call('tasks.queue', { task });
  await engine.call('users.switch', { name: 'Ben' });
  await annotate(engine, task, [['apixaban', ANTICOAGULANT, 'contradicts']]);
  await engine.call('users.switch', { name: USER });

  expect(await engine.call('tasks.queue', { task })).toEqual(queue);
  expect(await engine.call('tasks.sheet', pair)).toMatchObject({ marks: [], others: [] });
  await expect(engine.call('tasks.suggestions', pair)).rejects.toThrow(/blind/);
  await engine.call('tasks.mark', { ...pair, label: 'entails' });
  expect((await engine.call('tasks.sheet', pair)).marks).toMatchObject([
    { label: 'entails', suggestion: null },
  ]);
  expect(await engine.call('agreement.disagreements')).toEqual({ disagreements: [], withheld: 1 });
  await engine.call('tasks.finish', pair);
  expect((await engine.call('agreement.disagreements')).disagreements).toHaveLength(1);
});

test('an open task shows both, and records that the suggestion was visible', async () => {
  const { engine, pair } = await withTask({ blind: false });
  await pauseLearning(engine);
  await engine.call('judgments.add', { ...pair, label: 'neutral', author: 'Ben' });
  expect((await engine.call('tasks.sheet', pair)).others).toMatchObject([
    { author: 'Ben', label: 'neutral' },
  ]);
  const { evidence, modelVersion } = await engine.call('tasks.suggestions', pair);
  expect(evidence).toContainEqual(expect.objectContaining({ start: 0, modelLabel: 'entails' }));
  const suggestion = { label: 'entails', modelVersion };
  await engine.call('tasks.mark', { ...pair, label: 'entails', suggestion });
  expect((await engine.call('tasks.sheet', pair)).marks).toMatchObject([{ suggestion }]);
});

test('finishing a note, or taking a mark off, hides no evidence from a physician', async () => {
  const { engine, task, pair, search } = await withTask();
  await pauseLearning(engine);
  const before = await search();
  expect(before.verdict).toBe('entailed');
  await engine.call('tasks.mark', { ...pair, label: 'contradicts' });
  await engine.call('tasks.mark', { ...pair, label: 'neutral' });
  await annotate(engine, task, []);
  expect(await search()).toEqual(before);

  await engine.call('tasks.reopen', pair);
  expect((await engine.call('tasks.list'))[0].own).toMatchObject({
    notes: 3,
    finishedNotes: 2,
    finishedPairs: 6,
  });
});

test('a physician’s label outranks a later mark, and a ruling a label made without seeing it', async () => {
  const { engine, pair, search } = await withTask();
  await engine.call('judgments.add', { ...pair, label: 'contradicts', author: 'Dr Okoro' });
  await engine.call('tasks.mark', { ...pair, label: 'entails' });
  expect((await search()).verdict).toBe('contradicted');

  const ruling = await engine.call('agreement.rule', { ...pair, label: 'entails', author: 'Lee' });
  const { engine: other } = await newWorkspace(NOTES);
  await other.call('judgments.add', { ...pair, label: 'contradicts', author: 'Cy' });
  const file = bundleFile();
  await other.call('bundles.exportJudgments', file);
  await engine.call('bundles.import', file);
  expect((await search()).evidence[0]).toMatchObject({ label: 'entails', judgedBy: 'Lee' });

  const correction = await engine.call('judgments.add', { ...pair, label: 'neutral' });
  expect(correction.kind).toBe('ruling');
  expect((await search()).evidence.map(({ start }) => start)).not.toContain(0);
  for (const { id } of [correction, ruling]) await engine.call('judgments.undo', { id });
  expect((await search()).evidence[0]).toMatchObject({ label: 'contradicts', judgedBy: 'Cy' });
});

test('work follows a merged patient, and goes with a deleted one', async () => {
  const { engine, task } = await withTask();
  await annotate(engine, task, [['apixaban', ANTICOAGULANT, 'entails']]);
  await engine.call('records.mergePatients', { patient: 'P1', into: 'P2' });
  const queue = async () =>
    (await engine.call('tasks.queue', { task }))
      .map(({ patient, finished }) => `${patient} ${finished}`)
      .sort();
  expect(await queue()).toEqual(['P2 true', 'P2 true', 'P3 true']);

  await engine.call('records.deletePatient', { patient: 'P2' });
  expect(await queue()).toEqual(['P3 true']);
  expect(await engine.call('bundles.exportJudgments', bundleFile())).toMatchObject({ judgments: 1 });
});

test('a task takes the chosen notes, and an annotator’s bundle holds only theirs', async () => {
  const { engine, task, request } = await withTask({ overlap: 0, types: ['Clinic'] });
  const file = bundleFile();
  await engine.call('bundles.exportTask', { ...file, task, annotator: 'ben' });
  expect((await readBundle(file.path, file.passphrase)).patients).toMatchObject([
    { notes: [{ annotators: ['Ben'] }] },
  ]);

  const notesIn = async (choices) =>
    (await engine.call('tasks.preview', { annotators: ['Ana'], ...choices })).notes;
  expect(await notesIn({ from: '2025-02-11', asOf: '2025-03-11' })).toBe(1);
  expect(await notesIn({ patients: ['P1', 'P3'] })).toBe(2);
  expect(await notesIn({ sample: 2 })).toBe(2);
  await expect(engine.call('tasks.create', request)).rejects.toThrow(/already a task/);
  const create = (choices) => engine.call('tasks.create', { ...request, name: 'Second', ...choices });
  await expect(create({ hypotheses: ['The ferritin is ___'] })).rejects.toThrow(/Fill in the blank/);
  await expect(create({ types: ['letter'] })).rejects.toThrow(/No note fits/);
});
