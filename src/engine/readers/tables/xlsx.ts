/// <reference lib="esnext.array" />
import { posix } from 'node:path';
import { SaxesParser } from 'saxes';
import ssf from 'ssf';
import { addToDay } from '../../../core/time/days.ts';
import {
  childrenNamed,
  createTreeBuilder,
  find,
  findAll,
  rawText,
  type Element,
} from '../documents/markup.ts';
import { checkUnpackedSize, LIMITS } from '../input/limits.ts';
import { guarded, NoNote, Unreadable } from '../input/problems.ts';
import type { Source } from '../input/source.ts';
import type { Member, Zip } from '../input/zip.ts';
import type { ReadItem, ReadOptions } from '../types.ts';
import { HEADER_SEARCH_ROWS, headerScore, pickHeader } from './columns.ts';
import { readTable } from './read-table.ts';

interface Workbook {
  strings: string[];
  /** The number format of each cell style. */
  formats: string[];
  /** The day before day 1. */
  epoch: string;
}

/**
 * Streams the elements of one name. Spreadsheet libraries either load a whole sheet or spool it to a
 * temporary file, where patients' text must not go.
 */
async function* elementsOf(member: Member | undefined, wanted: string): AsyncGenerator<Element> {
  const tree = createTreeBuilder();
  const parser = new SaxesParser();
  let [depth, complete] = [0, 0];
  parser.on('opentag', ({ name, attributes }) => {
    if (depth === 0 && name !== wanted && !name.endsWith(`:${wanted}`)) return;
    depth++;
    tree.open(name, attributes);
  });
  parser.on('text', (text) => depth > 0 && tree.text(text));
  parser.on('closetag', () => {
    if (depth === 0) return;
    tree.close();
    if (--depth === 0) complete++;
  });
  if (!member) return;
  const decoder = new TextDecoder();
  let held = 0;
  for await (const chunk of member.open()) {
    parser.write(decoder.decode(chunk, { stream: true }));
    held = complete > 0 ? 0 : held + chunk.length;
    checkUnpackedSize(held, LIMITS.recordCharacters);
    yield* tree.root.children.splice(0, complete) as Element[];
    complete = 0;
  }
  parser.close();
}

/** Leaves out phonetic guides, and restores characters such as the carriage return, written _x000D_. */
function stringOf(item: Element | undefined): string {
  const text = [...childrenNamed(item, 't'), ...findAll(item, 'r/t')].map(rawText).join('');
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

function cellText(cell: Element, { strings, formats, epoch }: Workbook): string {
  const { t: type = 'n', s: style } = cell.attributes;
  const value = rawText(find(cell, 'v'));
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'inlineStr') return stringOf(find(cell, 'is'));
  if (type !== 'n' || value === '') return type === 'e' ? '' : value;
  const format = formats[Number(style)] ?? '';
  if (ssf.is_date(format)) return addToDay(epoch, Number(value), 'day');
  // An id typed as 007 is stored as 7, with a format that shows the zeros.
  if (/^0[0\\ -]*0$/.test(format)) return ssf.format(format, Number(value));
  return /^\d{16,}$/.test(value) ? value : String(Number(value));
}

async function* rowsOf(
  sheet: Member,
  workbook: Workbook,
): AsyncGenerator<{ place: string; cells: string[] }> {
  let number = 0;
  for await (const row of elementsOf(sheet, 'row')) {
    number = Number(row.attributes.r ?? number + 1);
    const cells: string[] = [];
    for (const cell of childrenNamed(row, 'c')) {
      const letters = [...(/^[A-Z]+/.exec(cell.attributes.r ?? '')?.[0] ?? '')];
      const column =
        letters.reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) || cells.length + 1;
      const text = cellText(cell, workbook);
      if (column <= LIMITS.tableColumns) cells[column - 1] = text;
      else if (text) throw new Unreadable(`It has more than the limit of ${LIMITS.tableColumns} columns.`);
    }
    if (cells.some((cell) => cell.trim()))
      yield { place: `row ${number}`, cells: Array.from(cells, (cell) => cell ?? '') };
  }
}

async function* readSheet(
  sheet: Member,
  workbook: Workbook,
  path: string,
  name: string,
  alone: boolean,
  options: ReadOptions,
) {
  const first = [];
  for await (const row of rowsOf(sheet, workbook)) if (first.push(row) === HEADER_SEARCH_ROWS) break;
  const header = pickHeader(first, options.columns);
  if (!header) throw new NoNote('The sheet is empty.');
  if (
    !alone &&
    first.length < HEADER_SEARCH_ROWS &&
    headerScore(header.cells, options.columns) === 0 &&
    header.cells.length < 3
  ) {
    throw new NoNote('The sheet holds no table of notes.');
  }
  const above = first.indexOf(header) + 1;
  async function* rows() {
    let count = 0;
    for await (const row of rowsOf(sheet, workbook)) if (++count > above) yield row;
  }
  yield* readTable({ path, name, headers: header.cells.map((cell) => cell.trim()), rows }, options);
}

export async function* readXlsx(
  zip: Zip,
  source: Source,
  options: ReadOptions,
): AsyncGenerator<ReadItem, void> {
  const part = (name: string) =>
    zip.members.find((member) => member.name.toLowerCase() === name.toLowerCase());
  const whole = async (name: string, root: string) =>
    (await Array.fromAsync(elementsOf(part(name), root)))[0];
  const book = await whole('xl/workbook.xml', 'workbook');
  const relations = childrenNamed(await whole('xl/_rels/workbook.xml.rels', 'Relationships'), 'Relationship');
  const styles = await whole('xl/styles.xml', 'styleSheet');
  const custom = new Map(
    findAll(styles, 'numFmts/numFmt').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  checkUnpackedSize(part('xl/sharedStrings.xml')?.size ?? 0, 4 * LIMITS.fileBytes);
  const workbook: Workbook = {
    strings: await Array.fromAsync(elementsOf(part('xl/sharedStrings.xml'), 'si'), stringOf),
    formats: findAll(styles, 'cellXfs/xf').map(
      ({ attributes: { numFmtId } }) => custom.get(numFmtId) ?? ssf.get_table()[Number(numFmtId)] ?? '',
    ),
    epoch: /^(?:1|true)$/.test(find(book, 'workbookPr')?.attributes.date1904 ?? '')
      ? '1904-01-01'
      : '1899-12-30',
  };
  const sheets = findAll(book, 'sheets/sheet');
  if (sheets.length === 0) throw new Unreadable('The workbook is damaged: it lists no sheets.');
  for (const { attributes } of sheets) {
    const path = sheets.length > 1 ? `${source.path}, sheet ${attributes.name}` : source.path;
    const target = relations.find((relation) => relation.attributes.Id === attributes['r:id'])?.attributes
      .Target;
    const sheet = part(posix.resolve('/xl', target ?? '').slice(1));
    yield* guarded(path, 'XLSX', () => {
      if (!sheet) throw new Unreadable('The workbook is damaged: the sheet is missing.');
      return readSheet(sheet, workbook, path, source.name, sheets.length === 1, options);
    });
  }
}
