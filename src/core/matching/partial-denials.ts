import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import type { ConditionMatch } from './types.ts';

/**
 * Leaves out the denials that the sentence itself limits to other things: "off vasopressin, still on norepinephrine"
 * denies no vasopressor, and "no allergies other than penicillin" no allergy to that.
 */
export function withoutPartialDenials(
  matches: ConditionMatch[],
  { sentence }: PlacedSentence,
  { conditions }: Hypothesis,
): ConditionMatch[] {
  if (matches.length < 2) return matches;
  const cue = sentence.text.search(WORDING.exception);
  const exceptsAsked =
    cue > 0 &&
    matches.some(
      ({ start, relation, obstacle }) => start > cue && relation !== 'broader' && obstacle !== 'excepted',
    );
  return matches.filter(({ concept, stance, condition, end }) => {
    if (!concept || stance !== 'refutes' || conditions[condition]!.negated) return true;
    const affirmed = matches.filter(
      (other) =>
        other.condition === condition &&
        other.concept &&
        other.stance === 'supports' &&
        other.window?.satisfied !== false,
    );
    const leavesOne = affirmed.length > 0 && affirmed.every((other) => other.concept !== concept);
    return !leavesOne && !(exceptsAsked && end <= cue);
  });
}
