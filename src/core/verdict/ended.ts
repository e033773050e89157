import type { PlacedSentence } from '../chart/place-sentences.ts';
import { isDrug } from '../hypothesis/condition-kinds.ts';
import type { ConditionMatch } from '../matching/types.ts';
import type { Query } from '../pipeline/system.ts';
import { isKindOf } from '../terminology/kinds.ts';
import { timeFor } from '../time/time-for.ts';
import { setAside, timelyMatches, unjudged, type Labelled } from './labelled.ts';

const IN_USE =
  /\b(?:tak(?:es|ing|e)|took|us(?:es|ing)|(?:is|remains|still|now|back|currently) on|continu\w+|(?:re)?start\w*|resum\w+|beg[au]n|refill\w*|receiv\w+|given|gave|administered|prescribed|today)\b|\d ?(?:mg|mcg|units?)\b/i;

const showsUse = ({ sentence }: PlacedSentence) =>
  sentence.sectionKind === 'medications' || IN_USE.test(sentence.text);

/**
 * A drug is still talked about after its last dose. Once the chart has ended it before a window, only a sign of
 * use puts it inside.
 */
export function dropEnded(items: readonly Labelled[], query: Query): void {
  const { hypothesis, sentences, match, terminology } = query;
  const isAskedDrug = ({ concept, condition, obstacle }: ConditionMatch) => {
    const asked = hypothesis.conditions[condition]!;
    return Boolean(concept) && !obstacle && isDrug(asked) && asked.window?.kind === 'within';
  };
  function hasEnded(said: ConditionMatch): boolean {
    const isIt = (other: ConditionMatch) =>
      isAskedDrug(other) && isKindOf(other.concept!, said.concept!, terminology);
    const last = sentences.findLast((placed) =>
      match(placed).matches.some(
        (other) => isIt(other) && (other.stopped ? other.window?.satisfied === false : showsUse(placed)),
      ),
    );
    return last !== undefined && match(last).matches.every((other) => !isIt(other) || other.stopped);
  }

  for (const item of unjudged(items, 'entails')) {
    const { text, analysis } = item.placed.sentence;
    const timely = timelyMatches(item);
    const isHearsay = (one: ConditionMatch) =>
      isAskedDrug(one) && !timeFor(text, analysis.times, one) && hasEnded(one);
    if (timely.length > 0 && !showsUse(item.placed) && timely.every(isHearsay))
      setAside(item, 'date', 'no date of its own, and the drug was stopped before');
  }
}
