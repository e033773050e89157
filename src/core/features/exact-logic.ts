import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Features } from '../classifiers/types.ts';
import { evaluateLogic } from '../hypothesis/logic.ts';
import type { FeatureGroup, Query } from '../pipeline/system.ts';
import { isKindOf } from '../terminology/kinds.ts';
import { sideOf } from '../text/sides.ts';

function describe(query: Query, placed: PlacedSentence): Features {
  const { hypothesis, terminology } = query;
  const { matches, window } = query.match(placed);
  const { mentions } = placed.sentence.analysis;
  const features: Features = {};
  // The more of the hypothesis that exact logic has read, the more its findings are worth.
  const read = 1 / (1 + hypothesis.unread.length);

  for (const match of matches) {
    const finding = match.obstacle ?? match.stance;
    const unnamed = match.relation === 'value' && !match.quantity?.measure;
    features[`logic:${unnamed ? 'number' : match.relation}:${finding}`] = 1;
    features[`logic:${finding}:read`] = read;
    const asked = hypothesis.conditions[match.condition]!;
    if (asked.kind === 'concept' && match.concept) {
      features[
        `logic:${match.relation}:${match.stance}:${asked.concept.kind === 'finding' ? 'finding' : 'named'}:read`
      ] = read;
      // "No thyroid tumour" refutes medullary thyroid carcinoma more surely than "no disease" does.
      if (match.relation === 'broader')
        features[`logic:broader:${match.stance}:near`] =
          1 / (terminology.path(asked.concept.id, match.concept)!.length - 1);
    }
    if (match.window) features[`logic:window:${match.window.satisfied}:${match.stance}`] = 1;
    if (match.historical) features[`logic:historical:${hypothesis.current}`] = 1;
    if (match.stopped) features[`logic:stopped:${hypothesis.current}`] = 1;
  }
  if (window) features[`logic:window:${window.satisfied}`] = 1;

  const { conditions, logic, sites } = hypothesis;
  if (conditions.length) {
    const truth = evaluateLogic(logic, (condition) => {
      const stances = matches.filter((match) => match.condition === condition).map((match) => match.stance);
      return stances.includes('supports') ? true : stances.includes('refutes') ? false : null;
    });
    features[`logic:whole:${truth}`] = 1;
    features[`logic:whole:${truth}:read`] = read;
    if (conditions.some((c) => c.kind === 'value' && c.constraint.measure))
      features[`logic:asks-value:${matches.some(({ quantity }) => quantity)}`] = 1;
    if (!matches.length) features['logic:unmatched:read'] = read;
  }

  const places = mentions.filter(({ concept }) => terminology.concept(concept)?.kind === 'anatomy');
  if (sites.length && places.length) {
    const atSite = places.some(({ concept }) => sites.some((site) => isKindOf(concept, site, terminology)));
    features[`logic:site:${atSite}`] = 1;
  }
  const [asked, said] = [sideOf(hypothesis.statement), sideOf(placed.sentence.text)];
  if (asked && said) features[`logic:side:${asked === said}`] = 1;
  const aboutOthers = mentions.some(({ assertion }) => assertion.otherPerson);
  if (aboutOthers || hypothesis.relative)
    features[`logic:family:${Boolean(hypothesis.relative)}:${aboutOthers}`] = 1;
  return features;
}

/** Concepts with their direction and assertion, values against thresholds, and dates against windows. */
export const exactLogicFeatures: FeatureGroup = {
  name: 'exact-logic',
  compute: (query, candidates) => candidates.map((placed) => describe(query, placed)),
};
