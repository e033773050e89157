// Runs each part of the benchmark in a process of its own, so that its peak memory is its own.
import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';

/** What each part reads of the folder of benchmark sets. */
const PARTS = {
  search: '.',
  accuracy: '.',
  trials: '.',
  qualifiers: null,
  screening: '.',
  learning: '.',
  refit: 'visit-notes/train',
  streaming: null,
  scale: null,
};

const [data, ...chosen] = process.argv.slice(2);
if (!data || chosen.some((part) => !Object.hasOwn(PARTS, part))) {
  console.error(`Usage: npm run bench -- DATA_FOLDER [${Object.keys(PARTS).join('] [')}]`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const [part, reads] of Object.entries(PARTS)) {
  if (chosen.length && !chosen.includes(part)) continue;
  console.log(`\n## ${part}\n`);
  const script = join(import.meta.dirname, `${part}.ts`);
  if (
    spawnSync(process.execPath, reads ? [script, join(data, reads)] : [script], { stdio: 'inherit' })
      .status !== 0
  )
    process.exitCode = 1;
}
