import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Classifier, Features } from '../classifiers/types.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import type { LanguageResources } from '../lexical/types.ts';
import type { SentenceMatch, Subject } from '../matching/types.ts';
import type { ChartIndex } from '../retrieval/types.ts';
import type { Terminology } from '../terminology/types.ts';
import type { Day } from '../time/types.ts';
import type { NeuralModels } from './types.ts';

/** What the engine lends to a search. */
export interface SearchContext {
  index: ChartIndex;
  neural: NeuralModels;
  terminology: Terminology;
  /** Only the papers' systems and their baselines ask for it. */
  language?: LanguageResources;
  asOf: Day;
  signal?: AbortSignal;
}

/** One hypothesis asked of one chart. */
export interface Query extends SearchContext, Subject {
  /** What exact logic sees in a sentence. Remembered, so ask freely. */
  match: (sentence: PlacedSentence) => SentenceMatch;
}

export type Retriever = (query: Query) => PlacedSentence[] | Promise<PlacedSentence[]>;

export interface FeatureGroup {
  name: string;
  /** One row for each candidate, in their order. */
  compute(query: Query, candidates: readonly PlacedSentence[]): Features[] | Promise<Features[]>;
}

/** An entailment system is a configuration of the one pipeline. */
export interface System {
  name: string;
  title: string;
  readHypothesis(text: string, terminology: Terminology): Hypothesis;
  retrieve: Retriever;
  groups: readonly FeatureGroup[];
  /** A document-level second stage is a classifier that wraps others. */
  classifier: Classifier;
}
