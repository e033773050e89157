import names from '../../../../resources/rules/table-columns.json' with { type: 'json' };
import { isPlaceholder } from '../input/people.ts';
import { Unreadable } from '../input/problems.ts';
import type { ColumnRole, ReadOptions } from '../types.ts';

export type Role = keyof typeof names;
/** For each role, the positions of the columns that may fill it, best first. */
export type Columns = Record<Role, number[]>;

/** A row, or the reason why one could not be made out. `place` is its line or row number, in words. */
export type Row =
  { place: string; cells: string[]; afterOpenQuote?: boolean } | { place: string; problem: string };

export interface Table {
  path: string;
  name: string;
  headers: string[];
  /** The rows under the header. Each call reads them afresh. */
  rows(): AsyncIterable<Row>;
}

export const CHOSEN_ROLES: ColumnRole[] = ['patient', 'text', 'date', 'type', 'noteId', 'line'];
/** A title and a few remarks may stand above the header. */
export const HEADER_SEARCH_ROWS = 30;

export const folded = (header: string): string => header.toLowerCase().replace(/[^\p{L}\d]/gu, '');
const NAMES = Object.entries(names).map(([role, list]) => [role as Role, list.map(folded)] as const);

const KNOWN = new Set(NAMES.flatMap(([, known]) => known));

/** The first of these cells that holds something. */
export function cellOf(cells: string[], positions: number[]): string {
  return (
    positions.map((position) => cells[position]?.trim() ?? '').find((cell) => !isPlaceholder(cell)) ?? ''
  );
}

function recognised(headers: string[], chosen: ReadOptions['columns'] = {}): Columns {
  const keys = headers.map((header) => (header.length > 100 ? '' : folded(header)));
  const choices: Partial<Record<Role, string>> = chosen;
  const taken = new Set(Object.values(chosen).map(folded));
  const entries = NAMES.map(([role, known]) => {
    const choice = choices[role];
    const wanted =
      choice === undefined ? known.filter((name) => !taken.has(name)) : [folded(choice)].filter(Boolean);
    return [role, wanted.map((name) => keys.indexOf(name)).filter((index) => index >= 0)];
  });
  return Object.fromEntries(entries) as Columns;
}

/** How many roles a row would fill if it were the header. */
export function headerScore(cells: string[], chosen?: ReadOptions['columns']): number {
  // Every note's first lines are tried as a header, and nearly all have no known name in them.
  if (!chosen && !cells.some((cell) => KNOWN.has(folded(cell)))) return 0;
  return Object.values(recognised(cells, chosen)).filter((positions) => positions.length > 0).length;
}

export function namesPatientAndText(cells: string[], chosen: ReadOptions['columns']): boolean {
  const { patient, text } = recognised(cells, chosen);
  return patient.length > 0 && text.length > 0;
}

/** The likeliest header: the first row with the most known names or, failing that, the most cells. */
export function pickHeader<Candidate extends { cells: string[] }>(
  candidates: Candidate[],
  chosen: ReadOptions['columns'],
): Candidate | undefined {
  const scored = candidates.map((candidate) => {
    const filled = candidate.cells.filter((cell) => cell.trim());
    const known = headerScore(candidate.cells, chosen);
    const labels = filled.every((cell) => /\p{L}/u.test(cell) && cell.length < 60);
    return {
      candidate,
      score:
        (known > 1 ? known * 1e6 : 0) +
        (labels ? filled.length * 10 : 0) +
        Math.min(known + filled.length, 2),
    };
  });
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.candidate;
}

/** OMOP's PERSON, or any list of patients with their birth dates and no text. */
export function isPatientList(headers: string[]): boolean {
  const { patient, text, date, birthDate, birthYear } = recognised(headers);
  return patient.length > 0 && text.length + date.length === 0 && birthDate.length + birthYear.length > 0;
}

export function columnsOf(headers: string[], chosen: ReadOptions['columns']): Columns {
  const columns = recognised(headers, chosen);
  // Falling back from one patient column to another would mix two numbering systems.
  for (const role of ['patient', 'text', 'date', 'noteId', 'line'] as const) columns[role].splice(1);
  return columns;
}

/** Long, or a sentence, or a number or a date. */
const NOT_A_NAME = /.{41}|(?:\S+\s+){5}|\s\S{4,}[.!]$|\d{4}|^\P{L}*\d\P{L}*$/su;

export function checkColumns(headers: string[], columns: Columns, chosen: ReadOptions['columns'] = {}): void {
  const named = headers.filter(Boolean).slice(0, 30);
  // In a table with no header these are a patient's words, which no message may quote.
  const isHeader = headerScore(headers, chosen) > 0 && !named.some((header) => NOT_A_NAME.test(header));
  const listed = isHeader
    ? `Its columns are: ${named.join(', ')}.`
    : 'It has no header row, or one with no known name in it.';
  for (const role of CHOSEN_ROLES) {
    if (!chosen[role] || columns[role].length > 0) continue;
    throw new Unreadable(`It has no column called "${chosen[role]}". ${listed}`, 'columns');
  }
  if (columns.text.length === 0) {
    throw new Unreadable(
      `No column is named as the note's text. Say which one it is (--column text=HEADER). ${listed}`,
      'columns',
    );
  }
  const text = folded(headers[columns.text[0] ?? 0] ?? '');
  if (headers.filter((header) => folded(header) === text).length > 1) {
    throw new Unreadable(`Two columns are called "${text}". Rename the one that is not the note's text.`);
  }
}
