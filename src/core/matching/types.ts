import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Chart } from '../chart/types.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import type { Label, Reason } from '../pipeline/types.ts';
import type { Quantity } from '../quantities/types.ts';
import type { Terminology } from '../terminology/types.ts';
import type { Span } from '../text/types.ts';
import type { WindowCheck } from '../time/check-window.ts';
import type { Day } from '../time/types.ts';

/** What exact logic works on. */
export interface Subject {
  hypothesis: Hypothesis;
  chart: Chart;
  sentences: PlacedSentence[];
  terminology: Terminology;
  asOf: Day;
}

/**
 * How what the sentence names stands to what the condition asks for. `omitted`: a list that lacks it. `rival`: it
 * rules it out. `admitted`: it is the reason for a stay in hospital.
 */
export type Relation = 'same' | 'narrower' | 'broader' | 'rival' | 'value' | 'sex' | 'omitted' | 'admitted';

export type Stance = 'supports' | 'refutes' | 'open';

/** Why a mention settles nothing. */
export type Obstacle =
  | 'otherPerson'
  | 'uncertain'
  | 'hypothetical'
  | 'allergy'
  | 'excepted'
  | 'otherSide'
  | 'otherTime'
  | 'otherCancer'
  | 'noMore';

/** What one place in a sentence says of one condition. Its span is in the sentence. */
export interface ConditionMatch extends Span {
  condition: number;
  relation: Relation;
  /** Time aside: see `window`. */
  stance: Stance;
  obstacle?: Obstacle;
  concept?: string;
  quantity?: Quantity;
  stopped?: boolean;
  historical?: boolean;
  /** When it held: the date beside it, or else the day on which it was first written. */
  day: Day | null;
  window?: WindowCheck;
  reasons: Reason[];
}

export type Undated = Omit<ConditionMatch, 'condition' | 'day' | 'window'>;

export interface SentenceMatch {
  matches: ConditionMatch[];
  /** The hypothesis's window against the sentence as a whole, where no condition matched. */
  window?: WindowCheck;
  /** Set where exact logic has read all that is asked and all that is said, so that no model is needed. */
  decided?: Label;
}
