import { setFlagsFromString } from 'node:v8';
import { ChartproofError } from '../../contract/errors.ts';
import type { ImportReport, ImportRequest } from '../../contract/import.ts';
import { explain } from '../failures.ts';
import type { JobControl } from '../jobs/jobs.ts';
import { storedIdOf } from '../notes/aliases.ts';
import { insertNote, raiseStatus, withdraw } from '../notes/notes.ts';
import { ensurePatient, identifyPatient } from '../patients/identify.ts';
import { readPaths } from '../readers/read-paths.ts';
import type { ReadItem, SourceNote } from '../readers/types.ts';
import { noteId } from '../store/identities.ts';
import type { Session } from '../workspace/session.ts';

/** One transaction's worth: large enough that flushes cost little, small enough that a search waits little. */
const BATCH_CHARACTERS = 30_000;
const CHARACTERS_PER_ITEM = 200;

/** Reading makes garbage fast and keeps none, yet V8 would answer by growing its young generation by 100 MB. */
const holdYoungGeneration = (held: boolean) =>
  setFlagsFromString(`--semi-space-growth-factor=${held ? 1 : 2}`);

function storeNote({ store, readings }: Session, note: SourceNote, typedId?: string) {
  if (!note.patient) {
    throw new ChartproofError(
      'invalid-input',
      'It names no patient, and nor does its folder. Say whose note it is (--patient on the command line).',
    );
  }
  const patient = ensurePatient(store, note.patient, typedId);
  const id = noteId(patient.key, note);
  const storedId = storedIdOf(store, id);
  if (storedId) {
    if (raiseStatus(store, storedId, note))
      store.audit('note.statusChanged', { patient: patient.number, note: storedId });
    return { patient, number: null };
  }
  const number = insertNote(store, patient.number, id, note);
  readings.read(number, note.text);
  return { patient, number };
}

class Importer {
  readonly #session: Session;
  readonly #typedId: string | undefined;
  readonly #patients = new Set<string>();
  readonly #undated = new Map<string, number>();
  readonly tally: Omit<ImportReport, 'patients' | 'undated'> = {
    imported: 0,
    duplicates: 0,
    superseded: 0,
    described: 0,
    skipped: [],
    failed: [],
  };

  constructor(session: Session, typedId: string | undefined) {
    this.#session = session;
    this.#typedId = typedId;
  }

  report(): ImportReport {
    const undated = [...this.#undated].map(([path, notes]) => ({ path, notes }));
    return { ...this.tally, undated, patients: [...this.#patients] };
  }

  storeBatch(items: readonly ReadItem[]): void {
    const { store, charts } = this.#session;
    const touched = new Set<number>();
    const added: number[] = [];
    store.transaction(() => {
      for (const item of items) {
        try {
          store.transaction(() => this.#storeItem(item, touched, added));
        } catch (error) {
          const { code, message } = explain(error);
          // A fault in one note must not stop the rest, but a fault in the workspace must.
          if (code !== 'invalid-input' && (code !== 'internal' || !store.database.inTransaction)) throw error;
          this.tally.failed.push({ path: item.path, reason: message });
        }
      }
      if (added.length > 0) store.audit('notes.imported', { notes: added });
    });
    this.tally.imported += added.length;
    charts.forget(touched);
  }

  #storeItem(item: ReadItem, touched: Set<number>, added: number[]): void {
    if (item.kind === 'patient') {
      touched.add(ensurePatient(this.#session.store, item.patient, this.#typedId).number);
      this.tally.described++;
    } else if (item.kind === 'note') {
      const { patient, number } = storeNote(this.#session, item.note, this.#typedId);
      touched.add(patient.number);
      this.#patients.add(patient.id);
      if (number === null) this.tally.duplicates++;
      else added.push(number);
      if (number !== null && item.note.superseded) this.tally.superseded++;
      if (number !== null && item.table && !item.note.date)
        this.#undated.set(item.table, (this.#undated.get(item.table) ?? 0) + 1);
    } else {
      const { store } = this.#session;
      const patient = item.withdraws && identifyPatient(store, item.withdraws.patient, this.#typedId);
      if (patient && withdraw(store, patient.number, item.withdraws!.series)) {
        store.audit('note.withdrawn', { patient: patient.number });
        touched.add(patient.number);
      }
      this.tally[item.kind].push({ path: item.path, reason: item.reason });
    }
  }
}

/** Stores all notes first, so that they can be searched while the index catches up. */
export async function importNotes(
  session: Session,
  { paths, ...options }: ImportRequest,
  { signal, report }: JobControl,
): Promise<ImportReport> {
  const importer = new Importer(session, options.patient);
  let batch: ReadItem[] = [];
  let characters = 0;

  async function flush(): Promise<void> {
    await session.priority.giveWay(signal);
    importer.storeBatch(batch);
    batch = [];
    characters = 0;
    report({ step: 'Reading notes', done: importer.tally.imported + importer.tally.duplicates, total: null });
  }

  // Loaded here, so that a fault in it is not put down to every note in turn.
  session.terminology();
  session.indexer.importsRunning++;
  try {
    try {
      holdYoungGeneration(true);
      for await (const item of readPaths(paths, { ...options, signal })) {
        batch.push(item);
        characters += CHARACTERS_PER_ITEM + (item.kind === 'note' ? item.note.text.length : 0);
        if (characters >= BATCH_CHARACTERS) await flush();
      }
      await flush();
    } finally {
      holdYoungGeneration(false);
      session.emit({ type: 'changed', topic: 'patients' });
    }
    await session.indexer.catchUp(signal, report);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    session.indexer.importsRunning--;
    // Only now, since it starts a pass over the index that would take the progress report from this one.
    session.changed('patients');
  }
  return importer.report();
}
