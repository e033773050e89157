import type { PlacedSentence } from '../chart/place-sentences.ts';
import {
  calibrated,
  predictionsOf,
  type CalibratedParameters,
  type Thresholds,
} from '../classifiers/calibrated.ts';
import type { Model } from '../pipeline/model.ts';
import type { Candidate, Reading } from '../pipeline/read-chart.ts';
import type { Query, System } from '../pipeline/system.ts';
import type { LabelScores } from '../pipeline/types.ts';
import { foldText } from '../text/words.ts';
import { termsOf, unitsOf } from './terms.ts';
import type { Pair } from './types.ts';

/** How many sentences the lessons may add to a search's candidates, and the least that their clues must weigh. */
const [RECALLED, FAINTEST] = [12, 0.1];

/** Every classifier but the default one decides at a half. */
export const thresholdsOf = ({ classifier }: System, { parameters }: Model): Thresholds =>
  classifier === calibrated
    ? (parameters as CalibratedParameters).thresholds
    : { entails: 0.5, contradicts: 0.5, related: 0.5, lead: 0 };

/** The terms are worked out when read, since a hypothesis that nobody has taught needs none. */
export const pairOf = (query: Query, { features, placed }: Candidate, shipped: LabelScores): Pair => ({
  features,
  shipped,
  get terms() {
    return termsOf(placed.sentence, query.match(placed));
  },
});

/** The sentences that share most with the evidence that people marked, whatever the retriever makes of them. */
export function recalled({ hypothesis, sentences }: Query, { taught }: Model): Set<PlacedSentence> {
  const clues = taught?.clues(foldText(hypothesis.text));
  if (!clues?.size) return new Set();
  const scored = sentences.map((placed) => {
    const units = unitsOf(placed.sentence);
    const sum = units.reduce((total, { name }) => total + (clues.get(name) ?? 0), 0);
    return { placed, score: sum / Math.sqrt(units.length || 1) };
  });
  // Newest first among equals: the last word on a drug matters most.
  const best = scored
    .filter(({ score }) => score >= FAINTEST)
    .reverse()
    .sort((a, b) => b.score - a.score);
  return new Set(best.slice(0, RECALLED).map(({ placed }) => placed));
}

/** The reading with the model's lessons laid over its system's classifier. `conclude` takes it like any other. */
export function withLessons(reading: Reading, model: Model): Reading {
  const { system, query, candidates } = reading;
  const { taught } = model;
  if (!taught) return reading;
  const [hypothesis, thresholds] = [foldText(query.hypothesis.text), thresholdsOf(system, model)];
  const predict = (parameters: unknown) => {
    const shipped = system.classifier.predict(parameters, candidates);
    return predictionsOf(
      shipped.map(({ scores }, i) => taught.scores(hypothesis, pairOf(query, candidates[i]!, scores))),
      thresholds,
      // What the lessons took from a sentence may still be worth a look, so they only ever add to its relevance.
      (scores, i) => Math.max(shipped[i]!.relevance, 1 - scores.neutral),
    );
  };
  return { ...reading, system: { ...system, classifier: { ...system.classifier, predict } } };
}
