import type { RecordedJudgment } from '../../core/criteria/assess.ts';
import type { Criterion, JudgedOutcome, Outcome } from '../../core/criteria/types.ts';
import type { Store } from '../store/store.ts';
import type { Ledger } from './ledger.ts';

interface Row extends Omit<RecordedJudgment, 'outcome' | 'seen'> {
  criterion: string;
  outcome: JudgedOutcome | null;
  seen: string;
}

/** When each of the chart's corrected dates was last set. The log is read only for a chart that has one. */
const redatingsOf = (store: Store, patient: number) =>
  store.all<{ id: string; time: string }>(
    `SELECT id, (
       SELECT max(time) FROM audit_events WHERE action = 'note.redated' AND details ->> 'note' = notes.id
     ) AS time
     FROM notes WHERE patient = ? AND date IS NOT imported_date`,
    patient,
  );

/** The judgment that stands on each criterion, by its id. */
export function standingVerdicts(
  store: Store,
  patient: number,
  trial: number,
): Map<string, RecordedJudgment> {
  const rows = store.all<Row>(
    `SELECT criterion, criterion_stamp AS criterionStamp, outcome, comment, author, time, as_of AS asOf, suggested, seen
     FROM verdict_judgments WHERE patient = ? AND trial = ? ORDER BY number`,
    patient,
    trial,
  );
  const redatings = rows.length > 0 ? redatingsOf(store, patient) : [];
  const standing = new Map<string, RecordedJudgment>();
  for (const { criterion, outcome, seen, ...row } of rows) {
    // A note that was redated since keeps its id, but is no longer the note that was seen.
    const asSeen = (note: string) =>
      redatings.some(({ id, time }) => id === note && time > row.time) ? `${note} as it was dated` : note;
    if (outcome === null) standing.delete(criterion);
    else standing.set(criterion, { ...row, outcome, seen: (JSON.parse(seen) as string[]).map(asSeen) });
  }
  return standing;
}

export function addVerdictJudgment(
  ledger: Ledger,
  trial: number,
  criterion: Criterion,
  judgment: { outcome: JudgedOutcome | null; comment: string; suggested: Outcome },
): void {
  const { session, patient, asOf } = ledger;
  const { store } = session;
  store.transaction(() => {
    const { number } = store.run(
      `INSERT INTO verdict_judgments (patient, trial, criterion, criterion_stamp, wording, outcome, comment, author, time,
         as_of, suggested, model_version, seen)
       VALUES (:patient, :trial, :criterion, :stamp, :wording, :outcome, :comment, :author, :time,
         :asOf, :suggested, :modelVersion, :seen)`,
      {
        ...judgment,
        patient: patient.number,
        trial,
        criterion: criterion.id,
        stamp: criterion.stamp,
        wording: JSON.stringify({ text: criterion.text, ...criterion.wording }),
        author: store.user,
        time: new Date().toISOString(),
        asOf,
        modelVersion: ledger.model.version,
        seen: JSON.stringify(ledger.notes),
      },
    );
    ledger.touch();
    store.audit(judgment.outcome ? 'verdict.judged' : 'verdict.withdrawn', {
      judgment: number,
      patient: patient.number,
      trial,
    });
  });
}
