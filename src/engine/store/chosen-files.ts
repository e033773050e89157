import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ChartproofError } from '../../contract/errors.ts';
import { writeAtomically } from './files.ts';

export const readChosenFile = (path: string): Promise<Buffer> =>
  readFile(path).catch((cause: unknown) => {
    throw new ChartproofError('unreadable-file', `${path} is missing, or is not a file that can be read.`, {
      cause,
    });
  });

const taken = (path: string, what: string) =>
  new ChartproofError('not-writable', `${path} ${what}. Choose another name; nothing was written.`);

/** `audit` is called first, so that nothing can leave the workspace unrecorded. */
export function writeChosenFile(
  path: string,
  content: string | Uint8Array,
  overwrite: boolean,
  audit: () => void,
): void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found && !found.isFile()) throw taken(path, 'is not a file');
  if (found && !overwrite) throw taken(path, 'already exists');
  mkdirSync(dirname(path), { recursive: true });
  audit();
  writeAtomically(path, content);
}

export function writeChosenFolder(
  path: string,
  files: ReadonlyMap<string, string>,
  overwrite: boolean,
  audit: () => void,
): void {
  if (existsSync(path) && !statSync(path).isDirectory()) throw taken(path, 'is not a folder');
  mkdirSync(path, { recursive: true, mode: 0o700 });
  if (!overwrite && readdirSync(path).length > 0) throw taken(path, 'is not empty');
  audit();
  for (const [name, content] of files) writeAtomically(join(path, name), content);
}
