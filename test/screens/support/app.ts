import { AxeBuilder } from '@axe-core/playwright';
import { expect, onTestFinished } from 'vitest';
import { serveBrowser } from '../../../src/cli/browser-server.ts';
import { resultOf } from '../../../src/contract/client.ts';
import { createEngine } from '../../../src/engine/engine.ts';
import { LAPTOP, launchChromium } from './chromium.ts';
import { folderWith, PASSPHRASE, USER } from './notes.ts';

/**
 * The built screens in Chromium, over a real engine, until the test ends. With `notes`, the workspace is open
 * and holds them; without, this is a first launch. An error in the page fails the test.
 */
export async function openApp(notes = undefined) {
  const engine = createEngine({ workspaceDirectory: folderWith() });
  if (notes) {
    await engine.call('workspace.create', { passphrase: PASSPHRASE, userName: USER });
    await resultOf(engine, await engine.call('import.start', { paths: [folderWith(notes)] }));
    await expect.poll(async () => (await engine.call('search.indexState', {})).status).toBe('ready');
  }
  const server = await serveBrowser(engine, 'out/renderer');
  const browser = await launchChromium();
  const page = await (await browser.newContext(LAPTOP)).newPage();
  // The engine shares this process, and on a busy machine can outlast Playwright's 30 seconds.
  page.setDefaultTimeout(100_000);
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (line) => line.text().includes('Content Security Policy') && errors.push(line.text()));
  onTestFinished(async () => {
    await browser.close();
    await server.close();
    await engine.close();
    expect(errors).toEqual([]);
  });
  await page.goto(server.url);
  return { page, engine };
}

/** Runs axe in both themes. With `SCREENSHOTS` set to a folder, also saves pictures there under this name. */
export async function expectAccessible(page, name) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${colorScheme}.png` });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const faults = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}, ${colorScheme}, ${id}: ${html}`));
    expect.soft(faults).toEqual([]);
  }
}
