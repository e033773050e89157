import type { CohortResult } from '../../contract/search.ts';
import { settleByValues } from '../../core/criteria/first-pass.ts';
import { evaluate } from '../../core/pipeline/evaluate.ts';
import type { Verdict } from '../../core/pipeline/types.ts';
import type { Day } from '../../core/time/types.ts';
import type { JobControl } from '../jobs/jobs.ts';
import { allPatients, type StoredPatient } from '../patients/patients.ts';
import type { Session } from '../workspace/session.ts';
import { bearsOn, concernsEveryone, isBeyondIndex, nearestPatients, plainCandidates } from './candidates.ts';
import { glanceAt, understood } from './glance.ts';
import { searchChart } from './search.ts';

type Found = CohortResult['patients'][number];

const VERDICT_ORDER: Record<Verdict, number> = { entailed: 0, unknown: 1, contradicted: 2 };
/** The search ends once so many charts in a row, nearest first, have had no sentence in favour. */
export const FRUITLESS_CHARTS = 25;

/** A chart that was passed over is still listed, and never looks like one that was read and found silent. */
const UNREAD: Omit<Found, 'patient' | 'hypothesis' | 'asOf' | 'modelVersion'> = {
  read: false,
  verdict: 'unknown',
  presumedAbsent: false,
  conflict: false,
  score: 0,
  evidence: [],
  missing: ['no sentence stood out, so the model did not read this chart'],
  changesOn: null,
};

/** Reads the charts that plainly bear on it, then the nearest others for as long as that finds anything. */
export async function searchCohort(
  session: Session,
  text: string,
  asOf: Day,
  { signal, report }: JobControl,
): Promise<CohortResult> {
  const unread = new Map(allPatients(session.store).map((patient) => [patient.number, patient]));
  const [hypothesis, total] = [understood(session, text), unread.size];
  const patients: Found[] = [];
  session.store.audit('cohort.searched', { patients: total });

  const valuesFirst: typeof evaluate = async (_, chart, options) =>
    (await settleByValues(hypothesis, chart, options)) ?? evaluate(text, chart, options);

  /** Tells whether anything in the chart is in favour. */
  async function read(patient: StoredPatient): Promise<boolean> {
    await session.priority.giveWay(signal);
    const { neutral, ...found } = await searchChart(session, patient, text, asOf, signal, valuesFirst);
    unread.delete(patient.number);
    patients.push({ ...found, read: true });
    return found.verdict === 'entailed' || found.evidence.some(({ label }) => label === 'entails');
  }

  async function* othersNearestFirst() {
    if (unread.size > FRUITLESS_CHARTS) yield* nearestPatients(session, hypothesis);
    yield* unread.keys();
  }

  const plain = concernsEveryone(hypothesis) ? unread : await plainCandidates(session, hypothesis);
  const isPlain = (patient: StoredPatient) =>
    plain.has(patient.number) ||
    (isBeyondIndex(hypothesis) && bearsOn(glanceAt(session, patient, text, asOf)));
  for (const [done, patient] of [...unread.values()].entries()) {
    report({ step: 'Searching charts', done, total });
    await session.priority.giveWay(signal);
    if (isPlain(patient)) await read(patient);
  }

  let fruitless = 0;
  for await (const number of othersNearestFirst()) {
    const patient = unread.get(number);
    if (!patient) continue;
    report({ step: 'Searching charts that say it in other words', done: patients.length, total: null });
    fruitless = (await read(patient)) ? 0 : fruitless + 1;
    if (fruitless === FRUITLESS_CHARTS) break;
  }

  const asked = { hypothesis: text, asOf, modelVersion: session.model().version };
  for (const { id } of unread.values()) patients.push({ patient: id, ...asked, ...UNREAD });
  patients.sort((a, b) => VERDICT_ORDER[a.verdict] - VERDICT_ORDER[b.verdict] || b.score - a.score);
  return { patients };
}
