import { join } from 'node:path';
import { expect, test } from 'vitest';
import { svgOf } from '../../../src/cli/experiments/plot.ts';
import { runActiveLearning } from '../../../src/engine/experiments/active-learning.ts';
import { runClassBalance } from '../../../src/engine/experiments/class-balance.ts';
import { runCorrections } from '../../../src/engine/experiments/corrections.ts';
import { runSelfTraining } from '../../../src/engine/experiments/self-training.ts';
import { builtInResources } from '../../../src/engine/splits/open-split.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { splitFiles } from '../../support/splits.ts';

const lent = builtInResources('2026-01-01');

function options(files = splitFiles('split')) {
  const split = join(temporaryFolder(files), 'split');
  return { train: split, test: split, system: 'ent', runs: 2 };
}

test('self-training tries every threshold, and a low one adds more than a high one', async () => {
  const { result, predictions } = await runSelfTraining(
    { ...options(), system: 'tie', unlabelled: options().train },
    lent,
  );
  const { curve } = result.development;
  expect(curve.map(({ threshold }) => threshold)).toContain(result.threshold);
  expect(curve[0].added).toBeGreaterThan(curve[8].added);
  expect(predictions).toHaveLength(16);
  await expect(runSelfTraining({ ...options(), unlabelled: temporaryFolder() }, lent)).rejects.toThrow(
    'documents.jsonl is missing',
  );
});

test('active learning gives the same curves every time, from one label to all', async () => {
  const result = await runActiveLearning(options(), lent);
  expect(await runActiveLearning(options(), lent)).toEqual(result);
  expect(result.curves.uncertainty[0]).toEqual(result.curves.random[0]);
  expect(result.curves.uncertainty.at(-1)).toMatchObject({ labels: 64, f1: result.full });
  expect(result.fractionToMatch.uncertainty).toBeLessThan(0.5);
});

test('class balance sets SMOTE beside self-training at each threshold', async () => {
  const { curve, upSampling } = await runClassBalance(options(), lent);
  expect(curve).toHaveLength(9);
  expect(upSampling).toBe(1);
});

test('simulated corrections teach wording that the shipped weights lack', async () => {
  const lines = (rowOf) => ['a', 'b', 'c', 'd'].map((id) => JSON.stringify(rowOf(id))).join('\n');
  const files = {
    'split/documents.jsonl': lines((id) => ({
      id,
      patient: id,
      sentences: [{ text: 'It rained.' }, { text: 'Zorvatab daily.' }],
    })),
    'split/hypotheses.jsonl': lines((id) => ({ id, patient: id, text: 'On a statin' })),
    'split/gold.jsonl': lines((id) => ({
      hypothesis: id,
      verdict: 'entailed',
      evidence: [{ document: id, sentence: 1, label: 'entails' }],
    })),
  };
  const result = await runCorrections({ ...options(files), corrections: 3, wrong: 1 }, lent);
  expect(result).toMatchObject({ before: 0, after: 1, afterWrong: 0, scores: { after: { corrections: 1 } } });
});

test('a plot of a flat line has real coordinates', () => {
  const svg = svgOf({
    title: 'T',
    x: { label: 'X', logarithmic: true },
    y: 'Y',
    lines: [
      {
        name: 'L',
        points: [
          [1, 0],
          [1, 0],
        ],
      },
    ],
  });
  expect(svg).toContain('d="M56 312L56 312');
});
