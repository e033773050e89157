import { parse, type CsvError } from 'csv-parse/sync';
import { counted } from '../../../contract/counted.ts';
import { LIMITS } from '../input/limits.ts';
import { NoNote } from '../input/problems.ts';
import { linesOf, type Line, type Source } from '../input/source.ts';
import type { ReadOptions } from '../types.ts';
import { HEADER_SEARCH_ROWS, namesPatientAndText, pickHeader, type Row, type Table } from './columns.ts';

const DELIMITERS = [',', '\t', ';', '|'];

const hasOddQuotes = (text: string): boolean => text.split('"').length % 2 === 0;

/** Most notes run over several lines, and the parser's error for each first line would cost more than the note. */
function endsWithinQuotes(record: string, delimiter: string): boolean {
  const bare = delimiter + record.replaceAll('""', '');
  return bare[bare.lastIndexOf('"') - 1] === delimiter && hasOddQuotes(bare);
}

/** Stray quotes are forgiven within one line. Across lines that could join two patients' rows. */
function split(record: string, delimiter: string): string[] | 'open' | 'broken' {
  if (!record.includes('"')) return record.split(delimiter);
  if (endsWithinQuotes(record, delimiter)) return 'open';
  // A space after the separator would otherwise hide the quote that follows it.
  const ltrim = delimiter !== '\t' && record.includes(`${delimiter} "`);
  try {
    return (
      parse(record, { delimiter, ltrim, record_delimiter: '\r', relax_quotes: !record.includes('\n') })[0] ??
      []
    );
  } catch (error) {
    return (error as CsvError).code === 'CSV_QUOTE_NOT_CLOSED' ? 'open' : 'broken';
  }
}

/** Each record is parsed by itself, so that reading can resume on the line after a bad one. */
export async function* recordsOf(source: Pick<Source, 'open'>, delimiter: string, after: number) {
  const lines = linesOf(source);
  /** Read ahead for a record that proved bad. The next one is last. */
  let unread: Line[] = [];
  let readAheadTo = 0;
  const next = async () => unread.pop() ?? ((await lines.next()).value as Line | undefined);
  try {
    for (let first = await next(); first; first = await next()) {
      if (first.number <= after) continue;
      let [record, cells] = [first.text, split(first.text, delimiter)];
      const ahead: Line[] = [];
      while (cells === 'open' && record.length <= 2 * LIMITS.noteCharacters) {
        const line = await next();
        if (!line) break;
        ahead.push(line);
        record += `\n${line.text}`;
        if (hasOddQuotes(line.text) || line.text.includes(`"${delimiter}`)) cells = split(record, delimiter);
      }
      yield { line: first.number, cells, afterOpenQuote: first.number <= readAheadTo };
      if (typeof cells !== 'string') continue;
      readAheadTo = Math.max(readAheadTo, ahead.at(-1)?.number ?? 0);
      unread = unread.concat(ahead.reverse());
    }
  } finally {
    await lines.return(undefined);
  }
}

async function* rowsOf(
  source: Source,
  delimiter: string,
  headerLine: number,
  headers: string[],
): AsyncGenerator<Row> {
  const width = headers.findLastIndex(Boolean) + 1;
  for await (const { line, cells, afterOpenQuote } of recordsOf(source, delimiter, headerLine)) {
    const place = `line ${line}`;
    if (typeof cells === 'string') {
      yield {
        place,
        problem: `An unclosed quote starts on line ${line}, or a quote within its text is not doubled.`,
      };
    } else if (cells.every((cell) => !cell.trim())) continue;
    else if (cells.length < width || cells.slice(headers.length).some((cell) => cell.trim())) {
      const problem = `The row has ${counted(cells.length, 'cell')} where the header has ${width}. Text with a separator or a line break in it needs quotes.`;
      yield { place, problem };
    } else yield { place, cells, afterOpenQuote };
  }
}

/** Each of the first lines, split by each separator. */
export function headerCandidates(head: string) {
  return head.split(/\r\n?|\n/, HEADER_SEARCH_ROWS).flatMap((text, index) =>
    DELIMITERS.flatMap((delimiter) => {
      const cells = split(text, delimiter);
      return typeof cells === 'string'
        ? []
        : { line: index + 1, delimiter, cells: cells.map((cell) => cell.trim()) };
    }),
  );
}

/** Whether a file that is not named as a table is one all the same. */
export function startsWithHeader(head: string, chosen: ReadOptions['columns']): boolean {
  const header = pickHeader(headerCandidates(head.slice(0, 2000)), chosen);
  return header !== undefined && header.line <= 6 && namesPatientAndText(header.cells, chosen);
}

export function delimitedTable(source: Source, head: string, chosen: ReadOptions['columns']): Table {
  const header = pickHeader(headerCandidates(head), chosen);
  if (!header) throw new NoNote('The file is empty.');
  const { line, delimiter, cells: headers } = header;
  return {
    path: source.path,
    name: source.name,
    headers,
    rows: () => rowsOf(source, delimiter, line, headers),
  };
}
