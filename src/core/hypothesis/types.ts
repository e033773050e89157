import type { Sex } from '../chart/types.ts';
import type { Constraint } from '../quantities/types.ts';
import type { Concept } from '../terminology/types.ts';
import type { Span } from '../text/types.ts';
import type { Word } from '../text/words.ts';
import type { TimeWindow } from '../time/types.ts';

/** Its span is in the hypothesis's `statement`. */
interface ConditionBase extends Span {
  /** Asked to be absent: "dyspnea without chest pain". */
  negated: boolean;
  /** About now, so that the newest word on it wins. Otherwise once true is always true. */
  current: boolean;
  window: TimeWindow | null;
}

export interface ConceptCondition extends ConditionBase {
  kind: 'concept';
  concept: Concept;
  /** Asked to be still to come, so that having had it does not count. */
  planned: boolean;
  /** Asked to be something that the patient does not tolerate. */
  allergy: boolean;
  /** The value that shows it: a potassium above normal for hyperkalemia. */
  shownBy: Constraint | null;
  /** Where it is only the setting of what is asked, as in "flare of lupus": an index into `EVENTS`. */
  event?: number;
}

export interface ValueCondition extends ConditionBase {
  kind: 'value';
  constraint: Constraint;
  /** The threshold for the other sex, where `constraint` is for one. */
  forOtherSex?: Constraint;
  /** The threshold for patients who have the concept `given`. */
  instead?: { given: string; constraint: Constraint };
}

export interface SexCondition extends ConditionBase {
  kind: 'sex';
  sex: Sex;
}

/** One thing that exact logic can look for. */
export type Condition = ConceptCondition | ValueCondition | SexCondition;

/** A number is the index of a condition. `phrase` joins the parts of one idea: "surgery for cancer". */
export type Logic =
  | number
  | {
      operator: 'all' | 'any' | 'phrase';
      parts: Logic[];
      /** The later parts are examples of the first, so that whatever denies it denies them. */
      hasExamples?: true;
    };

/** An exception that turns on the patient's state, not on the kind of thing: "unless treated and stable". */
export interface Proviso {
  text: string;
  /** What it allows: a low dose, a short course, tablets, or a state that is mild or under control. */
  kind: 'dose' | 'course' | 'oral' | 'state';
  /** The doses or values that are allowed: "except prednisone up to 10 mg". */
  limits: Constraint[];
  /** What those doses are of. */
  drugs: string[];
}

/** How a hypothesis was understood. */
export interface Hypothesis {
  text: string;
  /** The text, without a negation that covers all of it. Everything below is about this. */
  statement: string;
  /** Whether the text denies the statement: "No prior chemotherapy". */
  negated: boolean;
  conditions: Condition[];
  logic: Logic;
  /** Concepts that do not count: "except basal cell carcinoma". */
  exceptions: Concept[];
  /** Ways of giving a drug that do not count: "inhaled", "adjuvant". */
  exceptedSettings: string[];
  proviso: Proviso | null;
  /** Body parts named beside the conditions. */
  sites: string[];
  windows: TimeWindow[];
  current: boolean;
  /** Set where it is about the patient's family; `degree` is the furthest that counts. */
  relative: { degree: number | null; relations: string[]; orSelf: boolean } | null;
  /** Whether it asks for an allergy, a plan, a suspicion or something stopped, rather than the thing itself. */
  asks: { allergy: boolean; hypothetical: boolean; uncertain: boolean; stopped: boolean };
  /** Its content words, without the filler of criteria. */
  words: Word[];
  /** The words that no condition or window accounts for. With none, exact logic has read all of it. */
  unread: Word[];
  /** Those of them that follow an "or" by themselves: a way for it to hold that exact logic cannot see. */
  unreadAlternative: Word[];
}
