import { join } from 'node:path';
import { expect, test } from 'vitest';
import { annotate, ANTICOAGULANT, NOTES } from '../support/team.ts';
import { expectAccessible, openApp } from './support/app.ts';
import { folderWith, USER } from './support/notes.ts';
import { button, pickPath, shows } from './support/steps.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const tab = (page, name) => button(page.getByRole('navigation', { name: 'Team' }), name).click();

test('a lead sets a task, annotates it blind by keyboard, and settles a disagreement', async () => {
  const { page, engine } = await openApp(NOTES);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await button(page, 'Team').click();
  await button(page, 'New task').click();
  await page
    .getByLabel('Questions or statements')
    .fill(`${ANTICOAGULANT}\nAny fever?\nWhat is the ferritin?`);
  await button(page, 'Add these').click();
  await button(page, 'Remove hypothesis 3').click();
  await page.getByLabel('Task name').fill('Pilot');
  await page.getByLabel('Annotators', { exact: true }).fill(`${USER}, Ben`);
  await page.getByLabel('Patients', { exact: true }).fill('P1');
  await button(page, 'Create the task').click();
  await shows(page.getByRole('alert'), 'Fill in the blank');
  await expectAccessible(page, 'team-new-task');
  await page.getByLabel('Hypothesis 3', { exact: true }).focus();
  await page.keyboard.type('low');
  await button(page, 'Create the task').click();
  await region(page, 'Pilot').waitFor();

  await engine.call('users.switch', { name: 'Ben' });
  await annotate(
    engine,
    'Pilot',
    ['apixaban', 'bruises'].map((words) => [words, ANTICOAGULANT, 'entails']),
  );
  await button(page, `Work as ${USER}`).waitFor();
  await expectAccessible(page, 'team-tasks');
  await button(page, `Work as ${USER}`).click();
  const hypotheses = region(page, 'Hypotheses');
  await shows(page.getByRole('article').locator('[aria-current=true]'), 'apixaban');
  await press('e', 'ArrowRight', 'ArrowDown', 'c', 'ArrowRight', 'e');
  await shows(hypotheses, 'She bruises easily.');
  await press('u');
  await expect.poll(() => hypotheses.innerText()).not.toContain('bruises');
  await shows(hypotheses, 'She denies fever.');
  await shows(hypotheses, 'The ferritin is low');
  expect(await page.getByRole('main').innerText()).not.toMatch(/Ben|suggests/);
  await expectAccessible(page, 'team-annotate');
  await press('f');
  await button(page, 'Back to the tasks').click();

  await tab(page, 'Agreement');
  await shows(region(page, 'Overall'), 'Over 12 pairs');
  await expectAccessible(page, 'team-agreement');
  await button(page, 'Adjudicate 2 disagreements').click();
  await shows(page.getByRole('article').locator('[aria-current=true]'), 'denies fever');
  await press('c');
  await shows(region(page, 'Disagreement'), 'She bruises easily.');
  await shows(region(page, 'Disagreements'), `Contradicts · ${USER}`);
  await expectAccessible(page, 'team-adjudication');
  await press('n');
  await expect.poll(async () => (await engine.call('agreement.get')).open).toBe(0);
  await press('u');
  await expect.poll(async () => (await engine.call('agreement.get')).open).toBe(1);

  const folder = folderWith();
  await tab(page, 'Exchange');
  const [send, receive] = [region(page, 'Send judgments'), region(page, 'Receive a task or judgments')];
  await send.getByLabel('New passphrase').fill('owls at noon');
  await send.getByLabel('Repeat the passphrase').fill('owls at noon');
  await pickPath(send, folder);
  await send.getByLabel('Save as').fill('mine.chartproof');
  await button(send, 'Save the bundle').click();
  await shows(send, 'Saved 13 judgments');
  await pickPath(receive, join(folder, 'mine.chartproof'));
  await receive.getByLabel('Passphrase of the bundle').fill('owls at noon');
  await press('Enter');
  await shows(receive, 'here already');
  await expectAccessible(page, 'team-exchange');

  await tab(page, 'Data');
  expect(await button(page, 'Export').isDisabled()).toBe(true);
  await page.getByLabel('I will keep the files').check();
  await button(page, 'Export').click();
  await shows(region(page, 'Export labels'), 'Saved 12 pairs');
  await expectAccessible(page, 'team-data');

  await tab(page, 'Audit log');
  await button(page, 'Verify').click();
  await shows(region(page, 'Audit log'), 'is intact');
  await expectAccessible(page, 'team-audit');
  await page.getByLabel('Action').selectOption('labels.exported');
  await shows(region(page, 'Audit log'), '1 to 1 of 1 event');
});
