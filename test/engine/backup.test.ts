import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chartproof } from '../support/cli.ts';
import { engineOn, newWorkspace, PASSPHRASE } from '../support/engine.ts';
import { temporaryFolder } from '../support/folders.ts';
import { ANTICOAGULANT, NOTES, placeOf } from '../support/team.ts';

test('a backup comes back beside the present workspace, with its judgments and its old passphrase', async () => {
  const { engine, directory } = await newWorkspace(NOTES);
  const place = await placeOf(engine, 'P1', 'apixaban');
  await engine.call('judgments.add', { hypothesis: ANTICOAGULANT, ...place, label: 'contradicts' });
  expect(await engine.call('workspace.lastBackup')).toBeNull();
  const shelf = temporaryFolder();
  const { path } = await engine.call('workspace.backUp', { path: shelf });
  await engine.call('workspace.backUp', { path: shelf });
  expect(readdirSync(shelf)).toHaveLength(2);
  await expect(engine.call('workspace.backUp', { path })).rejects.toThrow(/already exists/);
  expect(await engine.call('workspace.lastBackup')).not.toBeNull();
  await engine.call('workspace.changePassphrase', {
    current: { passphrase: PASSPHRASE },
    passphrase: 'a later one',
  });

  const parent = temporaryFolder({ 'mine/keys.json': 'damaged' });
  await engine.call('workspace.select', { directory: join(parent, 'mine') });
  const restored = await engine.call('workspace.restore', { path });
  expect(restored).toEqual({ status: 'locked', directory: expect.stringContaining('mine-restored-') });
  expect(readFileSync(join(parent, 'mine/keys.json'), 'utf8')).toBe('damaged');
  await engine.call('workspace.unlock', { secret: { passphrase: PASSPHRASE } });
  expect(await engine.call('judgments.list', { patient: 'P1' })).toMatchObject([{ label: 'contradicts' }]);
  expect((await engine.call('audit.verify')).intact).toBe(true);
  await expect
    .poll(() => engine.call('search.indexState'), { timeout: 60_000 })
    .toMatchObject({ embedded: 10 });
  expect(existsSync(join(directory, 'workspace.db'))).toBe(true);
  // Otherwise the restored folder is removed first, while its index is being tidied.
  await engine.close();
});

test('a damaged, short or foreign file restores nothing, and says which it is', async () => {
  const { engine } = await newWorkspace();
  const bytes = readFileSync((await engine.call('workspace.backUp', { path: temporaryFolder() })).path);
  const folder = temporaryFolder({
    damaged: bytes.map((byte, at) => (at === 5000 ? byte ^ 1 : byte)),
    short: bytes.subarray(0, -1),
    empty: '',
  });
  const fresh = engineOn(join(folder, 'new'));
  const reasons = {
    damaged: /is damaged/,
    short: /cut short/,
    empty: /not a Chartproof backup/,
    '.': /not a/,
    gone: /missing/,
  };
  for (const [name, reason] of Object.entries(reasons)) {
    await expect(fresh.call('workspace.restore', { path: join(folder, name) })).rejects.toThrow(reason);
  }
  expect(existsSync(join(folder, 'new'))).toBe(false);
});

test('the command line backs up, restores and recovers', async () => {
  const { engine, directory, recoveryKey } = await newWorkspace();
  await engine.call('workspace.lock');
  const [file, copy] = ['saved', 'copy'].map((name) => join(temporaryFolder(), name));
  expect((await chartproof(['backup', file, '--workspace', directory])).status).toBe(0);
  expect((await chartproof(['restore', file, '--workspace', copy])).status).toBe(0);
  const secrets = { CHARTPROOF_RECOVERY_KEY: recoveryKey, CHARTPROOF_NEW_PASSPHRASE: 'a later one' };
  expect((await chartproof(['passphrase', '--recover', '--workspace', copy], secrets)).status).toBe(0);
  expect(
    (await engineOn(copy).call('workspace.unlock', { secret: { passphrase: 'a later one' } })).status,
  ).toBe('open');
});
