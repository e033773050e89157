import type { Label, LabelScores } from '../pipeline/types.ts';
import { fitRegression, probabilities, type Weights } from './logistic-regression.ts';
import type { Classifier, Example, Prediction } from './types.ts';

/** The probability from which a label is given, or a neutral sentence is called related. */
export interface Thresholds {
  entails: number;
  contradicts: number;
  related: number;
  /** In place of `LEAD`. */
  lead?: number;
}

export interface CalibratedParameters {
  labels: Weights;
  /** Null where no example said whether it was relevant. */
  relevance: Weights | null;
  thresholds: Thresholds;
}

/** The order of the classes in `labels`. */
const CLASSES: readonly Label[] = ['neutral', 'entails', 'contradicts'];
const RIDGE = 2;

/** For calibrated probabilities, F1 peaks at a threshold of half its best value. `related` was chosen on development data. */
const THRESHOLDS = { entails: 0.38, contradicts: 0.36, related: 0.5 };

/** A weak sentence may join a verdict, but not make one: the best must clear its threshold by this much. */
const LEAD = 0.1;

/** The feature of a sentence that names a qualified concept: 1 where it shows the qualifier, and -1 where not. */
export const QUALIFIER = 'qualifier:shown';
/** What is left of such a sentence's chance to entail: under the threshold, but within reach of a lesson. */
export const UNSHOWN = 0.2;

/** The labels of one chart's candidates, whether their scores are shipped or taught. */
export function decide(all: readonly LabelScores[], { lead = LEAD, ...thresholds }: Thresholds): Label[] {
  const led = (label: 'entails' | 'contradicts') =>
    all.some((scores) => scores[label] >= thresholds[label] + lead);
  const given = { entails: led('entails'), contradicts: led('contradicts') };
  return all.map((scores) => {
    const stronger = scores.entails >= scores.contradicts ? 'entails' : 'contradicts';
    return given[stronger] && scores[stronger] >= thresholds[stronger] ? stronger : 'neutral';
  });
}

export function predictionsOf(
  all: readonly LabelScores[],
  thresholds: Thresholds,
  relevanceOf: (scores: LabelScores, at: number) => number,
): Prediction[] {
  return decide(all, thresholds).map((label, i) => {
    const scores = all[i]!;
    const relevance = relevanceOf(scores, i);
    return { label, scores, relevance, related: label === 'neutral' && relevance >= thresholds.related };
  });
}

function fitRelevance(examples: readonly Example[]): Weights | null {
  const marked = examples.filter((example) => example.relevant !== undefined);
  const observations = marked.map((example) => ({ ...example, outcome: Number(example.relevant) }));
  return marked.length ? fitRegression(observations, { classes: 2, ridge: RIDGE }) : null;
}

/** The default system's classifier: one regression for the label, and one for being on the topic. */
export const calibrated: Classifier<CalibratedParameters> = {
  fit(hypotheses) {
    const examples = hypotheses.flat();
    const observations = examples.map((example) => ({ ...example, outcome: CLASSES.indexOf(example.label) }));
    return {
      labels: fitRegression(observations, { classes: CLASSES.length, ridge: RIDGE }),
      relevance: fitRelevance(examples),
      thresholds: THRESHOLDS,
    };
  },

  predict({ labels, relevance, thresholds }, instances) {
    const all = instances.map(({ features }) => {
      const [neutral, entails, contradicts] = probabilities(labels, features) as [number, number, number];
      const doubted = features[QUALIFIER] === -1 ? entails * (1 - UNSHOWN) : 0;
      return { entails: entails - doubted, contradicts, neutral: neutral + doubted };
    });
    return predictionsOf(all, thresholds, (scores, i) =>
      relevance ? probabilities(relevance, instances[i]!.features)[1]! : 1 - scores.neutral,
    );
  },
};
