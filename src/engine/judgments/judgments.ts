import { randomUUID } from 'node:crypto';
import { ChartproofError } from '../../contract/errors.ts';
import type { Judgment } from '../../contract/judgments.ts';
import type { Label, SentenceJudgment } from '../../core/pipeline/types.ts';
import type { Span } from '../../core/text/types.ts';
import { findNote } from '../notes/notes.ts';
import { hypothesisId } from '../store/identities.ts';
import type { Store } from '../store/store.ts';
import type { Session } from '../workspace/session.ts';

interface Row extends Omit<Judgment, 'suggestion' | 'retracted'> {
  suggestedLabel: Label | null;
  suggestedBy: string;
  retracted: number;
}

const SELECT_JUDGMENTS = `
  SELECT judgments.id, note_id AS noteId, span_start AS start, span_end AS "end", wording AS hypothesis, label,
    kind, task_id AS task, author, time, as_of AS asOf, suggested_label AS suggestedLabel, suggested_by AS suggestedBy,
    EXISTS (SELECT 1 FROM retractions WHERE judgment_id = judgments.id) AS retracted
  FROM judgments`;

const fromRow = ({ suggestedLabel, suggestedBy, retracted, ...row }: Row): Judgment => ({
  ...row,
  suggestion: suggestedLabel && { label: suggestedLabel, modelVersion: suggestedBy },
  retracted: Boolean(retracted),
});

function findJudgment(store: Store, id: string): Judgment {
  const row = store.get<Row>(`${SELECT_JUDGMENTS} WHERE id = ?`, id);
  if (!row) throw new ChartproofError('not-found', 'That judgment is not in the workspace.');
  return fromRow(row);
}

export const NOT_RETRACTED = 'NOT EXISTS (SELECT 1 FROM retractions WHERE judgment_id = judgments.id)';

const RULED_AT = `(
  SELECT max(time) FROM judgments AS ruling
  WHERE ruling.kind = 'ruling' AND ruling.note_id = judgments.note_id
    AND ruling.hypothesis_id = judgments.hypothesis_id
    AND ruling.span_start < judgments.span_end AND judgments.span_start < ruling.span_end
    AND NOT EXISTS (SELECT 1 FROM retractions WHERE judgment_id = ruling.id)
)`;

/**
 * What a physician sees, weakest first: marks made in tasks, then the others by time, except that no label
 * comes after a ruling on its sentence. The neutrals of a finished note are left out, so that they never hide
 * evidence. The order rests on the judgments alone, so laptops that hold the same ones agree on it.
 */
export const judgmentsOf = (store: Store, patient: number, hypothesis?: string): Judgment[] =>
  store
    .all<Row>(
      `${SELECT_JUDGMENTS} JOIN notes ON notes.id = note_id
       WHERE patient = :patient AND (:hypothesis IS NULL OR hypothesis_id = :hypothesis) AND kind != 'rest'
       ORDER BY task_id IS NULL, min(time, coalesce(${RULED_AT}, time)), kind = 'ruling', time, judgments.id`,
      { patient, hypothesis: hypothesis === undefined ? null : hypothesisId(hypothesis) },
    )
    .map(fromRow);

/** Of every kind, oldest first, without retracted ones. */
export const judgmentsOnNote = (store: Store, noteId: string): Judgment[] =>
  store
    .all<Row>(`${SELECT_JUDGMENTS} WHERE note_id = ? AND ${NOT_RETRACTED} ORDER BY time, id`, noteId)
    .map(fromRow);

/** Of every kind, oldest first, without retracted ones, whether or not their notes are here. */
export const allStandingJudgments = (store: Store): Judgment[] =>
  store.all<Row>(`${SELECT_JUDGMENTS} WHERE ${NOT_RETRACTED} ORDER BY time, id`).map(fromRow);

export function sentenceAt({ store, readings }: Session, noteId: string, offset: number): Span {
  const { number, name } = findNote(store, noteId);
  const { sentences } = readings.of([number]).get(number)!;
  const sentence = sentences.find(({ start, end }) => start <= offset && offset < end);
  if (!sentence) throw new ChartproofError('not-found', `No sentence of ${name} is at offset ${offset}.`);
  return { start: sentence.start, end: sentence.end };
}

/** For each span, the judgment that stands. */
export function standingJudgments(store: Store, patient: number, hypothesis: string): SentenceJudgment[] {
  const standing = new Map<string, SentenceJudgment>();
  for (const { noteId, start, end, label, author, asOf, retracted } of judgmentsOf(
    store,
    patient,
    hypothesis,
  )) {
    if (retracted) continue;
    const place = `${noteId} ${start} ${end}`;
    standing.delete(place);
    standing.set(place, { noteId, start, end, label, author, asOf });
  }
  return [...standing.values()];
}

/** Now, or just after the last judgment of the same pair: a correction must win even if the clock was set back. */
function nextTime(store: Store, noteId: string, hypothesis: string): string {
  const { last } = store.get<{ last: string | null }>(
    'SELECT max(time) AS last FROM judgments WHERE note_id = ? AND hypothesis_id = ?',
    noteId,
    hypothesis,
  )!;
  return new Date(Math.max(Date.now(), last ? Date.parse(last) + 1 : 0)).toISOString();
}

interface NewJudgment extends Omit<Judgment, 'id' | 'time' | 'retracted' | 'kind' | 'task'> {
  kind?: Judgment['kind'];
  task?: string;
  /** The time at work that it stands for. */
  seconds?: number;
}

export function addJudgment(
  store: Store,
  patient: { number: number; key: string },
  { suggestion, kind = 'label', task, seconds = 0, ...judgment }: NewJudgment,
): Judgment {
  const id = randomUUID();
  const hypothesis = hypothesisId(judgment.hypothesis);
  store.transaction(() => {
    store.run(
      `INSERT INTO judgments (id, patient_key, note_id, span_start, span_end, hypothesis_id, wording, label, author,
         time, as_of, suggested_label, suggested_by, kind, task_id, seconds)
       VALUES (:id, :patientKey, :noteId, :start, :end, :hypothesisId, :hypothesis, :label, :author,
         :time, :asOf, :suggestedLabel, :suggestedBy, :kind, :task, :seconds)`,
      {
        ...judgment,
        id,
        kind,
        task: task ?? null,
        seconds,
        patientKey: patient.key,
        hypothesisId: hypothesis,
        time: nextTime(store, judgment.noteId, hypothesis),
        suggestedLabel: suggestion?.label ?? null,
        suggestedBy: suggestion?.modelVersion ?? null,
      },
    );
    store.audit('judgment.added', { judgment: id, patient: patient.number, kind }, judgment.author);
  });
  return findJudgment(store, id);
}

export function retractJudgment(store: Store, id: string): Judgment {
  return store.transaction(() => {
    const { noteId, retracted } = findJudgment(store, id);
    if (!retracted) {
      store.run(
        'INSERT INTO retractions VALUES (?, ?, ?, ?)',
        randomUUID(),
        id,
        store.user,
        new Date().toISOString(),
      );
      const patient = store.get<{ patient: number }>('SELECT patient FROM notes WHERE id = ?', noteId);
      store.audit('judgment.retracted', { judgment: id, ...patient });
    }
    return findJudgment(store, id);
  });
}
