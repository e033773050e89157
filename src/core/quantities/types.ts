import type { Span } from '../text/types.ts';

export interface Bound {
  value: number;
  inclusive: boolean;
}

/** An exact value has equal, inclusive bounds; ">60" has only a low one. */
export interface Interval {
  low?: Bound;
  high?: Bound;
}

/** A value that a note states. Its span covers the name and the value. */
export interface Quantity extends Span {
  /** An id of `resources/rules/measures.json`, or null for a number with a unit but no known name ("2 cm"). */
  measure: string | null;
  interval: Interval;
  /** `normal` for a result that is only said to be normal. */
  unit: string | null;
  referenceRange?: { low?: number; high?: number };
  /** The laboratory's flag or the writer's word ("elevated at 39"). */
  flag?: 'high' | 'low';
  /** For a dose: how often it is taken in a day. */
  perDay?: number;
}

/** What a hypothesis asks of a value. Its span covers the name and the threshold. */
export interface Constraint extends Span {
  measure: string | null;
  interval: Interval;
  /** A unit, or `ULN` or `LLN` for multiples of a limit of normal, or `normal` for the range between them. */
  unit: string | null;
  /** It asks for a value outside the interval ("abnormal TSH"). */
  outside?: boolean;
  /** Set on constraints that share one span ("BP > 140/90"): whether `any` of them or `all` must hold. */
  needs?: 'any' | 'all';
  /** It holds only for patients of this sex (">470 ms in women"). The span covers the word that says so. */
  sex?: 'female' | 'male';
}

export interface Comparison {
  /** Null where the value does not settle it, as ">60" against "≥ 90". */
  satisfied: boolean | null;
  /** For the evidence card: "2.3 > 1.8 mg/dL (1.5 × ULN)". */
  why: string;
}
