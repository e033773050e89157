import { extname, join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { documentText } from './documents/document-text.ts';
import { decodeText } from './decode.ts';
import type { Directory } from './fhir/references.ts';
import { readFileName } from './file-name.ts';
import { A_SYSTEM_FILE, inReadingOrder, isSystemFile, type PatientFolders } from './folders.ts';
import { recognise, type Format } from './input/formats.ts';
import { checkNoteLength, checkUnpackedSize, LIMITS } from './input/limits.ts';
import { A_TRIAL, guarded, NoNote, Unreadable } from './input/problems.ts';
import { bytesOf, headOf, type Source } from './input/source.ts';
import { openZip, type Zip } from './input/zip.ts';
import { delimitedTable, startsWithHeader } from './tables/delimited.ts';
import type { ReadItem, ReadOptions, SourceNote } from './types.ts';

export interface Surroundings {
  /** The FHIR patients and drugs that the files of one folder share. */
  shared: Directory;
  folders: PatientFolders;
  archiveDepth: number;
  /** Counted over an archive and all the archives within it. */
  unpacked: { bytes: number };
}

const TABLE_NAME = /\.(?:csv|tsv|psv|tab)$/i;
const JSON_NAME = /\.(?:json|jsonl|ndjson)$/i;
const DOCUMENT_NAME = /\.(?:txt|text|md|pdf|docx?|rtf|html?|xml|xlsx?|csv|tsv|json|jsonl|ndjson|hl7|zip)$/i;
/** Plain text that travels with exports, and is never a note. */
const COMPANION_NAME =
  /\.(?:ann|conf|cfg|ini|log|css|js|xslt?|xsd|md5|sha\d*|sql|ya?ml)$|^(?:readme|licen[cs]e)(?:\.\w+)?$/i;

function patientIn({ folder }: Source): SourceNote['patient'] {
  if (folder instanceof Unreadable) throw folder;
  return folder ? { identifiers: [{ system: null, value: folder }] } : null;
}

async function* readDocument(
  source: Source,
  format: Format,
  options: ReadOptions,
): AsyncGenerator<ReadItem, void> {
  const { path, name } = source;
  // Four bytes are the most that any encoding spends on a character.
  if (format === 'text') checkNoteLength(source.size / 4);
  const { unread, ...content } = await documentText(await bytesOf(source), format, options);
  if (!content.text.trim())
    throw new NoNote(unread ?? (format === 'text' ? 'It is empty.' : 'The document has no text.'));
  const described: Partial<SourceNote> = content;
  const named = described.date ? {} : readFileName(name, options.dateOrder);
  const note: SourceNote = {
    sourceId: null,
    ...content,
    name,
    patient: described.patient ?? patientIn(source),
    date: described.date ?? named.date ?? null,
    type: described.type ?? named.type ?? null,
  };
  yield { kind: 'note', path, note };
  if (unread) yield { kind: 'skipped', path, reason: unread };
}

function deeper(around: Surroundings): Surroundings {
  if (around.archiveDepth >= LIMITS.archiveDepth) {
    throw new Unreadable(
      `Archives are nested deeper than the limit of ${LIMITS.archiveDepth}. Unpack it first.`,
    );
  }
  return {
    ...around,
    archiveDepth: around.archiveDepth + 1,
    unpacked: around.archiveDepth ? around.unpacked : { bytes: 0 },
  };
}

async function* readMembers(
  zip: Zip,
  archive: Source,
  options: ReadOptions,
  around: Surroundings,
): AsyncGenerator<ReadItem, void> {
  const inside = deeper(around);
  checkUnpackedSize((inside.unpacked.bytes += zip.unpackedBytes), LIMITS.unpackedBytes);
  if (zip.members.length === 0) throw new NoNote('The archive is empty.');
  const byFolder = Map.groupBy(zip.members, ({ name }) => name.slice(0, name.lastIndexOf('/') + 1));
  const groups = [...byFolder].map(([folder, members]) => {
    const files = members.map((member) => ({ ...member, name: member.name.slice(folder.length) }));
    const folders = folder.split('/').filter((name) => !/^\.{0,2}$/.test(name));
    const namesPatient = folders.length > 0 && !folders.some(isSystemFile);
    const names = namesPatient ? files.map(({ name }) => name) : [];
    return { folder, files, folders, place: join(archive.path, ...folders), names };
  });
  for (const { place, names } of groups) around.folders.see(place, names);
  for (const { folder, files, folders, place, names } of groups) {
    const patient = around.folders.patientOf(place, names);
    const shared: Directory = new Map();
    for (const file of inReadingOrder(files)) {
      const path = `${archive.path}/${folder}${file.name}`;
      if ([...folders, file.name].some(isSystemFile)) yield { kind: 'skipped', path, reason: A_SYSTEM_FILE };
      else yield* readSource({ ...file, path, folder: patient }, options, { ...inside, shared });
    }
  }
}

async function* readZip(
  source: Source,
  options: ReadOptions,
  around: Surroundings,
): AsyncGenerator<ReadItem, void> {
  const zip = await openZip(source.file ?? (await bytesOf(source)));
  const has = (pattern: RegExp) => zip.members.some(({ name }) => pattern.test(name));
  try {
    if (has(/^word\/document\d*\.xml$/)) yield* readDocument(source, 'ZIP', options);
    else if (has(/^xl\/workbook\.xml$/)) {
      checkUnpackedSize(zip.unpackedBytes, LIMITS.unpackedBytes);
      yield* (await import('./tables/xlsx.ts')).readXlsx(zip, source, options);
    } else if (has(/^(?:\[Content_Types\]\.xml|mimetype)$/)) {
      throw new Unreadable(
        'It is a kind of office document that Chartproof does not read. Save it as DOCX, XLSX or PDF.',
      );
    } else yield* readMembers(zip, source, options, around);
  } finally {
    zip.close();
  }
}

/** A gzip file does not state its true size, so it is measured before it is read. */
async function unzipped(source: Source, around: Surroundings, signal?: AbortSignal): Promise<Source> {
  const open = () =>
    pipeline(source.open(), createGunzip({ chunkSize: 65_536 }), () => undefined) as AsyncIterable<Buffer>;
  let size = 0;
  for await (const { length } of open()) {
    signal?.throwIfAborted();
    size += length;
    checkUnpackedSize((around.unpacked.bytes += length), LIMITS.unpackedBytes);
  }
  return { path: source.path, name: source.name.replace(/\.gz$/i, ''), folder: source.folder, size, open };
}

async function* readAs(
  format: Format,
  head: string,
  source: Source,
  options: ReadOptions,
  around: Surroundings,
): AsyncGenerator<ReadItem, void> {
  const { name } = source;
  if (format === 'ZIP') return yield* readZip(source, options, around);
  if (format === 'gzip') {
    const inside = deeper(around);
    return yield* readSource(await unzipped(source, inside, options.signal), options, inside);
  }
  if (format === 'HL7 v2') return yield* (await import('./hl7/read-hl7.ts')).readHl7(source, options);
  if (format === 'JSON' || (format === 'text' && JSON_NAME.test(name) && /^ *[[{]/m.test(head))) {
    return yield* (await import('./read-json.ts')).readJson(source, head, around.shared, options);
  }
  if (format === 'XML' && head.includes('<clinical_study')) {
    throw new NoNote(A_TRIAL);
  }
  if (format === 'XML' && head.includes('"http://hl7.org/fhir"'))
    throw new Unreadable('It is FHIR in XML. Export it as JSON.');
  const isOtherBinary = format === 'binary' && extname(name) && !DOCUMENT_NAME.test(name);
  if (isOtherBinary || (format === 'text' && COMPANION_NAME.test(name))) {
    throw new NoNote('It is not a kind of file that holds notes.');
  }
  if (format === 'text') {
    // A line of text where a binary document should be is what a failed download leaves.
    if (/\.(?:pdf|docx|xlsx|zip)$/i.test(name) && /^.{1,80}$/.test(head.trim())) {
      throw new Unreadable(
        `It is not a real ${extname(name).slice(1).toUpperCase()} file, and too short to be a note.`,
      );
    }
    if (TABLE_NAME.test(name) || startsWithHeader(head, options.columns)) {
      const { readTable } = await import('./tables/read-table.ts');
      return yield* readTable(delimitedTable(source, head, options.columns), options);
    }
  }
  yield* readDocument(
    source,
    format === 'text' && /\.html?$/i.test(name) && /<\/\w+>|<br/i.test(head) ? 'HTML' : format,
    options,
  );
}

/** Everything in one file, whatever its name says that it is. */
export function readSource(
  source: Source,
  options: ReadOptions,
  around: Surroundings,
): AsyncGenerator<ReadItem, void> {
  return guarded(source.path, 'a file', async function* () {
    options.signal?.throwIfAborted();
    const head = await headOf(source);
    const format = recognise(head, /\.(?:txt|text|md)$/i.test(source.name));
    const label = format === 'ZIP' ? 'ZIP, DOCX or XLSX' : format;
    yield* guarded(source.path, label, () => readAs(format, decodeText(head), source, options, around));
  });
}
