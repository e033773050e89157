import { shuffled, type Random } from '../metrics/random.ts';
import type { LabelScores } from '../pipeline/types.ts';

/** An unlabelled pair, as the present model sees it. */
export interface Prospect {
  hypothesis: string;
  scores: LabelScores;
}

/** Picks the `count` pairs to ask about next, best first. `asked` holds the hypothesis of each label so far. */
export type Strategy = <Item extends Prospect>(
  pool: readonly Item[],
  count: number,
  context: { random: Random; asked: readonly string[] },
) => Item[];

/** From 0 to 1. With two labels it peaks at a probability of one half, as in Lewis and Gale (1994). */
function uncertaintyOf({ entails, contradicts, neutral }: LabelScores): number {
  const top = Math.max(entails, contradicts, neutral);
  const second = 1 - top - Math.min(entails, contradicts, neutral);
  return 1 - (top - second);
}

/** Ties go by chance: a model that has seen one label is equally sure of everything. */
const byUncertainty = <Item extends Prospect>(pool: readonly Item[], random: Random) =>
  shuffled(pool, random)
    .map((item) => ({ item, worth: uncertaintyOf(item.scores) }))
    .sort((a, b) => b.worth - a.worth);

export const STRATEGIES = {
  random: (pool, count, { random }) => shuffled(pool, random).slice(0, count),

  uncertainty: (pool, count, { random }) =>
    byUncertainty(pool, random)
      .slice(0, count)
      .map(({ item }) => item),

  /** Uncertainty, worth less with each label that its hypothesis has had, so that one hard one cannot take them all. */
  spread: (pool, count, { random, asked }) => {
    const labels = new Map<string, number>();
    const take = (hypothesis: string) =>
      labels.set(hypothesis, (labels.get(hypothesis) ?? 0) + 1).get(hypothesis)!;
    asked.forEach(take);
    return byUncertainty(pool, random)
      .map(({ item, worth }) => ({ item, worth: worth / Math.sqrt(take(item.hypothesis)) }))
      .sort((a, b) => b.worth - a.worth)
      .slice(0, count)
      .map(({ item }) => item);
  },
} satisfies Record<string, Strategy>;

export type StrategyName = keyof typeof STRATEGIES;
