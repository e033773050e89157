import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judgmentsOf } from '../../../src/engine/judgments/judgments.ts';
import { notesOf } from '../../../src/engine/notes/notes.ts';
import { firstBrokenAuditEvent } from '../../../src/engine/store/audit.ts';
import { formatOf, migrate, openDatabase } from '../../../src/engine/store/database.ts';
import { hypothesisId, noteId, patientKey } from '../../../src/engine/store/identities.ts';
import { parseKeyFile } from '../../../src/engine/store/keys.ts';
import { MIGRATIONS } from '../../../src/engine/store/migrations/index.ts';
import { Store } from '../../../src/engine/store/store.ts';
import { newSession } from '../../support/engine.ts';
import { temporaryFolder } from '../../support/folders.ts';

function newDatabase() {
  const [directory, key] = [temporaryFolder(), randomBytes(32)];
  const database = openDatabase(join(directory, 'workspace.db'), key);
  migrate(database, directory);
  return { database, directory, key };
}

test('a migration backs up first, and a failing one leaves the format before it', () => {
  const { database, directory, key } = newDatabase();
  new Store(database).setSetting('theme', 'dark');
  const later = [...MIGRATIONS, 'CREATE TABLE good (a)', 'CREATE TABLE half (a); NONSENSE'];
  expect(() => migrate(database, directory, later)).toThrow();
  expect(formatOf(database)).toBe(MIGRATIONS.length + 1);
  expect(database.pragma('table_info(half)')).toEqual([]);

  const path = join(directory, `format-${MIGRATIONS.length}.db`);
  expect(readFileSync(path, 'latin1')).not.toContain('theme');
  const backup = openDatabase(path, key);
  expect([formatOf(backup), new Store(backup).setting('theme')]).toEqual([MIGRATIONS.length, 'dark']);
  backup.close();
  database.close();
});

// No release wrote these formats, so they have no fixture.
test.each([1, 2, 3, 4])('notes and judgments come through the migrations from format %i', (format) => {
  const directory = temporaryFolder();
  const backups = join(directory, 'backups');
  const database = openDatabase(join(directory, 'workspace.db'), randomBytes(32));
  migrate(database, backups, MIGRATIONS.slice(0, 1));
  database.exec(`
    INSERT INTO patients (key, id, record_number) VALUES ('key', 'P1', 'P1');
    INSERT INTO notes (id, patient, name, source_id, status, coded, imported_at)
      VALUES ('draft', 1, 'r1', 'r1', 'preliminary', 0, ''), ('report', 1, 'r1', 'r1', 'final', 0, '');
    INSERT INTO readings SELECT number, '', 1, 0, 0, x'' FROM notes;
    INSERT INTO judgments VALUES ('j', 'key', 'report', 0, 9, 'h', 'Has a fever', 'entails', 'A', '', '', NULL, NULL)`);
  migrate(database, backups, MIGRATIONS.slice(0, format));
  migrate(database, backups);

  const store = new Store(database);
  expect(notesOf(store, 1).map(({ id, superseded }) => [id, superseded])).toEqual([
    ['draft', true],
    ['report', false],
  ]);
  expect(judgmentsOf(store, 1)).toMatchObject([{ noteId: 'report', label: 'entails', kind: 'label' }]);
  expect(readdirSync(backups)).toContain(`format-${format}.db`);
  database.close();
});

test('a key file from a newer version is not mistaken for a damaged one', () => {
  expect(() => parseKeyFile('{"format": 2}', 'keys.json')).toThrow(/newer version/);
  expect(() => parseKeyFile('{"format": 1}', 'keys.json')).toThrow(/damaged/);
});

test('a workspace from a newer version is refused untouched', async () => {
  const { session, directory, reopen } = await newSession();
  session.store.database.pragma('user_version = 9999');
  await session.close();
  const before = readFileSync(join(directory, 'workspace.db'));
  await expect(reopen()).rejects.toMatchObject({ code: 'workspace-too-new' });
  expect(readFileSync(join(directory, 'workspace.db')).equals(before)).toBe(true);
});

test('the audit log refuses changes, and shows one that is forced on it', () => {
  const { database } = newDatabase();
  const store = new Store(database);
  for (const patient of [1, 2, 3]) store.audit('chart.viewed', { patient }, 'A');
  expect(firstBrokenAuditEvent(store)).toBeNull();
  expect(() => store.run('DELETE FROM audit_events')).toThrow(/append-only/);
  expect(() => store.run("UPDATE audit_events SET user = 'B'")).toThrow(/append-only/);
  database.exec(
    "DROP TRIGGER audit_events_never_change; UPDATE audit_events SET user = 'B' WHERE number = 2",
  );
  expect(firstBrokenAuditEvent(store)).toBe(2);
  database.close();
});

test('identities never change, since stored judgments point at them', () => {
  const patient = patientKey({ system: null, value: '007' });
  const note = { sourceId: null, date: '2026-01-05', text: 'No fever.' };
  expect([patient, noteId(patient, note), hypothesisId(' Has  FEVER')]).toEqual([
    '62fa07ec68aa90f3a937daec5738fe2a',
    'ce2020847a6b50543ae6060983b73ae7',
    '20c15bcdd48e0b806cf699a56f6f7a24',
  ]);
  expect(patientKey({ system: 'urn:other', value: '007' })).not.toBe(patient);
  expect(noteId(patient, { ...note, date: '2026-01-06' })).not.toBe(noteId(patient, note));
});
