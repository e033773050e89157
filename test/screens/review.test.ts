import { expect, test } from 'vitest';
import { expectAccessible, openApp } from './support/app.ts';
import { ANTICOAGULANT, NOTES, USER } from './support/notes.ts';
import { ask, button, card, evidence, review, shows, unlock, verdict } from './support/steps.ts';

async function openReview(hypothesis = ANTICOAGULANT) {
  const app = await openApp(NOTES);
  await review(app.page, 'A1');
  await ask(app.page, hypothesis);
  return { ...app, note: app.page.getByRole('article') };
}

test('one key judges a card, which stays in its place, and one key undoes it', async () => {
  const { page, note } = await openReview();
  const apixaban = card(page, 'apixaban');
  await shows(verdict(page), 'Entailed');
  await shows(apixaban, 'Model: Entails');
  await shows(apixaban, '→');
  await shows(note.locator('[aria-current=true]'), 'apixaban');
  const { y } = await apixaban.boundingBox();

  await page.keyboard.press('s');
  await page.keyboard.press('c');
  await shows(apixaban, `Contradicts · ${USER}`);
  await shows(page.getByRole('region', { name: 'Hypotheses' }), 'Contradicted');
  expect((await apixaban.boundingBox()).y).toBe(y);
  await shows(evidence(page), '1 against');
  await expectAccessible(page, 'review');
  await page.keyboard.press('r');
  await shows(page.getByRole('region', { name: 'Evidence against' }), 'apixaban');

  await page.keyboard.press('u');
  await shows(verdict(page), 'Entailed');
  await expect.poll(() => apixaban.innerText()).not.toContain(USER);

  await page.keyboard.press('?');
  await shows(page.getByRole('dialog'), 'Undo your last judgment');
  await expectAccessible(page, 'shortcuts');
});

test('a missed sentence can be marked, and a judgment on the other side shows a conflict', async () => {
  const { page, note } = await openReview();
  await note.getByText('<img src=x onerror=alert(1)>').click();
  await page.keyboard.press('c');
  await shows(card(page, 'portal message'), `Contradicts · ${USER}`);
  await note.getByText('apixaban').click();
  await page.keyboard.press('e');
  await shows(verdict(page), 'Conflicting');
  expect(await page.getByRole('main').locator('img').count()).toBe(0);
});

test('copied text is one card, and the as-of date hides later notes', async () => {
  const { page } = await openReview('The patient has had a myocardial infarction');
  await shows(card(page, 'myocardial'), '2 occurrences');
  await page.keyboard.press('o');
  await shows(page.getByRole('article'), 'apixaban');
  await expectAccessible(page, 'copies');
  await shows(page.getByRole('navigation', { name: 'Sections' }), 'Medications');
  await page.keyboard.press(',');
  await shows(page.getByRole('article'), 'walks her dog');
  await page.getByLabel('As of').fill('2024-02-01');
  await expect.poll(() => card(page, 'myocardial').innerText()).not.toContain('occurrences');
});

test('selected words become a synonym that the search then uses', async () => {
  const { page, note } = await openReview('The patient takes a statin');
  await note.getByText('zorvatab').evaluate(({ firstChild: words }) => {
    const start = words.data.indexOf('zorvatab');
    words.ownerDocument.getSelection().setBaseAndExtent(words, start, words, start + 'zorvatab'.length);
  });
  await page.keyboard.press('y');
  expect(await page.getByLabel('When a note says').inputValue()).toBe('zorvatab');
  await page.getByLabel('It means').fill('atorvastatin');
  await page.keyboard.press('Enter');
  await shows(verdict(page), 'Entailed');
});

test('a key pressed straight after Escape is not lost with the dialog', async () => {
  const { page } = await openReview();
  // Whether a frame is drawn between the two keys is chance, hence the rounds.
  for (let round = 0; round < 8; round++) {
    await page.keyboard.press('y');
    await page.getByLabel('When a note says').waitFor({ timeout: 20_000 });
    await page.keyboard.press('Escape');
  }
  expect(await page.locator('dialog').count()).toBe(0);
});

test('a failed save stops the user, and can be tried again, after unlocking if need be', async () => {
  const { page, engine } = await openReview();
  const failure = { code: 'disk-full', message: 'The disk is full.' };
  // One route serves throughout, so that interception is never off when a key is pressed.
  const mishaps = [(route) => route.fulfill({ json: { ok: false, failure } })];
  await page.route('**/judgments.add', (route) => mishaps.shift()?.(route) ?? route.continue());
  await page.keyboard.press('n');
  await shows(page.getByRole('alertdialog'), 'was not saved. The disk is full.');
  expect(await card(page, 'apixaban').innerText()).not.toContain(USER);
  await button(page, 'Try again').click();
  await shows(card(page, 'apixaban'), `Neutral · ${USER}`);

  mishaps.push((route) => engine.call('workspace.lock').then(() => route.continue()));
  await page.keyboard.press('c');
  await page.getByText('Unlock to try again').waitFor();
  await expectAccessible(page, 'unsaved-while-locked');
  await unlock(page);
  await button(page.getByRole('alertdialog'), 'Try again').click();
  await shows(card(page, 'apixaban'), `Contradicts · ${USER}`);
});

test('verdicts follow a change of system, and of the day', async () => {
  const { page, engine } = await openApp(NOTES);
  await engine.call('settings.update', { system: 'bm25', lockAfterMinutes: 0 });
  await review(page, 'B2');
  await ask(page, ANTICOAGULANT);
  expect(await verdict(page).innerText()).not.toContain('Contradicted');
  await button(page, 'Use the default').click();
  await shows(verdict(page), 'Contradicted');

  // The chart's only note is later than this.
  await page.clock.setFixedTime('2024-01-01T10:00:00');
  await expect.poll(() => page.getByLabel('As of').inputValue()).toBe('2024-01-01');
  await shows(evidence(page), 'No evidence found');
});

test('a late answer never shows under another hypothesis or patient', async () => {
  const { page } = await openReview('The patient has chest pain');
  const late = Promise.withResolvers();
  await page.route('**/search.patient', late.resolve, { times: 1 });
  await page.getByLabel('Check a statement').fill(ANTICOAGULANT);
  await page.keyboard.press('Enter');
  const held = await late.promise;
  await shows(evidence(page), 'Searching');
  expect(await evidence(page).innerText()).not.toContain('chest pain');

  await review(page, 'B2');
  await shows(verdict(page), 'Contradicted');
  await Promise.all([
    page.waitForEvent('requestfinished', (request) => request === held.request()),
    held.continue(),
  ]);
  await shows(evidence(page), '1 against');
  expect(await page.getByRole('main').innerText()).not.toContain('apixaban');
});
