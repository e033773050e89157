import { setImmediate } from 'node:timers/promises';
import type { Cell, Grid, GridRow, Overview } from '../../contract/screening.ts';
import { hypothesesOf } from '../../core/criteria/assess.ts';
import { allPatients, type StoredPatient } from '../patients/patients.ts';
import type { Session } from '../workspace/session.ts';
import { Case } from './case.ts';
import { decisionsOf } from './decisions.ts';
import { Ledger } from './ledger.ts';
import type { Plan } from './plan.ts';

const ROWS_BETWEEN_REQUESTS = 200;

/** Where something that was found has to be found again, `shown` is the old row: better than gaps, if marked. */
export function overviewOf(plan: Plan, ledger: Ledger): { overview: Overview; shown: Case } {
  const found = new Case(plan, ledger);
  const texts = plan.trial.criteria.flatMap(({ wording }) => hypothesesOf(wording));
  const decision = decisionsOf(found)[0] ?? null;
  const last = ledger.lastFound();
  const owed = found.remaining(true).flatMap((criterion) => found.lacking(criterion));
  let progress: Overview['progress'] = 'screened';
  if (owed.some((text) => last.briefOf(text) ?? (!ledger.unmentioned(text) && last.unmentioned(text))))
    progress = 'outdated';
  else if (owed.length > 0) progress = texts.some((text) => ledger.briefOf(text)) ? 'partial' : 'unscreened';
  const shown = progress === 'outdated' ? new Case(plan, ledger, last) : found;
  return { overview: { ...shown.standing, progress, unmentioned: shown.unmentioned, decision }, shown };
}

export async function* overviewsOf(session: Session, plan: Plan, patients: readonly StoredPatient[]) {
  for (const [at, patient] of patients.entries()) {
    if (at % ROWS_BETWEEN_REQUESTS === 0) await setImmediate(undefined, { signal: session.signal });
    yield { patient, ...overviewOf(plan, new Ledger(session, patient, plan.asOf)) };
  }
}

export async function gridOf(session: Session, plan: Plan, after: number | undefined): Promise<Grid> {
  const revised = session.store.all<{ patient: number; revision: number }>(
    'SELECT patient, revision FROM screening_briefs WHERE revision > ? ORDER BY revision',
    after ?? 0,
  );
  const numbers = new Set(revised.map(({ patient }) => patient));
  const patients = allPatients(session.store).filter(
    ({ number }) => after === undefined || numbers.has(number),
  );
  const palette: Cell[] = [];
  const places = new Map<string, number>();
  const rows: GridRow[] = [];
  for await (const { patient, overview, shown } of overviewsOf(session, plan, patients)) {
    const cells = shown.assessments.map(({ outcome, effect, judged, doubts }) => {
      const doubted = doubts.length > 0;
      const key = `${outcome} ${effect} ${judged} ${doubted}`;
      if (!places.has(key)) places.set(key, palette.push({ outcome, effect, judged, doubted }) - 1);
      return places.get(key)!;
    });
    rows.push({ patient: patient.id, name: patient.name, birthDate: patient.birthDate, ...overview, cells });
  }
  return { rows, palette, revision: revised.at(-1)?.revision ?? after ?? 0 };
}
