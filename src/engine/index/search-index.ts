import { Field, FixedSizeList, Float16, Utf8 } from 'apache-arrow';
import type { ChartIndex } from '../../core/retrieval/types.ts';
import { EMBEDDER } from '../models/embedder-files.ts';
import type { Disguise } from './disguise.ts';
import type { Entry } from './entries.ts';
import { IndexTable } from './index-table.ts';
import { loadLance } from './lance.ts';
import { textColumn, vectorColumn } from './rows.ts';
import { sentenceId } from './sentence-ids.ts';

/**
 * The vector index serves searches of all patients. It keeps a few `bits` of each dimension, finds `refineFactor`
 * times too many in the nearest partitions, and ranks those by their whole vectors. Fetching these is most of its
 * time, so more bits make it faster. Below `from` rows, a scan is as fast.
 */
export const VECTOR_INDEX = { from: 20_000, partitions: 256, bits: 3, probes: 96, refineFactor: 3 };

/** Row numbers: nothing that a user typed ever reaches a filter. Without a scope, all patients are searched. */
export interface Scope {
  patient: number;
  /** Only these of the patient's notes. */
  notes?: readonly number[];
}

interface Hit {
  note: number;
  position: number;
  _score?: number;
  _distance?: number;
}

const filterOf = ({ patient, notes }: Scope): string =>
  `patient = ${patient}` + (notes ? ` AND note IN (${[-1, ...notes].join()})` : '');

/** Ties go by id, so that the order does not depend on how the table's files happen to lie. */
const bestFirst = (hits: Hit[]): number[] =>
  hits
    .map((hit) => ({ id: sentenceId(hit.note, hit.position), cost: hit._distance ?? -hit._score! }))
    .sort((a, b) => a.cost - b.cost || a.id - b.id)
    .map(({ id }) => id);

/** Terms and vectors are tables of their own, so that notes are found by their words before they are embedded. */
export class SearchIndex {
  readonly terms: IndexTable<string>;
  readonly vectors: IndexTable<Float32Array>;
  readonly #disguise: Disguise;

  constructor(directory: string, disguise: Disguise) {
    this.#disguise = disguise;
    this.terms = new IndexTable(directory, {
      name: 'terms',
      field: new Field('terms', new Utf8(), false),
      column: textColumn,
      indexFrom: 0,
      index: ({ Index }) =>
        Index.fts({
          baseTokenizer: 'whitespace',
          lowercase: false,
          stem: false,
          removeStopWords: false,
          asciiFolding: false,
          withPosition: false,
        }),
    });
    this.vectors = new IndexTable(directory, {
      name: 'vectors',
      field: new Field(
        'vector',
        new FixedSizeList(EMBEDDER.dimensions, new Field('item', new Float16(), true)),
        false,
      ),
      column: vectorColumn,
      indexFrom: VECTOR_INDEX.from,
      index: ({ Index }) =>
        Index.ivfRq({
          distanceType: 'l2',
          numPartitions: VECTOR_INDEX.partitions,
          numBits: VECTOR_INDEX.bits,
          sampleRate: 64,
          maxIterations: 15,
        }),
    });
  }

  /** `terms` holds the `indexTerms` of each sentence. */
  putTerms(notes: readonly (Entry & { terms: string[][] })[]): Promise<void> {
    return this.terms.put(
      notes.map((note) => ({ ...note, values: note.terms.map((terms) => this.#disguise.terms(terms)) })),
    );
  }

  /** `texts` holds the `embeddingText` of each sentence. Copied text is embedded once. */
  async putVectors(
    notes: readonly (Entry & { texts: string[] })[],
    embed: (texts: string[]) => Promise<Float32Array[]>,
  ): Promise<void> {
    const distinct = [...new Set(notes.flatMap(({ texts }) => texts))];
    const embedded = await embed(distinct);
    const vectors = new Map(distinct.map((text, at) => [text, this.#disguise.vector(embedded[at]!)]));
    await this.vectors.put(
      notes.map((note) => ({ ...note, values: note.texts.map((text) => vectors.get(text)!) })),
    );
  }

  within(scope?: Scope): ChartIndex {
    return {
      byTerms: async (terms, limit) => {
        if (terms.length === 0 || limit < 1) return [];
        const hits = await this.terms.read((table) => {
          const query = table
            .query()
            .fullTextSearch(this.#disguise.terms([...new Set(terms)]), { columns: 'terms' })
            .select(['note', 'position', '_score'])
            .limit(limit);
          return (scope ? query.where(filterOf(scope)) : query).toArray();
        });
        return bestFirst(hits as Hit[]);
      },
      byVector: async (vector, limit) => {
        if (limit < 1) return [];
        const turned = this.#disguise.vector(vector);
        const hits = await this.vectors.read((table) => {
          const query = table.vectorSearch(turned).select(['note', 'position', '_distance']).limit(limit);
          // One chart is always searched exactly. Between unit vectors both distances give one order.
          return (
            scope
              ? query.distanceType('dot').where(filterOf(scope)).bypassVectorIndex()
              : query.distanceType('l2').nprobes(VECTOR_INDEX.probes).refineFactor(VECTOR_INDEX.refineFactor)
          ).toArray();
        });
        return bestFirst(hits as Hit[]);
      },
    };
  }

  /** Every patient who has all these terms in one sentence. */
  async patientsWith(terms: readonly string[]): Promise<Set<number>> {
    const patients = new Set<number>();
    if (terms.length === 0) return patients;
    const { MatchQuery, Operator } = await loadLance();
    const words = this.#disguise.terms([...new Set(terms)]);
    return this.terms.read(async (table) => {
      const query = table
        .query()
        .fullTextSearch(new MatchQuery(words, 'terms', { operator: Operator.And }))
        .select(['patient', '_score'])
        .limit((await table.countRows()) + 1);
      for await (const batch of query)
        for (const patient of batch.getChild('patient')!.toArray() as Int32Array) patients.add(patient);
      return patients;
    });
  }

  async settled(): Promise<void> {
    await Promise.all([this.terms.settled(), this.vectors.settled()]);
  }
}
