import type { PlacedSentence } from '../chart/place-sentences.ts';
import { seededRandom, shuffled } from '../metrics/random.ts';
import type { Model } from '../pipeline/model.ts';
import type { Reading } from '../pipeline/read-chart.ts';
import { pairOf } from './apply.ts';
import { cosine } from './terms.ts';
import type { Anchor, LabelledPair, Pair } from './types.ts';

export interface PlacedPair extends Pair {
  placed: PlacedSentence;
}

/** So many of the likeliest sentences, and as many again of the rest. */
const ANCHORS = 6;
const WORDED_ALIKE = 0.35;

export const likelihood = ({ shipped }: Pair): number => 1 - shipped.neutral;

/** A reading's candidates, without those that exact logic decides: no lesson overrules arithmetic. */
export function pairsOf({ system, query, candidates }: Reading, { parameters }: Model): PlacedPair[] {
  const predictions = system.classifier.predict(parameters, candidates);
  return candidates.flatMap((candidate, i) =>
    query.match(candidate.placed).decided
      ? []
      : { ...pairOf(query, candidate, predictions[i]!.scores), placed: candidate.placed },
  );
}

/** The likeliest pairs, and as many again drawn from the rest: the same ones every time. */
export function topAndSample<Item extends Pair>(pairs: readonly Item[], count: number): Item[] {
  const ranked = pairs.toSorted((a, b) => likelihood(b) - likelihood(a));
  return [...ranked.slice(0, count), ...shuffled(ranked.slice(count), seededRandom(1)).slice(0, count)];
}

/**
 * Those drawn by chance weigh as much as all that they were drawn from, or corrections would make evidence look far
 * commoner than it is. A sentence worded like a labelled one is no anchor, since it is just what the label should move.
 */
export function anchorsAmong<Item extends Pair>(
  unlabelled: readonly Item[],
  labelled: readonly LabelledPair[],
): (Item & Anchor)[] {
  const standsFor = Math.max(1, (unlabelled.length - ANCHORS) / ANCHORS);
  return topAndSample(unlabelled, ANCHORS)
    .map((pair, rank) => (rank < ANCHORS ? pair : { ...pair, standsFor }))
    .filter(({ terms }) => labelled.every((pair) => cosine(terms, pair.terms) < WORDED_ALIKE));
}
