import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Mention } from '../chart/types.ts';
import type { ConceptCondition, Hypothesis } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import { typicalValue } from '../quantities/intervals.ts';
import type { Constraint } from '../quantities/types.ts';
import { daysBetween } from '../time/days.ts';
import type { Day } from '../time/types.ts';
import type { Obstacle, Undated } from './types.ts';

const TO_COME =
  /\b(?:plan\w*|schedul\w+|booked|will|upcoming|await\w*|listed|pending|next|staged|due(?! to (?!have|undergo|start)))\b/i;
const DONE = /\b(?:(?:was|were|been) (?:performed|done|completed|carried out)|underwent|went ahead)\b/i;
const TURNED_DOWN = /\b(?:declin|refus|cancel|need|requir|indicat)/i;
const CLAUSE_BREAK =
  /;|,(?! (?:now |which is )?(?:plann|schedul|booked|due|pending))|\b(?:and|but) (?=(?:s?he |they )?(?:will|is|was|has)\b)/i;
const FOR_NOW = /\b(?:acute|active|current|new|recurrent|interval|ongoing)\s(?:\w+\s)?$/i;
const NO_MORE = /\b(?:further|more)\s(?:\w+\s)?$/i;
const SINCE = /^(?: \w+)? (?:since|again)\b/i;
const HELD = /^(?:h[eo]ld|on hold|paus)/i;
const RESUMES = /\b(?:to|will) (?:be )?(?:resum|restart)/i;

/** Whether it says that a treatment is, or is not, still to come. "Not on chemotherapy" says neither. */
function speaksOfPlan({ assertion, start, end }: Mention, text: string): boolean {
  const clause = text.slice(0, end).split(CLAUSE_BREAK).at(-1)! + text.slice(end).split(CLAUSE_BREAK)[0]!;
  const { negated, historical, hypothetical } = assertion;
  if (negated)
    return !historical && (Boolean(hypothetical) || TO_COME.test(clause) || TURNED_DOWN.test(clause));
  if (/cancel/i.test(text) && !/resched|rebook/i.test(text)) return false;
  if (DONE.test(clause) || (/\bhad (?:\w+ ){0,2}$/i.test(text.slice(0, start)) && !hypothetical))
    return false;
  return TO_COME.test(clause) || /^(?:for|to|in)\b/i.test(hypothetical ?? '');
}

/**
 * Whether a mention speaks of another time than the one asked about. A past operation is no planned one, "no acute
 * bleed" and "no bleed since" deny no history of bleeding, and a drug that is paused has not been given up.
 */
export function timeObstacle(
  mention: Mention,
  text: string,
  { current, window, planned }: ConceptCondition,
  { statement, asks, unread, logic }: Hypothesis,
): Obstacle | undefined {
  if (planned) return speaksOfPlan(mention, text) ? undefined : 'otherTime';
  const { assertion, start, end } = mention;
  if (!assertion.negated)
    return current && HELD.test(assertion.stopped ?? '') && RESUMES.test(text) ? 'otherTime' : undefined;
  if (current) return undefined;

  const lead = text.slice(0, start);
  // "None since the relapse" may well deny "chemotherapy for metastatic disease".
  const isNarrowed = unread.length > 0 || (typeof logic !== 'number' && logic.operator === 'phrase');
  if (!window && !isNarrowed && (NO_MORE.test(lead) || SINCE.test(text.slice(end)))) return 'noMore';
  const deniesPresent = !window && WORDING.ever.test(statement) && FOR_NOW.test(lead);
  const deniesPlan = !asks.hypothetical && /plan/i.test(assertion.hypothetical ?? '');
  return deniesPresent || deniesPlan ? 'otherTime' : undefined;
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
