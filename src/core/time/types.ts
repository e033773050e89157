import type { Span } from '../text/types.ts';

/** A calendar day, YYYY-MM-DD. */
export type Day = string;

/** When something happened, as exactly as the text says: "in 2019" is a whole year. */
export interface TimeMention extends Span {
  /** `point`: it happened then. `since`: it began then and goes on ("for 3 weeks"). */
  kind: 'point' | 'since';
  /** Fewest and most days before the note, for relative wording; negative in the future. */
  daysBefore?: [number, number];
  /** First and last possible day, for a written date. */
  days?: [Day, Day];
  /** For a date with no year: its first and last day as MM-DD, once for each way to read it. */
  yearless?: [string, string][];
  /** Its day and month may be either way round: `days` holds the two readings, not a span. */
  eitherOrder?: boolean;
  /** A yearless date that may as well be a month and a year ("stent 03/19"). */
  orMonthAndYear?: boolean;
  /** A calendar year counted back from the note's: 1 for "last year". With `yearless`, it is that date's year. */
  yearsBefore?: number;
  /** Set by `timeFor`: the end of a course that began then, or the last time that it happened again. */
  until?: TimeMention;
  /** Set by `timeFor`: the thing has not been so since, even if it is a drug that is named as current. */
  isLast?: boolean;
}

export type TimeUnit = 'hour' | 'day' | 'week' | 'month' | 'year';

/** What a hypothesis asks of time. */
export interface TimeWindow extends Span {
  /** `within` the last…, `before`: at least … ago, `lasting` at least…, `lastingUnder`: for less than…. */
  kind: 'within' | 'before' | 'lasting' | 'lastingUnder';
  amount: number;
  unit: TimeUnit;
  /** The near edge of a stretch with two: 4 for "4 to 12 weeks before screening". */
  least?: number;
  /** The edge itself is outside: "more than", not "at least". */
  exclusive?: boolean;
}

export type DateOrder = 'dmy' | 'mdy';
