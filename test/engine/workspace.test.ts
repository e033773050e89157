import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { explain } from '../../src/engine/failures.ts';
import { changePassphrase, openFolder } from '../../src/engine/workspace/folder.ts';
import { engineOn, newSession, newWorkspace, PASSPHRASE, USER } from '../support/engine.ts';
import { filesUnder, temporaryFolder } from '../support/folders.ts';

const secret = { passphrase: PASSPHRASE };
const failsWith = (call, code) => expect(call).rejects.toMatchObject({ code });

test('opens by passphrase or by recovery key, also after the passphrase changes', async () => {
  const { engine, recoveryKey } = await newWorkspace();
  await engine.call('users.switch', { name: 'Reviewer B' });
  await engine.call('settings.update', { theme: 'dark' });
  expect((await engine.call('workspace.lock')).status).toBe('locked');
  await failsWith(engine.call('patients.list'), 'workspace-locked');
  await failsWith(engine.call('workspace.unlock', { secret: { recoveryKey: 'AAAA' } }), 'wrong-recovery-key');

  const copied = { recoveryKey: recoveryKey.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o') };
  expect(await engine.call('workspace.unlock', { secret: copied })).toMatchObject({ user: 'Reviewer B' });
  await engine.call('workspace.changePassphrase', { current: copied, passphrase: 'a new passphrase' });
  await failsWith(engine.call('workspace.unlock', { secret }), 'wrong-passphrase');
  await engine.call('workspace.unlock', {
    secret: { passphrase: 'a new passphrase' },
    userName: 'reviewer  a',
  });
  expect(await engine.call('users.list')).toEqual([
    { name: USER, current: true },
    { name: 'Reviewer B', current: false },
  ]);
  expect(await engine.call('settings.get')).toMatchObject({ theme: 'dark', lockAfterMinutes: 15 });
  expect((await engine.call('workspace.unlock', { secret: { recoveryKey } })).status).toBe('open');
});

test('a change of passphrase that fails leaves the old one in force', async () => {
  const { session, directory } = await newSession();
  // As on a full disk, the audit event fails only when it is committed.
  session.store.database.exec(`
    CREATE TABLE blocker (user REFERENCES users DEFERRABLE INITIALLY DEFERRED);
    CREATE TRIGGER blocks AFTER INSERT ON audit_events WHEN NEW.action = 'workspace.passphraseChanged'
      BEGIN INSERT INTO blocker VALUES ('nobody'); END`);
  await expect(changePassphrase(session.folder, secret, 'a new passphrase')).rejects.toThrow(/FOREIGN KEY/);
  await session.close();
  (await openFolder(directory, secret)).close();
});

test('work that a lock overtakes says that the workspace is locked', async () => {
  const { session } = await newSession();
  await session.close();
  const late = Promise.try(() => session.store.audit('labels.imported'));
  expect((await late.catch(explain)).code).toBe('workspace-locked');
});

test('checks every input, and answers a transport with a failure rather than an exception', async () => {
  const engine = engineOn(temporaryFolder());
  await expect(engine.call('workspace.create', { passphrase: 'short', userName: USER })).rejects.toThrow(
    /8 characters/,
  );
  await failsWith(engine.call('workspace.unlock', { secret }), 'workspace-missing');
  expect(await engine.request('constructor', {})).toMatchObject({
    ok: false,
    failure: { code: 'invalid-input' },
  });
});

test('never creates over a workspace, even one that has lost its key file', async () => {
  const { engine, directory } = await newWorkspace();
  await engine.call('workspace.lock');
  rmSync(join(directory, 'keys.json'));
  const before = readFileSync(join(directory, 'workspace.db'));
  await failsWith(engine.call('workspace.create', { ...secret, userName: USER }), 'workspace-exists');
  await expect(engine.call('workspace.unlock', { secret })).rejects.toThrow(/keys.json is missing/);
  expect(readFileSync(join(directory, 'workspace.db'))).toEqual(before);
});

test('starts again after a creation that was cut short', async () => {
  const engine = engineOn(temporaryFolder({ 'keys.json.pending': '{', 'workspace.db': 'half' }));
  expect((await engine.call('workspace.state')).status).toBe('missing');
  expect((await engine.call('workspace.create', { ...secret, userName: USER })).state.status).toBe('open');
});

test('says so when the database is damaged, rather than opening an empty one', async () => {
  const { engine, directory, recoveryKey } = await newWorkspace();
  await engine.call('workspace.lock');
  for (const content of ['', 'x'.repeat(8192)]) {
    writeFileSync(join(directory, 'workspace.db'), content);
    await failsWith(engine.call('workspace.unlock', { secret: { recoveryKey } }), 'workspace-damaged');
  }
});

test('is refused while another process has it, and keeps what that one saved before it was killed', async () => {
  const { engine, directory, recoveryKey } = await newWorkspace({
    'P1/2026-01-05_note.txt': 'Takes apixaban. No fever.',
  });
  const [{ id: noteId }] = (await engine.call('patients.get', { patient: 'P1' })).notes;
  await engine.call('workspace.lock');
  const hypothesis = 'Takes an anticoagulant';
  const script = `
    import { createEngine } from ${JSON.stringify(import.meta.resolve('../../src/engine/engine.ts'))};
    const [workspaceDirectory, recoveryKey, noteId, hypothesis] = process.argv.slice(1);
    const engine = createEngine({ workspaceDirectory, background: false });
    await engine.call('workspace.unlock', { secret: { recoveryKey } });
    for (const [start, label] of [[0, 'entails'], [16, 'contradicts'], [0, 'neutral']])
      await engine.call('judgments.add', { hypothesis, noteId, start, label });
    console.log('saved');
    setInterval(() => engine, 1000);`;
  const other = spawn(process.execPath, [
    '--input-type=module',
    '-e',
    script,
    directory,
    recoveryKey,
    noteId,
    hypothesis,
  ]);
  onTestFinished(() => void other.kill());
  await once(other.stdout, 'data');
  await failsWith(engine.call('workspace.unlock', { secret }), 'workspace-in-use');

  other.kill('SIGKILL');
  await once(other, 'exit');
  await engine.call('workspace.unlock', { secret: { recoveryKey } });
  const history = await engine.call('judgments.list', { patient: 'P1', hypothesis });
  expect(history.map(({ label }) => label)).toEqual(['entails', 'contradicts', 'neutral']);
});

test('holds no readable word of a note, a name or a hypothesis', async () => {
  const { engine, directory } = await newWorkspace({
    'Zorblatt/2026-01-05_quuxnote.txt': 'Flimflamitis treated with apixaban.',
  });
  await engine.call('hypotheses.save', { text: 'Has flimflamitis' });
  for (const file of filesUnder(directory)) {
    expect(readFileSync(file, 'latin1'), file).not.toMatch(
      /zorblatt|quuxnote|flimflam|apixaban|anticoag|Reviewer A/i,
    );
  }
});

test('the demo opens with patients and hypotheses, and leaves the chosen folder alone', async () => {
  const directory = join(temporaryFolder(), 'mine');
  const engine = engineOn(directory);
  expect(await engine.call('workspace.openDemo')).toMatchObject({ status: 'open', demo: true });
  expect((await engine.call('patients.list')).patients.map(({ notes }) => notes)).toEqual([5, 4, 4]);
  expect((await engine.call('patients.list', { query: 'ines 1972' })).patients).toMatchObject([
    { id: 'DEMO-3' },
  ]);
  expect((await engine.call('hypotheses.list')).length).toBeGreaterThan(3);
  expect((await engine.call('workspace.lock')).status).toBe('missing');
  expect(existsSync(directory)).toBe(false);
});
