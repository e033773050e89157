import { LRUCache } from 'lru-cache';
import type { Chart, ChartNote } from '../../core/chart/types.ts';
import { notesOf } from '../notes/notes.ts';
import type { Readings } from '../notes/readings.ts';
import { patientByNumber, type StoredPatient } from '../patients/patients.ts';
import type { Store } from '../store/store.ts';

export interface StoredChart extends Chart {
  /** Oldest first, without superseded ones. */
  notes: (ChartNote & { number: number })[];
}

const CACHED_SENTENCES = 50_000;

/** Loads charts, and keeps the last ones used. */
export class Charts {
  readonly #store: Store;
  readonly #readings: Readings;
  readonly #cache = new LRUCache<number, StoredChart>({
    maxSize: CACHED_SENTENCES,
    sizeCalculation: ({ notes }) => notes.reduce((total, note) => total + note.sentences.length, 1),
  });

  constructor(store: Store, readings: Readings) {
    this.#store = store;
    this.#readings = readings;
  }

  of({ number: patient }: StoredPatient): StoredChart {
    const cached = this.#cache.get(patient);
    if (cached) return cached;
    const stored = notesOf(this.#store, patient)
      .filter((note) => !note.superseded)
      .reverse();
    const readings = this.#readings.of(stored.map(({ number }) => number));
    const notes = stored.map(({ number, id, name, date, type }) => {
      return { number, id, name, date, type, title: null, sentences: readings.get(number)!.sentences };
    });
    // Read afresh: a long job's list of patients may be older than an import, a merge or a deletion.
    const now = patientByNumber(this.#store, patient) as StoredPatient | undefined;
    const chart = { notes, birthDate: now?.birthDate ?? null, sex: now?.sex ?? null };
    this.#cache.set(patient, chart);
    return chart;
  }

  /** Forgets these patients' charts, or all. */
  forget(patients?: Iterable<number>): void {
    if (!patients) this.#cache.clear();
    for (const patient of patients ?? []) this.#cache.delete(patient);
  }
}
