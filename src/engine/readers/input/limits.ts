import { counted } from '../../../contract/counted.ts';
import { LONGEST_NOTE } from '../../index/sentence-ids.ts';
import { Unreadable } from './problems.ts';

const MEGABYTE = 1024 * 1024;

/** Listed for users in docs/importing.md. */
export const LIMITS = {
  /** A file that must be read whole. Tables, NDJSON, HL7 and ZIP files on disk are streamed instead. */
  fileBytes: 256 * MEGABYTE,
  /** One row, line or message of a streamed file, which may carry an encoded attachment. */
  recordCharacters: 64 * MEGABYTE,
  noteCharacters: LONGEST_NOTE,
  /** Parts of notes that are held while their other rows are still to come. */
  waitingCharacters: 256 * MEGABYTE,
  unpackedBytes: 20 * 1024 * MEGABYTE,
  archiveMembers: 1_000_000,
  archiveDepth: 3,
  attachmentDepth: 3,
  markupDepth: 500,
  pdfPages: 5000,
  tableColumns: 2000,
} as const;

export const inMegabytes = (bytes: number): string =>
  `${Math.ceil(bytes / MEGABYTE).toLocaleString('en-US')} MB`;

export function checkNoteLength(characters: number): void {
  if (characters <= LIMITS.noteCharacters) return;
  throw new Unreadable(
    `It is longer than the limit for one note, ${counted(LIMITS.noteCharacters, 'character')}.`,
  );
}

export function checkUnpackedSize(bytes: number, limit: number): void {
  if (bytes > limit) throw new Unreadable(`It unpacks to more than the limit of ${inMegabytes(limit)}.`);
}
