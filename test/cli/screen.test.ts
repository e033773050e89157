import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AS_OF, CRITERIA, NOTES } from '../engine/screening/clinic.ts';
import { chartproof } from '../support/cli.ts';
import { newWorkspace } from '../support/engine.ts';
import { temporaryFolder } from '../support/folders.ts';

test('criteria needs no workspace, and screen answers with evidence, a worksheet and a log', async () => {
  const folder = temporaryFolder({ 'trial.txt': CRITERIA });
  const [trial, worksheet, log] = ['trial.txt', 'sheet.html', 'log.xlsx'].map((name) => join(folder, name));
  const criteria = JSON.parse((await chartproof(['criteria', trial, '--json'])).stdout);
  expect(criteria.at(-1)).toMatchObject({
    kind: 'exclusion',
    number: 1,
    text: 'Myocardial infarction within 6 months',
  });

  const { engine, directory } = await newWorkspace(NOTES);
  await engine.close();
  const screen = [
    'screen',
    trial,
    '--workspace',
    directory,
    '--as-of',
    AS_OF,
    '--json',
    '--worksheet',
    worksheet,
  ];
  expect((await chartproof(screen)).status).toBe(2);
  const { patients } = JSON.parse((await chartproof([...screen, '--patient', 'old', '--log', log])).stdout);
  expect(patients).toMatchObject([
    { patient: 'old', status: 'likely-ineligible', modelVersion: expect.any(String) },
  ]);
  const { verdict, presumedAbsent, evidence } = patients[0].criteria[0];
  expect([verdict, presumedAbsent]).toEqual(['contradicted', false]);
  expect(NOTES[`old/${evidence[0].note}`].slice(evidence[0].start, evidence[0].end)).toBe('91-year-old man.');
  expect(readFileSync(worksheet, 'utf8')).toContain('Not signed');
  expect(readFileSync(log, 'latin1')).toMatch(/^PK/);
});

test('screen and search name the model, and warn while it is a comparison system', async () => {
  const trial = join(temporaryFolder({ 'trial.txt': CRITERIA }), 'trial.txt');
  const { engine, directory } = await newWorkspace(NOTES);
  await engine.call('settings.update', { system: 'bm25' });
  await engine.close();
  for (const words of [
    ['screen', trial, '--patient', 'old'],
    ['search', 'Type 2 diabetes'],
  ]) {
    const { status, stdout, stderr } = await chartproof([...words, '--workspace', directory]);
    expect([status, stderr]).toEqual([0, expect.stringContaining('a comparison system gives the verdicts')]);
    expect(stdout).toMatch(/\nModel version: bm25\S*\n$/);
  }
});
