import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { linesOf } from '../readers/input/source.ts';

/** A file's bytes, unpacked if its name ends in ".gz". Errors reach whoever reads the stream. */
export function openFile(path: string): Readable {
  const file = createReadStream(path);
  return /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => undefined) : file;
}

/** Streamed, since UMLS tables run to gigabytes. */
export async function forEachLine(path: string, read: (line: string, number: number) => void): Promise<void> {
  for await (const { text, number } of linesOf({ open: () => openFile(path) })) read(text.trim(), number);
}
