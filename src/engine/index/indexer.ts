import type { Progress } from '../../contract/jobs.ts';
import type { IndexState } from '../../contract/search.ts';
import { embeddingText, indexTerms } from '../../core/retrieval/index-terms.ts';
import type { ChartIndex } from '../../core/retrieval/types.ts';
import { explain } from '../failures.ts';
import { currentNotes, type CurrentNote } from '../notes/notes.ts';
import { inGroups, Queue } from '../scheduling.ts';
import type { Session } from '../workspace/session.ts';
import { IndexReset } from './index-table.ts';
import type { Scope, SearchIndex } from './search-index.ts';

const TABLES = ['terms', 'vectors'] as const;
type TableName = (typeof TABLES)[number];

const STEPS = { terms: 'Indexing words', vectors: 'Indexing meaning' };
/**
 * Enough sentences to make commits few and let the embedder batch by length, yet few enough to keep the thread free
 * for a search. The embedder gives way as it goes.
 */
const SENTENCES_PER_COMMIT = { terms: 2000, vectors: 3000 };
const SENTENCES_PER_READING = 300;
/** A long pass tidies on its way, or searches would slow down with every commit. */
export const TIDY_ON_THE_WAY = { everySentences: 40_000, share: 1 };
const NOTES_PER_LISTING = 500;
/** For more, reading the whole table's entries is faster than a filter. */
const PATIENTS_PER_FILTER = 100;
const ERASURE_OWED = 'index.erasureOwed';

const sizeOf = (note: CurrentNote) => note.sentenceCount;
const totalOf = (notes: CurrentNote[]) => notes.reduce((total, note) => total + sizeOf(note), 0);

/** Keeps the search index equal to the database, whatever state it finds it in. */
export class Indexer {
  readonly #session: Session;
  readonly #index: SearchIndex;
  readonly #passes = new Queue();
  #running = 0;
  #failure: string | null = null;
  /** While there are any, searches do not wait for embeddings. */
  importsRunning = 0;

  constructor(session: Session, index: SearchIndex) {
    this.#session = session;
    this.#index = index;
  }

  async state(): Promise<IndexState> {
    const notes = await this.#allNotes();
    const sentences = totalOf(notes);
    const lacking = await this.#mending(() => this.#lacking('vectors', notes));
    return this.#stateOf(sentences, sentences - totalOf(lacking));
  }

  /** Each search first adds what the index lacks of its patient. Without a scope, it searches what is there. */
  within(scope?: Scope): ChartIndex {
    const index = this.#index.within(scope);
    const search = (table: TableName, query: () => Promise<number[]>) =>
      this.#mending(async () => {
        if (scope && (table === 'terms' || this.importsRunning === 0)) {
          const lacking = await this.#lacking(table, currentNotes(this.#session.store, scope.patient));
          if (lacking.length > 0)
            await this.#put(table, lacking, () => this.#session.signal.throwIfAborted());
        }
        return query();
      });
    return {
      byTerms: (terms, limit) => search('terms', () => index.byTerms(terms, limit)),
      byVector: (vector, limit) => search('vectors', () => index.byVector(vector, limit)),
    };
  }

  /** The patients who have all the terms of any group in one sentence, and those of whom the index cannot yet tell. */
  mayHold(groups: readonly (readonly string[])[]): Promise<Set<number>> {
    return this.#mending(async () => {
      const notes = await this.#allNotes();
      const version = this.#session.readings.version();
      const behind = notes.filter((note) => note.version !== version);
      const lacking = await Promise.all(TABLES.map((table) => this.#lacking(table, notes)));
      const patients = new Set([behind, ...lacking].flat().map(({ patient }) => patient));
      for (const terms of groups)
        for (const patient of await this.#index.patientsWith(terms)) patients.add(patient);
      return patients;
    });
  }

  /** Goes over the whole workspace, giving way to searches. */
  async catchUp(signal: AbortSignal, report: (progress: Progress) => void = () => {}): Promise<void> {
    this.#running++;
    try {
      await this.#passes.run(() => this.#mending(() => this.#pass(signal, report)));
      this.#failure = null;
    } catch (error) {
      if (!signal.aborted) this.#failure = explain(error).message;
      throw error;
    } finally {
      this.#running--;
      if (!this.#session.signal.aborted) this.#announce(await this.state().catch(() => this.#stateOf(0, 0)));
    }
  }

  /** A failure shows in the index's state. */
  catchUpInBackground(): void {
    if (this.#session.background) this.catchUp(this.#session.signal).catch(() => {});
  }

  /** Call it in the transaction that deletes notes: if `erase` is then cut short, the next pass finishes it. */
  oweErasure(): void {
    this.#session.store.setSetting(ERASURE_OWED, Date.now());
  }

  /** Leaves no trace of deleted notes in the index's files. */
  erase(): Promise<void> {
    return this.#passes.run(() => this.#mending(() => this.#erase()));
  }

  async #erase(): Promise<void> {
    const { store } = this.#session;
    const owed = store.setting<number | null>(ERASURE_OWED);
    if (!owed) return;
    for (const table of TABLES) {
      await this.#removeStale(table);
      await this.#index[table].rewrite();
    }
    if (store.setting(ERASURE_OWED) === owed) store.setSetting(ERASURE_OWED, null);
  }

  async #removeStale(table: TableName): Promise<void> {
    const held = [...(await this.#index[table].entries()).keys()];
    const current = new Set((await this.#allNotes()).map(({ note }) => note));
    await this.#index[table].remove(held.filter((note) => !current.has(note)));
  }

  async settled(): Promise<void> {
    await this.#passes.run(() => {});
    await this.#index.settled();
  }

  async #pass(signal: AbortSignal, report: (progress: Progress) => void): Promise<void> {
    const { readings, priority } = this.#session;
    const giveWay = () => priority.giveWay(signal);
    await giveWay();
    await this.#erase();
    const stale = (await this.#allNotes()).filter((note) => note.version !== readings.version());
    for (const group of inGroups(stale, sizeOf, SENTENCES_PER_READING)) {
      readings.of(group.map(({ note }) => note));
      await giveWay();
    }

    await this.#fill('terms', giveWay, report);
    // LanceDB tidies on threads of its own, so the embedder need not wait for it.
    const outcomes = await Promise.allSettled([
      this.#index.terms.tidy(),
      this.#fill('vectors', giveWay, report).then(() => this.#index.vectors.tidy()),
    ]);
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }

  async #fill(table: TableName, giveWay: () => Promise<void>, report: (progress: Progress) => void) {
    await this.#removeStale(table);
    const notes = await this.#allNotes();
    const lacking = await this.#lacking(table, notes);
    const [sentences, total] = [totalOf(notes), totalOf(lacking)];
    let [done, tidiedAt] = [0, 0];
    for (const group of inGroups(lacking, sizeOf, SENTENCES_PER_COMMIT[table])) {
      report({ step: STEPS[table], done, total });
      if (table === 'vectors') this.#announce(this.#stateOf(sentences, sentences - total + done));
      await giveWay();
      // A search may have added some meanwhile.
      await this.#put(table, await this.#lacking(table, group), giveWay);
      done += totalOf(group);
      report({ step: STEPS[table], done, total });
      if (done - tidiedAt < TIDY_ON_THE_WAY.everySentences) continue;
      await this.#index[table].tidy(TIDY_ON_THE_WAY.share);
      tidiedAt = done;
    }
  }

  /** Listed a few charts at a time, so that a search never waits for the whole workspace. */
  async #allNotes(): Promise<CurrentNote[]> {
    const { store, priority, signal } = this.#session;
    const notes: CurrentNote[] = [];
    let listed = 0;
    for (const { number } of store.all<{ number: number }>('SELECT number FROM patients ORDER BY number')) {
      for (const note of currentNotes(store, number)) notes.push(note);
      if (notes.length - listed < NOTES_PER_LISTING) continue;
      listed = notes.length;
      await priority.giveWay(signal);
    }
    return notes;
  }

  async #lacking(table: TableName, notes: CurrentNote[]): Promise<CurrentNote[]> {
    const patients = [...new Set(notes.map(({ patient }) => patient))];
    const entries = await this.#index[table].entries(
      patients.length > PATIENTS_PER_FILTER ? undefined : patients,
    );
    return notes.filter((note) => {
      const entry = entries.get(note.note);
      return (
        note.sentenceCount > 0 && (entry?.stamp !== note[`${table}Stamp`] || entry.patient !== note.patient)
      );
    });
  }

  async #put(table: TableName, notes: CurrentNote[], betweenBatches: () => unknown): Promise<void> {
    const { readings, neural } = this.#session;
    const terminology = this.#session.terminology();
    const read = readings.of(notes.map(({ note }) => note));
    const entries = notes.flatMap(({ note, patient }) => {
      const reading = read.get(note);
      return reading
        ? [{ note, patient, stamp: reading[`${table}Stamp`], sentences: reading.sentences }]
        : [];
    });
    if (table === 'terms') {
      return this.#index.putTerms(
        entries.map((entry) => ({
          ...entry,
          terms: entry.sentences.map((sentence) => indexTerms(sentence, sentence.analysis, terminology)),
        })),
      );
    }
    return this.#index.putVectors(
      entries.map((entry) => ({ ...entry, texts: entry.sentences.map(embeddingText) })),
      (texts) => neural.embed(texts, betweenBatches),
    );
  }

  /** Work that meets a damaged table starts again on the emptied one: once for each table at most. */
  async #mending<Result>(work: () => Promise<Result>): Promise<Result> {
    for (let resets = 0; ; resets++) {
      try {
        const result = await work();
        if (resets > 0) this.catchUpInBackground();
        return result;
      } catch (error) {
        if (!(error instanceof IndexReset) || resets === TABLES.length) throw error;
      }
    }
  }

  #stateOf(sentences: number, embedded: number): IndexState {
    const message = this.#running > 0 ? null : this.#failure;
    return {
      status: message ? 'failed' : embedded < sentences ? 'updating' : 'ready',
      sentences,
      embedded,
      message,
    };
  }

  #announce(state: IndexState): void {
    this.#session.emit({ type: 'index', state });
  }
}
