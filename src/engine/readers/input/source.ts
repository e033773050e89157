import { buffer } from 'node:stream/consumers';
import { createDecoder, SAMPLE_BYTES } from '../decode.ts';
import { inMegabytes, LIMITS } from './limits.ts';
import { Unreadable } from './problems.ts';

/** A file on disk or in an archive. It can be opened more than once, and is never copied to disk. */
export interface Source {
  /** Where to tell the user that it is. */
  path: string;
  name: string;
  size: number;
  /** The folder that may be named for its patient, or why its name cannot be trusted. */
  folder: string | Unreadable | null;
  /** Set for a file on disk. */
  file?: string;
  open(): AsyncIterable<Buffer>;
}

export interface Line {
  text: string;
  /** From 1. */
  number: number;
}

function checkWholeSize(size: number): void {
  if (size <= LIMITS.fileBytes) return;
  throw new Unreadable(
    `It is ${inMegabytes(size)}, and the limit for this kind of file is ${inMegabytes(LIMITS.fileBytes)}. Split it.`,
  );
}

export function bytesOf(source: Source): Promise<Buffer> {
  checkWholeSize(source.size);
  return buffer(source.open());
}

export async function headOf(source: Pick<Source, 'open'>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of source.open()) {
    chunks.push(chunk);
    if ((length += chunk.length) >= SAMPLE_BYTES) break;
  }
  return Buffer.concat(chunks).subarray(0, SAMPLE_BYTES);
}

export async function* linesOf(source: Pick<Source, 'open'>): AsyncGenerator<Line> {
  const decodeChunk = createDecoder();
  let [rest, number, afterReturn] = ['', 0, false];
  for await (const chunk of source.open()) {
    const text = decodeChunk(chunk);
    const [first = '', ...others] = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    rest += first;
    for (const next of others) {
      yield { text: rest, number: ++number };
      rest = next;
    }
    if (rest.length > LIMITS.recordCharacters) {
      throw new Unreadable(
        `Line ${number + 1} is over the limit of ${inMegabytes(LIMITS.recordCharacters)}, so reading stopped there.`,
      );
    }
  }
  if (rest) yield { text: rest, number: number + 1 };
}
