import type { CohortResult } from '../../src/contract/search.ts';
import { evidenceVector } from '../../src/core/retrieval/evidence-vector.ts';
import { Disguise } from '../../src/engine/index/disguise.ts';
import { connectTo } from '../../src/engine/index/lance.ts';
import { sentenceId } from '../../src/engine/index/sentence-ids.ts';
import { DEPTHS, nearestPatients, plainCandidates } from '../../src/engine/search/candidates.ts';
import { searchCohort } from '../../src/engine/search/cohort.ts';
import { understood } from '../../src/engine/search/glance.ts';
import { layoutOf } from '../../src/engine/workspace/folder.ts';
import type { Session } from '../../src/engine/workspace/session.ts';
import { type Cost, costOf, medianOf } from '../timing.ts';
import { PLANTED } from './build.ts';

export const AS_OF = '2026-06-01';

/** None of these was used to choose the index's settings. */
export const HYPOTHESES = [
  'The patient takes an antidepressant',
  'The patient has lung cancer',
  'The patient has been in hospital',
  'The patient has a urinary infection',
  'The patient uses cannabis',
  'The patient has had a biopsy',
  'The patient has lost weight',
  'The patient has chest pain',
  'The patient is employed',
  'The patient has had radiotherapy',
  'The patient hears voices',
];

/** The lookup by meaning with which `nearestPatients` starts, against a scan of every vector. */
export async function compareWithScan(session: Session) {
  const vectors = (await session.neural.embed(HYPOTHESES)).map(evidenceVector);
  const [top] = DEPTHS;
  const table = await (await connectTo(layoutOf(session.folder.directory).index)).openTable('vectors');
  const [disguise, index] = [new Disguise(session.folder.dataKey), session.indexer.within()];
  const [flat, indexed, shares]: [Cost[], Cost[], number[]] = [[], [], []];
  // This fills the index's cache, as building has filled the system's for the scans.
  for (const vector of vectors) await index.byVector(vector, top);
  for (const vector of vectors) {
    let found: number[] = [];
    indexed.push(await costOf(async () => (found = await index.byVector(vector, top))));
    const scan = table.vectorSearch(disguise.vector(vector)).distanceType('dot').bypassVectorIndex();
    let exact: { note: number; position: number }[] = [];
    flat.push(
      await costOf(
        async () => (exact = await scan.select(['note', 'position', '_distance']).limit(top).toArray()),
      ),
    );
    shares.push(
      exact.filter(({ note, position }) => found.includes(sentenceId(note, position))).length / top,
    );
  }
  table.close();
  const recall = shares.reduce((total, share) => total + share) / shares.length;
  return { flat: medianOf(flat), indexed: medianOf(indexed), recall, worstRecall: Math.min(...shares) };
}

export async function measureCohort(session: Session) {
  const candidates: Cost[] = [];
  for (const hypothesis of HYPOTHESES.map((text) => understood(session, text))) {
    const find = () =>
      Promise.all([plainCandidates(session, hypothesis), nearestPatients(session, hypothesis).next()]);
    candidates.push(await costOf(find));
  }

  let patients: CohortResult['patients'] = [];
  const control = { signal: session.signal, report() {} };
  const whole = await costOf(
    async () => ({ patients } = await searchCohort(session, PLANTED.hypothesis, AS_OF, control)),
  );
  const entailed = patients.filter(({ verdict }) => verdict === 'entailed');
  return {
    candidates: medianOf(candidates),
    whole,
    patients: patients.length,
    read: patients.filter(({ read }) => read).length,
    entailed: entailed.length,
    planted: entailed.filter(({ patient }) => patient in PLANTED.sentences).length,
  };
}
