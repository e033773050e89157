import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SYSTEM_NAMES } from '../../../src/contract/settings.ts';
import { SYSTEMS } from '../../../src/core/pipeline/systems.ts';
import { runAblation } from '../../../src/engine/experiments/ablation.ts';
import { compareOn } from '../../../src/engine/experiments/compare.ts';
import { sweepExpansions } from '../../../src/engine/experiments/expansion.ts';
import { readLabelledSplit } from '../../../src/engine/splits/labelled-split.ts';
import { builtInResources } from '../../../src/engine/splits/open-split.ts';
import { newWorkspace } from '../../support/engine.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { splitFiles } from '../../support/splits.ts';

const lent = builtInResources('2030-01-01');
const withoutModels = { ...lent, neural: undefined };
const OTHERS = SYSTEM_NAMES.filter((name) => name !== 'default');

function dataSet() {
  const data = temporaryFolder({ ...splitFiles('visit-notes/train'), ...splitFiles('visit-notes/dev') });
  return { data, train: join(data, 'visit-notes/train'), test: join(data, 'visit-notes/dev') };
}

test('every other system learns an easy set, without the neural models', async () => {
  const { rows } = await compareOn('visit-notes', { ...dataSet(), systems: OTHERS }, withoutModels);
  // BM25 marks its top sentence even where nothing entails.
  expect(rows.map(({ system, f1 }) => [system, f1])).toEqual(
    OTHERS.map((name) => [name, name === 'bm25' ? 2 / 3 : 1]),
  );
  expect(rows[0].betterThan.bm25).toBeLessThan(0.01);
});

test.each([
  ['ent', ['without group finding-frame', 'without matcher translation']],
  ['biu3', ['without group joint', 'without meta-feature smoothed', 'without resource coreference']],
  ['default', ['without group cross-encoder', 'with group finding-frame', 'with group tree-kernel']],
])('the ablation of %s', async (system, some) => {
  const { whole, variants } = await runAblation({ ...dataSet(), system }, lent);
  expect(variants.map(({ change, kind, part }) => `${change} ${kind} ${part}`)).toEqual(
    expect.arrayContaining(some),
  );
  for (const { f1, difference } of variants) expect(difference).toBe(f1 - whole.f1);
});

test('the sweep has a row for each expansion, none included', async () => {
  const rows = await sweepExpansions(dataSet().train, {}, withoutModels);
  expect(rows).toHaveLength(5);
  expect(rows).toContainEqual({ resources: 'none', threshold: 0.3, precision: 1, recall: 1, f1: 1 });
});

test('a sample is the same every time, and brings only its own documents', async () => {
  const { train } = dataSet();
  const sample = await readLabelledSplit(train, { sample: 5 });
  expect(sample.golds.map(({ hypothesis }) => hypothesis)).toEqual(sample.hypotheses.map(({ id }) => id));
  expect(sample.documents.map(({ patient }) => patient)).toEqual([
    ...new Set(sample.hypotheses.map(({ patient }) => patient)),
  ]);
  expect(await readLabelledSplit(train, { sample: 5 })).toEqual(sample);
});

test('a sample of patients has all their hypotheses', async () => {
  const { train } = dataSet();
  const { hypotheses } = await readLabelledSplit(train, { patients: 3 });
  const patients = new Set(hypotheses.map(({ patient }) => patient));
  expect(patients.size).toBe(3);
  expect(hypotheses).toEqual(
    (await readLabelledSplit(train)).hypotheses.filter(({ patient }) => patients.has(patient)),
  );
});

test('a hypothesis without a gold line is named', async () => {
  const folder = temporaryFolder({ ...splitFiles('split'), 'split/gold.jsonl': '' });
  await expect(readLabelledSplit(join(folder, 'split'))).rejects.toThrow(/no gold line for hypothesis no0/);
});

test('each system can be chosen in the settings, and then gives the verdicts', async () => {
  const { engine } = await newWorkspace({
    'P1/2026-01-05_note.txt': 'He walked here. He has a long history of gout.',
  });
  expect((await engine.call('settings.systems')).map(({ name }) => name)).toEqual(
    SYSTEMS.map(({ name }) => name),
  );
  for (const system of OTHERS) {
    await engine.call('settings.update', { system });
    const result = await engine.call('search.patient', { patient: 'P1', hypothesis: 'History of gout' });
    expect(result.modelVersion).toMatch(new RegExp(`^${system}-`));
    expect([...result.evidence, ...result.neutral][0].text).toBe('He has a long history of gout.');
  }
  await expect(engine.call('settings.update', { system: 'oracle' })).rejects.toMatchObject({
    code: 'invalid-input',
  });
});
