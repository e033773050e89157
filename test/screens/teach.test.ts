import { expect, test } from 'vitest';
import { expectAccessible, openApp } from './support/app.ts';
import { NOTES, USER } from './support/notes.ts';
import { ask, button, card, review, shows, verdict } from './support/steps.ts';

const STATIN = 'The patient takes a statin';

test('answers in Teach can be skipped and changed, and a version restored', async () => {
  const { page, engine } = await openApp(NOTES);
  const [pair, answers, versions] = ['Pair to judge', 'Your answers', 'Model versions'].map((name) =>
    page.getByRole('region', { name }),
  );
  await button(page, 'Teach').click();
  await shows(pair, 'Nothing to ask about yet');
  await engine.call('hypotheses.save', { text: STATIN });
  await shows(pair, STATIN);

  async function answer(key, word) {
    const sentence = await pair.locator('blockquote').innerText();
    await page.keyboard.press(key);
    await expect.poll(() => answers.getByRole('listitem').first().innerText()).toContain(word);
    await shows(answers.getByRole('listitem').first(), sentence);
    await expect.poll(() => pair.getAttribute('aria-busy')).toBe('false');
    return sentence;
  }
  const first = await answer('e', `Entails · ${USER}`);
  await answer('s', 'Unsure');
  await page.keyboard.press('u');
  await page.keyboard.press('u');
  await shows(pair, 'Changing an earlier answer');
  expect(await answer('n', `Neutral · ${USER}`)).toBe(first);
  await shows(page.getByRole('region', { name: 'Learning curve' }), 'Too few answers to tell');
  await shows(versions, 'Version 2');
  await expect.poll(() => page.getByRole('contentinfo').innerText()).toMatch(/Model \S+\+\d/);
  await versions.getByText('Version 1').click();
  await expectAccessible(page, 'teach');

  await button(versions, 'Restore').click();
  await shows(versions, 'Restored: version 1');
  await button(page, 'Resume learning').click();
  await shows(versions, 'Learning resumed');
});

test('a correction in Review re-ranks the other sentences, and its card stays put', async () => {
  const { page } = await openApp({ ...NOTES, 'A1/2024-03-01_letter.txt': 'Zorvatab is continued.\n' });
  await review(page, 'A1');
  await ask(page, STATIN);
  await page.getByRole('article').getByText('zorvatab').click();
  await page.keyboard.press('e');
  await shows(verdict(page), 'Entailed');
  const { y } = await card(page, 'zorvatab at night').boundingBox();
  await shows(card(page, 'Zorvatab is continued'), 'Model: Entails');
  expect((await card(page, 'zorvatab at night').boundingBox()).y).toBe(y);
});

test('a flat curve is drawn, and says that more labels no longer help', async () => {
  const { page } = await openApp(NOTES);
  const points = [0.4, 0.6, 0.71, 0.74, 0.73, 0.75, 0.74].map((f1, at) => ({ labels: 20 * at, f1 }));
  const enough = { have: 30, need: 20 };
  const value = { trend: 'flat', points, counts: { checks: enough, evidence: enough, labels: enough } };
  await page.route('**/learning.curve', (route) => route.fulfill({ json: { ok: true, value } }));
  await button(page, 'Teach').click();
  await shows(page.getByRole('region', { name: 'Learning curve' }), 'More labels are no longer helping');
  await page.getByRole('img', { name: /74 at 120/ }).waitFor();
  await expectAccessible(page, 'teach-curve');
});
