import { readWrittenDates } from '../../../core/time/written-dates.ts';
import { plainCodes } from '../input/result-line.ts';

export interface Cell {
  text: string;
  isHeader: boolean;
  /** How many it spans. */
  columns: number;
  rows: number;
}

type Row = (Cell | undefined)[];

const UNITS = /^units?(?: of measure)?$/i;
/** A title that says something of every row under it. */
const STATUS_GROUP = /^(?:(?:in)?active|discontinued|stopped|resolved|expired|past|current)\b(?=.{0,20}$)/i;
const RESULT = /^(?:(?:result )?value|results?|measure)$/i;
const TEST = /^(?:lab|test|component|analyte)/i;
const DATE = /date|time/i;
const OWN_DATE =
  /^(?:(?:result|collection|observation) )?date(?:\W+time| of (?:procedure|service))?$|^collected$/i;
const NUMBER = /^[<>≤≥]?\s?\.?\d/;
/** After a test's name, where it would be read as the result: "Sodium [135-145 mmol/L]". */
const RANGE =
  / ?[[(]((?:[^[\]()]{0,30} )?(?:[\d.]+ ?- ?|[<>≤≥]=? ?)[\d.]+ ?(?:\S{0,8}\/|%|mm ?Hg)[^[\]()]{0,30})[\])]$/;
const UNIT_IN_HEADER = /^(.+) (\S*\[(?:Hg|degF|\w\w_\w+)\])$/;
const DRUG = /^(?:medications?|medicine|drug|material)(?: name)?$/i;
const ENDED = /^(?:discontinued|stopped|completed|expired|inactive|no longer active)\b/i;
const EMPTY = /^[-–—\s]*$/;

const oneLine = (cell: Cell | undefined): string =>
  (cell?.text ?? '').replace(/^- /gm, '').replace(/([.,;:])?\n+/g, (_, mark?: string) => `${mark ?? ','} `);

/** Repeats each spanning cell in every place that it covers, so that cells stand under their headers. */
function gridOf(rows: Cell[][]): Row[] {
  const grid: Row[] = rows.map(() => []);
  for (const [top, cells] of rows.entries()) {
    let column = 0;
    for (const cell of cells) {
      while (grid[top]?.[column]) column++;
      for (const row of grid.slice(top, top + cell.rows)) {
        for (let across = 0; across < cell.columns; across++) row[column + across] = cell;
      }
    }
  }
  return grid;
}

/** Word and RTF tables seldom mark their header: it is a first row of short labels over other data. */
function looksLikeHeader(row: Row, next: Row | undefined): boolean {
  const labels = Array.from(row, oneLine);
  if (!next || !labels.every((label) => /^\p{L}[^\d:]{0,30}$/u.test(label))) return false;
  if (labels.some((label, column) => label === oneLine(next[column]))) return false;
  return (
    labels.length > 2 && !labels.some((label) => /^(?:yes|no|none|normal|negative|positive)$/i.test(label))
  );
}

const isAllHeaders = (row: Row): boolean => row.every((cell) => !cell || cell.isHeader || cell.text === '');
const isMarkedHeader = (row: Row): boolean => isAllHeaders(row) && row.some((cell) => cell?.isHeader);
/** A lone cell across the table is a title, to which no header applies. */
const isTitle = (row: Row): boolean => row.length > 1 && new Set(row).size === 1;

/** A spanning cell's text stands in its first place only. */
const valuesOf = (row: Row): string[] =>
  Array.from(row, (cell, column) => (cell === row[column - 1] ? '' : oneLine(cell).replace(/\.$/, '')));

function beside(name: string, gap: string, value: string): string {
  const range = NUMBER.test(value) && RANGE.exec(name);
  if (!range) return name + gap + value;
  const [result, ...remarks] = value.split(', ');
  return [`${name.slice(0, range.index)}${gap}${result} (reference range ${range[1]})`, ...remarks].join(
    ', ',
  );
}

function isResult(headers: string[], column: number): boolean {
  const [header = '', previous = 'date'] = [headers[column], headers[column - 1]];
  if (DATE.test(previous) || DATE.test(header)) return false;
  return RESULT.test(header) || (headers.length === 2 && TEST.test(previous));
}

const startsWithDate = (text: string): boolean =>
  text.length < 50 && readWrittenDates(text).some(({ start }) => start === 0);

/** Takes out the row's own date, which dates the rest only when it comes first. A listed drug is current whatever its date. */
function splitDate(values: string[], headers: string[]): [date: string, values: string[]] {
  if (headers.some((header) => DRUG.test(header))) return ['', values];
  for (const [column, value] of values.entries()) {
    const header = headers[column] ?? '';
    const date = value.replace(/^\w+ on: ?/, '');
    if (OWN_DATE.test(header) && startsWithDate(date)) return [date, values.with(column, '')];
    if (column === 0 && header && /^\d+[/-]\d+[/-]/.test(value) && startsWithDate(value))
      return [`${value} (${header})`, values.with(column, '')];
    const [, result = '', when = ''] = /^(.{1,80}?),? \(([^()]+)\)$/.exec(value) ?? [];
    if (NUMBER.test(result) && /^\d+[/-]\d+[/-]/.test(when) && startsWithDate(when))
      return [when, values.with(column, result)];
  }
  return ['', values];
}

function sentenceOf(row: string[], headers: string[], group = ''): string[] {
  const [date, values] = splitDate(row, headers);
  const parts: string[] = [];
  const ended = ENDED.test(values[headers.findIndex((header) => /status$/i.test(header))] || group);
  for (const [column, value] of values.entries()) {
    if (EMPTY.test(value)) continue;
    const header = headers[column] ?? '';
    const previous = parts.at(-1);
    const labelled = !header && (previous?.endsWith(':') || (column === 1 && values.length === 2));
    const isNumber = NUMBER.test(value);
    // A test's value is read only beside its name, and so is a drug's status.
    if (ended && DRUG.test(header)) parts.push(`${header}: stopped ${value}`);
    else if (previous && labelled) parts.splice(-1, 1, beside(previous.replace(/:$/, ''), ': ', value));
    else if (previous && UNITS.test(header)) parts.splice(-1, 1, `${previous} ${value}`);
    else if (previous && isNumber && isResult(headers, column))
      parts.splice(-1, 1, beside(previous, ' ', value));
    else if (/^[\d.]+$/.test(value) && UNIT_IN_HEADER.test(header))
      parts.push(header.replace(UNIT_IN_HEADER, `$1: ${value} $2`));
    else parts.push(header ? `${header}: ${value}` : value);
  }
  if (date) parts.unshift(date);
  // As a list item, so that a column called "Diagnosis" is not taken for the heading of a new section.
  return parts.length ? [`- ${plainCodes(parts.join(', '))}${group && ` (${group})`}.`] : [];
}

/** In a flowsheet each row is a test, and each of these columns a date, or a rank from newest to oldest. */
function readingColumns([corner = '', ...headers]: string[]): number[] {
  const isDay = (header: string) => header.length > 4 && startsWithDate(header);
  const isRank = (header: string) => /recent|oldest/i.test(corner) && /^\d\d?$/.test(header);
  return headers.flatMap((header, index) => (isDay(header) || isRank(header) ? index + 1 : []));
}

/** A sentence for each reading, since a value is dated by its sentence. */
function readingSentences(values: string[], headers: string[], readings: number[]): string[] {
  const shared = [...values.keys()].filter((column) => column > 0 && !readings.includes(column));
  const name = values[0] ? `${values[0].replace(/:$/, '')}:` : '';
  const sentences = readings.flatMap((column) => {
    const [value = '', header = ''] = [values[column], headers[column]];
    if (EMPTY.test(value)) return [];
    return sentenceOf(
      [name, value, ...shared.map((other) => values[other] ?? ''), header.length > 2 ? header : ''],
      ['', '', ...shared.map((other) => headers[other] ?? ''), 'Date'],
    );
  });
  return sentences.length > 0 ? sentences : sentenceOf(values, ['', ...headers.slice(1)]);
}

/** Each row with its headers, as one sentence. */
export function rowSentences(rows: Cell[][]): string[] {
  const grid = gridOf(rows);
  const marked = rows.some((row) => row.some(({ isHeader }) => isHeader));
  let [headers, readings, group, panelDate] = [[] as string[], [] as number[], '', ''];
  return grid.flatMap((row, index) => {
    const [cells, values] = [new Set(row), valuesOf(row)];
    const next = grid[index + 1];
    // A header that no row takes up is kept as text: it may be a banner with the patient's allergies.
    const isHeader = marked
      ? isMarkedHeader(row) && next && (isTitle(next) || !isMarkedHeader(next))
      : index === 0 && looksLikeHeader(row, next);
    if (isTitle(row)) {
      group = STATUS_GROUP.exec(oneLine(row[0]))?.[0].toLowerCase() ?? '';
      return sentenceOf(values.slice(0, 1), []);
    }
    if (isHeader) {
      headers = Array.from(row, (cell) => oneLine(cell).replace(/:$/, ''));
      [readings, panelDate] = [readingColumns(headers), ''];
      return [];
    }
    if (isAllHeaders(row)) return sentenceOf(values, [], group);
    if (readings.length > 0) return readingSentences(values, headers, readings);
    // A panel's title, which spans some columns, bears the date of the results under it.
    if (values[0]) panelDate = DATE.test(headers[0] ?? '') && cells.size < row.length ? values[0] : '';
    else if (values.some(Boolean)) values[0] = panelDate;
    return sentenceOf(values, headers, group);
  });
}
