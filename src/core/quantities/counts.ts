import { MONTH_NAME } from '../time/written-dates.ts';
import { findAmounts } from './amounts.ts';
import { isBound, mapInterval, typicalValue } from './intervals.ts';
import { isPlausible, likelyUnits, MEASURES } from './measures.ts';
import { after, before, matchAt, pattern } from './scan.ts';
import type { Quantity } from './types.ts';
import { readUnit } from './units.ts';

const COUNTED = Object.entries(MEASURES).flatMap(([measure, { counted }]) =>
  counted
    ? { measure, counted, form: pattern('y')`(?:/(?:28|66|68))?\s(?:${counted})\b(?: \((?:out )?of \d+\))?` }
    : [],
);
const ANY_COUNTED = pattern('')`${COUNTED.map(({ counted }) => counted).join('|')}`;
const DAILY = / daily\b/iy;
/** "12 migraine days in the last 3 months" is no monthly count. */
const ONE_MONTH = String.raw`(?:the )?(?:past |last |previous )?(?:month|(?:4|four) weeks|(?:28|30|31) days|${MONTH_NAME})\b`;
const OTHER_PERIOD = pattern('')`^\s(?:since\b|(?:in|over|during)\b(?! all\b| total| ${ONE_MONTH}))`;
const OTHER_PERIOD_FIRST = pattern(
  '',
)`\b(?:past|last|over) (?!${ONE_MONTH})(?:\w+ (?:days|weeks|months)|week|year)\b[^;.]*$`;

/** Numbers that stand before what they count: "8 swollen joints", "at least 4 seizures a month". */
export function readCounts(text: string): Quantity[] {
  if (!ANY_COUNTED.test(text)) return [];
  const counts: Quantity[] = findAmounts(text, []).flatMap(({ start, end, interval, unit: stated }) =>
    COUNTED.flatMap(({ measure, form }) => {
      if (
        stated ||
        !matchAt(form, text, end) ||
        /(?:joints:?|count|type|grade) $/i.test(before(text, start, 8))
      )
        return [];
      const rate = matchAt(DAILY, text, form.lastIndex)
        ? { unit: '/day', end: DAILY.lastIndex }
        : readUnit(text, form.lastIndex);
      const value = typicalValue(interval);
      const unit = rate ? rate.unit : likelyUnits(measure, value)[0];
      if (unit === undefined || !isPlausible(measure, value, unit)) return [];
      const isOtherPeriod =
        OTHER_PERIOD.test(after(text, form.lastIndex)) || OTHER_PERIOD_FIRST.test(before(text, start));
      if (unit && !rate && isOtherPeriod && !/monthly/i.test(text.slice(end, form.lastIndex))) return [];
      return { start, end: rate?.end ?? form.lastIndex, measure, interval, unit };
    }),
  );
  // "At least 6 swollen and 6 tender joints" bounds both.
  return counts.map((count, place) => {
    const last = counts[place - 1];
    const shares =
      last &&
      isBound(last.interval) &&
      !isBound(count.interval) &&
      text.slice(last.end, count.start) === ' and ';
    return shares
      ? { ...count, interval: mapInterval(last.interval, () => typicalValue(count.interval)) }
      : count;
  });
}
