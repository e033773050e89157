import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Index, Table } from '@lancedb/lancedb';
import { type Data, Field, Int32, Schema } from 'apache-arrow';
import { explain } from '../failures.ts';
import { lazily, Queue } from '../scheduling.ts';
import { Entries, type Entry } from './entries.ts';
import { connectTo, type Lance, loadLance } from './lance.ts';
import { NUMBER_COLUMNS, rowsOf } from './rows.ts';

export interface TableDefinition<Value> {
  name: string;
  /** The one column that is searched. */
  field: Field;
  column: (values: readonly Value[], field: Field) => Data;
  /** Its index, and the number of rows from which the table has one. */
  index: (lance: Lance) => Index;
  indexFrom: number;
}

/** Compacting rewrites the table, so it waits until this share of the rows is new. Every search scans those rows. */
const UNTIDY_SHARE = 0.01;
const ROWS_PER_COPY = 10_000;
const DAY_MS = 86_400_000;

/** Thrown once a damaged table has been given up. Filling it again mends it. */
export class IndexReset extends Error {}

/**
 * One LanceDB table with a row a sentence. Each commit holds whole notes, and each row says which note and
 * stamp it is from, so after any crash the table itself tells what it lacks.
 */
export class IndexTable<Value> {
  readonly #directory: string;
  readonly #definition: TableDefinition<Value>;
  readonly #schema: Schema;
  readonly #writes = new Queue();
  #opened = lazily(() => this.#open());
  #hasDeletedRows = false;

  constructor(directory: string, definition: TableDefinition<Value>) {
    this.#directory = directory;
    this.#definition = definition;
    const numbers = NUMBER_COLUMNS.map((column) => new Field(column, new Int32(), false));
    this.#schema = new Schema([...numbers, definition.field]);
  }

  /** By note: at least those of these patients, or all. */
  entries(patients?: readonly number[]): Promise<ReadonlyMap<number, Entry>> {
    return this.read(async (_, entries) => {
      await entries.load(patients);
      return entries.byNote;
    });
  }

  /** Adds notes, a value for each sentence, in place of whatever the table held of them. */
  put(notes: readonly (Entry & { values: readonly Value[] })[]): Promise<void> {
    return this.#write(async (table, entries) => {
      await entries.load(notes.map(({ patient }) => patient));
      await this.#delete(
        table,
        entries,
        notes.map(({ note }) => note),
      );
      const { column, field } = this.#definition;
      const values = notes.flatMap((note) => note.values);
      if (values.length > 0) await table.add(rowsOf(this.#schema, notes, column(values, field)));
      for (const { note, patient, stamp } of notes) entries.byNote.set(note, { note, patient, stamp });
    });
  }

  /** Takes notes that `entries` has listed. */
  remove(notes: readonly number[]): Promise<void> {
    return this.#write((table, entries) => this.#delete(table, entries, notes));
  }

  /** Copies the live rows to new files: LanceDB only marks a deleted row, and keeps it in its files and old versions. */
  rewrite(): Promise<void> {
    return this.#write(async (table) => {
      const { name, field } = this.#definition;
      const draft = (await this.#create(`${name}-draft`)).table;
      const rows: Record<string, unknown>[] = [];
      for await (const batch of table.query()) {
        // As plain values: LanceDB's batches come from its own copy of Arrow, which ours does not recognise.
        for (const row of batch.toArray() as Record<string, Iterable<number>>[]) {
          const value = row[field.name]!;
          rows.push({ ...row, [field.name]: typeof value === 'string' ? value : Float32Array.from(value) });
        }
        if (rows.length >= ROWS_PER_COPY) await draft.add(rows.splice(0));
      }
      if (rows.length > 0) await draft.add(rows);
      await draft.optimize({ cleanupOlderThan: new Date(Date.now() + DAY_MS), deleteUnverified: true });
      draft.close();
      table.close();
      const folder = join(this.#directory, `${name}.lance`);
      await rm(folder, { recursive: true, force: true });
      await rename(join(this.#directory, `${name}-draft.lance`), folder);
      this.#opened = lazily(() => this.#open());
    });
  }

  /** Brings new rows into the table's own indices and drops old versions, if that is due. */
  tidy(share = UNTIDY_SHARE): Promise<void> {
    return this.#write(async (table) => {
      const { field, index, indexFrom } = this.#definition;
      const { numIndexedRows = 0, numUnindexedRows = 0 } = (await table.indexStats('patient_idx')) ?? {};
      if (this.#hasDeletedRows || numUnindexedRows > numIndexedRows * share) {
        // A time to come, so that the versions that this very call replaces are dropped too.
        await table.optimize({ cleanupOlderThan: new Date(Date.now() + DAY_MS), deleteUnverified: true });
        this.#hasDeletedRows = false;
      }
      if (
        indexFrom > 0 &&
        numIndexedRows + numUnindexedRows >= indexFrom &&
        (await table.listIndices()).length < 2
      )
        await table.createIndex(field.name, { config: index(await loadLance()) });
    });
  }

  async read<Result>(query: (table: Table, entries: Entries) => Promise<Result>): Promise<Result> {
    const opened = this.#opened;
    try {
      const { table, entries } = await opened();
      return await query(table, entries);
    } catch {
      if (opened !== this.#opened) throw new IndexReset('The index was emptied during the query.');
      // Tidying may have removed a file under the query. Only a failure with no writer at work means damage.
      return this.#write(query);
    }
  }

  /** Waits for writes in progress. */
  settled(): Promise<void> {
    return this.#writes.run(() => {});
  }

  #write<Result>(work: (table: Table, entries: Entries) => Promise<Result>): Promise<Result> {
    return this.#writes.run(async () => {
      const { table, entries } = await this.#opened();
      try {
        return await work(table, entries);
      } catch (cause) {
        // A full disk or a read-only folder is no reason to throw the table away.
        const damaged = explain(cause).code === 'internal';
        this.#opened = lazily(() => (damaged ? this.#create() : this.#open()));
        throw damaged ? new IndexReset('The index was damaged.', { cause }) : cause;
      }
    });
  }

  async #delete(table: Table, { byNote }: Entries, notes: readonly number[]): Promise<void> {
    const held = notes.filter((note) => byNote.has(note));
    if (held.length === 0) return;
    await table.delete(`note IN (${held.join()})`);
    this.#hasDeletedRows = true;
    for (const note of held) byNote.delete(note);
  }

  async #open() {
    try {
      const table = await (await connectTo(this.#directory)).openTable(this.#definition.name);
      const indices = await table.listIndices();
      if (indices.length < (this.#definition.indexFrom === 0 ? 2 : 1))
        throw new Error('The table was left half made.');
      return { table, entries: new Entries(table, false) };
    } catch (cause) {
      if (explain(cause).code !== 'internal') throw cause;
      return this.#create();
    }
  }

  async #create(name = this.#definition.name) {
    const { field, index, indexFrom } = this.#definition;
    await rm(join(this.#directory, `${name}.lance`), { recursive: true, force: true });
    const table = await (await connectTo(this.#directory)).createEmptyTable(name, this.#schema);
    const lance = await loadLance();
    await table.createIndex('patient', { config: lance.Index.btree() });
    if (indexFrom === 0) await table.createIndex(field.name, { config: index(lance) });
    return { table, entries: new Entries(table, true) };
  }
}
