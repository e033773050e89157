import { seededRandom } from '../../src/core/metrics/random.ts';
import { embeddingText, indexTerms } from '../../src/core/retrieval/index-terms.ts';
import { Disguise } from '../../src/engine/index/disguise.ts';
import { TIDY_ON_THE_WAY } from '../../src/engine/index/indexer.ts';
import { SearchIndex } from '../../src/engine/index/search-index.ts';
import type { Neural } from '../../src/engine/models/neural.ts';
import { type CurrentNote, currentNotes, insertNote } from '../../src/engine/notes/notes.ts';
import { ensurePatient } from '../../src/engine/patients/identify.ts';
import { findPatient } from '../../src/engine/patients/patients.ts';
import type { SourceNote } from '../../src/engine/readers/types.ts';
import { inGroups } from '../../src/engine/scheduling.ts';
import { noteId } from '../../src/engine/store/identities.ts';
import { createFolder, layoutOf } from '../../src/engine/workspace/folder.ts';
import { Session } from '../../src/engine/workspace/session.ts';
import { inventedCharts, type NoteFile } from '../charts.ts';
import { servicesWith } from '../services.ts';

/** How much of two other sentences goes into a vector. Exact copies would make any index look perfect. */
const BLEND = [0.6, 0.4];

/** What a search of all patients has to find. Each sentence is in one chart, and no other note mentions it. */
export const PLANTED = {
  hypothesis: 'The patient has sarcoidosis',
  sentences: { P7: 'Biopsy confirmed sarcoidosis.', P23: 'She has pulmonary sarcoidosis, now stable.' },
};

const sourceNote = ({ name, text }: NoteFile): SourceNote => ({
  patient: null,
  name,
  sourceId: null,
  date: name.slice(0, 10),
  type: null,
  text,
});

function blend(vector: Float32Array, pool: readonly Float32Array[], random: () => number): Float32Array {
  const [second, third] = BLEND.map(() => pool[Math.floor(random() * pool.length)]!);
  const [ofSecond, ofThird] = BLEND.map((share) => share * (0.5 + random()));
  const mixed = vector.slice();
  let squares = 0;
  for (let at = 0; at < mixed.length; at++)
    squares += (mixed[at]! += ofSecond! * second![at]! + ofThird! * third![at]!) ** 2;
  const scale = 1 / Math.sqrt(squares);
  for (let at = 0; at < mixed.length; at++) mixed[at]! *= scale;
  return mixed;
}

/** Gives patient after patient the same notes, analysed once. Returns the first patient's. */
function storeCopies({ store, readings }: Session, sentences: number): number[] {
  const templates = inventedCharts().flat().map(sourceNote);
  const originals: { note: number; sentences: number }[] = [];
  for (let [count, stored] = [1, 0]; stored < sentences; count++) {
    store.transaction(() => {
      const patient = ensurePatient(store, { identifiers: [{ system: null, value: `P${count}` }] });
      templates.forEach((template, at) => {
        const note = insertNote(store, patient.number, noteId(patient.key, template), template);
        const original = (originals[at] ??= {
          note,
          sentences: readings.read(note, template.text).sentences.length,
        });
        store.run(
          `INSERT OR IGNORE INTO readings (note, version, sentence_count, terms_stamp, vectors_stamp, content)
           SELECT ?, version, sentence_count, terms_stamp, vectors_stamp, content FROM readings WHERE note = ?`,
          note,
          original.note,
        );
        stored += original.sentences;
      });
    });
  }
  return originals.map(({ note }) => note);
}

/** Writes the rows that the indexer would, and tidies as often, but works out each note's terms and vectors once. */
async function indexCopies(session: Session, originals: number[]): Promise<void> {
  const disguise = new Disguise(session.folder.dataKey);
  const index = new SearchIndex(layoutOf(session.folder.directory).index, disguise);
  const [terms, vectors] = [new Map<number, string[]>(), new Map<number, Float32Array[]>()];
  for (const { sentences, termsStamp, vectorsStamp } of session.readings.of(originals).values()) {
    const words = sentences.map((each) => indexTerms(each, each.analysis, session.terminology()));
    const embedded = await session.neural.embed(sentences.map(embeddingText));
    terms.set(
      termsStamp,
      words.map((each) => disguise.terms(each)),
    );
    vectors.set(
      vectorsStamp,
      embedded.map((each) => disguise.vector(each)),
    );
  }
  const [pool, random] = [[...vectors.values()].flat(), seededRandom(1)];
  const sizeOf = (note: CurrentNote) => note.sentenceCount;
  for (const stretch of inGroups(currentNotes(session.store), sizeOf, TIDY_ON_THE_WAY.everySentences)) {
    for (const notes of inGroups(stretch, sizeOf, 10_000)) {
      await index.terms.put(
        notes.map((note) => ({ ...note, stamp: note.termsStamp, values: terms.get(note.termsStamp)! })),
      );
      await index.vectors.put(
        notes.map((note) => ({
          ...note,
          stamp: note.vectorsStamp,
          values: vectors.get(note.vectorsStamp)!.map((vector) => blend(vector, pool, random)),
        })),
      );
    }
    for (const table of [index.terms, index.vectors]) await table.tidy(TIDY_ON_THE_WAY.share);
  }
}

function plant({ store, readings }: Session): void {
  for (const [id, text] of Object.entries(PLANTED.sentences)) {
    const patient = findPatient(store, id);
    const note = sourceNote({ name: '2026-05-01_planted.txt', text });
    readings.read(insertNote(store, patient.number, noteId(patient.key, note), note), text);
  }
}

export async function buildWorkspace(directory: string, sentences: number, neural: Neural) {
  const { folder, recoveryKey } = await createFolder(directory, 'benchmark only', 'Benchmark');
  const session = new Session(folder, servicesWith(neural));
  await indexCopies(session, storeCopies(session, sentences));
  plant(session);
  // The real indexer checks the rest, and finishes as after an import.
  await session.indexer.catchUp(session.signal);
  const state = await session.indexer.state();
  await session.close();
  return { directory, recoveryKey, sentences: state.sentences };
}
