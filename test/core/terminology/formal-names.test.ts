import { expect, it } from 'vitest';
import { concepts } from './built-in.ts';

it.each([
  ['beta-adrenergic blocking agents', 'beta blocker'],
  ['β-adrenergic receptor antagonist', 'beta blocker'],
  ['alpha-adrenergic receptor blocker', 'alpha blocker'],
  ['calcium channel blocking drug', 'calcium channel blocker'],
  ['H2-receptor blocking agent', 'h2 receptor antagonist'],
  ['sodium zirconium', 'sodium zirconium cyclosilicate'],
  ['Calcium Resonium', 'calcium polystyrene sulfonate'],
  ['2 L of ascitic fluid was drained', 'ascites,paracentesis'],
  ['myasthenic crisis', 'myasthenic crisis'],
  ['myasthenia gravis', 'myasthenia gravis'],
  ['flare of myasthenia gravis', 'myasthenia gravis exacerbation'],
  ['scleroderma renal crisis', 'scleroderma renal crisis'],
  ['QuantiFERON TB Gold Plus ...... Negative', 'negative interferon-gamma release assay'],
  ['HER2 ...... Negative', 'her2-negative'],
  ['HAE attack', 'hereditary angioedema attack'],
  ['thyrotoxic crisis', 'thyroid storm'],
])('reads "%s" as %s', (text, wanted) => {
  expect(concepts(text).join()).toBe(wanted);
});
