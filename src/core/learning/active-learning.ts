import type { Random } from '../metrics/random.ts';
import { STRATEGIES, type Prospect, type Strategy } from './sampling.ts';

/** Counts of labels from 1 to all. Batches grow with the labels, and faster once a tenth is used. */
export function labelCounts(total: number): number[] {
  const counts = [1];
  for (let count = 1; count < total; counts.push(count))
    count = Math.min(total, Math.ceil(count * (count < total / 10 ? 1.1 : 1.5)));
  return counts;
}

/** Fits a model to these, and gives back how it sees any pairs. */
type Learn<Item> = (labelled: readonly Item[]) => (pool: readonly Item[]) => Prospect['scores'][];

/** The loop of active learning, from one random pair. It learns once for each of `counts`. */
export function learnActively<Item extends { hypothesis: string }>(
  items: readonly Item[],
  counts: readonly number[],
  { learn, strategy, random }: { learn: Learn<Item>; strategy: Strategy; random: Random },
): void {
  const labelled = new Set([items[Math.floor(random() * items.length)]!]);
  for (const next of [...counts.slice(1), null]) {
    const scoresOf = learn([...labelled]);
    if (next === null) return;
    const pool = items.filter((item) => !labelled.has(item));
    // Scoring the pool is most of the cost, and chance has no use for it.
    const scores = strategy === STRATEGIES.random ? [] : scoresOf(pool);
    const prospects = pool.map((item, i) => ({ item, hypothesis: item.hypothesis, scores: scores[i]! }));
    const asked = [...labelled].map(({ hypothesis }) => hypothesis);
    for (const { item } of strategy(prospects, next - labelled.size, { random, asked })) labelled.add(item);
  }
}
