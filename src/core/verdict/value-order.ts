import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { ConditionMatch } from '../matching/types.ts';
import { daysBetween } from '../time/days.ts';

type Value = ConditionMatch & { placed: PlacedSentence };

const FIRST =
  /\b(?:(?:on|at) (?:arrival|admission|presentation|triage|rooming)|initial(?:ly)?|first reading)\b/i;
const AGAIN =
  /\b(?:repeat(?:ed)?|re-?check(?:ed)?|redraw\w*|retaken|now|(?:on|at) discharge|after rest\w*)\b/i;
/** A value in a problem list may be this much older than its note. */
const LISTED_DAYS = 180;

/** Its place among the values of one day, by its words. */
function turnOf({ placed: { sentence } }: Value): number {
  return Number(AGAIN.test(sentence.text)) - Number(FIRST.test(sentence.text));
}

const isListed = ({ placed: { sentence, written }, day }: Value) =>
  sentence.sectionKind === 'past-history' && day === written;

/** Whether one value of a measure is known to be newer than another. */
export function comesAfter(later: Value, earlier: Value): boolean {
  if (!later.day || !earlier.day) return false;
  if (isListed(later) !== isListed(earlier) && Math.abs(daysBetween(earlier.day, later.day)) <= LISTED_DAYS)
    return isListed(earlier);
  if (later.day !== earlier.day) return later.day > earlier.day;
  return later.placed.note === earlier.placed.note && turnOf(later) > turnOf(earlier);
}
