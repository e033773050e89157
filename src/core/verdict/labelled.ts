import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Features, Prediction } from '../classifiers/types.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import type { ConditionMatch, SentenceMatch } from '../matching/types.ts';
import type { Label, Reason, SentenceJudgment } from '../pipeline/types.ts';

/** A candidate on its way to the verdict. Labels here are about the hypothesis's affirmative statement. */
export interface Labelled {
  placed: PlacedSentence;
  match: SentenceMatch;
  features: Features;
  prediction: Prediction;
  judgment: SentenceJudgment | undefined;
  /** What it counts as. */
  label: Label;
  /** Why it does not count, where it had a label and lost it. */
  setAside?: Reason;
}

const OPPOSITE = { entails: 'contradicts', contradicts: 'entails', neutral: 'neutral' } as const;

/** Turns a label of the hypothesis into one of its statement, and back. */
export const oriented = (label: Label, { negated }: Hypothesis): Label => (negated ? OPPOSITE[label] : label);

export function setAside(item: Labelled, kind: Reason['kind'], text: string): void {
  if (item.label === 'neutral') return;
  item.label = 'neutral';
  item.setAside = { kind, text };
}

/** Whether it names the thing asked for, a kind of it or its value. */
export const isDirect = ({ relation }: ConditionMatch): boolean =>
  relation !== 'broader' && relation !== 'sex';

/** Such a sentence says, in other words, something that the terminology could not tie to a condition. */
export const isUntied = ({ match }: Labelled): boolean =>
  match.matches.every(({ relation }) => relation === 'sex');

export const confidence = ({ judgment, prediction, label }: Labelled): number =>
  judgment ? 1 : prediction.scores[label];

/** The sentences with this label that no person has judged. */
export const unjudged = (items: readonly Labelled[], label: Label): Labelled[] =>
  items.filter((item) => item.label === label && !item.judgment);

/** The day on which it was first written. Undated text sorts before any day. */
export const writtenDay = ({ placed }: Labelled): string => placed.written ?? '';

/** The matches by which it meets a window. */
export const timelyMatches = ({ match }: Labelled): ConditionMatch[] =>
  match.matches.filter(({ stance, window }) => stance === 'supports' && window?.satisfied);
