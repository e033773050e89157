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
const SLASHED_ROW = /^[a-z][^/]*(?<! \d+) \/ [<>]?\d/i;
/** A number or a gap, with the flag that may follow it in a cell of its own. */
const RESULT = pattern('g')`(?<=\||\t|\s\s)(?:[<>]?-?\d[\d.,]*%?|[-–—]+|not done|n/?a|pending)
  (?:[\s|]*(?:[hl]{1,2}|high|low|\*+))?(?=\s*$|\s?\||\t|\s\s)`;
const DATE_HEADING =
  /^(?:\d\d?\/\d\d?|\d{1,4}[/.-]\d\d?[/.-]\d{2,4}|[\w ,-]{3,14}(?:19|20)\d\d)(?: \d\d?:\d\d)?$/;
const PRESENT_HEADING = /^(?:current|latest|today|result|value|post|discharge)\b(?!.*%)/i;
const OTHER_HEADING =
  /^(?:previous|prior|last|baseline|admission|pre|pred|predicted|actual|lln|z-score|change)\b|%/i;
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
  if (cells.some((cell) => /^\d{1,3}(?:\.\d+)?$/.test(cell))) return undefined;
  const headings = cells.filter(
    (text) =>
      DATE_HEADING.test(text) ||
      (!/\d/.test(text) && (PRESENT_HEADING.test(text) || OTHER_HEADING.test(text))),
  );
  if (headings.length < 2) return undefined;
  const named = headings.findIndex((heading) => PRESENT_HEADING.test(heading));
  if (named >= 0) return { headings, present: named };
  const [monthFirst = -1, dayFirst] = [order ?? 'mdy', order ?? 'dmy'].map((way) => newestOf(headings, way));
  return { headings, present: monthFirst === dayFirst ? monthFirst : -1 };
}

function presentColumn(text: string, results: Cell[], { headings, present }: Columns): string | undefined {
  // A bound beyond the headings is the reference range, and a ratio has no share of the predicted value.
  const own = results.filter((cell, place) => place < headings.length || !/^[<>]/.test(cell.text));
  const places = [...headings.keys()].filter(
    (place) => own.length === headings.length || !headings[place]?.includes('%'),
  );
  const place = places.indexOf(present);
  if (own.length !== places.length || place < 0) return undefined;
  const share = SHARE_HEADING.test(headings[places[place + 1] ?? -1] ?? '') ? own[place + 1] : undefined;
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
  const results = cellsOf(text.replaceAll('| ', ' |'), RESULT);
  // In "Na  139  K  4.1" each number has a name of its own.
  const between = results.slice(1).map(({ start }, place) => text.slice(results[place]?.end, start));
  if (!between.length || between.some((gap) => /[a-z]/i.test(gap) && !/\d-\d/.test(gap))) return [text];
  const present = columns && presentColumn(text, results, columns);
  if (present) return [present];
  const numbers = results.filter((cell) => /^-?\d/.test(cell.text));
  return numbers.length < 2
    ? [text]
    : numbers.map((_, place) => numbers.toSpliced(place, 1).reduce(blanked, text));
}
