import type { NeuralModels } from '../../core/pipeline/types.ts';
import { hypothesisId } from '../store/identities.ts';
import { stampOf } from '../trials/criteria.ts';
import type { Session } from '../workspace/session.ts';

const PROBE = { premise: 'She has asthma.', hypothesis: 'The patient has a lung disease.' };
const fingerprints = new WeakMap<NeuralModels, string>();

/** Its answer to one fixed pair tells a cross-encoder from any other, whatever its files are called. */
async function fingerprintOf(neural: NeuralModels): Promise<string> {
  if (!fingerprints.has(neural)) fingerprints.set(neural, (await neural.crossEncode([PROBE])).join());
  return fingerprints.get(neural)!;
}

/**
 * For one search: the neural models with a memory, on disk, of what they read for this patient and hypothesis last time.
 * Reading pairs is nearly the whole cost of a search, and a new note or a new day leaves most pairs as they were.
 */
export function keepingPairs({ store, neural }: Session, patient: number, hypothesis: string): NeuralModels {
  const id = hypothesisId(hypothesis);
  const row = store.get<{ logits: string }>(
    'SELECT logits FROM screening_pairs WHERE patient = ? AND hypothesis_id = ?',
    patient,
    id,
  );
  const known = JSON.parse(row?.logits ?? '{}') as Record<string, number[]>;
  // A search asks in several rounds. Those of all are kept, and no older ones.
  const asked = new Set<string>();
  let changed = false;

  return {
    embed: (texts) => neural.embed(texts),

    async crossEncode(pairs) {
      if (pairs.length === 0) return [];
      const fingerprint = await fingerprintOf(neural);
      const keys = pairs.map((pair) => stampOf(fingerprint, pair));
      const unread = [...keys.keys()].filter((at) => !known[keys[at]!]);
      if (unread.length > 0) {
        const fresh = await neural.crossEncode(unread.map((at) => pairs[at]!));
        unread.forEach((at, i) => (known[keys[at]!] = [...fresh[i]!]));
        changed = true;
      }
      for (const key of keys) asked.add(key);
      if (changed)
        store.run(
          // The patient may have been deleted while the model ran.
          'INSERT OR REPLACE INTO screening_pairs SELECT number, ?, ? FROM patients WHERE number = ?',
          id,
          JSON.stringify(known, [...asked]),
          patient,
        );
      return keys.map((key) => Float32Array.from(known[key]!));
    },
  };
}
