import { createReadStream } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { Directory } from './fhir/references.ts';
import {
  A_SYSTEM_FILE,
  createPatientFolders,
  inReadingOrder,
  isSystemFile,
  type PatientFolders,
} from './folders.ts';
import { checkNoteLength } from './input/limits.ts';
import { guarded, NoNote, problemAt, Unreadable } from './input/problems.ts';
import type { Source } from './input/source.ts';
import { readSource } from './read-source.ts';
import type { ReadItem, ReadOptions, SourceNote } from './types.ts';

interface Folder {
  /** The real paths of this folder and of those above it, as far as the one that the user chose. */
  chain: string[];
  patient: Source['folder'];
  shared: Directory;
  folders: PatientFolders;
}

async function listFolder(path: string, above: string[]) {
  const real = await realpath(path);
  if (above.includes(real)) throw new NoNote('It links back to a folder above it.');
  const entries = await readdir(path, { withFileTypes: true });
  const files = entries.filter((entry) => !entry.isDirectory()).map((entry) => entry.name);
  return { chain: [...above, real], entries, files };
}

/** A first pass, so that the first of two folders with one name is in doubt as much as the second. */
async function survey(path: string, above: string[], folders: PatientFolders, signal?: AbortSignal) {
  signal?.throwIfAborted();
  // What cannot be listed is reported when it is read.
  const listed = await listFolder(path, above).catch(() => null);
  if (!listed) return false;
  folders.see(path, listed.files);
  for (const entry of listed.entries) {
    if (entry.isFile() || isSystemFile(entry.name)) continue;
    await survey(join(path, entry.name), listed.chain, folders, signal);
  }
  return true;
}

async function* readFolder(
  path: string,
  above: string[],
  folders: PatientFolders,
  options: ReadOptions,
): AsyncGenerator<ReadItem, void> {
  const { chain, entries, files } = await listFolder(path, above);
  if (entries.length === 0) throw new NoNote('The folder is empty.');
  const folder = { chain, patient: folders.patientOf(path, files), shared: new Map(), folders };
  for (const entry of inReadingOrder(entries)) {
    const child = join(path, entry.name);
    if (isSystemFile(entry.name)) yield { kind: 'skipped', path: child, reason: A_SYSTEM_FILE };
    else yield* readPath(child, folder, options);
  }
}

function readPath(
  path: string,
  { chain, patient, shared, folders }: Folder,
  options: ReadOptions,
): AsyncGenerator<ReadItem, void> {
  return guarded(path, 'a file', async function* () {
    const found = await stat(path);
    if (found.isDirectory()) return yield* readFolder(path, chain, folders, options);
    if (!found.isFile()) throw new Unreadable('It is neither a file nor a folder.');
    const source = {
      path,
      name: basename(path),
      size: found.size,
      folder: patient,
      file: path,
      open: () => createReadStream(path),
    };
    yield* readSource(source, options, { shared, folders, archiveDepth: 0, unpacked: { bytes: 0 } });
  });
}

/** Fills in what the user gave for notes whose source leaves it out. */
function completed(note: SourceNote, { patient, date, type }: ReadOptions): SourceNote {
  checkNoteLength(note.text.length);
  return {
    ...note,
    patient: note.patient ?? (patient ? { identifiers: [{ system: null, value: patient }] } : null),
    date: note.date ?? date ?? null,
    type: note.type?.slice(0, 200) ?? type ?? null,
    // SQLite would replace half a surrogate pair, and the stored text must be the one that was read.
    text: note.text.replaceAll('\0', '').toWellFormed(),
  };
}

/** Everything under the paths. One bad file or row never stops the rest, and none is dropped in silence. */
export async function* readPaths(
  paths: readonly string[],
  options: ReadOptions = {},
): AsyncGenerator<ReadItem, void> {
  const chosen = paths.map((path) => ({ path, name: basename(path) }));
  const folders = createPatientFolders(paths, options.patient);
  for (const { path, name } of chosen) {
    const isFolder = await survey(path, [], folders, options.signal);
    if (!isFolder && !options.patient) folders.see(dirname(resolve(path)), [name]);
  }
  for (const [parent, files] of Map.groupBy(chosen, ({ path }) => dirname(resolve(path)))) {
    const shared: Directory = new Map();
    for (const { path, name } of inReadingOrder(files)) {
      const patient = options.patient ? null : folders.patientOf(parent, [name]);
      for await (const item of readPath(path, { chain: [], patient, shared, folders }, options)) {
        options.signal?.throwIfAborted();
        try {
          yield item.kind === 'note' ? { ...item, note: completed(item.note, options) } : item;
        } catch (error) {
          yield problemAt(item.path, error, 'a note');
        }
      }
    }
  }
}
