import { extname } from 'node:path';
import { parse } from 'csv-parse/sync';
import { ChartproofError } from '../../contract/errors.ts';
import { statementsFor } from '../../core/questions/statements.ts';
import type { Draft } from '../../core/questions/types.ts';
import { foldText } from '../../core/text/words.ts';
import { decodeText } from '../readers/decode.ts';
import { readPaths } from '../readers/read-paths.ts';
import { folded } from '../readers/tables/columns.ts';
import { readChosenFile } from '../store/chosen-files.ts';

/** Best first. */
const HEADERS = [
  'hypothesis',
  'hypotheses',
  'question',
  'questions',
  'question text',
  'statement',
  'statements',
  'criterion',
  'criteria',
  'text',
];
const DELIMITERS = ['\t', ';', ',', '|'];
const LIST_MARK = /^\s*(?:[-*•–·]|\(?(?:Q?\d{1,3}|[a-z])\)|Q?\d{1,3}[.:])\s+/i;
const NEEDS_HEADER = 'Head the column to read "question" or "hypothesis".';

const unreadable = (reason: string) => new ChartproofError('unreadable-file', reason);

function rowsOf(text: string, delimiter: string): string[][] | undefined {
  try {
    return parse(text, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      trim: delimiter !== '\t',
    });
  } catch {
    return undefined;
  }
}

/** The cells under a known header, if the text has one. */
function columnOf(text: string): string[] | undefined {
  const tables = DELIMITERS.flatMap((delimiter) => {
    const rows = rowsOf(text, delimiter) ?? [];
    // A list may hold "…, question, …" too, but no header has a long cell.
    const isHeader = (row: string[], name: string) =>
      row.every((cell) => cell.length < 40) && row.some((cell) => folded(cell) === folded(name));
    for (const name of HEADERS) {
      const at = rows.slice(0, 10).findIndex((row) => isHeader(row, name));
      if (at >= 0) return [{ header: rows[at]!, name, rows: rows.slice(at + 1) }];
    }
    return [];
  });
  const [table] = tables.sort((a, b) => b.header.length - a.header.length);
  if (!table) return undefined;
  const { header, name, rows } = table;
  const column = header.findIndex((cell) => folded(cell) === folded(name));
  return rows.map((row) => {
    if (row.slice(header.length).some(Boolean))
      throw unreadable(
        `The row that starts "${row[0]!.slice(0, 40)}" has more cells than the header. Put its text in quotes.`,
      );
    return row[column] ?? '';
  });
}

/** Whether every line has the same number of cells, and more than one. */
function hasColumns(lines: readonly string[], delimiter: string): boolean {
  const widths = (rowsOf(lines.join('\n'), delimiter) ?? []).map((row) => row.length);
  return widths.length > 1 && widths.every((width) => width > 1 && width === widths[0]);
}

/** In a list, unlike a CSV file, a comma separates nothing. */
function itemsOf(text: string, delimiters = ['\t']): string[] {
  const tidy = text.replace(/\r\n?/g, '\n');
  const column = columnOf(tidy);
  if (column) return column;
  const lines = tidy.split('\n').map((line) =>
    line
      .replace(LIST_MARK, '')
      .replace(/[\t;,]+$/, '')
      .trim(),
  );
  if (delimiters.some((delimiter) => hasColumns(lines, delimiter)))
    throw unreadable(`The table has several columns. ${NEEDS_HEADER}`);
  return lines.map((line) => (/^".*"$/.test(line) ? line.slice(1, -1).replaceAll('""', '"') : line));
}

/** The readers of notes know workbooks, and give each row's cell as a note. */
async function workbookItems(path: string): Promise<string[]> {
  for (const text of HEADERS) {
    const columns = { text, patient: '', date: '', line: '', noteId: '' };
    const cells: string[] = [];
    for await (const item of readPaths([path], { patient: 'list', columns })) {
      if (item.kind === 'note') cells.push(item.note.text);
      if (item.kind === 'failed' && item.needs !== 'columns')
        throw unreadable(`${item.path}: ${item.reason}`);
    }
    if (cells.length > 0) return cells;
  }
  throw unreadable(`No questions were found in ${path}. ${NEEDS_HEADER}`);
}

async function fileItems(path: string): Promise<string[]> {
  const ending = extname(path).toLowerCase();
  if (ending === '.xlsx') return workbookItems(path);
  const text = decodeText(await readChosenFile(path));
  if (text.includes('\0'))
    throw unreadable(`${path} is not text. Give a text file, a CSV file or an XLSX workbook.`);
  return itemsOf(text, ending === '.csv' ? DELIMITERS : undefined);
}

export async function readQuestions(source: { text: string } | { path: string }): Promise<Draft[]> {
  const items = 'text' in source ? itemsOf(source.text) : await fileItems(source.path);
  const lines = items.map((item) => item.replace(LIST_MARK, '').replace(/\s+/g, ' ').trim());
  const drafts = [...Map.groupBy(lines, foldText).values()]
    .map(([line]) => ({ source: line!, statements: statementsFor(line!) }))
    .filter(
      ({ source, statements }) => statements.length > 0 && /\p{L}/u.test(source) && !source.endsWith(':'),
    );
  if (drafts.length === 0) throw unreadable('There is no question or hypothesis in it.');
  return drafts;
}
