import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ANTICOAGULANT, folderWith, NOTES, USER } from '../screens/support/notes.ts';
import {
  ask,
  button,
  card,
  createWorkspace,
  review,
  shows,
  unlock,
  verdict,
} from '../screens/support/steps.ts';
import { filesUnder } from '../support/folders.ts';
import { launch } from './launch.ts';

/** The one child of this app's main process that runs Node. */
async function engineOf(app) {
  const main = await app.evaluate(() => process.pid);
  const pattern = 'engine\\.cjs|node\\.mojom\\.NodeService';
  return Number(execFileSync('pgrep', ['-P', `${main}`, '-f', pattern]));
}

const filesHolding = (folder, word) =>
  filesUnder(folder).filter((path) =>
    ['utf8', 'utf16le'].some((encoding) => readFileSync(path).includes(word, encoding)),
  );

async function expectCorrected(page) {
  await review(page, 'A1');
  await ask(page, ANTICOAGULANT);
  await shows(card(page, 'apixaban'), `Contradicts · ${USER}`);
  await shows(verdict(page), 'Contradicted');
}

test('import, search, correct, restart: still corrected, as after the engine dies', async () => {
  const folder = folderWith();
  const first = await launch(folder);
  await first.app.evaluate(({ dialog }, notes) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [notes] });
  }, folderWith(NOTES));
  await createWorkspace(first.page);
  await button(first.page, 'Choose a folder…').click();
  await button(first.page, 'Import').click();
  await shows(first.page.getByRole('dialog'), 'Imported 3 notes');
  await button(first.page, 'Done').click();
  await review(first.page, 'A1');
  await ask(first.page, ANTICOAGULANT);
  await shows(card(first.page, 'apixaban'), 'Model: Entails');
  await first.page.keyboard.press('c');
  await shows(card(first.page, 'apixaban'), `Contradicts · ${USER}`);
  await first.app.close();
  expect(filesHolding(folder, 'zorvatab')).toEqual([]);

  const { app, page } = await launch(folder);
  await unlock(page);
  await expectCorrected(page);

  process.kill(await engineOf(app), 'SIGKILL');
  await shows(page.getByRole('main'), 'engine stopped');
  await unlock(page);
  await expectCorrected(page);
});

test('the workspace locks when the computer sleeps or its screen locks', async () => {
  const { app, page } = await launch(folderWith());
  await createWorkspace(page);
  for (const event of ['suspend', 'lock-screen']) {
    await button(page, 'Patients').waitFor();
    await app.evaluate(({ powerMonitor }, event) => powerMonitor.emit(event), event);
    await shows(page.getByRole('main'), 'Unlock your workspace');
    await unlock(page);
  }
});

test('a dropped folder is previewed, and no word of it reaches the profile', async () => {
  const folder = folderWith();
  const { app, page } = await launch(folder);
  await createWorkspace(page);
  await button(page, 'Close').click();
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folderWith(NOTES)], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
  }
  await shows(page.getByRole('dialog'), 'sprained');
  await page.getByLabel('Patient id').fill('sprained');
  await app.close();

  expect(existsSync(join(folder, 'profile', 'last-workspace'))).toBe(true);
  expect(filesHolding(folder, 'sprained')).toEqual([]);
});

test('the window has no Node, and reaches nothing outside itself', async () => {
  let visits = 0;
  const outside = createServer((_, response) => response.end(`${++visits}`)).listen(0, '127.0.0.1');
  await once(outside, 'listening');
  onTestFinished(() => void outside.close());
  const url = `http://127.0.0.1:${outside.address().port}/`;
  const { app, page } = await launch(folderWith());
  await button(page, /Try the demo patients/).waitFor();

  const tried = await page.evaluate(
    async (url) => ({
      node: typeof require + typeof process,
      fetched: await fetch(url).then(
        () => true,
        () => false,
      ),
      opened: globalThis.open(url) !== null,
      permission: await globalThis.Notification.requestPermission(),
    }),
    url,
  );
  expect(tried).toEqual({ node: 'undefinedundefined', fetched: false, opened: false, permission: 'denied' });

  const stayed = await app.evaluate(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    return new Promise((resolve) =>
      webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
    );
  }, url);
  expect(stayed).toBe(true);

  // The session refuses too, should the page's own policy ever fail. This takes a second window:
  // in the first, the end of the cancelled navigation can reject the load before the session does.
  const loaded = await app.evaluate(({ BrowserWindow }, url) => {
    const { session } = BrowserWindow.getAllWindows()[0].webContents;
    return new BrowserWindow({ show: false, webPreferences: { session } }).loadURL(url).then(
      () => 'loaded',
      ({ code }) => code,
    );
  }, url);
  expect(loaded).toBe('ERR_BLOCKED_BY_CLIENT');
  expect(visits).toBe(0);
});
