import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { folderWith } from '../screens/support/notes.ts';
import { button, review } from '../screens/support/steps.ts';
import { launch } from './launch.ts';

test('the demo trial’s worksheet is saved as a PDF, and a failure to save it is told plainly', async () => {
  const folder = folderWith();
  const filePath = join(folder, 'worksheet.pdf');
  const { app, page } = await launch(folder);
  // The first choice is a folder, which cannot be written as a file.
  await app.evaluate(
    ({ dialog }, chosen) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: chosen.shift() });
    },
    [folder, filePath],
  );
  await button(page, /Try the demo patients/).click();
  await review(page, 'Marguerite');
  await button(page.getByRole('main'), 'Trials').click();
  await button(page.getByRole('dialog'), /^Invented demo trial/).click();
  await button(page, 'Worksheet').click();
  await page.getByText('The file was not saved').waitFor({ timeout: 90_000 });
  await button(page, 'Worksheet').click();
  await page.getByText('The file is not encrypted').waitFor({ timeout: 90_000 });
  const { text } = await extractText(new Uint8Array(readFileSync(filePath)), { mergePages: true });
  for (const words of ['Marguerite Example', 'Not signed', 'Eliquis', 'Page 1'])
    expect(text).toContain(words);
  expect(statSync(filePath).mode & 0o077).toBe(0);
});
