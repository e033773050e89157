import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Mention } from '../chart/types.ts';
import type { ConceptCondition, Hypothesis } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import { typicalValue } from '../quantities/intervals.ts';
import type { Constraint } from '../quantities/types.ts';
import { daysBetween } from '../time/days.ts';
import type { Day } from '../time/types.ts';
import type { Obstacle, Undated } from './types.ts';

const TO_COME = /\b(?:plan\w*|schedul\w+|booked|will|upcoming|await\w*|listed|pending|next|staged|due)\b/i;
const FOR_NOW = /\b(?:acute|active|current|new|recurrent|interval|ongoing)\s(?:\w+\s)?$/i;
const NO_MORE = /\b(?:further|more)\s(?:\w+\s)?$/i;
const SINCE = /^(?: \w+)? (?:since|again)\b/i;
const PAUSED = /\b(?:to|will) (?:be )?(?:resum|restart)/i;

/**
 * Whether a mention speaks of another time than the one asked about. A past operation is no planned one, "no acute
 * bleed" and "no bleed since" deny no history of bleeding, and a drug that is paused has not been given up.
 */
export function timeObstacle(
  { assertion, start, end }: Mention,
  text: string,
  { current, window, planned }: ConceptCondition,
  { statement, asks, unread, logic }: Hypothesis,
): Obstacle | undefined {
  const lead = text.slice(0, start);
  const deniesEver = assertion.negated && !current && !window;
  // "None since the relapse" may well deny "chemotherapy for metastatic disease".
  const isNarrowed = unread.length > 0 || (typeof logic !== 'number' && logic.operator === 'phrase');
  if (deniesEver && !isNarrowed && (NO_MORE.test(lead) || SINCE.test(text.slice(end)))) return 'noMore';
  let isOther: unknown;
  if (assertion.negated)
    isOther =
      (deniesEver && WORDING.ever.test(statement) && FOR_NOW.test(lead)) ||
      (planned
        ? assertion.historical
        : !current && !asks.hypothetical && /plan/i.test(assertion.hypothetical ?? ''));
  else if (planned) isOther = !TO_COME.test(text) && !/^(?:for|to|in)\b/i.test(assertion.hypothetical ?? '');
  else isOther = current && /^(?:h[eo]ld|on hold|paus)/i.test(assertion.stopped ?? '') && PAUSED.test(text);
  return isOther ? 'otherTime' : undefined;
}

/** For so long a state shows that the one which follows it has not come. */
const UNCHANGED_DAYS = 365;

export const isRecent = ({ written }: PlacedSentence, asOf: Day): boolean =>
  written !== null && daysBetween(written, asOf) <= UNCHANGED_DAYS;

/** A stage, a size or a dose from years ago does not refute a higher one. */
export const mayHaveAdvanced = (
  { stance, quantity }: Undated,
  { measure, interval }: Constraint,
  placed: PlacedSentence,
  asOf: Day,
): boolean =>
  (measure === 'cancer-stage' || measure === null) &&
  stance === 'refutes' &&
  placed.written !== null &&
  !isRecent(placed, asOf) &&
  typicalValue(quantity!.interval) < (interval.low?.value ?? 0);
