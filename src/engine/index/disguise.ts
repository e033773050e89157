import { createHash, createHmac, createSecretKey, type KeyObject } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { EMBEDDER } from '../models/embedder-files.ts';
import { deriveKey } from '../store/keys.ts';

/** Raise it when the index's terms or vectors are made differently: every note is then indexed again. */
export const INDEX_FORMAT = 1;

const ROUNDS = 3;
/** A power of two that divides the embedding's length. */
const BLOCK = 128;

/** The fast Walsh-Hadamard transform of each block, in place. It lengthens a vector by the root of `BLOCK`. */
function mixBlocks(vector: Float32Array): void {
  for (let half = 1; half < BLOCK; half *= 2) {
    for (let start = 0; start < vector.length; start += 2 * half) {
      for (let at = start; at < start + half; at++) {
        const low = vector[at]!;
        const high = vector[at + half]!;
        vector[at] = low + high;
        vector[at + half] = low - high;
      }
    }
  }
}

function shuffleOf(key: Buffer, size: number) {
  const random = createHash('shake256', { outputLength: size * 5 })
    .update(key)
    .digest();
  const order = Uint16Array.from({ length: size }, (_, at) => at);
  order.sort((a, b) => random.readUInt32LE(a * 4) - random.readUInt32LE(b * 4));
  return {
    order,
    signs: Float32Array.from(order, (_, at) => (random[size * 4 + at]! & 1 ? 1 : -1) / Math.sqrt(BLOCK)),
  };
}

/** Makes what goes into the unencrypted index unreadable without the workspace's key. It is not encryption. */
export class Disguise {
  readonly #termKey: KeyObject;
  readonly #stampKey: Buffer;
  readonly #shuffles: ReturnType<typeof shuffleOf>[];
  readonly #hashes = new LRUCache<string, string>({
    max: 100_000,
    memoMethod: (term) => createHmac('sha256', this.#termKey).update(term).digest('base64url').slice(0, 7),
  });

  constructor(dataKey: Buffer) {
    const key = deriveKey(dataKey, `index ${INDEX_FORMAT}`);
    this.#termKey = createSecretKey(deriveKey(key, 'terms'));
    this.#stampKey = deriveKey(key, 'stamps');
    this.#shuffles = Array.from({ length: ROUNDS }, (_, round) =>
      shuffleOf(deriveKey(key, `rotation ${round}`), EMBEDDER.dimensions),
    );
  }

  /** Sorted, since BM25 needs no word order and a reader of the index should not have it. */
  terms(terms: readonly string[]): string {
    return terms
      .map((term) => this.#hashes.memo(term))
      .sort()
      .join(' ');
  }

  /** An orthogonal transform, so cosines are kept: rounds of keyed shuffles and sign flips, each then mixed. */
  vector(vector: Float32Array): Float32Array {
    let turned = vector;
    for (const { order, signs } of this.#shuffles) {
      const shuffled = new Float32Array(order.length);
      for (let at = 0; at < order.length; at++) shuffled[at] = turned[order[at]!]! * signs[at]!;
      mixBlocks(shuffled);
      turned = shuffled;
    }
    return turned;
  }

  /** Kept with a note's rows and in the database: where the two differ, the rows are out of date. */
  stamp(content: unknown): number {
    return createHmac('sha256', this.#stampKey).update(JSON.stringify(content)).digest().readInt32LE();
  }
}
