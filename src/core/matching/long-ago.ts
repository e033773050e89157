// What a sentence itself dates to over a year before it was written.
import states from '../../../resources/rules/passing-states.json' with { type: 'json' };
import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Mention } from '../chart/types.ts';
import type { ConceptCondition } from '../hypothesis/types.ts';
import { isKindOf } from '../terminology/kinds.ts';
import type { Terminology } from '../terminology/types.ts';
import type { Span } from '../text/types.ts';
import { daysBetween } from '../time/days.ts';
import { timeFor } from '../time/time-for.ts';
import { dayOf } from './timing.ts';
import type { Subject, Undated } from './types.ts';

const LONG_AGO_DAYS = 365;
const TREATED =
  /^\)?,? (?:(?:which|that|and) (?:was )?)?(?:(?:\w+ly )?(?:treated|managed) (?:with|by)|requiring|required) /i;
const GOES_ON =
  /\b(?:now|current|today|recent|this|since|again|still|ongoing|chronic|persist|continu|remain|relaps|recur|maintenance|suppress|long-term|start|cycle)/i;
const ASKS_RECENT =
  /(?<!\bmost )\brecent(?:ly)?\b(?:(?!\b(?:history|prior|previous|any|known)\b)[^;.()]|(?<=recent )history)*$/i;
const OR_PAST =
  /\b(?:past|previous|prior|remote|old|history)(?: or|,|\/) ?recent|\brecent(?: or|,|\/) ?(?:past|previous|prior|remote|old)\b/i;

function isLongAgo(placed: PlacedSentence, span: Span): boolean {
  const day = dayOf(placed, span);
  return day !== null && daysBetween(day, placed.written!) > LONG_AGO_DAYS;
}

/**
 * The date in "lymphoma in 2012, treated with chemotherapy", which is that of the course too. A later date is left
 * alone, since the course may have run on.
 */
export function oldIllnessDate(
  match: Undated,
  placed: PlacedSentence,
  terminology: Terminology,
): Span | undefined {
  const { concept, stance, start } = match;
  const { text, analysis } = placed.sentence;
  const date = analysis.times.at(-1);
  if (!concept || stance === 'refutes' || !date || date.end > start) return;
  if (!TREATED.test(text.slice(date.end).replace(/\s+/g, ' ')) || GOES_ON.test(text.slice(date.end))) return;
  const isCourse = states.courses.some((id) => isKindOf(concept, id, terminology));
  return isCourse && !timeFor(text, analysis.times, match) && isLongAgo(placed, date) ? date : undefined;
}

/** An event of years ago is no recent one, and an infection of then is no active one. */
export function isLongOver(
  mention: Mention,
  placed: PlacedSentence,
  { start, window, current }: ConceptCondition,
  { hypothesis: { statement }, terminology }: Subject,
): boolean {
  if (window || mention.assertion.negated) return false;
  const isKind = (id: string) => isKindOf(mention.concept, id, terminology);
  const asksRecent = ASKS_RECENT.test(statement.slice(0, start)) && !OR_PAST.test(statement);
  const passes = asksRecent
    ? states.events.some(isKind) || isKind('infection')
    : current && isKind('infection');
  return (
    passes &&
    !states.lasting.some(isKind) &&
    !GOES_ON.test(placed.sentence.text) &&
    isLongAgo(placed, mention)
  );
}
