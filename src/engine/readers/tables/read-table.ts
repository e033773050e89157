import type { DateOrder } from '../../../core/time/types.ts';
import { embeddedText } from '../documents/document-text.ts';
import { sourcePatient } from '../input/people.ts';
import { guarded, NoNote, Unreadable } from '../input/problems.ts';
import { versionOrder } from '../input/versions.ts';
import type { ReadItem, ReadOptions, SourceNote, SourcePatient } from '../types.ts';
import { createOrderSurvey, dayOfCell } from './cell-dates.ts';
import {
  cellOf,
  checkColumns,
  CHOSEN_ROLES,
  columnsOf,
  folded,
  isPatientList,
  type Columns,
  type Role,
  type Row,
  type Table,
} from './columns.ts';
import { createGatherer, joinParts, noteKey, type Part } from './split-notes.ts';

const STATUSES: [RegExp, NonNullable<SourceNote['status']> | 'withdrawn'][] = [
  [/^(?:deleted|retracted|cancell?ed|void(?:ed)?|(?:entered.)?in.error)$/i, 'withdrawn'],
  [/^(?:prelim|draft|unsigned|incomplete|pend)/i, 'preliminary'],
  [/^(?:amend|correct|revised)/i, 'amended'],
  [/^(?:final|signed|complete)/i, 'final'],
];

/** Spreadsheets guard an id as ="007" or '007, and pandas writes 7 as 7.0 in a column with gaps. */
const plainId = (cell: string): string =>
  cell.replace(/^="(.*)"$|^'(?=\d)/, '$1').replace(/^(\d+)\.0$/, '$1');

/** Without the headers that a paged report, or several exports joined into one, repeat among the rows. */
async function* dataRows(table: Table, columns: Columns): AsyncGenerator<Row> {
  const namesIn = (cells: string[]) => cells.map(folded).filter(Boolean);
  const names = namesIn(table.headers);
  for await (const row of table.rows()) {
    if ('problem' in row) {
      yield row;
      continue;
    }
    const { place, cells, afterOpenQuote } = row;
    const isHeader = cells.every(
      (cell) => !cell.trim() || (cell.length < 200 && names.includes(folded(cell))),
    );
    if (isHeader && namesIn(cells).length === names.length) {
      if (namesIn(cells).join() === names.join()) continue;
      throw new Unreadable(`Its columns change their order at ${place}. Split it there.`);
    }
    // "No fever, no cough" in the broken note above has two cells too, but "No fever" is no patient.
    if (afterOpenQuote && !/^\S*\d\S*$/.test(cellOf(cells, columns.patient))) {
      yield { place, problem: 'It may be part of the unclosed quote above it.' };
    } else yield row;
  }
}

/** A first pass, for what no single row can tell: the order of dates, and how many rows each note has. */
async function survey(table: Table, columns: Columns, { dateOrder, signal }: ReadOptions) {
  const [dates, births] = [createOrderSurvey(), createOrderSurvey()];
  const partCounts = new Map<string, number>();
  for await (const row of dataRows(table, columns)) {
    signal?.throwIfAborted();
    if ('problem' in row) continue;
    dates.see(cellOf(row.cells, columns.date), row.place);
    births.see(cellOf(row.cells, columns.birthDate), row.place);
    if (columns.line.length === 0) continue;
    const key = noteKey(row.cells, columns);
    partCounts.set(key, (partCounts.get(key) ?? 0) + 1);
  }
  const order = dates.proven() ?? dateOrder ?? births.proven();
  if (!order) (columns.text.length > 0 ? dates : births).checkUnambiguous();
  return { order, birthOrder: births.proven() ?? order, partCounts };
}

function patientOf(
  cells: string[],
  table: Table,
  columns: Columns,
  order: DateOrder | undefined,
): SourcePatient | null {
  const cell = (role: Role) => cellOf(cells, columns[role]);
  const value = plainId(cell('patient'));
  if (/^\d[.,]\d+E\+\d+$/i.test(value)) {
    throw new Unreadable(
      `A spreadsheet has rounded the patient's number to ${value}. Export that column as text.`,
    );
  }
  if (value.length > 100 || value.includes('\n'))
    throw new Unreadable('Its patient cell holds text, not a record number.');
  // OMOP numbers its persons from 1, which must not be mistaken for record numbers.
  const isOmop = folded(table.headers[columns.patient[0] ?? -1] ?? '') === 'personid';
  const born = cell('birthDate') || [cell('birthYear'), cell('birthMonth'), cell('birthDay')].join('-');
  // With two digits for the year, 1931 cannot be told from 2031.
  const birthDate = /\d{4}/.test(born) ? dayOfCell(born, order) : null;
  const system = cell('issuer') || (isOmop ? 'OMOP' : null);
  return sourcePatient([{ system, value }], { name: cell('name'), birthDate, sex: cell('sex') });
}

export async function* readTable(table: Table, options: ReadOptions): AsyncGenerator<ReadItem, void> {
  const { path, headers } = table;
  const listsPatients = isPatientList(headers) && !headers.includes(options.columns?.text ?? '\n');
  const columns = columnsOf(headers, listsPatients ? {} : options.columns);
  if (!listsPatients) {
    const chosen = CHOSEN_ROLES.flatMap((role) =>
      columns[role].slice(0, 1).map((at) => [role, headers[at] ?? ''] as const),
    );
    options.onTable?.({ path, headers, columns: Object.fromEntries(chosen) });
    checkColumns(headers, columns, options.columns);
    if (columns.patient.length === 0 && !options.patient) {
      throw new Unreadable(
        'No column is named as the patient. Say which one it is (--column patient=HEADER), or whose notes these all are (--patient).',
        'columns',
      );
    }
  }
  const { order, birthOrder, partCounts } = await survey(table, columns, options);

  async function* readNote(parts: Part[], place: string): AsyncGenerator<ReadItem, void> {
    const cell = (role: Role) => parts.map(({ cells }) => cellOf(cells, columns[role])).find(Boolean) ?? '';
    const patient = patientOf(parts[0]?.cells ?? [], table, columns, birthOrder);
    // Among other patients' rows, one with no number is nobody's by default.
    if (!patient && columns.patient.length > 0) throw new Unreadable('The row names no patient.');
    if (patient && listsPatients) {
      yield { kind: 'patient', path: place, patient };
      return;
    }
    const sourceId = plainId(cell('noteId')) || null;
    const status = STATUSES.find(([wording]) => wording.test(cell('status')))?.[1];
    const series = `table ${sourceId}`;
    if (status === 'withdrawn') {
      const withdraws = patient && sourceId && { withdraws: { patient, series } };
      yield {
        kind: 'skipped',
        path: place,
        reason: 'The note is marked as deleted or made in error.',
        ...withdraws,
      };
      return;
    }
    const text = await embeddedText(
      joinParts(parts.map(({ cells }) => cells[columns.text[0] ?? 0] ?? '')).trim(),
    );
    if (/^(?:NULL|\\N)?$/.test(text)) throw new NoNote('The row has no text.');
    const date = dayOfCell(cell('date'), order);
    if (!date && cell('date')) {
      const isProse = cell('date').length > 30 || /^\D*$|\p{L}{3}\s+\p{L}{3}/u.test(cell('date'));
      throw new Unreadable(
        isProse
          ? 'Its date cell holds text, not a date.'
          : `"${cell('date')}" is not a date that fits its column.`,
      );
    }
    // OMOP fills an unused title with 0.
    const type =
      columns.type.map((at) => cellOf(parts[0]?.cells ?? [], [at])).find((each) => /\D/.test(each)) ?? null;
    const version = sourceId && {
      version: { series, order: versionOrder(status, status === 'amended' ? (date ?? '') : '') },
    };
    const note = {
      patient,
      name: sourceId ?? table.name,
      sourceId,
      date,
      type,
      text,
      ...(status && { status }),
      ...version,
    };
    yield { kind: 'note', path: place, note, table: path };
  }

  const gatherer = createGatherer(columns, partCounts);
  let rows = 0;
  for await (const row of dataRows(table, columns)) {
    rows++;
    if ('problem' in row) {
      yield { kind: 'failed', path: `${path}, ${row.place}`, reason: row.problem };
      continue;
    }
    for (const parts of gatherer.add(row)) {
      const place = `${path}, ${parts[0]?.place}`;
      yield* guarded(place, 'a row', () => readNote(parts, place));
    }
  }
  if (gatherer.isWaiting())
    throw new Unreadable('The file changed while it was being read. Import it again.');
  if (rows === 0) throw new NoNote('The table has a header but no rows.');
}
