import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectAccessible, openApp } from './support/app.ts';
import { folderWith, NOTES } from './support/notes.ts';
import { button, createWorkspace, pickPath, shows, unlock, verdict } from './support/steps.ts';

test('the demo opens on a worked review, and leaves no workspace behind', async () => {
  const { page } = await openApp();
  await button(page, /Try the demo patients/).waitFor();
  await expectAccessible(page, 'welcome');
  await button(page, /Try the demo patients/).click();
  await verdict(page).waitFor();
  await shows(page.getByRole('contentinfo'), 'invented');
  await expectAccessible(page, 'demo');
  await button(page, 'End demo').click();
  await shows(page.getByRole('main'), 'Create an encrypted workspace');
});

test('a new user imports notes, forgets the passphrase and recovers', async () => {
  const { page } = await openApp();
  const recoveryKey = await createWorkspace(page);
  const dialog = page.getByRole('dialog');
  await pickPath(page, folderWith({ ...NOTES, 'B2/2024-03-01_scan.pdf': 'not a PDF' }));
  await shows(dialog, '3 notes found');
  await expectAccessible(page, 'import');
  await button(dialog, 'Import').click();
  await shows(dialog, 'Imported 3 notes');
  await shows(dialog, '2024-03-01_scan.pdf');
  await button(dialog, 'Done').click();
  await shows(page.getByRole('list', { name: 'Timeline' }), '2 Apr 2024');
  await expectAccessible(page, 'patients');
  await page.getByRole('searchbox').fill('b2');
  await shows(page.getByRole('region', { name: 'Patient list' }), '1 patient');

  await button(page, 'Lock').click();
  await unlock(page, 'not the passphrase');
  await shows(page.getByRole('alert'), 'does not unlock');
  await expectAccessible(page, 'unlock');
  await button(page, 'Forgot the passphrase?').click();
  await page.getByLabel('Recovery key').fill(recoveryKey);
  await page.keyboard.press('Enter');
  await page.getByLabel('New passphrase').fill('a brand new passphrase');
  await page.getByLabel('Repeat the passphrase').fill('a brand new passphrase');
  await page.keyboard.press('Enter');
  await button(page, 'Lock').click();
  await unlock(page, 'a brand new passphrase');
  await shows(page.getByRole('main'), '2 patients');
});

test('a cancelled import says how much it kept', async () => {
  const { page, engine } = await openApp(NOTES);
  const many = Array.from({ length: 1500 }, (_, index) => [
    `P${index}/2024-01-01_note.txt`,
    `Visit number ${index}.`,
  ]);
  await button(page, 'Import notes').click();
  await pickPath(page, folderWith(Object.fromEntries(many)));
  await button(page, 'Import').click();
  await button(page, 'Cancel').click();
  await shows(page.getByRole('dialog'), 'Cancelled');
  expect((await engine.call('patients.list', {})).total).toBeLessThan(1502);
});

test('settings change the user, the theme and the terminology', async () => {
  const { page } = await openApp(NOTES);
  await button(page, 'Settings').click();
  await page.getByLabel('Name of another user').fill('Second Reader');
  await page.keyboard.press('Enter');
  await button(page, 'Switch to Second Reader').click();
  await shows(page.getByRole('contentinfo'), 'Second Reader');

  const ontology =
    'format-version: 1.2\n\n[Term]\nid: X:1\nname: harbour fever\nsynonym: "dock ague" EXACT []\n';
  await pickPath(page, join(folderWith({ 'local.obo': ontology }), 'local.obo'));
  await button(page, /^Remove local.obo/).waitFor();
  await page.getByLabel('System that gives verdicts').selectOption('bm25');
  await shows(page.getByRole('region', { name: 'Entailment system' }), 'Do not screen patients');
  await page.getByText('Do not screen patients').scrollIntoViewIfNeeded();
  await expectAccessible(page, 'settings');

  for (const screen of ['Trials', 'Review']) {
    await button(page, screen).click();
    await shows(page.getByRole('main'), 'Do not screen patients');
  }
  await button(page, 'Use the default').click();
  await page.getByText('Do not screen patients').waitFor({ state: 'detached' });

  await button(page, 'Settings').click();
  await page.getByLabel('Theme').selectOption('Dark');
  await expect.poll(() => page.locator('html').getAttribute('data-theme')).toBe('dark');
});
