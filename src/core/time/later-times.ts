import { pattern } from '../quantities/scan.ts';
import type { Span } from '../text/types.ts';
import type { TimeMention, TimeWindow } from './types.ts';

type Asked = TimeWindow['kind'] | undefined;

/** How a thing was taken. Any other word between it and its last day may bring in something else. */
const REGIMEN = String.raw`(?:[\s\d./-]|\b(?:mg|mcg|iv|po|sc|q\d*\w?|x\d*|every|for|daily|weekly|monthly|days?|weeks?|months?|years?|cycles?|use|therapy|infusions?|injections?)\b){0,40}?`;
const JOINT = String.raw`[,;(]\s?(?:(?:and|with|which|s?he|her|his|was|the) )*|\s(?:and|with) (?:(?:her|his|the|was) )?`;
const LINK = String.raw`(?:[: ]+(?:was|given|taken|received|back|in|on|about|around))*[: ]*$`;
const ENDS = String.raw`(?:last|final) (?:dose|cycle|infusion|injection|treatment|taken|given)|completed|finished|ended|stopped|discontinued|quit`;
const RECURS = String.raw`last(?: (?:one|episode|attack|flare|used?|drink))?|most recent(?:ly)?(?: one| episode)?|again|(?:a )?recurrence|recurred`;
const ABSENT = String.raw`(?:now )?(?:sober|clean|abstinent|in (?:\w+ ){0,2}remission|NED|\w+[ -]free)(?: since)?`;

const ENDED = pattern('')`^${REGIMEN}(?:${JOINT})(?:${ENDS})${LINK}|^${REGIMEN}(?:until|through) $`;
const RECURRED = pattern('')`^${REGIMEN}(?:${JOINT})(?:${RECURS})${LINK}`;
const GONE = pattern('')`^${REGIMEN}(?:${JOINT})${ABSENT}${LINK}`;
const RANGE = /^\s?(?:-|–|to|until|through)\s?$/i;
const LISTED = /^(?:,| and|, and) (?:in |on )?$/i;
/** "2019 MI, 2021 stroke" lists events, not the dates of one. */
const CLOSES = /^\s?(?:$|[.,;)]|and\b)/i;

export const asLast = (mention: TimeMention): TimeMention => ({ ...mention, kind: 'point', isLast: true });

/** The last day of a thing that has no other date: "rituximab, last dose in March", "alcohol dependence, sober since 2019". */
export function lastTimeAfter(
  text: string,
  mentions: readonly TimeMention[],
  { end }: Span,
  asked: Asked,
): TimeMention | undefined {
  const next = mentions.find(({ start }) => start >= end);
  if (!next || (asked !== 'within' && asked !== 'before')) return undefined;
  const between = text.slice(end, next.start);
  // An illness that was last seen in March may have begun at any time before.
  const isLast =
    ENDED.test(between) || (asked === 'within' && (RECURRED.test(between) || GONE.test(between)));
  return isLast ? asLast(next) : undefined;
}

/** Follows a time to the end of its course, or to the last recurrence: "January to April", "in 2015 and again in May". */
export function withLaterTimes(
  text: string,
  mentions: readonly TimeMention[],
  first: TimeMention,
  asked: Asked,
): TimeMention {
  let last = first;
  let isOrdered = true;
  for (const next of mentions.filter(({ start }) => start >= first.end)) {
    const between = text.slice(last.end, next.start);
    const isListed = LISTED.test(between) && CLOSES.test(text.slice(next.end));
    if (!isListed && ![RANGE, ENDED, RECURRED].some((link) => link.test(between))) break;
    last = next;
    isOrdered &&= !isListed;
  }
  if (last === first) return first;
  if (isOrdered && asked === 'within') return asLast(last);
  // "At least 3 months ago" may ask for the first dose or the last.
  return first.kind === 'since' && asked !== 'before' ? first : { ...first, kind: 'point', until: last };
}
