import type { ConceptKind, ConceptMatch } from '../terminology/types.ts';
import type { Span } from '../text/types.ts';

export const MODIFIERS = [
  'negated',
  'uncertain',
  /** Conditional, planned, ordered, advised, offered or a risk: it has not happened. */
  'hypothetical',
  'historical',
  /** Discontinued, held, quit or resolved: it was true, and is no longer. */
  'stopped',
  'allergy',
  'otherPerson',
] as const;
export type Modifier = (typeof MODIFIERS)[number];

/** The cue behind each modifier that applies: words of the sentence, or the section. Empty means affirmed. */
export type Assertion = Partial<Record<Modifier, string>>;

/** A concept that a sentence names. */
export interface Term extends ConceptMatch {
  kind: ConceptKind;
}

/** Answers for any span of one sentence, a concept's or a plain word's. */
export type AssertionReader = (span: Span) => Assertion;
