// Usage: learning.ts DATA [EXPERIMENT…] [--sample N]. The papers' experiments with the default system, which take one
// core about two hours. The cross-encoder's answers are kept on disk, so no pair is read twice.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { TextPair } from '../src/core/pipeline/types.ts';
import { runAblation } from '../src/engine/experiments/ablation.ts';
import { runActiveLearning } from '../src/engine/experiments/active-learning.ts';
import { compareOn, type DataSetName } from '../src/engine/experiments/compare.ts';
import { runCorrections } from '../src/engine/experiments/corrections.ts';
import { runSelfTraining } from '../src/engine/experiments/self-training.ts';
import type { Sample } from '../src/engine/splits/labelled-split.ts';
import { builtInResources } from '../src/engine/splits/open-split.ts';
import { today } from '../src/engine/today.ts';
import { rememberingModels } from '../training/remembered-logits.ts';

/** For the experiments that refit hundreds of times. */
const FEW_CONTRACTS = { patients: 20 };
const UNLABELLED_PAIRINGS = 80;
const CORRECTIONS = { corrections: 20, wrong: 0.1, runs: 3 };

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { sample: { type: 'string' } },
});
const [data = '', ...chosen] = positionals;
const trial = values.sample ? { sample: Number(values.sample), pairings: Number(values.sample) } : {};

const remembering = rememberingModels();
const asked = new Set<string>();
function crossEncode(pairs: readonly TextPair[]) {
  for (const pair of pairs) asked.add(JSON.stringify(pair));
  return remembering.crossEncode(pairs);
}
const lent = { ...builtInResources(today()), neural: { ...remembering, crossEncode } };

const splits = (name: DataSetName, test: string) => ({
  system: 'default',
  train: join(data, name, 'train'),
  test: join(data, name, test),
  ...trial,
});
const notes = splits('visit-notes', 'dev');
const contracts = splits('contractnli', 'test');
const fewContracts = { ...FEW_CONTRACTS, ...contracts };

/** The other systems run again, since a sample must be the same for all and the bootstrap is paired. */
const compare =
  (name: DataSetName, sample: Sample = {}) =>
  () =>
    compareOn(name, { data, systems: ['bm25', 'ent', 'biu3', 'default'], ...sample, ...trial }, lent);

const EXPERIMENTS: Record<string, () => Promise<unknown>> = {
  'compare-visit-notes': compare('visit-notes'),
  'compare-trialgpt': compare('trialgpt'),
  'corrections-contractnli': () => runCorrections({ ...CORRECTIONS, ...contracts }, lent),
  'corrections-visit-notes': () => runCorrections({ ...CORRECTIONS, ...notes }, lent),
  ablation: () => runAblation(notes, lent),
  'compare-contractnli': compare('contractnli', { sample: 15 }),
  'compare-wice': compare('wice', { sample: 15 }),
  'compare-nli4ct': compare('nli4ct', { sample: 40 }),
  'compare-rte3': compare('rte3', { sample: 200 }),
  'self-training': async () => {
    const unlabelled = join(data, 'visit-notes', 'unlabelled');
    return (await runSelfTraining({ unlabelled, pairings: UNLABELLED_PAIRINGS, ...notes }, lent)).result;
  },
  'active-learning': () => runActiveLearning({ runs: 3, ...notes }, lent),
  'self-training-contractnli': async () => (await runSelfTraining(fewContracts, lent)).result,
  'active-learning-contractnli': () => runActiveLearning({ runs: 3, ...fewContracts }, lent),
};

if (!data || chosen.some((name) => !Object.hasOwn(EXPERIMENTS, name))) {
  console.error(`Usage: learning.ts DATA [${Object.keys(EXPERIMENTS).join('] [')}] [--sample N]`);
  process.exit(2);
}
for (const name of chosen.length ? chosen : Object.keys(EXPERIMENTS)) {
  const result = await EXPERIMENTS[name]!();
  console.log(JSON.stringify({ experiment: name, distinctPairsSoFar: asked.size, result }));
}
