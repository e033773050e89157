import { addToDay, isDay } from '../../../core/time/days.ts';
import type { DateOrder, Day } from '../../../core/time/types.ts';
import { readWrittenDates } from '../../../core/time/written-dates.ts';
import { Unreadable } from '../input/problems.ts';

/** Thirteen digits are milliseconds since 1970, whose first eight may happen to spell a day. */
const YEAR_FIRST = /^(?!\d{13}$)(\d{4})(?:[-/. ](\d\d?)[-/. ](\d\d?)(?!\d)|(\d\d)(\d\d)(?:$|[T ]|\d{4}))/;
const YEAR_LAST = /^(\d\d?)[-/. ] ?(\d\d?)[-/. ] ?(\d{4}|\d\d)(?!\d)/;
/** Days since 1900, as a spreadsheet shows a date that has lost its format: from 1927 to 2064. */
const SERIAL = /^[1-5]\d{4}(?:[.,]\d+)?$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* +/i;
/** Databases fill an empty date with the year 1 or 9999. De-identified records are shifted by up to two centuries. */
const LIKELY_YEAR = /^(?:1[89]|2[0-2])/;

const pad = (part = '') => part.padStart(2, '0');

function spelled(cell: string, order: DateOrder | undefined): string | undefined {
  const [, year, ...rest] = YEAR_FIRST.exec(cell) ?? [];
  if (year) return [year, ...rest.filter(Boolean).map((part) => pad(part))].join('-');
  if (SERIAL.test(cell)) return addToDay('1899-12-30', parseInt(cell), 'day');
  const numeric = YEAR_LAST.exec(cell);
  if (numeric) {
    const [, first, second, last = ''] = numeric;
    const [day, month] = order === 'dmy' ? [first, second] : [second, first];
    const century = last.length === 4 ? '' : Number(last) < 45 ? '20' : '19';
    return order || pad(first) === pad(second) ? `${century}${last}-${pad(month)}-${pad(day)}` : undefined;
  }
  if (cell.length > 60) return undefined;
  // As prose would have them: SAS's 05MAR2021:10:00, Mar-05-2021 and 2021-Mar-05.
  const prose = cell
    .replace(/(?<=\d{4}):/, ' ')
    .replace(/^([a-z]+)[-/](\d\d?)[-/]/i, '$1 $2 ')
    .replace(/^(\d{4})[-/ ]([a-z]+)[-/ ](\d\d?)/i, '$3 $2 $1');
  const days = readWrittenDates(prose)[0]?.days;
  return days && days[0] === days[1] ? days[0] : undefined;
}

export function dayOfCell(cell: string, order: DateOrder | undefined): Day | null {
  const day = spelled(cell.replace(WEEKDAY, ''), order);
  return day && isDay(day) && LIKELY_YEAR.test(day) ? day : null;
}

/** Settles day-first or month-first from every cell of a column, never row by row. */
export function createOrderSurvey() {
  const examples: Partial<Record<DateOrder | 'either', string>> = {};
  return {
    see(cell: string, place: string): void {
      if (!YEAR_LAST.test(cell.replace(WEEKDAY, ''))) return;
      const [dayFirst, monthFirst] = [dayOfCell(cell, 'dmy'), dayOfCell(cell, 'mdy')];
      if (dayFirst !== monthFirst)
        examples[!monthFirst ? 'dmy' : !dayFirst ? 'mdy' : 'either'] ??= `${cell} (${place})`;
    },

    /** What the column proves for itself, if anything. */
    proven: (): DateOrder | undefined =>
      !examples.dmy === !examples.mdy ? undefined : examples.dmy ? 'dmy' : 'mdy',

    checkUnambiguous(): void {
      const { dmy, mdy, either } = examples;
      const ask = 'Say which it is (--date-order dmy or mdy).';
      if (dmy && mdy)
        throw new Unreadable(
          `The dates mix day-first, as in ${dmy}, with month-first, as in ${mdy}. ${ask}`,
          'dateOrder',
        );
      if (either)
        throw new Unreadable(
          `Dates such as ${either} could be day-first or month-first. ${ask}`,
          'dateOrder',
        );
    },
  };
}
