import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Features } from '../classifiers/types.ts';
import type { Query } from '../pipeline/system.ts';
import { parentsOf } from '../terminology/kinds.ts';
import { evidenceVector } from './evidence-vector.ts';
import { conceptTerm, measureTerm } from './index-terms.ts';

/** How many sentences each search of the index returns. */
const POOL = 400;
/** A parent this high in the hierarchy is too wide to suggest a topic. */
const FEWEST_ANCESTORS = 1;

function askedTerms({ hypothesis: { words, conditions, sites } }: Query): string[] {
  const named = conditions.flatMap((condition) => {
    if (condition.kind === 'sex') return [];
    const measure = (condition.kind === 'value' ? condition.constraint : condition.shownBy)?.measure;
    return [
      ...(condition.kind === 'concept' ? [conceptTerm(condition.concept.id)] : []),
      ...(measure ? [measureTerm(measure)] : []),
    ];
  });
  return [...words.map((word) => word.stem), ...named, ...sites.map(conceptTerm)];
}

/** The concepts' own parents, which find their siblings. */
function nearbyTerms({ hypothesis, terminology }: Query): string[] {
  const asked = [
    ...hypothesis.conditions.flatMap((c) => (c.kind === 'concept' ? c.concept.id : [])),
    ...hypothesis.sites,
  ];
  return asked
    .flatMap((id) => parentsOf(id, terminology))
    .filter((parent) => terminology.ancestors(parent).size >= FEWEST_ANCESTORS)
    .map(conceptTerm);
}

/** From 1 for the first hit down to 0 at the end of the pool. */
const nearness = (ids: readonly number[]) =>
  new Map(ids.map((id, rank) => [id, 1 - Math.log(rank + 2) / Math.log(POOL + 2) + 0.1]));

/**
 * What can be known of every sentence without the cross-encoder: its places in the index's answers, what
 * exact logic sees in it, and how well its neighbours and its note did, since evidence comes in clusters.
 */
export async function rankingFeatures(
  query: Query,
  sentences: readonly PlacedSentence[],
): Promise<Features[]> {
  const { index, neural, hypothesis } = query;
  const [vector] = await neural.embed([hypothesis.statement]);
  const [terms, meaning, nearby] = (
    await Promise.all([
      index.byTerms(askedTerms(query), POOL),
      index.byVector(evidenceVector(vector!), POOL),
      index.byTerms(nearbyTerms(query), POOL),
    ])
  ).map(nearness) as [Map<number, number>, Map<number, number>, Map<number, number>];

  const own = sentences.map(({ sentence: { id } }) => (terms.get(id) ?? 0) + (meaning.get(id) ?? 0));
  const ofNotes = new Map(
    [...Map.groupBy(sentences.keys(), (i) => sentences[i]!.note)].map(([note, members]) => {
      const best = members.map((i) => own[i]!).sort((a, b) => b - a);
      return [note, { best: best[0]!, top: best.slice(0, 5).reduce((sum, score) => sum + score) / 5 }];
    }),
  );
  return sentences.map((placed, i) => {
    const { id, sectionKind, text } = placed.sentence;
    const { best, top } = ofNotes.get(placed.note)!;
    const beside = (j: number) => (sentences[j]?.note === placed.note ? own[j]! : 0);
    const features: Features = {
      terms: terms.get(id) ?? 0,
      'terms:found': Number(terms.has(id)),
      meaning: meaning.get(id) ?? 0,
      'meaning:found': Number(meaning.has(id)),
      nearby: nearby.get(id) ?? 0,
      previous: beside(i - 1),
      next: beside(i + 1),
      'note:best': best,
      'note:top': top,
      'note:share': best && own[i]! / best,
      length: Math.log(1 + text.length) / 5,
      [`section:${sectionKind}`]: 1,
    };
    for (const { relation, stance } of query.match(placed).matches)
      features[`${relation}:${stance === 'open' ? 'open' : 'settled'}`] = 1;
    return features;
  });
}
