import type { CheckedInput, Output } from '../../contract/api.ts';
import type { AuditCheck, AuditEvent, AuditFilter } from '../../contract/audit.ts';
import { addToDay } from '../../core/time/days.ts';
import { findPatient } from '../patients/patients.ts';
import { firstBrokenAuditEvent } from '../store/audit.ts';
import type { Store } from '../store/store.ts';

/** The patient's row number, and those of the patients who were merged into them. */
const NUMBERS = `(
  WITH RECURSIVE held(number) AS (
    SELECT :patient UNION SELECT details ->> 'from' FROM audit_events, held
    WHERE action = 'patients.merged' AND details ->> 'patient' = held.number
  ) SELECT number FROM held
)`;

/** An event is about a patient if it names them, or one of their notes, by row number. */
const MATCHING = `audit_events
  WHERE (:user IS NULL OR user = :user COLLATE NOCASE)
    AND (:action IS NULL OR action = :action OR instr(action, :action || '.') = 1)
    AND (:from IS NULL OR time >= :from) AND (:until IS NULL OR time < :until)
    AND (:patient IS NULL OR details ->> 'patient' IN ${NUMBERS} OR details ->> 'from' IN ${NUMBERS} OR (
      json_type(details, '$.notes') = 'array' AND EXISTS (
        SELECT 1 FROM json_each(details, '$.notes') AS listed JOIN notes ON notes.number = listed.value
        WHERE notes.patient = :patient
      )
    ))`;

const localMidnight = (day: string) => new Date(`${day}T00:00`).toISOString();

const parametersOf = (store: Store, { user, action, patient, from, to }: AuditFilter) => ({
  user: user ?? null,
  action: action ?? null,
  patient: patient === undefined ? null : findPatient(store, patient).number,
  from: from === undefined ? null : localMidnight(from),
  until: to === undefined ? null : localMidnight(addToDay(to, 1, 'day')),
});

export function listEvents(
  store: Store,
  { offset, limit, ...filter }: CheckedInput<'audit.list'>,
): Output<'audit.list'> {
  const parameters = parametersOf(store, filter);
  return {
    ...store.get<{ total: number }>(`SELECT count(*) AS total FROM ${MATCHING}`, parameters)!,
    events: store.all(
      `SELECT *, (SELECT id FROM patients WHERE patients.number = details ->> 'patient') AS patient
       FROM ${MATCHING} ORDER BY number DESC LIMIT :limit OFFSET :offset`,
      { ...parameters, limit, offset },
    ),
  };
}

export const eventsInOrder = (store: Store, filter: AuditFilter): AuditEvent[] =>
  store.all(`SELECT * FROM ${MATCHING} ORDER BY number`, parametersOf(store, filter));

function faultIn(store: Store, events: number, head: string | undefined): string | undefined {
  const broken = firstBrokenAuditEvent(store);
  if (broken !== null) return `Event ${broken} was changed, or an event before it was removed.`;
  // A chain cut at its end is still a chain, but the table never gives a number twice.
  const { seq } = store.get<{ seq: number }>("SELECT seq FROM sqlite_sequence WHERE name = 'audit_events'")!;
  if (seq !== events) return `Only ${events} of its ${seq} events are there.`;
  if (head !== undefined && !store.get('SELECT 1 FROM audit_events WHERE hash = ?', head))
    return 'No event has that hash: the log was rewritten, cut short or restored from an older backup.';
  return undefined;
}

export function verifyLog(store: Store, head?: string): AuditCheck {
  const { events } = store.get<{ events: number }>('SELECT count(*) AS events FROM audit_events')!;
  const last = store.get<AuditEvent>('SELECT * FROM audit_events ORDER BY number DESC LIMIT 1');
  const fault = faultIn(store, events, head);
  return {
    intact: fault === undefined,
    events,
    head: last?.hash ?? null,
    message: fault
      ? `The audit log is not intact. ${fault}`
      : `The audit log is intact: each of its ${events.toLocaleString('en')} events follows from those before it.`,
  };
}
