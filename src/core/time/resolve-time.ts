import { addToDay, clampedDay, daysBetween, yearOf } from './days.ts';
import type { Day, TimeMention } from './types.ts';

/** Of a date's two readings, one within so many days of the note is meant, if the other is far older. */
const NEAR = 31;
const FAR = 90;
const SOON = 10;

export function inYear(year: number, monthAndDay: string): Day {
  return clampedDay(year, Number(monthAndDay.slice(0, 2)), Number(monthAndDay.slice(3)));
}

/** The last such day, month or season. One that the note falls in may be this year's or the last. */
function lastOccurrence([first, last]: [string, string], noteDate: Day): [Day, Day] {
  const year = yearOf(noteDate) - (inYear(yearOf(noteDate), first) > noteDate ? 1 : 0);
  const end = inYear(last < first ? year + 1 : year, last);
  return end > noteDate ? [inYear(year - 1, first), noteDate] : [inYear(year, first), end];
}

/** Narrows the two readings of a date by the note's own day. */
function likelier([first, last]: [Day, Day], noteDate: Day): [Day, Day] {
  if (first <= noteDate && daysBetween(noteDate, last) > NEAR) return [first, first];
  const age = daysBetween(last, noteDate);
  const isPlain = age >= 0 && age <= NEAR && (age <= 7 || daysBetween(first, noteDate) > FAR);
  return [isPlain ? last : first, last];
}

/** The first and last possible day; for `since`, of the beginning. */
export function resolveTime(mention: TimeMention, noteDate: Day): [Day, Day] {
  if (mention.until) {
    const days = [{ ...mention, until: undefined }, mention.until]
      .flatMap((edge) => resolveTime(edge, noteDate))
      .sort();
    return [days[0] ?? noteDate, days.at(-1) ?? noteDate];
  }
  if (mention.yearless && mention.yearsBefore !== undefined) {
    const year = yearOf(noteDate) - mention.yearsBefore;
    const days = mention.yearless
      .flat()
      .map((day) => inYear(year, day))
      .sort();
    return resolveTime(
      { ...mention, yearless: undefined, days: [days[0] ?? noteDate, days.at(-1) ?? noteDate] },
      noteDate,
    );
  }
  if (mention.yearless) {
    const days = mention.yearless.flatMap((reading) => lastOccurrence(reading, noteDate)).sort();
    const span: [Day, Day] = [days[0] ?? noteDate, days.at(-1) ?? noteDate];
    const [first, last] = mention.yearless.length > 1 ? likelier(span, noteDate) : span;
    // A day just ahead is meant, and not the same day nearly a year ago.
    const ahead = addToDay(first, 1, 'year');
    const isOld = daysBetween(last, noteDate) > FAR;
    const isOneDay = mention.yearless.every(([from, to]) => from === to);
    if (isOld && isOneDay && daysBetween(noteDate, ahead) <= SOON) return [ahead, ahead];
    return [isOld && mention.orMonthAndYear ? addToDay(first, -30, 'year') : first, last];
  }
  if (mention.daysBefore) {
    const [fewest, most] = mention.daysBefore;
    return [addToDay(noteDate, -most, 'day'), addToDay(noteDate, -fewest, 'day')];
  }
  const year = yearOf(noteDate) - (mention.yearsBefore ?? 0);
  const days = mention.days ?? [`${year}-01-01`, `${year}-12-31`];
  const [first, last] = mention.eitherOrder ? likelier(days, noteDate) : days;
  // "In 2026", written in March 2026, is not about the rest of that year.
  return [first, first <= noteDate && noteDate < last ? noteDate : last];
}
