import { ChartproofError } from '../../contract/errors.ts';
import type { NoteSummary } from '../../contract/notes.ts';
import type { SourceNote } from '../readers/types.ts';
import { versionOrder } from '../readers/input/versions.ts';
import { noteId } from '../store/identities.ts';
import type { Store } from '../store/store.ts';
import { addAlias } from './aliases.ts';

export interface StoredNote extends NoteSummary {
  number: number;
  patient: number;
}

/** A note that searches should see, with the state of its reading. */
export interface CurrentNote {
  note: number;
  patient: number;
  version: string;
  sentenceCount: number;
  termsStamp: number;
  vectorsStamp: number;
}

const rankOf = (table: string) =>
  `CASE ${table}.status WHEN 'preliminary' THEN 0 WHEN 'amended' THEN 2 ELSE 1 END`;

/**
 * Worked out when asked, so that the order in which versions are imported does not matter. A source's mark is not
 * enough: some mark every note but the newest, and hiding those would lose the patient's history.
 */
const SUPERSEDED = `(EXISTS (
  SELECT 1 FROM note_replacements JOIN notes AS later ON later.number = note_replacements.note
  WHERE note_replacements.source_id = notes.source_id AND later.patient = notes.patient
    AND later.source_id IS NOT notes.source_id
) OR EXISTS (
  SELECT 1 FROM notes AS later
  WHERE later.patient = notes.patient AND later.series = notes.series AND later.version_order > notes.version_order
) OR EXISTS (
  SELECT 1 FROM withdrawals WHERE withdrawals.patient = notes.patient AND withdrawals.series = notes.series
))`;

const WITH_READINGS = 'notes JOIN readings INDEXED BY readings_summary ON readings.note = notes.number';

const SELECT_NOTES = `
  SELECT number, patient, id, name, date, type, status, coded, ${SUPERSEDED} AS superseded,
    superseded_at_source AS markedSuperseded, sentence_count AS sentenceCount
  FROM ${WITH_READINGS}`;

const SELECT_CURRENT = `
  SELECT note, patient, version, sentence_count AS sentenceCount, terms_stamp AS termsStamp,
    vectors_stamp AS vectorsStamp
  FROM ${WITH_READINGS} WHERE NOT ${SUPERSEDED}`;

/** SQLite gives flags as numbers. */
const withFlags = (row: StoredNote): StoredNote => ({
  ...row,
  coded: Boolean(row.coded),
  superseded: Boolean(row.superseded),
  markedSuperseded: Boolean(row.markedSuperseded),
});

/** Newest first, undated ones last. */
export const notesOf = (store: Store, patient: number): StoredNote[] =>
  store
    .all<StoredNote>(`${SELECT_NOTES} WHERE patient = ? ORDER BY date DESC, name DESC, id`, patient)
    .map(withFlags);

export function findNote(store: Store, id: string): StoredNote {
  const row = store.get<StoredNote>(`${SELECT_NOTES} WHERE id = ?`, id);
  if (!row) throw new ChartproofError('not-found', 'That note is not in the workspace.');
  return withFlags(row);
}

/** Of one patient, or of all. */
export const currentNotes = (store: Store, patient?: number): CurrentNote[] =>
  patient === undefined
    ? store.all(`${SELECT_CURRENT} ORDER BY patient, note`)
    : store.all(`${SELECT_CURRENT} AND patient = ?`, patient);

export const summaryOf = ({ number, patient, ...summary }: StoredNote): NoteSummary => summary;

const versionOf = ({ version, sourceId, status }: SourceNote) =>
  version ?? { series: status ? sourceId : null, order: versionOrder(status) };

/** Returns its row number. Its reading must follow in the same transaction. */
export function insertNote(store: Store, patient: number, id: string, note: SourceNote): number {
  const { number } = store.run(
    `INSERT INTO notes (id, patient, name, source_id, date, type, status, coded, imported_at,
       imported_date, series, version_order, superseded_at_source)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    id,
    patient,
    note.name,
    note.sourceId,
    note.date,
    note.type,
    note.status ?? null,
    note.coded ? 1 : 0,
    new Date().toISOString(),
    note.date,
    versionOf(note).series,
    versionOf(note).order,
    note.superseded ? 1 : 0,
  );
  store.run('INSERT INTO note_texts VALUES (?, ?)', number, note.text);
  for (const replaced of new Set(note.replaces))
    store.run('INSERT INTO note_replacements VALUES (?, ?)', replaced, number);
  // Judgments may be waiting under the id that it had before its patient was merged.
  for (const { key } of store.all<{ key: string }>('SELECT key FROM former_keys WHERE patient = ?', patient))
    addAlias(store, id, noteId(key, note));
  return number;
}

/** Whether that changes which notes of the series are searched. */
function raiseOrder(store: Store, id: string, note: SourceNote): boolean {
  const version = { id, ...versionOf(note) };
  const searched = () =>
    store.get<{ numbers: string | null }>(
      `SELECT group_concat(number ORDER BY number) AS numbers FROM notes
       WHERE patient = (SELECT patient FROM notes WHERE id = :id) AND series = :series AND NOT ${SUPERSEDED}`,
      version,
    )!.numbers;
  const before = searched();
  store.run(
    'UPDATE notes SET series = :series, version_order = :order WHERE id = :id AND version_order < :order',
    version,
  );
  return searched() !== before;
}

/** A report often comes again with the same text and a later status, which must not be lost as a duplicate. */
export function raiseStatus(store: Store, id: string, note: SourceNote): boolean {
  const { status, superseded, replaces = [] } = note;
  const reordered = raiseOrder(store, id, note);
  const changes = replaces.map((replaced) =>
    store.run(
      'INSERT OR IGNORE INTO note_replacements SELECT ?, number FROM notes WHERE id = ?',
      replaced,
      id,
    ),
  );
  if (superseded)
    changes.push(
      store.run('UPDATE notes SET superseded_at_source = 1 WHERE id = ? AND NOT superseded_at_source', id),
    );
  const sql = `UPDATE notes SET status = sent.status FROM (SELECT ? AS status) AS sent
    WHERE id = ? AND ${rankOf('sent')} > ${rankOf('notes')}`;
  if (status) changes.push(store.run(sql, status, id));
  return reordered || changes.some((each) => each.changes > 0);
}

/** Every version of a report that its source has taken back is kept, but no longer searched. */
export const withdraw = (store: Store, patient: number, series: string): boolean =>
  store.run('INSERT OR IGNORE INTO withdrawals VALUES (?, ?)', patient, series).changes > 0;
