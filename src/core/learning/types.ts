import type { Features } from '../classifiers/types.ts';
import type { Label, LabelScores } from '../pipeline/types.ts';

/** One sentence against one hypothesis, with all that learning needs of it. Plain JSON. */
export interface Pair {
  /** The system's own. */
  features: Features;
  terms: Features;
  /** What the shipped weights say, about the hypothesis's affirmative statement. */
  shipped: LabelScores;
}

export interface LabelledPair extends Pair {
  /** About the hypothesis's affirmative statement. */
  label: Label;
  /** 1 for a person's own mark. */
  weight: number;
}

export interface Anchor extends Pair {
  /** One that was drawn by chance stands for so many sentences of its chart. */
  standsFor?: number;
}

/** What one chart teaches about one hypothesis. */
export interface Lesson {
  /** Its wording, folded. */
  hypothesis: string;
  labelled: LabelledPair[];
  /** Sentences that nobody corrected. They hold the model to what it said, since people mostly mark its mistakes. */
  anchors: Anchor[];
}

/** Long work that yields wherever it may be interrupted. */
export type Steps<Result> = Generator<void, Result>;

/** The first three are the variances of a prior around the shipped weights: how freely each kind of weight moves. */
export interface RefitSettings {
  /** The system's own features, for all hypotheses. */
  shared: number;
  /** One hypothesis's intercept, and its trust in the shipped weights. */
  trust: number;
  /** One hypothesis's words and concepts. */
  terms: number;
  /** The weight of each sentence that an anchor stands for, against a person's label. */
  anchor: number;
  /** The shipped weights start as if they had been right so many times for each hypothesis. */
  credit: number;
  passes: number;
}

export interface CurvePoint {
  labels: number;
  f1: number;
}

export type Trend = 'too-few' | 'rising' | 'flat';

export interface ThresholdPoint {
  threshold: number;
  f1: number;
  added: number;
}
