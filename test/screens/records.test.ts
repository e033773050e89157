import { expect, test } from 'vitest';
import { expectAccessible, openApp } from './support/app.ts';
import { folderWith } from './support/notes.ts';
import { button, createWorkspace, pickPath, shows } from './support/steps.ts';

const TABLE = `who,date,type,status,words
A1,03/04/2024,Clinic,final,She takes apixaban.
A1,05/04/2024,Echo,preliminary,Normal valves.
A1,06/04/2024,Letter,final,He has gout.
B2,07/04/2024,Ward,final,He sleeps well.
`;

test('a table is mapped in the preview, and its records are then corrected', async () => {
  const { page } = await openApp();
  await createWorkspace(page);
  const dialog = page.locator('dialog');
  const timeline = page.getByRole('list', { name: 'Timeline' });
  await pickPath(page, folderWith({ 'notes.csv': TABLE }));
  await page.getByLabel('Patient column').selectOption('who');
  await page.getByLabel('Text column').selectOption('words');
  await shows(dialog, 'Say below what 03/04 means');
  await page.getByLabel('03/04 means').selectOption('dmy');
  await shows(dialog, '4 notes found');
  await expectAccessible(page, 'import-columns');
  await button(dialog, 'Import').click();
  await button(dialog, 'Done').click();
  await shows(timeline, 'Preliminary');
  await expectAccessible(page, 'timeline');

  await button(page, 'Move').click();
  await dialog.getByRole('radio', { name: /B2/ }).check();
  await expectAccessible(page, 'move-note');
  await button(dialog, 'Move note').click();
  await expect.poll(() => timeline.getByRole('listitem').count()).toBe(2);

  await button(page, 'Correct date').click();
  await dialog.getByLabel('Date', { exact: true }).fill('2024-05-09');
  await button(dialog, 'Save date').click();
  await shows(timeline, '9 May 2024');

  await button(page, 'Delete note').click();
  await button(dialog, 'Delete for good').click();
  await expect.poll(() => timeline.getByRole('listitem').count()).toBe(1);

  await button(page, 'Merge').click();
  await dialog.getByRole('radio', { name: /B2/ }).check();
  await button(dialog, 'Merge charts').click();
  await expect.poll(() => timeline.getByRole('listitem').count()).toBe(3);

  await button(page, 'Delete patient').click();
  await button(dialog, 'Delete for good').click();
  await shows(page.getByRole('main'), 'No patients yet');
});
