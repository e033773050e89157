// Compares a large workspace with one a tenth of its size. Each step has a process of its own, for its peak memory.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildWorkspace, PLANTED } from './scale/build.ts';
import { measureVectorIndex, measureWorkspaces } from './scale/measure.ts';
import { reusingEmbeddings } from './services.ts';
import { type Cost, peakMegabytes } from './timing.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { large: { type: 'string', default: '1000000' }, step: { type: 'string' } },
});
if (!(Number(values.large) >= 500_000)) {
  console.error('Usage: node bench/scale.ts [--large 1000000], with 500000 sentences or more');
  process.exit(2);
}

const bytesIn = (directory: string) =>
  readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .map((path) => statSync(join(directory, path)))
    .reduce((total, file) => total + (file.isFile() ? file.size : 0), 0);

const STEPS = {
  async build(folder: string, sentences: number) {
    const neural = reusingEmbeddings();
    const small = await buildWorkspace(join(folder, 'small'), sentences / 10, neural);
    const large = await buildWorkspace(join(folder, 'large'), sentences, neural);
    return { small, large, bytes: bytesIn(large.directory), peakMegabytes: peakMegabytes() };
  },
  scan: measureVectorIndex,
  measure: measureWorkspaces,
};
type Step = keyof typeof STEPS;

function inOwnProcess<Name extends Step>(name: Name, ...given: Parameters<(typeof STEPS)[Name]>) {
  const words = [import.meta.filename, '--step', name, JSON.stringify(given)];
  const output = execFileSync(process.execPath, words, { encoding: 'utf8' });
  return JSON.parse(output) as Awaited<ReturnType<(typeof STEPS)[Name]>>;
}

const shown = ({ clock, processor }: Cost) => `${clock.toFixed(0)} ms (${processor.toFixed(0)})`;
const compared = (what: string, a: Cost, b: Cost, aim: string) =>
  `${what}: ${shown(a)} against ${shown(b)}; ${(a.clock / b.clock).toFixed(2)} (${(a.processor / b.processor).toFixed(2)}) times${aim}`;
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

function compare(folder: string): void {
  const built = inOwnProcess('build', folder, Number(values.large));
  const vectors = inOwnProcess('scan', built.large);
  const measured = inOwnProcess('measure', built.small, built.large);
  const { opening, idle, lookup, cohort, duringImport } = measured;
  console.log(
    [
      `${built.large.sentences} against ${built.small.sentences} sentences, on ${cpus().length} cores of ${cpus()[0]?.model}`,
      'All patients have the same invented notes. Vectors are reused: each is a random blend of three real ones.',
      'Times are medians by the clock, with processor time in brackets.',
      compared('Opening', opening.large, opening.small, ', aim 1.5 at most'),
      compared('One patient’s search', idle.large, idle.small, ', aim 1.5 at most'),
      compared('Its index lookups alone', lookup.large, lookup.small, ''),
      compared('All patients, flat scan against index', vectors.flat, vectors.indexed, ', aim 20 at least'),
      `The index finds ${percent(vectors.recall)} of the scan’s top 100 (${percent(vectors.worstRecall)} at worst), aim 95% at least`,
      `Finding all candidates, by concepts, words and meaning: ${shown(cohort.candidates)}`,
      `A whole search of ${cohort.patients} patients: ${shown(cohort.whole)}, reading ${cohort.read} charts; true of ${cohort.entailed}, with ${cohort.planted} of the ${Object.keys(PLANTED.sentences).length} planted`,
      compared('A search during an import against idle', duringImport, idle.large, ', aim 2 at most'),
      `Peak memory: ${measured.peakMegabytes} MB in use, ${built.peakMegabytes} MB while indexing, aim 1500 at most`,
      `On disk: ${(built.bytes / built.large.sentences).toFixed(0)} bytes a sentence, aim 1500 at most`,
    ].join('\n'),
  );
}

if (values.step) {
  const step = STEPS[values.step as Step] as (...given: unknown[]) => Promise<object>;
  console.log(JSON.stringify(await step(...(JSON.parse(positionals[0]!) as unknown[]))));
} else {
  const folder = mkdtempSync(join(tmpdir(), 'chartproof-bench-'));
  try {
    compare(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
