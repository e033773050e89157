import { addAlias, aliasesOf, storedIdOf } from '../notes/aliases.ts';
import { findNote, notesOf, type StoredNote } from '../notes/notes.ts';
import type { StoredPatient } from '../patients/patients.ts';
import { removeMigrationBackups } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import { layoutOf } from '../workspace/folder.ts';
import type { Session } from '../workspace/session.ts';

/**
 * Its judgments quote none of its text, and stay: they count again if it is imported again. Where a merge or a
 * correction had left the chart with two copies, they pass to the other, since no import would bring this one back.
 */
export function deleteNote(store: Store, note: StoredNote): number {
  const ids = [note.id, ...aliasesOf(store, note.id)];
  store.run('DELETE FROM notes WHERE number = ?', note.number);
  const copy = ids
    .map((id) => storedIdOf(store, id))
    .find((id) => id && findNote(store, id).patient === note.patient);
  if (copy) for (const id of ids) addAlias(store, copy, id);
  store.audit('note.deleted', { note: note.id, patient: note.patient });
  return 1;
}

/** Judgments have no foreign keys. Those on a note that was moved to another chart are that chart's, and stay. */
export function deletePatient(store: Store, { number, key }: StoredPatient): number {
  const notes = notesOf(store, number).length;
  const judgments = store.all<{ id: string }>(
    `SELECT judgments.id FROM judgments LEFT JOIN notes ON notes.id = note_id
     WHERE notes.patient = :number OR (notes.id IS NULL
       AND (patient_key = :key OR patient_key IN (SELECT key FROM former_keys WHERE patient = :number)))`,
    { number, key },
  );
  store.run('DELETE FROM patients WHERE number = ?', number);
  for (const { id } of judgments) {
    store.run('DELETE FROM judgments WHERE id = ?', id);
    store.run('DELETE FROM retractions WHERE judgment_id = ?', id);
  }
  store.audit('patient.deleted', { patient: number, notes, judgments: judgments.length });
  return notes;
}

/** Deletes, and removes what is left in the write-ahead log, the upgrade backups and the index's files. */
export async function erase(session: Session, remove: () => number): Promise<{ deleted: number }> {
  const { store, folder, indexer } = session;
  const deleted = store.transaction(() => {
    indexer.oweErasure();
    const count = remove();
    // Before the commit, or a crash could leave them for good.
    removeMigrationBackups(layoutOf(folder.directory).backups);
    return count;
  });
  const erased = indexer.erase();
  session.changed('patients');
  session.changed('judgments');
  try {
    store.database.pragma('wal_checkpoint(TRUNCATE)');
  } finally {
    await erased;
  }
  return { deleted };
}
