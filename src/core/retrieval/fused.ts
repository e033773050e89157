import ranker from '../../../resources/models/ranker.json' with { type: 'json' };
import type { PlacedSentence } from '../chart/place-sentences.ts';
import { probabilities } from '../classifiers/logistic-regression.ts';
import type { Query, Retriever } from '../pipeline/system.ts';
import { rankingFeatures } from './ranking.ts';

/** A chart with no more sentences than this is read whole. */
const SHORT_CHART = 64;
/** The cross-encoder is nearly the whole cost of a search, and its cost goes by length. In characters. */
const BUDGET = 9600;
const COST_OF_A_PAIR = 70;
const [FEWEST, MOST] = [40, 84];
/** For each condition, this many of its newest mentions are read whatever their rank. */
const NEWEST = 4;

/** In a long chart the best-worded mentions may all be old, and miss the one that stops a drug. */
function newestMentions(query: Query, open: readonly PlacedSentence[]): PlacedSentence[] {
  const dated = open.filter(({ written }) => written && written > (query.sentences[0]!.written ?? ''));
  return query.hypothesis.conditions.flatMap((_, condition) =>
    dated
      .filter((placed) =>
        query.match(placed).matches.some((match) => match.condition === condition && match.stance !== 'open'),
      )
      .sort((a, b) => a.written!.localeCompare(b.written!))
      .slice(-NEWEST),
  );
}

/** BM25, embeddings and exact logic, fused by learned weights. What exact logic decides costs nothing. */
export const fusedCandidates: Retriever = async (query) => {
  const { sentences } = query;
  const decided = sentences.filter((placed) => query.match(placed).decided);
  const open = sentences.filter((placed) => !query.match(placed).decided);
  if (open.length <= SHORT_CHART) return sentences;

  const cost = ({ sentence }: PlacedSentence) => COST_OF_A_PAIR + sentence.text.length;
  const worth = (await rankingFeatures(query, open)).map(
    (features, i) => probabilities(ranker, features)[1]! / cost(open[i]!),
  );
  const ranked = [...open.keys()].sort((a, b) => worth[b]! - worth[a]!).map((i) => open[i]!);
  // All occurrences of copied text are read as one.
  const groupOf = (placed: PlacedSentence) => placed.copyGroup ?? placed.sentence.id;
  const chosen = new Set<number>();
  let spent = 0;
  for (const placed of [...newestMentions(query, open), ...ranked]) {
    if (chosen.size >= (spent < BUDGET ? MOST : FEWEST)) break;
    if (!chosen.has(groupOf(placed))) spent += cost(placed);
    chosen.add(groupOf(placed));
  }
  return [...decided, ...open.filter((placed) => chosen.has(groupOf(placed)))];
};
