import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ChartproofError } from '../../contract/errors.ts';
import type { Secret } from '../../contract/workspace.ts';
import { type Database, formatOf, lockFile, migrate, openDatabase } from '../store/database.ts';
import { makePrivateFolder, renameDurably } from '../store/files.ts';
import {
  createKeys,
  deriveKey,
  type KeyFile,
  readKeyFile,
  unwrapKey,
  wrapKey,
  writeKeyFile,
} from '../store/keys.ts';
import { Store } from '../store/store.ts';
import { switchUser } from '../users/users.ts';

export const layoutOf = (directory: string) => ({
  keys: join(directory, 'keys.json'),
  /** Present only while the workspace is being created or restored, so whatever lies beside it holds no data. */
  pendingKeys: join(directory, 'keys.json.pending'),
  database: join(directory, 'workspace.db'),
  lock: join(directory, 'lock'),
  index: join(directory, 'index'),
  backups: join(directory, 'backups'),
});

/** A workspace folder that this process holds, unlocked. */
export interface OpenFolder {
  directory: string;
  store: Store;
  dataKey: Buffer;
  close(): void;
}

/** A database that has lost its key file still counts, so that nothing is ever created over it. */
export function holdsWorkspace(directory: string): boolean {
  const { keys, pendingKeys, database } = layoutOf(directory);
  return existsSync(keys) || (existsSync(database) && !existsSync(pendingKeys));
}

/** Takes the folder's lock, opens the database under the key that `findKey` gives, and lets go of both on failure. */
async function hold(
  directory: string,
  findKey: () => Buffer | Promise<Buffer>,
  prepare: (store: Store) => void,
) {
  const unlock = lockFile(layoutOf(directory).lock);
  let database: Database | undefined;
  const close = () => {
    database?.close();
    unlock();
  };
  try {
    const dataKey = await findKey();
    database = openDatabase(layoutOf(directory).database, deriveKey(dataKey, 'database'));
    const store = new Store(database);
    prepare(store);
    return { directory, store, dataKey, close } satisfies OpenFolder;
  } catch (error) {
    close();
    throw error;
  }
}

/** Called with the folder's lock held. Renaming the pending key file then makes the workspace exist. */
function beginWorkspace(directory: string, keys: KeyFile): void {
  const { database, pendingKeys } = layoutOf(directory);
  if (holdsWorkspace(directory)) throw new ChartproofError('workspace-exists');
  for (const suffix of ['', '-wal', '-journal']) rmSync(database + suffix, { force: true });
  writeKeyFile(pendingKeys, keys);
}

/** Makes a workspace of a key file and the database that `write` puts at the path it is given: whole, or not at all. */
export async function placeWorkspace(
  directory: string,
  keys: KeyFile,
  write: (path: string) => Promise<void>,
) {
  const layout = layoutOf(directory);
  makePrivateFolder(directory);
  const unlock = lockFile(layout.lock);
  try {
    beginWorkspace(directory, keys);
    await write(layout.database).catch((error: unknown) => {
      rmSync(layout.database, { force: true });
      throw error;
    });
    renameDurably(layout.pendingKeys, layout.keys);
  } finally {
    unlock();
  }
}

export async function createFolder(directory: string, passphrase: string, userName: string) {
  const layout = layoutOf(directory);
  const { dataKey, recoveryKey, file } = await createKeys(passphrase);
  makePrivateFolder(directory);
  const folder = await hold(
    directory,
    () => {
      beginWorkspace(directory, file);
      return dataKey;
    },
    (store) => {
      migrate(store.database, layout.backups);
      switchUser(store, userName, 'workspace.created');
      renameDurably(layout.pendingKeys, layout.keys);
    },
  );
  return { folder, recoveryKey };
}

const admit = (store: Store, secret: Secret, userName: string | undefined) =>
  switchUser(store, userName, 'passphrase' in secret ? 'workspace.unlocked' : 'workspace.recovered');

/** Unlocks a folder that is still held open. */
export async function reenterFolder({ directory, store }: OpenFolder, secret: Secret, userName?: string) {
  await unwrapKey(readKeyFile(layoutOf(directory).keys), secret);
  admit(store, secret, userName);
}

export async function openFolder(directory: string, secret: Secret, userName?: string): Promise<OpenFolder> {
  const layout = layoutOf(directory);
  if (!holdsWorkspace(directory)) {
    throw new ChartproofError(
      'workspace-missing',
      `There is no workspace in ${directory}. Importing notes creates one.`,
    );
  }
  const lost = [layout.keys, layout.database].find((path) => !existsSync(path));
  if (lost) throw new ChartproofError('workspace-damaged', `${lost} is missing. Restore it from a backup.`);
  return hold(
    directory,
    () => unwrapKey(readKeyFile(layout.keys), secret),
    (store) => {
      if (formatOf(store.database) === 0) throw new ChartproofError('workspace-damaged');
      migrate(store.database, layout.backups);
      admit(store, secret, userName);
    },
  );
}

/** The data key stays, so nothing is encrypted again and the recovery key still works. */
export async function changePassphrase(
  { directory, store }: OpenFolder,
  current: Secret,
  passphrase: string,
) {
  const { keys } = layoutOf(directory);
  const file = readKeyFile(keys);
  const wrapped = await wrapKey(await unwrapKey(file, current), { passphrase });
  // The file goes last: a user who is told of a failure will go on trusting the old passphrase.
  store.audit('workspace.passphraseChanged');
  writeKeyFile(keys, { ...file, passphrase: wrapped });
}
