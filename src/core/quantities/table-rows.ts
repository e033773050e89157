import type { Span } from '../text/types.ts';
import { blanked } from '../text/words.ts';
import { daysBetween } from '../time/days.ts';
import type { DateOrder } from '../time/types.ts';
import { dateOrderOf, readWrittenDates } from '../time/written-dates.ts';
import { allMatches, pattern, spanOf } from './scan.ts';

/** A table's columns of numbers, by their headings. */
export interface Columns {
  headings: string[];
  /** The one that holds the present result: the newest, or the one after a bronchodilator. */
  present: number;
}

type Cell = Span & { text: string };

const CELL = /[^\s|]+(?: [^\s|]+)*/g;
const SLASHED_ROW = /^[a-z](?:[^/]|(?<! )\/(?=[a-zµ]|1\.73))*(?<! \d+) \/ [<>]?\d/i;
const UNIT = String.raw`(?:[a-zµ]+/[a-zµ]+|(?<= )(?:L|mL|kg|lbs?|mmHg|ms|cm|mm|%))`;
/** A number or a gap, with the flag that may follow it in a cell of its own. */
const resultWith = (unit: string) => pattern(
  'g',
)`(?<=\||\t|\s\s)(?:[<>]?-?\d[\d.,]*%?${unit}|[-–—]+|not done|n/?a|pending)
  (?:[\s|]*(?:[hl]{1,2}|high|low|\*+))?(?=\s*$|\s?\||\t|\s\s)`;
const RESULT = resultWith('');
/** Only a header tells two results from one result in two units. */
const RESULT_WITH_UNIT = resultWith(String.raw`(?:[\s|]*${UNIT})?`);
const DATE_HEADING =
  /^(?:\d\d?\/\d\d?|\d{1,4}[/.-]\d\d?[/.-]\d{2,4}|[\w ,-]{3,14}(?:19|20)\d\d)(?: \d\d?:\d\d)?$/;
/** These outrank a heading that only says that the column was measured. */
const LATEST_HEADING = /^(?:current|latest|most recent|today|now|this visit|post|discharge)\b(?!.*%)/i;
const MEASURED_HEADING = /^(?:results?|value|actual|meas(?:ured)?|obs(?:erved)?|best|your)\b(?!.*%)/i;
const FORMER_HEADING = /^(?:prev(?:ious)?|prior|last|baseline|admission|initial|pre)\b|\bago$/i;
const NORM_HEADING = /^(?:pred|predicted|expected|[lu]ln|z-score|change|delta)\b|%/i;
/** These hold one number in some tables, and in others a range or a flag. */
const RANGE_HEADING = /^(?:ref|reference|range|normal|low|high|min|max|goal|target)\b(?!.*%)/i;
const HEADINGS = [LATEST_HEADING, MEASURED_HEADING, FORMER_HEADING, NORM_HEADING, RANGE_HEADING];
const ITS_DATE = /\d{1,4}(?:[/.-]\d{1,4}){1,2}(?<!\d\.\d\d?)|\b(?:19|20)\d\d\b|^\d\d?(?= \w+ ago$)/g;
const SHARE_HEADING = /%\s?(?:of )?(?:pred|ref)/i;

/** "ALT / 94 / 10-45 U/L" is a table's row. Offsets stay as they are. */
export const withCellBreaks = (text: string): string =>
  SLASHED_ROW.test(text) ? text.replaceAll(' / ', ' | ') : text;

const cellsOf = (text: string, form: RegExp): Cell[] =>
  allMatches(form, text).map((match) => ({ ...spanOf(match), text: match[0] }));

/** The place of the newest date, or -1. Days with no year may lie on either side of a new year. */
function newestOf(headings: string[], order: DateOrder): number {
  const days = headings.map(
    (heading) => readWrittenDates(heading.replace(/^\d\d?\/\d\d?(?![\d/])/, '$&/2000'), order)[0]?.days?.[0],
  );
  const sorted = days.flatMap((day) => day ?? []).sort();
  const [first, last] = [sorted[0], sorted.at(-1)];
  if (!first || !last || sorted.length < days.length) return -1;
  if (first.startsWith('2000') && daysBetween(first, last) > 180) return -1;
  return days.lastIndexOf(last);
}

/** What a table's header says of its columns; undefined for any other sentence. */
export function readColumns(sentence: string, order = dateOrderOf(sentence)): Columns | undefined {
  const cells = cellsOf(sentence.replaceAll(' / ', ' | '), CELL).map(({ text }) => text);
  if (cells.length < 2 || cells.some((cell) => /^\d{1,3}(?:\.\d+)?$/.test(cell))) return undefined;
  const headings = cells.filter(
    (text) =>
      DATE_HEADING.test(text) ||
      (HEADINGS.some((form) => form.test(text)) && !/\d/.test(text.replace(ITS_DATE, ''))),
  );
  if (headings.length < 2) return undefined;
  for (const form of [LATEST_HEADING, MEASURED_HEADING]) {
    const present = headings.findIndex((heading) => form.test(heading) && !/\bdate\b/i.test(heading));
    // Two columns of one name are told apart by another line.
    if (present >= 0)
      return { headings, present: headings.lastIndexOf(headings[present]!) === present ? present : -1 };
  }
  const dates = headings.filter((heading) => !RANGE_HEADING.test(heading));
  const [own, other] = dates.filter((heading) => !FORMER_HEADING.test(heading));
  if (own && !other && DATE_HEADING.test(own) && dates.length > 1)
    return { headings, present: headings.indexOf(own) };
  const [monthFirst = -1, dayFirst] = [order ?? 'mdy', order ?? 'dmy'].map((way) => newestOf(dates, way));
  return { headings, present: monthFirst === dayFirst ? headings.lastIndexOf(dates[monthFirst] ?? '') : -1 };
}

/** The columns that a row of so many results fills. A range is no result, and a ratio has no share of the predicted value. */
function filledColumns(headings: string[], count: number, hasRange: boolean): number[] | undefined {
  const without = (...forms: RegExp[]) =>
    [...headings.keys()].filter((place) => !forms.some((form) => form.test(headings[place]!)));
  const ways = [without(RANGE_HEADING), without(RANGE_HEADING, /%/)];
  if (!hasRange) ways.splice(1, 0, without(), without(/%/));
  return ways.find(({ length }) => length === count);
}

function presentColumn(text: string, results: Cell[], { headings, present }: Columns): string | undefined {
  // A bound beyond the results' headings is the reference range.
  const most = headings.filter((heading) => !RANGE_HEADING.test(heading)).length;
  const own = results.filter((cell, place) => place < most || !/^[<>]/.test(cell.text));
  const hasRange = own.length < results.length || /\d ?[-–] ?\d/.test(text);
  const places = filledColumns(headings, own.length, hasRange) ?? [];
  const place = places.indexOf(present);
  if (place < 0) return undefined;
  // A result's share of the predicted value comes after it, and before the next result.
  const next = places.findIndex(
    (column, at) =>
      at > place &&
      (SHARE_HEADING.test(headings[column]!) ||
        ![NORM_HEADING, RANGE_HEADING].some((form) => form.test(headings[column]!))),
  );
  const share = SHARE_HEADING.test(headings[places[next] ?? -1] ?? '') ? own[next] : undefined;
  const row = own.toSpliced(place, 1).reduce(blanked, text);
  if (!share) return row;
  // The sign goes where a blank was, to keep the offsets.
  return (
    row.slice(0, share.end - share.text.length - 1) +
    `${share.text}%`.replace('%%', '% ') +
    row.slice(share.end)
  );
}

/**
 * A row with several results, rewritten to hold one: the present one if the header says which,
 * or else each in turn. Any other sentence comes back as it is.
 */
export function singleResultRows(text: string, columns?: Columns): string[] {
  const run = (form: RegExp) => {
    const cells = cellsOf(text.replaceAll('| ', ' |'), form);
    // In "Na  139  K  4.1" each number has a name of its own.
    const between = cells.slice(1).map(({ start }, place) => text.slice(cells[place]?.end, start));
    return !between.length || between.some((gap) => /[a-z]/i.test(gap) && !/\d-\d/.test(gap)) ? [] : cells;
  };
  const present = columns && presentColumn(text, run(RESULT_WITH_UNIT), columns);
  if (present) return [present];
  const results = run(RESULT);
  const numbers = results.filter((cell) => /^-?\d/.test(cell.text));
  return numbers.length < 2
    ? [text]
    : numbers.map((_, place) => numbers.toSpliced(place, 1).reduce(blanked, text));
}
