import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FRUITLESS_CHARTS } from '../../src/engine/search/cohort.ts';
import { CRITERIA, NOTES } from '../engine/screening/clinic.ts';
import { expectAccessible, openApp } from './support/app.ts';
import { ANTICOAGULANT, USER } from './support/notes.ts';
import { button, card, shows, verdict } from './support/steps.ts';

/** Presses Tab until the element has the focus, and fails if it never does. */
async function tabTo(page, locator) {
  await locator.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`The keyboard cannot reach ${locator}`);
}

async function openTrials() {
  const app = await openApp(NOTES);
  // A jump of the clock would count as idle time.
  await app.engine.call('settings.update', { lockAfterMinutes: 0 });
  await app.page.clock.setFixedTime('2026-06-01T10:00:00');
  await button(app.page, 'Trials').waitFor();
  await app.page.keyboard.press('3');
  return app;
}

test('from pasted criteria to a signed decision and its worksheet, by keyboard alone', async () => {
  const { page } = await openTrials();
  const { keyboard } = page;
  const dialog = page.getByRole('dialog');
  await page.getByText('No trials yet').waitFor();
  await keyboard.press('n');
  await dialog.waitFor();
  await keyboard.insertText(CRITERIA);
  await shows(dialog, '4 inclusions, 1 exclusion');
  await tabTo(page, dialog.getByLabel('Title'));
  await keyboard.type('Sugar study');
  await expectAccessible(page, 'add-trial');
  await keyboard.press('Enter');
  await shows(page.getByRole('region', { name: /^Inclusion/ }), 'in the last 6 months');
  await expectAccessible(page, 'criteria');

  await keyboard.press('p');
  await button(page, /Screen 5 patients/).waitFor();
  await keyboard.press('s');
  await button(page, 'Evaluate every criterion').waitFor();
  await shows(page.getByRole('region', { name: 'Patients and criteria' }), 'No mention of type 2 diabetes');
  await expectAccessible(page, 'grid');

  await keyboard.press('r');
  await shows(page.getByRole('status', { name: 'Status' }), 'Likely eligible');
  await shows(verdict(page), 'Needs a person');
  await keyboard.press('s');
  await dialog.waitFor();
  await keyboard.press('Space');
  await keyboard.press('Enter');
  await shows(dialog, 'Give your own verdict on I4 first');
  await keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });

  await keyboard.press('v');
  await dialog.waitFor();
  await keyboard.press('Space');
  await keyboard.press('Tab');
  await keyboard.type('Agreed by phone');
  await expectAccessible(page, 'verdict');
  await keyboard.press('Enter');
  await card(page, '60-year-old').waitFor();
  await keyboard.press('a');
  await card(page, 'type 2 diabetes').waitFor();
  await shows(page.getByText(/^Saved: I1/), 'Met');
  await expectAccessible(page, 'trial-review');

  await keyboard.press('?');
  await shows(dialog, 'Next patient of the grid');
  const keys = await dialog.locator('dd kbd').allInnerTexts();
  expect(keys, 'no key does two things').toEqual([...new Set(keys)]);
  await keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });

  await keyboard.press('s');
  await dialog.waitFor();
  await keyboard.press('Space');
  await expectAccessible(page, 'sign');
  await keyboard.press('Enter');
  await shows(page.getByRole('status', { name: 'Decision' }), 'Eligible');
  await dialog.waitFor({ state: 'detached' });
  const [download] = await Promise.all([page.waitForEvent('download'), keyboard.press('w')]);
  const worksheet = readFileSync(await download.path(), 'utf8');
  for (const words of [`Signed by ${USER}`, 'Agreed by phone', 'HbA1c 8.1%', 'Sugar study'])
    expect(worksheet).toContain(words);
});

test('a cell opens its evidence, a rewording flags a decision, and one statement is asked of all', async () => {
  const { page, engine } = await openTrials();
  const dialog = page.getByRole('dialog');
  await engine.call('trials.add', { source: { text: CRITERIA }, title: 'Sugar study' });
  await button(page, /Screen 5 patients/).click();
  await button(page, 'Evaluate every criterion').waitFor();
  await button(page, /What loses patients/).click();
  await shows(page.getByRole('region', { name: 'What loses patients' }), '1 out');
  await expectAccessible(page, 'losses');
  await button(page, /^E1 Myocardial/).click();
  await button(page, 'E1: Met. Rules out.').click();
  await card(page, 'April 10').waitFor();
  await shows(page.getByRole('region', { name: 'Criteria' }), 'eligible from 11 Oct 2026');
  await button(page, /^Sign/).click();
  await shows(dialog, 'E1 Myocardial infarction within 6 months');
  await dialog.getByLabel('Ineligible').check();
  await button(dialog, /^Sign as/).click();
  await shows(page.getByRole('status', { name: 'Decision' }), 'Ineligible');

  await button(page, 'Reword').click();
  await dialog.getByLabel('Statement 1').fill('Myocardial infarction within 30 days');
  await button(dialog, /^Split/).click();
  await dialog.getByLabel('Statement 2', { exact: true }).fill('Stroke within 30 days');
  await dialog.getByLabel('The criterion is met when').selectOption('any');
  await shows(dialog, 'in the last 30 days');
  await expectAccessible(page, 'reword');
  await button(dialog, 'Save wording').click();
  await shows(page.getByRole('region', { name: 'Criteria' }), 'E1 changed after signing');
  await expectAccessible(page, 'trial-review-flagged');
  await page.keyboard.press('t');
  await shows(dialog, 'Ineligible: look again');
  await expectAccessible(page, 'trials-for-patient');
  await page.keyboard.press('Escape');

  await button(page.getByRole('navigation'), 'Trials').click();
  await button(page, 'Find patients').click();
  await page.getByLabel('Statement to check').fill('HbA1c of 8.5% or more');
  await page.keyboard.press('Enter');
  await shows(page.getByRole('main'), 'true of 1 of 5 patients');
  await expectAccessible(page, 'find-patients');
  await button(page, /^recent/).click();
  await card(page, 'HbA1c 9.0%').waitFor();
});

test('a search of all patients says which charts it did not read, and when it no longer holds', async () => {
  const fillers = Array.from({ length: FRUITLESS_CHARTS + 3 }, (_, at) => [
    `filler${at}/2024-05-01_note.txt`,
    'He sprained his ankle.',
  ]);
  const { page, engine } = await openApp({
    ...Object.fromEntries(fillers),
    'taker/2024-05-01_note.txt': 'She takes Eliquis.',
  });
  const main = page.getByRole('main');
  await button(page, 'Trials').click();
  await button(page, 'Find patients').click();
  await page.getByLabel('Statement to check').fill(ANTICOAGULANT);
  await page.keyboard.press('Enter');
  await shows(main, `true of 1 of ${FRUITLESS_CHARTS + 1} patients whose charts it read`);
  await shows(main, '3 charts were not read');
  await button(page, /^taker/).hover();
  await page.mouse.wheel(0, 5000);
  await expect.poll(() => button(page, /Not read$/).count()).toBe(3);
  await expectAccessible(page, 'find-patients-unread');

  const [{ id: noteId }] = (await engine.call('patients.get', { patient: 'taker' })).notes;
  await engine.call('judgments.add', { hypothesis: ANTICOAGULANT, noteId, start: 0, label: 'neutral' });
  await shows(main, 'Out of date');
  await expectAccessible(page, 'find-patients-outdated');
  await engine.call('records.moveNote', { noteId, to: 'filler0' });
  await shows(main, 'The charts have changed');
  expect(await main.innerText()).not.toContain('filler');
});
