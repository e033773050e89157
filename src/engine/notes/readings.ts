import { deflateSync, inflateSync } from 'node:zlib';
import { analyseNote, ANALYSIS_VERSION } from '../../core/chart/analysis.ts';
import type { Analysis, ChartSentence } from '../../core/chart/types.ts';
import { embeddingText, indexTerms } from '../../core/retrieval/index-terms.ts';
import type { Terminology } from '../../core/terminology/types.ts';
import { splitNote } from '../../core/text/split-note.ts';
import type { Section, SectionKind } from '../../core/text/types.ts';
import { type Disguise, INDEX_FORMAT } from '../index/disguise.ts';
import { sentenceId } from '../index/sentence-ids.ts';
import type { Store } from '../store/store.ts';

/** A note's text with all that is derived from it. */
export interface Reading {
  text: string;
  sections: Section[];
  sentences: ChartSentence[];
  termsStamp: number;
  vectorsStamp: number;
}

interface Content {
  sections: Section[];
  sentences: [start: number, end: number, section: string | null, kind: SectionKind, analysis: Analysis][];
}

interface Row extends Pick<Reading, 'text' | 'termsStamp' | 'vectorsStamp'> {
  version: string;
  content: Buffer;
}

/** Splits and analyses each note once, and again only when the code or the terminology has changed. */
export class Readings {
  readonly #store: Store;
  readonly #terminology: () => Terminology;
  readonly #disguise: Disguise;

  constructor(store: Store, terminology: () => Terminology, disguise: Disguise) {
    this.#store = store;
    this.#terminology = terminology;
    this.#disguise = disguise;
  }

  version(): string {
    return `${ANALYSIS_VERSION}/${INDEX_FORMAT}/${this.#terminology().version}`;
  }

  /** By row number, leaving out notes that are gone. */
  of(notes: readonly number[]): Map<number, Reading> {
    const version = this.version();
    const readings = new Map<number, Reading>();
    this.#store.transaction(() => {
      for (const note of notes) {
        const row = this.#store.get<Row>(
          `SELECT text, version, content, terms_stamp AS termsStamp, vectors_stamp AS vectorsStamp
           FROM note_texts LEFT JOIN readings USING (note) WHERE note = ?`,
          note,
        );
        if (!row) continue;
        const { text, termsStamp, vectorsStamp } = row;
        if (row.version !== version) readings.set(note, this.read(note, text));
        else {
          const content = JSON.parse(inflateSync(row.content).toString()) as Content;
          readings.set(note, { ...unpack(note, text, content), termsStamp, vectorsStamp });
        }
      }
    });
    return readings;
  }

  /** Reads a note afresh, and stores the result. */
  read(note: number, text: string): Reading {
    const terminology = this.#terminology();
    const { sections, sentences } = splitNote(text);
    const analyses = analyseNote(sentences, terminology);
    const content: Content = {
      sections,
      sentences: sentences.map(({ start, end, section, sectionKind }, at) => [
        start,
        end,
        section,
        sectionKind,
        analyses[at]!,
      ]),
    };
    const termsStamp = this.#disguise.stamp(
      sentences.map((sentence, at) => indexTerms(sentence, analyses[at]!, terminology)),
    );
    const vectorsStamp = this.#disguise.stamp(sentences.map(embeddingText));
    this.#store.run(
      `INSERT OR REPLACE INTO readings (note, version, sentence_count, terms_stamp, vectors_stamp, content)
       VALUES (?, ?, ?, ?, ?, ?)`,
      note,
      this.version(),
      sentences.length,
      termsStamp,
      vectorsStamp,
      // Each call's buffer outlives it until a full collection, which adds up over a long import.
      deflateSync(JSON.stringify(content), { chunkSize: 1024 }),
    );
    return { ...unpack(note, text, content), termsStamp, vectorsStamp };
  }
}

const unpack = (note: number, text: string, { sections, sentences }: Content) => ({
  text,
  sections,
  sentences: sentences.map(([start, end, section, sectionKind, analysis], position) => ({
    id: sentenceId(note, position),
    start,
    end,
    text: text.slice(start, end),
    section,
    sectionKind,
    analysis,
  })),
});
