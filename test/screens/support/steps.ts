// What a user does, in the browser and in the desktop window alike.
import { expect } from 'vitest';
import { PASSPHRASE, USER } from './notes.ts';

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const evidence = (page) => page.getByRole('region', { name: 'Evidence', exact: true });
export const card = (page, words) =>
  evidence(page)
    .getByRole('listitem')
    .filter({ has: page.locator('blockquote', { hasText: words }) });
export const verdict = (page) => page.getByRole('status', { name: 'Verdict' });

/** Waits until the element shows these words. */
export const shows = (locator, words) => expect.poll(() => locator.innerText()).toContain(words);

/** From the first launch to the import dialog. Answers with the recovery key. */
export async function createWorkspace(page) {
  await button(page, /Import notes/).click();
  await page.getByLabel('Your name').fill(USER);
  await page.getByLabel('New passphrase').fill(PASSPHRASE);
  await page.getByLabel('Repeat the passphrase').fill(PASSPHRASE);
  await page.keyboard.press('Enter');
  const recoveryKey = await page.getByLabel('Recovery key').innerText();
  await page.getByLabel('I have printed it').check();
  await button(page, 'Continue').click();
  return recoveryKey;
}

export async function pickPath(scope, path) {
  await scope
    .getByLabel(/^Path of a/)
    .first()
    .fill(path);
  await button(scope, 'Use this path').first().click();
}

export async function unlock(page, passphrase = PASSPHRASE) {
  await page.getByLabel('Passphrase', { exact: true }).fill(passphrase);
  await page.keyboard.press('Enter');
}

export async function review(page, patient) {
  await button(page, 'Patients').click();
  await button(page.getByRole('region', { name: 'Patient list' }), new RegExp(`^${patient}`)).click();
  await button(page, 'Review this patient').click();
}

export async function ask(page, hypothesis) {
  await page.getByLabel('Check a statement').fill(hypothesis);
  await page.keyboard.press('Enter');
  await verdict(page).waitFor();
}
