import { share } from '../../lexical/alignment.ts';
import { hypothesisPassage } from '../../lexical/passage.ts';
import type { Query } from '../../pipeline/system.ts';
import { isKindOf } from '../../terminology/kinds.ts';
import type { Terminology } from '../../terminology/types.ts';
import { pairwiseGroup } from '../pairwise.ts';

/** Wu and Palmer's measure, for concepts with several parents: depth is counted in ancestors. */
export function conceptSimilarity(a: string, b: string, terminology: Terminology): number {
  const [aboveA, aboveB] = [terminology.ancestors(a), terminology.ancestors(b)];
  let shared = Number(a === b || aboveB.has(a));
  for (const id of aboveA) if (id === b || aboveB.has(id)) shared++;
  return (2 * shared) / (aboveA.size + aboveB.size + 2);
}

export const conceptsAsked = (query: Query): string[] => [
  ...new Set(hypothesisPassage(query).mentions.map(({ concept }) => concept)),
];

export const conceptGroup = pairwiseGroup('concepts', (query) => {
  const { terminology } = query;
  const asked = conceptsAsked(query);
  return ({ sentence: { analysis } }) => {
    const found = analysis.mentions.map(({ concept }) => concept);
    if (found.length === 0) return {};
    return {
      overlap: share(asked.map((wanted) => found.some((concept) => isKindOf(concept, wanted, terminology)))),
      similarity: share(
        asked.map((wanted) =>
          Math.max(...found.map((concept) => conceptSimilarity(concept, wanted, terminology))),
        ),
      ),
    };
  };
});
