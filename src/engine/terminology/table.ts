import type { TerminologyEntry } from '../../core/terminology/entries.ts';
import { CONCEPT_KINDS, type ConceptKind } from '../../core/terminology/types.ts';
import { decodeText } from '../readers/decode.ts';
import { headOf } from '../readers/input/source.ts';
import { headerCandidates, recordsOf } from '../readers/tables/delimited.ts';
import { openFile } from './lines.ts';

const COLUMNS = {
  name: /^(?:(?:preferred|concept)?(?:name|term|label)|concept)$/,
  synonyms: /^(?:synonyms?|alias(?:es)?)\d*$/,
  parents: /^(?:parents?(?:names?|ids?|codes?)?|isa|class(?:es)?|broader)\d*$/,
  kind: /^(?:kind|type)$/,
  id: /^(?:concept)?(?:id|code)$/,
};
type Column = keyof typeof COLUMNS;

/** How databases, scripts and people write an empty cell. "Na" is sodium. */
const EMPTY = /^(?:NA|[Nn]\/[Aa]|NULL|null|[Nn]one|NaN|nan|\\N|[-–—]*)$/;

const columnOf = (heading: string): Column | undefined =>
  (Object.keys(COLUMNS) as Column[]).find((column) =>
    COLUMNS[column].test(heading.toLowerCase().replace(/[^a-z\d]/g, '')),
  );

/** The line and the separator that give the most known headings; of equals the last, since a title comes first. */
function findHeader(head: string) {
  const [header] = headerCandidates(head)
    .map(({ line, delimiter, cells }) => ({ line, delimiter, columns: cells.map(columnOf) }))
    .filter(({ columns }) => columns.includes('name'))
    .sort((a, b) => b.columns.filter(Boolean).length - a.columns.filter(Boolean).length || b.line - a.line);
  if (!header)
    throw new Error(
      'it needs a header row with a "name" column, and may have "synonyms", "parents" and "kind"',
    );
  return header;
}

function kindOf(cell: string, line: number): ConceptKind {
  const kind = CONCEPT_KINDS.find((each) => [each, `${each}s`].includes(cell.toLowerCase()));
  if (!kind) throw new Error(`line ${line} has an unknown kind; use one of ${CONCEPT_KINDS.join(', ')}`);
  return kind;
}

/** A hospital's own list, which is trusted as a physician's synonym is. */
export async function readTable(path: string): Promise<TerminologyEntry[]> {
  const source = { open: () => openFile(path) };
  const { line: headerLine, delimiter, columns } = findHeader(decodeText(await headOf(source)));
  const entries: TerminologyEntry[] = [];
  const namesById = new Map<string, string>();
  for await (const { line, cells: row } of recordsOf(source, delimiter, headerLine)) {
    if (typeof row === 'string') throw new Error(`a quote on line ${line} is not closed, or is out of place`);
    const cells = (column: Column): string[] =>
      row
        .filter((_, index) => columns[index] === column)
        .map((cell) => cell.trim())
        .filter((cell) => (column === 'name' ? cell : !EMPTY.test(cell)));
    const items = (column: Column): string[] =>
      cells(column)
        .flatMap((cell) => cell.split(/\s*[|;\r\n]\s*/))
        .filter(Boolean);
    const [[name], [kind], [id]] = [cells('name'), cells('kind'), cells('id')];
    if (row.slice(columns.length).some((cell) => cell.trim() !== ''))
      throw new Error(
        `line ${line} has more cells than the header; put a cell that holds "${delimiter}" in quotes`,
      );
    if (!name && cells('synonyms').length + cells('parents').length > 0)
      throw new Error(`line ${line} has no name`);
    if (!name || row.every((cell, index) => columnOf(cell) === columns[index])) continue;
    entries.push({
      name,
      ...(kind && { kind: kindOf(kind, line) }),
      synonyms: items('synonyms'),
      parents: items('parents'),
    });
    if (id) namesById.set(id, name);
  }
  return entries.map((entry) => ({
    ...entry,
    parents: entry.parents?.map((parent) => namesById.get(parent) ?? parent),
  }));
}
