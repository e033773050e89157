import states from '../../../resources/rules/passing-states.json' with { type: 'json' };
import type { ConditionMatch } from '../matching/types.ts';
import type { Query } from '../pipeline/system.ts';
import { isKindOf } from '../terminology/kinds.ts';
import { timeFor } from '../time/time-for.ts';
import { setAside, timelyMatches, unjudged, type Labelled } from './labelled.ts';

const FRESH =
  /\b(?:new|acute|another|again|second|third|recurrent|repeat|re-?do|admitted|present(?:s|ed|ing)|today|yesterday|ruled in|POD)\b/i;
const OF_AN_EVENT = /discharge|admission|emergency|operati|procedure/i;

/** "Follow-up for his stroke" is dated by its note alone. If the chart dates a stroke earlier, it is likely that one. */
export function dropRetold(
  items: readonly Labelled[],
  { hypothesis, sentences, match, terminology }: Query,
): void {
  const isEvent = ({ concept, stance, condition }: ConditionMatch) =>
    stance === 'supports' &&
    hypothesis.conditions[condition]!.window?.kind === 'within' &&
    states.events.some((id) => concept && isKindOf(concept, id, terminology));

  for (const item of unjudged(items, 'entails')) {
    const { note, sentence } = item.placed;
    const timely = timelyMatches(item);
    const isUndated = (one: ConditionMatch) =>
      isEvent(one) && !timeFor(sentence.text, sentence.analysis.times, one);
    if (!timely.length || !timely.every(isUndated)) continue;
    if (FRESH.test(sentence.text) || OF_AN_EVENT.test(note.type ?? note.name)) continue;
    const wasBefore = ({ concept }: ConditionMatch) =>
      sentences.some((placed) =>
        match(placed).matches.some(
          (other) =>
            isEvent(other) &&
            other.window?.satisfied === false &&
            isKindOf(other.concept!, concept!, terminology),
        ),
      );
    if (timely.every(wasBefore)) setAside(item, 'date', 'no date of its own: it may be the earlier one');
  }
}
