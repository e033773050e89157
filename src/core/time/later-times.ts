import { after, pattern } from '../quantities/scan.ts';
import type { Span } from '../text/types.ts';
import type { TimeMention, TimeWindow } from './types.ts';

type Asked = TimeWindow['kind'] | undefined;

/** How a thing was taken. Any other word between it and its last day may bring in something else. */
const REGIMEN = String.raw`(?:\/[a-z]+){0,3}(?:[\s\d./-]|\b(?:(?:is|was|has been) )?(?:now )?(?:discontinued|stopped|ceased|held|on hold)(?=[,;])|\b(?:mg|mcg|iv|po|sc|q\d*\w?|x\d*|every|for|daily|weekly|monthly|days?|weeks?|months?|years?|cycles?|use|therapy|infusions?|injections?|shots?|pens?|most|nightly|bid|tid|prn|twice|other)\b){0,40}?`;
const JOINT = String.raw`[,;(]\s?(?:(?:and|with|which|s?he|her|his|my|I|was|the|both|all|took|had|received) )*|\s(?:and|with|-|–) (?:(?:her|his|the|was) )?`;
const LINK = String.raw`(?:[: ]+(?:was|given|taken|received|back|in|on|about|around|at|the|end of|early|mid|late))*[: -]*$`;
export const DOSE = String.raw`(?:dose|cycle|infusion|injection|treatment|shot|jab|pen|tablet|pill|capsule|fraction|session|exposure|course|burst)`;
/** These may stand between "last" and "dose" without naming a drug. */
export const KIND_OF_DOSE = String.raw`(?:maintenance|loading|weekly|monthly|known|documented|full|iv|sc|oral|depot)`;
export const TAKEN = String.raw`(?:taken|took|given|received|injected|infused|dosed|administered|had)`;
const ENDS = String.raw`(?:last|final|most recent) (?:${KIND_OF_DOSE} )?${DOSE}|last ${TAKEN}(?: it)?|complet(?:ed|ing)|finish(?:ed|ing)|end(?:ed|ing)|
  stopped|discontinued|ceased|quit|ran out|off(?: it| this)?(?: since)?|(?:none|not taken) since`;
const RECURS = String.raw`last(?: (?:one|episode|attack|flare|used?|drink))?|most recent(?:ly)?(?: one| episode)?|again|(?:a )?recurrence|recurred`;
const ABSENT = String.raw`(?:(?:now|remains|has been) )?(?:cured(?: (?:by|with) \w+)?|sober|clean|abstinent|in (?:\w+ ){0,2}remission|NED|\w+[ -]free|free of \w+|
  (?:no|without) (?:(?:evidence|signs?) of )?(?:disease|recurrence|relapse))(?: since(?: [a-z-]+){0,3}?)?`;

const REASON = String.raw`(?: (?:was |is )?(?:stopped |held |discontinued )?(?:for|because of)(?: [a-z]+){1,2}(?=[,;]))?`;

const ENDED = pattern(
  '',
)`^${REGIMEN}${REASON}(?:${JOINT})(?:${ENDS})${LINK}|^${REGIMEN}(?:for (?:h(?:is|er) )?[a-z]+ )?(?:until|through) (?:(?:early|mid|late)[ -])?$`;
const RECURRED = pattern('')`^${REGIMEN}(?:${JOINT})(?:${RECURS})${LINK}`;
const GONE = pattern('')`^${REGIMEN}(?:(?:is )?in (?:\w+ ){0,2}remission)?(?:${JOINT})${ABSENT}${LINK}`;
/** The state may follow its length: "five years sober". */
const STATE_AFTER = /^(?:sober|clean|abstinent|in remission|\w+-free)\b/i;
const RANGE = /^\s?(?:-|–|to|until|through)\s?(?:(?:early|mid|late)[ -])?$/i;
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
  const state = STATE_AFTER.exec(after(text, next.end, 24))?.[0] ?? '';
  const isLast =
    ENDED.test(between) || (asked === 'within' && (RECURRED.test(between) || GONE.test(between + state)));
  return isLast ? asLast(next) : undefined;
}

/** Follows a time to the end of its course, or to the last recurrence: "January to April", "in 2015 and again in May". */
export function withLaterTimes(
  text: string,
  mentions: readonly TimeMention[],
  nearest: TimeMention,
  asked: Asked,
): TimeMention {
  const opening = mentions.findLast(({ end }) => end <= nearest.start);
  const first = opening && RANGE.test(text.slice(opening.end, nearest.start)) ? opening : nearest;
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
