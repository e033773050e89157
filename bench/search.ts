// The main job on a chart of 2,000 sentences: import, candidates, search and memory.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resultOf } from '../src/contract/client.ts';
import { premiseOf } from '../src/core/features/premise.ts';
import { defaultSystem } from '../src/core/pipeline/default-system.ts';
import { makeQuery } from '../src/core/pipeline/read-chart.ts';
import { splitNote } from '../src/core/text/split-note.ts';
import { createEngine } from '../src/engine/engine.ts';
import { createNeuralModels } from '../src/engine/models/neural.ts';
import { findResources } from '../src/engine/resources.ts';
import { loadTerminology } from '../src/engine/terminology/load.ts';
import { today } from '../src/engine/today.ts';
import { buriedChart } from './buried-chart.ts';
import { REFERENCE, runReference } from './reference.ts';

const SEARCHES = 20;
const IMPORTS = 5;

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

const data = process.argv[2]!;
const terminology = loadTerminology(findResources());
const neural = createNeuralModels({ cachePairs: false });
const buried = await buriedChart(data, 'dev', terminology, neural);
const queryOf = (text: string) =>
  makeQuery(text, buried.chart, defaultSystem, { index: buried.index, neural, terminology, asOf: today() });

let [kept, wanted] = [0, 0];
for (const { text, gold } of buried.hypotheses.filter((hypothesis) => hypothesis.gold.length)) {
  const candidates = await defaultSystem.retrieve(queryOf(text));
  wanted += gold.length;
  kept += gold.filter((g) =>
    candidates.some(({ note, position }) => note.id === g.document && position === g.sentence),
  ).length;
}
await buried.close();
console.log(
  `Gold sentences among the candidates: ${kept} of ${wanted} (${((100 * kept) / wanted).toFixed(1)}%)`,
);

const scratch = mkdtempSync(join(tmpdir(), 'chartproof-bench-'));
const texts = buried.chart.notes.map(({ sentences }) =>
  sentences
    .map(({ text, section }, i) =>
      section && section !== sentences[i - 1]?.section ? `\n${section}:\n${text}` : text,
    )
    .join('\n'),
);
const engine = createEngine({
  workspaceDirectory: join(scratch, 'workspace'),
  background: false,
  cachePairs: false,
});
async function importAs(patient: string, notes: string[]) {
  mkdirSync(join(scratch, patient));
  notes.forEach((text, i) => writeFileSync(join(scratch, patient, `${today()}_visit-${i}.txt`), text));
  return seconds(async () =>
    resultOf(engine, await engine.call('import.start', { paths: [join(scratch, patient)] })),
  );
}
await engine.call('workspace.create', { passphrase: 'for the benchmark', userName: 'Benchmark' });
await importAs('warm-up', ['Takes warfarin.']);

// Import embeds repeated text once, so the bare embedder is given it once too.
const sentences = texts.flatMap((text) => splitNote(text).sentences.map((sentence) => sentence.text));
// In turns, since the machine's own speed drifts by more than the difference to be measured.
let [bare, imported] = [0, 0];
for (let turn = 0; turn < IMPORTS; turn++) {
  bare += (await seconds(() => neural.embed([...new Set(sentences)]))) / IMPORTS;
  imported += (await importAs(`buried-${turn}`, texts)) / IMPORTS;
}
const rate = (time: number) => Math.round(sentences.length / time);
console.log(
  `Import: ${rate(imported)} sentences a second, ${Math.round((100 * bare) / imported)}% of the bare embedder's ${rate(bare)}`,
);

const search = (hypothesis: string) => engine.call('search.patient', { patient: 'buried-0', hypothesis });
const asked = buried.hypotheses
  .filter((_, i) => i % Math.floor(buried.hypotheses.length / SEARCHES) === 0)
  .map(({ text }) => text);
await search('The patient takes an anticoagulant');
let warm = 0;
for (const hypothesis of asked) warm += (await seconds(() => search(hypothesis))) / asked.length;
console.log(
  `Warm search of ${sentences.length} sentences: ${warm.toFixed(2)} s, the mean of ${asked.length}`,
);
console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
await engine.close();
rmSync(scratch, { recursive: true });

// Every sentence once, against the same hypotheses in turn.
const queries = asked.map(queryOf);
const pairs = queries[0]!.sentences.map((placed, i) => {
  const query = queries[i % queries.length]!;
  return {
    premise: premiseOf(placed, query.match(placed), query.hypothesis),
    hypothesis: query.hypothesis.statement,
  };
});
await neural.crossEncode(pairs.slice(0, 8));
const exhaustive = await seconds(() => neural.crossEncode(pairs));
const times = (time: number) => `${time.toFixed(0)} s, ${(time / warm).toFixed(1)} times a search`;
console.log(
  `The same cross-encoder over every sentence (${Math.round(pairs.length / exhaustive)} pairs a second): ${times(exhaustive)}`,
);

const reference = runReference(join(data, 'visit-notes', 'dev'), 110);
if (reference)
  console.log(
    `${REFERENCE} over every sentence, from a sample: ${times(pairs.length / reference.pairsPerSecond)}`,
  );
