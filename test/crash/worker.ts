// Works on a workspace until it is killed. A line on standard output is a promise that something is saved.
import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { calls } from '../../src/contract/api.ts';
import { seededRandom } from '../../src/core/metrics/random.ts';
import { handlers } from '../../src/engine/handlers.ts';
import { createNeuralModels } from '../../src/engine/models/neural.ts';
import { findResources } from '../../src/engine/resources.ts';
import { bundleJudgments, mergeJudgments } from '../../src/engine/team/merge.ts';
import { Workspace } from '../../src/engine/workspace/workspace.ts';

const { folder, recoveryKey, seed, activity, models, mergeSize } = JSON.parse(process.argv[2]);
const random = seededRandom(seed);
const pick = (items) => items[Math.floor(random() * items.length)];
const say = (line) => console.log(JSON.stringify(line));

const HYPOTHESES = ['The patient takes an anticoagulant', 'The patient has a fever'];
const SENTENCES = [
  'She takes apixaban.',
  'Warfarin was stopped.',
  'He denies fever.',
  'She is febrile.',
  'Walks daily.',
];

/** What is saved does not depend on what the models say, and loading them would take most of a long run. */
const numbersOf = (text, length) =>
  Float32Array.from(
    createHash('shake256', { outputLength: length }).update(text).digest(),
    (byte) => (byte - 128) / 1450,
  );
const standIns = {
  embed: async (texts) => texts.map((text) => numbersOf(text, 384)),
  crossEncode: async (pairs) => pairs.map((pair) => numbersOf(JSON.stringify(pair), 4)),
  forget() {},
};

const workspace = new Workspace(join(folder, 'workspace'), {
  resourcesDirectory: findResources(),
  neural: models ? createNeuralModels() : standIns,
  emit() {},
  background: true,
});
await workspace.unlock({ recoveryKey });
const { session } = workspace;
const { store } = session;
const call = (name, input = {}) => handlers[name](calls[name].input.parse(input), { workspace, session });

async function finish(name, input = {}) {
  const { id } = await call(name, input);
  await session.jobs.settled();
  const { failure, result } = session.jobs.get(id);
  if (failure) throw new Error(`${name}: ${failure.message}`);
  return result;
}

async function judge() {
  const { id: noteId } = pick(store.all('SELECT id FROM notes ORDER BY number LIMIT 50'));
  const start = (await call('notes.get', { noteId })).text.indexOf('\n') + 1;
  const label = pick(['entails', 'contradicts', 'neutral']);
  const { id } = await call('judgments.add', { hypothesis: pick(HYPOTHESES), noteId, start, label });
  say({ saved: [id] });
  if (random() > 0.2) return;
  await call('judgments.undo', { id });
  say({ saved: [`undone ${id}`] });
}

async function learn() {
  const { failure } = await call('learning.catchUp');
  if (failure) throw new Error(failure);
}

let imports = 0;
const ACTIVITIES = {
  async importing() {
    const notes = join(folder, 'notes', `${seed}-${imports++}`);
    const chart = join(notes, `P${pick([1, 2, 3, 4, 5])}`);
    mkdirSync(chart, { recursive: true });
    for (let day = 1; day <= 4; day++) {
      const text = Array.from({ length: 6 }, () => pick(SENTENCES)).join('\n');
      writeFileSync(join(chart, `2025-01-0${day}_note.txt`), `${text}\nVisit ${seed}-${imports}.`);
    }
    const { failed } = await finish('import.start', { paths: [notes] });
    if (failed.length > 0) throw new Error(failed[0].reason);
    say({ saved: store.all('SELECT id FROM notes ORDER BY number DESC LIMIT 4').map(({ id }) => id) });
  },
  judging: judge,
  retraining: () => judge().then(learn),
  // Below the bundle's encryption, in whose key stretching nearly every kill would fall.
  merging() {
    const [{ judgments }, author] = [bundleJudgments(store, null), `Laptop ${randomUUID()}`];
    const sent = Array.from({ length: mergeSize }, () => ({ ...pick(judgments), id: randomUUID(), author }));
    mergeJudgments(store, { kind: 'judgments', judgments: sent, retractions: [] });
    say({ saved: sent.map(({ id }) => id) });
  },
};

const column = (sql) => store.database.prepare(sql).pluck().all();
say({
  held: column(
    `SELECT id FROM judgments UNION ALL SELECT id FROM notes UNION ALL SELECT 'undone ' || judgment_id FROM retractions`,
  ),
  integrity: column('PRAGMA integrity_check'),
  auditIntact: (await call('audit.verify')).intact,
  notesWithoutReading: column('SELECT number FROM notes EXCEPT SELECT note FROM readings'),
  mergeSizes: column(`SELECT DISTINCT count(*) FROM judgments WHERE author LIKE 'Laptop %' GROUP BY author`),
});

// The index must come back whole, with no row lost or doubled.
await session.indexer.catchUp(session.signal);
const { status, sentences } = await session.indexer.state();
const [vector] = await standIns.embed(['any']);
const rows = (await session.indexer.within().byVector(vector, sentences + 1)).length;
say({ index: { status, missingRows: sentences - rows } });

if (activity) {
  if (sentences === 0) await ACTIVITIES.importing();
  await judge();
  // Once beforehand, or every kill would fall in the loading of what retraining needs.
  if (activity === 'retraining') await learn();
  say({ started: true });
  // Judging goes on beside the other work, as it does in the app.
  void (async () => {
    for (;;) await new Promise((resolve) => setTimeout(resolve, 15)).then(judge);
  })();
  for (;;) await setImmediate().then(ACTIVITIES[activity]);
}
await learn();
await workspace.lock();
