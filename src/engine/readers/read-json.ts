import { createFhirReader, isResource, remember } from './fhir/read-fhir.ts';
import { decodeText } from './decode.ts';
import type { Directory } from './fhir/references.ts';
import { A_TRIAL, NoNote, Unreadable } from './input/problems.ts';
import { bytesOf, linesOf, type Source } from './input/source.ts';
import { columnsOf, folded, headerScore, type Row } from './tables/columns.ts';
import { readTable } from './tables/read-table.ts';
import type { ReadItem, ReadOptions } from './types.ts';

/** `value` is undefined for a line that is not JSON. */
interface Item {
  place: string;
  value: unknown;
}
type Items = () => AsyncIterable<Item> | Iterable<Item>;

const NOT_JSON = 'It is not valid JSON: it is damaged or cut short.';
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A long whole number is kept as written: OMOP's 64-bit ids would otherwise be rounded into one another. */
function keepDigits(_key: string, value: unknown, context?: { source?: string }): unknown {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER ? context?.source : value;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text, /:\s*-?\d{16}/.test(text) ? keepDigits : undefined);
  } catch {
    return undefined;
  }
}

async function* lineItems(source: Source): AsyncGenerator<Item> {
  for await (const { text, number } of linesOf(source)) {
    if (text.trim()) yield { place: `line ${number}`, value: parse(text.trim()) };
  }
}

/** One value a line, unless the file is one value spread over its lines. */
async function itemsOf(source: Source, head: string): Promise<Items> {
  const lines = head.trim().split(/[\r\n]+/, 5);
  const unindented = lines.filter((line) => /^\{\s*"/.test(line));
  const isNamedSo =
    /\.(?:ndjson|jsonl)$/i.test(source.name) && lines.length === 1 && head.length < source.size;
  if (isNamedSo || (unindented.length > 1 && !head.trimStart().startsWith('[')))
    return () => lineItems(source);
  const text = decodeText(await bytesOf(source));
  const value = parse(text);
  if (value === undefined && /\}\s*\n\{/.test(text)) return () => lineItems(source);
  if (value === undefined) throw new Unreadable(NOT_JSON);
  const list = Array.isArray(value)
    ? value
    : isObject(value) && !isResource(value) && (value.notes ?? value.records ?? value.rows ?? value.data);
  if (!Array.isArray(list)) return () => [{ place: '', value }];
  return () => list.map((each: unknown, index) => ({ place: `item ${index + 1}`, value: each }));
}

async function* readResources(items: Items, source: Source, shared: Directory, signal?: AbortSignal) {
  for await (const { value } of items()) {
    signal?.throwIfAborted();
    if (isResource(value)) remember(value, shared);
  }
  const reader = createFhirReader(source.name, shared, signal);
  for await (const { place, value } of items()) {
    signal?.throwIfAborted();
    const path = place ? `${source.path}, ${place}` : source.path;
    if (value === undefined) yield { kind: 'failed', path, reason: NOT_JSON } satisfies ReadItem;
    else yield* reader.read(value, path);
  }
  yield* reader.finish(source.path);
}

async function* rowsOf(items: Items, headers: string[], chosen: ReadOptions['columns']): AsyncGenerator<Row> {
  const { patient, text, date } = columnsOf(headers, chosen);
  const names = headers.map(folded);
  for await (const { place: at, value } of items()) {
    const place = at || 'item 1';
    if (!isObject(value)) {
      yield { place, problem: value === undefined ? NOT_JSON : 'It is not a JSON object.' };
      continue;
    }
    // Rows may spell one key in different ways, such as "Date" and "date".
    const filled = Object.keys(value).filter((key) => value[key] !== null && value[key] !== '');
    const spellings = Map.groupBy(filled, folded);
    const found = names.map((name) => spellings.get(name)?.map((key) => value[key]) ?? []);
    const doubled = [...patient, ...text, ...date].find((column) => new Set(found[column]).size > 1);
    if (doubled !== undefined) {
      yield { place, problem: `It gives "${headers[doubled]}" twice, with different values. Rename one.` };
      continue;
    }
    const cells = headers.map((header, column) =>
      filled.includes(header) ? value[header] : found[column]?.[0],
    );
    const nested = [...text, ...date].find((column) => cells[column] instanceof Object);
    if (nested !== undefined) {
      yield { place, problem: `Its "${headers[nested]}" is a list or an object. Export it as a string.` };
      continue;
    }
    yield {
      place,
      cells: cells.map((cell) => (typeof cell === 'string' || typeof cell === 'number' ? String(cell) : '')),
    };
  }
}

/** FHIR resources, or the rows of a table as objects. `shared` is what the files beside it have defined. */
export async function* readJson(
  source: Source,
  head: string,
  shared: Directory,
  options: ReadOptions,
): AsyncGenerator<ReadItem, void> {
  const items = await itemsOf(source, head);
  const keys = new Set<string>();
  let [count, hasProse] = [0, false];
  for await (const { value } of items()) {
    if (isResource(value)) return yield* readResources(items, source, shared, options.signal);
    for (const [key, cell] of Object.entries(isObject(value) ? value : {})) {
      keys.add(key);
      hasProse ||= typeof cell === 'string' && /\S \S+ \S/.test(cell);
    }
    if (++count === 1000) break;
  }
  if (keys.has('protocolSection') || keys.has('studies')) {
    throw new NoNote(A_TRIAL);
  }
  const headers = [...Map.groupBy(keys, folded).values()].map(([first = '']) => first);
  if (!hasProse && headerScore(headers, options.columns) < 2) {
    throw new NoNote('It is JSON, but neither FHIR nor a table of notes.');
  }
  yield* readTable(
    { path: source.path, name: source.name, headers, rows: () => rowsOf(items, headers, options.columns) },
    options,
  );
}
