import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trainingJudgments } from './final-labels.ts';
import { judgmentsOf } from '../../../src/engine/judgments/judgments.ts';
import { ensurePatient } from '../../../src/engine/patients/identify.ts';
import { agreementOf } from '../../../src/engine/team/agreement.ts';
import { readBundle } from '../../../src/engine/team/bundle-file.ts';
import { bundleJudgments, mergeJudgments, missingNotes } from '../../../src/engine/team/merge.ts';
import { adoptNote } from '../../../src/engine/team/task-bundle.ts';
import { importFiles, newSession, newWorkspace } from '../../support/engine.ts';
import { ANTICOAGULANT, bundleFile, FEVER, NOTES, placeOf } from '../../support/team.ts';

const anyJudgment = fc.record({
  noteId: fc.constantFrom('here', 'absent'),
  start: fc.constantFrom(0, 33),
  hypothesis: fc.constantFrom(FEVER, FEVER.toUpperCase(), ANTICOAGULANT),
  label: fc.constantFrom('entails', 'contradicts', 'neutral'),
  kind: fc.constantFrom('label', 'ruling', 'rest'),
  task: fc.constantFrom(null, 'pilot'),
  author: fc.constantFrom('Ana', 'ana', 'Ben', 'Cy'),
  // Few times, so that many are tied.
  time: fc.constantFrom('2025-05-01T09:00:00.000Z', '2025-05-01T09:00:00.001Z', '2025-05-02T08:00:00.000Z'),
});

/** Overlapping bundles, in which a retraction may travel without its judgment. */
const anyBundles = fc.array(anyJudgment, { minLength: 1, maxLength: 14 }).chain((drawn) => {
  const common = {
    patientKey: 'key',
    seconds: 0,
    asOf: '2025-05-01',
    suggestedLabel: null,
    suggestedBy: null,
  };
  const judgments = drawn.map((each, at) => ({ ...common, ...each, id: `j${at}`, end: each.start + 10 }));
  const retractions = judgments.map(({ id, author, time }) => ({ id: `r${id}`, judgment: id, author, time }));
  const bundle = fc.record({
    kind: fc.constant('judgments'),
    judgments: fc.shuffledSubarray(judgments),
    retractions: fc.shuffledSubarray(retractions, { maxLength: 1 }),
  });
  return fc.array(bundle, { minLength: 2, maxLength: 5 });
});

test('any order of merges, with any repeats, gives the same state', async () => {
  const { session } = await newSession();
  const { store } = session;
  const patient = ensurePatient(store, { identifiers: [{ system: null, value: 'P1' }] }).number;
  const text = Object.values(NOTES)[0];
  adoptNote(session, patient, 'here', {
    patient: null,
    name: 'note',
    sourceId: null,
    date: null,
    type: null,
    text,
  });

  function stateAfter(bundles) {
    store.database.exec('BEGIN');
    try {
      for (const bundle of bundles) mergeJudgments(store, bundle);
      return {
        held: bundleJudgments(store, null),
        shown: judgmentsOf(store, patient),
        learnt: trainingJudgments(store),
        agreement: agreementOf(store, {}),
        missing: missingNotes(store),
      };
    } finally {
      store.database.exec('ROLLBACK');
    }
  }

  const orders = anyBundles.chain((bundles) =>
    fc.tuple(
      fc.constant(bundles),
      fc.shuffledSubarray([...bundles, ...bundles], { minLength: 2 * bundles.length }),
    ),
  );
  fc.assert(
    fc.property(orders, ([bundles, reordered]) => {
      const state = stateAfter(bundles);
      expect(stateAfter(reordered)).toEqual(state);
      const sent = new Map(bundles.flatMap(({ judgments }) => judgments).map((each) => [each.id, each]));
      expect(new Map(state.held.judgments.map((each) => [each.id, each]))).toEqual(sent);
    }),
    { seed: 1 },
  );
});

test('two labels and a ruling reach an empty workspace whole, and count once their note arrives', async () => {
  const { engine } = await newWorkspace(NOTES);
  const pair = { ...(await placeOf(engine, 'P1', 'apixaban')), hypothesis: ANTICOAGULANT };
  await engine.call('judgments.add', { ...pair, label: 'entails', author: 'Ana' });
  await engine.call('judgments.add', { ...pair, label: 'neutral', author: 'Ben' });
  await engine.call('agreement.rule', { ...pair, label: 'entails', author: 'Lee' });
  const file = bundleFile();
  expect(await engine.call('bundles.exportJudgments', file)).toEqual({ judgments: 3, retractions: 0 });
  expect(readFileSync(file.path).includes('entails')).toBe(false);
  expect(JSON.stringify(await readBundle(file.path, file.passphrase))).not.toMatch(/apixaban|P1/);

  const { engine: empty } = await newWorkspace();
  const waiting = [{ noteId: pair.noteId, patient: null, judgments: 3, authors: ['Ana', 'Ben', 'Lee'] }];
  expect(await empty.call('bundles.import', file)).toMatchObject({ judgments: 3, missingNotes: waiting });
  expect(await empty.call('bundles.import', file)).toMatchObject({ judgments: 0, duplicates: 3 });

  await importFiles(empty, NOTES);
  expect(await empty.call('bundles.missingNotes')).toEqual([]);
  const history = await empty.call('judgments.list', { patient: 'P1' });
  expect(history).toEqual(await engine.call('judgments.list', { patient: 'P1' }));
  expect(history.map(({ author, kind }) => `${author} ${kind}`)).toEqual([
    'Ana label',
    'Ben label',
    'Lee ruling',
  ]);
});

test('a judgment finds a note that was first filed under the wrong patient here', async () => {
  const { engine } = await newWorkspace(NOTES);
  const pair = { ...(await placeOf(engine, 'P1', 'apixaban')), hypothesis: ANTICOAGULANT };
  await engine.call('judgments.add', { ...pair, label: 'entails' });
  const file = bundleFile();
  await engine.call('bundles.exportJudgments', file);

  const { engine: other } = await newWorkspace({ 'P7/2025-01-10_clinic.txt': Object.values(NOTES)[0] });
  await other.call('records.moveNote', {
    ...(await placeOf(other, 'P7', 'apixaban')),
    to: 'P1',
    create: true,
  });
  expect(await other.call('bundles.import', file)).toMatchObject({ judgments: 1, missingNotes: [] });
  expect(await other.call('judgments.list', { patient: 'P1' })).toMatchObject([{ label: 'entails' }]);
});

test('a damaged bundle or a wrong passphrase gets a clear error and changes nothing', async () => {
  const { engine } = await newWorkspace(NOTES);
  const pair = { ...(await placeOf(engine, 'P1', 'apixaban')), hypothesis: ANTICOAGULANT };
  await engine.call('judgments.add', { ...pair, label: 'entails' });
  const file = bundleFile();
  await engine.call('bundles.exportJudgments', file);
  const sound = readFileSync(file.path);

  const { engine: other } = await newWorkspace();
  const before = await other.call('audit.list');
  await expect(other.call('bundles.import', { ...file, passphrase: 'owls at dawn' })).rejects.toThrow(
    /passphrase does not open this bundle/,
  );
  const flipped = (at: number) => sound.map((byte, index) => (index === at ? byte ^ 1 : byte));
  const damaged = [
    ...[0, 17, 30, 90, sound.length - 1].map(flipped),
    sound.subarray(0, -1),
    sound.subarray(0, 20),
    '',
  ];
  for (const content of damaged) {
    writeFileSync(file.path, content);
    await expect(other.call('bundles.import', file)).rejects.toThrow(/damaged.*Nothing was imported/);
  }
  expect(await other.call('audit.list')).toEqual(before);
  expect(await other.call('bundles.missingNotes')).toEqual([]);

  writeFileSync(file.path, 'A letter that must not be lost.');
  await expect(engine.call('bundles.exportJudgments', file)).rejects.toThrow(/already exists/);
  expect(readFileSync(file.path, 'utf8')).toContain('A letter');
});
