import type { Entry, ZipFile } from 'yauzl';
import { counted } from '../../../contract/counted.ts';
import { LIMITS } from './limits.ts';
import { Unreadable } from './problems.ts';

export interface Member {
  /** With its folders, parted by "/". */
  name: string;
  /** Unpacked. Reading fails if the data runs past it. */
  size: number;
  open(): AsyncIterable<Buffer>;
}

export interface Zip {
  members: Member[];
  unpackedBytes: number;
  close(): void;
}

async function* contentOf(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  if (entry.isEncrypted()) throw new Unreadable('It is protected by a password. Unpack the ZIP file first.');
  if (!entry.canDecodeFileData()) {
    throw new Unreadable('It is compressed in a way that Chartproof cannot read. Unpack the ZIP file first.');
  }
  yield* await zip.openReadStreamPromise(entry);
}

/** Names are only ever shown, never written to disk, so one that climbs out of the archive is harmless. */
export async function openZip(fileOrBytes: string | Buffer): Promise<Zip> {
  const { default: yauzl } = await import('yauzl');
  const options = { autoClose: false, decodeStrings: false };
  const zip = await (typeof fileOrBytes === 'string'
    ? yauzl.openPromise(fileOrBytes, options)
    : yauzl.fromBufferPromise(fileOrBytes, options));
  try {
    if (zip.entryCount > LIMITS.archiveMembers) {
      throw new Unreadable(`It holds more than the limit of ${counted(LIMITS.archiveMembers, 'file')}.`);
    }
    const members: Member[] = [];
    for await (const entry of zip.eachEntry()) {
      const { generalPurposeBitFlag, fileNameRaw, extraFields, uncompressedSize: size } = entry;
      const name = yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
      if (!name.endsWith('/')) members.push({ name, size, open: () => contentOf(zip, entry) });
    }
    const unpackedBytes = members.reduce((sum, { size }) => sum + size, 0);
    return { members, unpackedBytes, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}
