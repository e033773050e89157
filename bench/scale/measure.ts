import { mkdtempSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { evidenceVector } from '../../src/core/retrieval/evidence-vector.ts';
import { contentWords } from '../../src/core/text/words.ts';
import { importNotes } from '../../src/engine/import/import-notes.ts';
import { createNeuralModels } from '../../src/engine/models/neural.ts';
import { findPatient, listPatients } from '../../src/engine/patients/patients.ts';
import { DEPTHS } from '../../src/engine/search/candidates.ts';
import { searchChart } from '../../src/engine/search/search.ts';
import type { Session } from '../../src/engine/workspace/session.ts';
import { Workspace } from '../../src/engine/workspace/workspace.ts';
import { inventedCharts, writeCharts } from '../charts.ts';
import { servicesWith } from '../services.ts';
import { type Cost, costOf, medianOf, peakMegabytes } from '../timing.ts';
import { AS_OF, compareWithScan, HYPOTHESES, measureCohort } from './all-patients.ts';

const OPENINGS = 31;
const SEARCHES = 3;
const IMPORTED_PATIENTS = 20;

interface Built {
  directory: string;
  recoveryKey: string;
}

const search = (session: Session, run: number) =>
  session.priority.urgently(() =>
    searchChart(session, findPatient(session.store, `P${run + 1}`), HYPOTHESES[run]!, AS_OF, session.signal),
  );

/** The same searches as when idle, one while notes are read and the others while they are embedded. */
async function measureDuringImport(session: Session): Promise<Cost> {
  const folder = mkdtempSync(join(dirname(session.folder.directory), 'notes-'));
  const notes = inventedCharts().flat();
  for (let count = 0; count < IMPORTED_PATIENTS; count++)
    writeCharts(folder, { [`imported-${count}`]: notes });
  const stop = new AbortController();
  let [step, ended] = ['', false];
  const importing = importNotes(
    session,
    { paths: [folder] },
    { signal: stop.signal, report: (now) => (step = now.step) },
  );
  void importing.finally(() => (ended = true));
  const costs: Cost[] = [];
  for (let run = 0; run < SEARCHES; run++) {
    do await delay(200);
    while (step !== (run === 0 ? 'Reading notes' : 'Indexing meaning') && !ended);
    session.charts.forget();
    // A request waits for the thread like any timer, so the wait counts.
    costs.push(await costOf(() => delay(0).then(() => search(session, run))));
  }
  if (ended) throw new Error('The import ended before the searches did.');
  stop.abort();
  await importing;
  return medianOf(costs);
}

export async function measureWorkspaces(...built: [small: Built, large: Built]) {
  const neural = createNeuralModels({ cachePairs: false });
  const [small, large] = built.map(({ directory, recoveryKey }) => ({
    workspace: new Workspace(directory, servicesWith(neural, true)),
    recoveryKey,
  }));
  const both = [small!, large!];

  /** The two take turns, so that whatever else the machine does falls on both. */
  async function byTurns(runs: number, measure: (one: (typeof both)[0], run: number) => Promise<Cost>) {
    const costs: Cost[][] = [[], []];
    for (let run = 0; run < runs; run++)
      for (const [at, one] of both.entries()) costs[at]!.push(await measure(one, run));
    return { small: medianOf(costs[0]!), large: medianOf(costs[1]!) };
  }

  // By the recovery key: a passphrase's deliberate delay would hide any difference.
  const opening = await byTurns(OPENINGS, async ({ workspace, recoveryKey }) => {
    const cost = await costOf(async () => {
      await workspace.unlock({ recoveryKey });
      listPatients(workspace.session.store, { query: '', order: 'id', offset: 0, limit: 50 });
    });
    await workspace.lock();
    return cost;
  });

  for (const { workspace, recoveryKey } of both) {
    await workspace.unlock({ recoveryKey });
    await workspace.session.indexer.catchUp(workspace.session.signal);
    await search(workspace.session, SEARCHES);
  }
  const vectors = (await neural.embed(HYPOTHESES)).map(evidenceVector);
  const lookup = await byTurns(HYPOTHESES.length, ({ workspace }, run) => {
    const index = workspace.session.indexer.within({ patient: run + 1 });
    const terms = contentWords(HYPOTHESES[run]!).map(({ stem }) => stem);
    return costOf(() =>
      Promise.all([index.byTerms(terms, DEPTHS[0]), index.byVector(vectors[run]!, DEPTHS[0])]),
    );
  });
  const idle = await byTurns(SEARCHES, ({ workspace }, run) => costOf(() => search(workspace.session, run)));
  await small!.workspace.lock();

  const { session } = large!.workspace;
  const cohort = await measureCohort(session);
  const duringImport = await measureDuringImport(session);
  await large!.workspace.lock();
  return { opening, lookup, idle, cohort, duringImport, peakMegabytes: peakMegabytes() };
}

/** Apart from the rest, since the app never scans every vector, and a scan's buffers would count as its memory. */
export async function measureVectorIndex({ directory, recoveryKey }: Built) {
  const workspace = new Workspace(directory, servicesWith(createNeuralModels()));
  await workspace.unlock({ recoveryKey });
  const compared = await compareWithScan(workspace.session);
  await workspace.lock();
  return compared;
}
