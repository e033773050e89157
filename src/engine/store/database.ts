import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3-multiple-ciphers';
import { ChartproofError } from '../../contract/errors.ts';
import { renameDurably } from './files.ts';
import { MIGRATIONS } from './migrations/index.ts';

// The driver picks its binary by Node's report, which would list network interfaces and look up their names.
Object.assign(process.report, { excludeNetwork: true });

export type Database = InstanceType<typeof Sqlite>;

/** Opens a file in SQLCipher 4's format with a raw key. */
export function openDatabase(path: string, key: Buffer): Database {
  const database = new Sqlite(path, { timeout: 0 });
  try {
    database.pragma("cipher = 'sqlcipher'");
    database.pragma('legacy = 4');
    database.pragma(`key = "x'${key.toString('hex')}'"`);
    // With one process only, the write-ahead log needs no shared memory, which network drives lack.
    database.pragma('locking_mode = EXCLUSIVE');
    // Temporary files would not be encrypted.
    database.pragma('temp_store = MEMORY');
    database.pragma('synchronous = FULL');
    database.pragma('fullfsync = ON');
    database.pragma('secure_delete = ON');
    database.pragma('foreign_keys = ON');
    database.pragma('journal_size_limit = 4194304');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

export const formatOf = (database: Database): number =>
  database.pragma('user_version', { simple: true }) as number;

/** Into a missing or empty file. The copy is encrypted under the same key. */
export const copyDatabase = (database: Database, path: string): void =>
  void database.prepare('VACUUM INTO ?').run(path);

function backUp(database: Database, folder: string): void {
  const draft = join(folder, 'draft.db');
  mkdirSync(folder, { recursive: true });
  rmSync(draft, { force: true });
  try {
    copyDatabase(database, draft);
    renameDurably(draft, join(folder, `format-${formatOf(database)}.db`));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Removes what `migrate` wrote and nothing else: a user may keep their own backups in a folder of that name. */
export function removeMigrationBackups(folder: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (/^(?:draft|format-\d+)\.db(?:-journal)?$/.test(name)) rmSync(join(folder, name));
}

/** Brings the database to the newest format, a transaction for each step, after copying it into `backups`. */
export function migrate(database: Database, backups: string, migrations = MIGRATIONS): void {
  const format = formatOf(database);
  if (format > migrations.length) throw new ChartproofError('workspace-too-new');
  database.pragma('journal_mode = WAL');
  if (format > 0 && format < migrations.length) backUp(database, backups);
  for (let done = format; done < migrations.length; done++) {
    database.transaction(() => {
      database.exec(migrations[done]!);
      database.pragma(`user_version = ${done + 1}`);
    })();
  }
}

/**
 * Holds the operating system's lock on a file, by way of SQLite, until the returned function is called.
 * Unlike a marker file, it dies with the process.
 */
export function lockFile(path: string): () => void {
  const holder = new Sqlite(path, { timeout: 0 });
  try {
    holder.pragma('journal_mode = MEMORY');
    holder.exec('BEGIN EXCLUSIVE');
    return () => holder.close();
  } catch (error) {
    holder.close();
    throw error;
  }
}
