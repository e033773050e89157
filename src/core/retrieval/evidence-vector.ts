import map from '../../../resources/models/evidence-map.json' with { type: 'json' };
import { dot } from '../classifiers/minimise.ts';

/**
 * The embedder puts a hypothesis near its paraphrases, but its evidence reads differently: "is employed" is
 * shown by "works at a bakery". A learned map moves it there, and leaves the stored sentences as they are.
 */
export function evidenceVector(hypothesis: Float32Array): Float32Array {
  const topics = map.down.map((row) => dot(row, hypothesis));
  const moved = hypothesis.map((value, i) => value + map.shift[i]! + dot(map.up[i]!, topics));
  const length = Math.hypot(...moved);
  return moved.map((value) => value / length);
}
