import type { PlacedSentence } from '../chart/place-sentences.ts';
import { sigmoid } from '../classifiers/two-way.ts';
import type { Features } from '../classifiers/types.ts';
import { limbsOf } from '../hypothesis/limbs.ts';
import type { Query } from '../pipeline/system.ts';
import { oddsOf, SURE, type Odds } from './odds.ts';
import { premiseOf } from './premise.ts';

const MOST_SENTENCES = 5;
const MOST_LIMBS = 5;
/** Log odds of contradiction from which a sentence is worth reading again. */
const DENIES_SOME = -2;

/** The feature that holds how likely a sentence is to refute the limb at this index. */
export const limbFeature = (limb: number): string => `limb:${limb}:refuted`;

/**
 * "A, B or C" is false only if each limb is, which the model's one answer for the whole cannot tell. So the
 * sentences that deny something are read again, against each limb that no sentence plainly denies.
 */
export async function limbFeatures(
  query: Query,
  candidates: readonly PlacedSentence[],
  odds: readonly (Odds | undefined)[],
): Promise<Features[]> {
  const { hypothesis, neural } = query;
  const rows = candidates.map((): Features => ({}));
  const matches = candidates.flatMap((placed) => query.match(placed).matches);
  const open = [...limbsOf(hypothesis).entries()].filter(
    ([, { conditions }]) =>
      conditions.every((i) => hypothesis.conditions[i]!.kind === 'concept') &&
      !matches.some(({ condition, stance }) => conditions.includes(condition) && stance === 'refutes'),
  );
  const scored = odds.flatMap((row, i) => (row ? { ...row, i } : []));
  const worthIt =
    scored.some(({ contradicts }) => contradicts > DENIES_SOME) &&
    scored.every(({ entails }) => entails < SURE);
  if (!worthIt || open.length > MOST_LIMBS) return rows;

  const probes = scored
    .sort((a, b) => b.contradicts + b.relevant - a.contradicts - a.relevant)
    .slice(0, MOST_SENTENCES)
    .flatMap(({ i }) =>
      open.map(([limb, { conditions, text }]) => {
        const own = query
          .match(candidates[i]!)
          .matches.filter(({ condition }) => conditions.includes(condition));
        return {
          i,
          limb,
          premise: premiseOf(candidates[i]!, { matches: own }, hypothesis),
          hypothesis: text,
        };
      }),
    );
  const logits = await neural.crossEncode(probes);
  probes.forEach(
    ({ i, limb }, at) => (rows[i]![limbFeature(limb)] = sigmoid(oddsOf(logits[at]!).contradicts)),
  );
  return rows;
}
