import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HOSTILE, HOSTILE_FILES } from '../support/hostile.ts';
import { expectAccessible, openApp } from './support/app.ts';
import { folderWith, NOTES } from './support/notes.ts';
import { ask, button, pickPath, review, shows, unlock } from './support/steps.ts';

test('back up, lock, restore, and find the patients again', async () => {
  const { page } = await openApp(NOTES);
  await button(page, 'Settings').click();
  const section = page.getByRole('region', { name: 'Backup' });
  await shows(section, 'never been backed up');
  const shelf = folderWith();
  await pickPath(section, shelf);
  await shows(section, 'Last backed up on');
  await section.scrollIntoViewIfNeeded();
  await expectAccessible(page, 'backup');

  await button(page, /^Lock/).click();
  await button(page, 'Restore a backup').click();
  await pickPath(page, shelf);
  await shows(page.getByRole('alert'), 'is not a Chartproof backup');
  await expectAccessible(page, 'restore');
  await pickPath(page, join(shelf, readdirSync(shelf)[0]));
  await shows(page.getByRole('main'), '-restored-');
  await expectAccessible(page, 'restored');
  await unlock(page);
  await review(page, 'A1');
});

test('hostile text is shown as it was written', async () => {
  const { page } = await openApp(HOSTILE_FILES);
  await review(page, '=1');
  await ask(page, HOSTILE.hypothesis);
  for (const text of [HOSTILE.patient, HOSTILE.hypothesis, '<script>document.title'])
    await shows(page.locator('body'), text);
  expect(await page.locator('#injected').count()).toBe(0);
  expect(await page.title()).not.toContain('injected');
});

test('the window locks when nobody has touched it for a quarter of an hour', async () => {
  const { page, engine } = await openApp(NOTES);
  await review(page, 'A1');
  await page.clock.setFixedTime(Date.now() + 16 * 60_000);
  await shows(page.getByRole('main'), 'Unlock your workspace');
  expect((await engine.call('workspace.state')).status).toBe('locked');
});

test('a failure, which may name a patient, does not stay on the lock screen', async () => {
  const { page, engine } = await openApp(NOTES);
  const failure = { code: 'not-found', message: 'There is no patient A9.' };
  await page.route('**/workspace.lock', (route) => route.fulfill({ json: { ok: false, failure } }));
  await button(page, /^Lock/).click();
  await page.getByText(failure.message).waitFor();
  await engine.call('workspace.lock');
  await shows(page.getByRole('main'), 'Unlock your workspace');
  expect(await page.getByText(failure.message).count()).toBe(0);
});
