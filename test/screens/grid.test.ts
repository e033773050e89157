import { expect, test } from 'vitest';
import { expectAccessible, openApp } from './support/app.ts';
import { CRITERIA, LARGE_GRID, PATIENTS } from './support/large-grid.ts';
import { NOTES } from './support/notes.ts';
import { button, shows } from './support/steps.ts';

/** About a dozen fit the window. */
const MOST_ROWS_DRAWN = 40;

test('a grid of 10,000 patients by 18 criteria draws few rows, and sorts, filters and scrolls', async () => {
  const { page, engine } = await openApp(NOTES);
  await engine.call('trials.add', { source: { text: CRITERIA }, title: 'Large study' });
  // Screening so many charts would take minutes, and it is the window that is on trial here.
  await page.route('**/screening.grid', (route) => route.fulfill({ json: { ok: true, value: LARGE_GRID } }));
  await button(page, 'Trials').click();
  const grid = page.getByRole('region', { name: 'Patients and criteria' });
  const rows = grid.locator('.line:not(.head)');

  const inView = () =>
    rows.evaluateAll((lines) =>
      lines
        .map((line) => ({ line, box: line.getBoundingClientRect() }))
        .filter(({ line, box }) =>
          line.contains(document.elementFromPoint(box.x + 30, box.y + box.height / 2)),
        )
        .sort((a, b) => a.box.y - b.box.y)
        .map(({ line }) => Number(line.querySelector('strong').textContent.replace('Patient ', ''))),
    );
  async function expectRows(from, to, patients) {
    await expect.poll(async () => (await inView()).slice(from, to)).toEqual(patients);
    expect(await rows.count()).toBeLessThan(MOST_ROWS_DRAWN);
  }
  const expectFirst = (...patients) => expectRows(0, patients.length, patients);
  async function scroll(rowsDown) {
    await grid.hover();
    await page.mouse.wheel(0, rowsDown * 45);
  }

  await rows.first().waitFor();
  await expectFirst(10_000, 9900, 9800);
  expect(await rows.first().locator('.cells button').count()).toBe(18);
  await button(grid, /^E8$/).hover();
  await shows(page.getByRole('main'), 'E8, exclusion: Takes study drug 8');
  await expectAccessible(page, 'large-grid');

  await button(grid, /^Patient$/).click();
  await expectFirst(1, 2, 3);
  await scroll(5000);
  await expectFirst(5001, 5002, 5003);
  await scroll(PATIENTS);
  await expectRows(-2, undefined, [9999, 10_000]);

  await button(grid, /^Patient$/).click();
  await expectFirst(10_000, 9999, 9998);
  await button(grid, /^E8$/).click();
  await expectFirst(9989, 9971, 9953);

  await page.getByLabel('Show', { exact: true }).selectOption({ label: 'Likely eligible (100)' });
  await expectFirst(10_000, 9900, 9800);
  await scroll(PATIENTS);
  await expectRows(-2, undefined, [200, 100]);
  await page.getByLabel('Search the grid').fill('4200');
  await expectRows(0, undefined, [4200]);
});
