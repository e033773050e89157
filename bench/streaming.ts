// Usage: node bench/streaming.ts [ROWS]
// Imports ROWS notes and ten times as many, each in a process of its own, until all are read and stored.
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resultOf } from '../src/contract/client.ts';
import { createEngine } from '../src/engine/engine.ts';

interface Measurement {
  seconds: number;
  processorSeconds: number;
  megabytes: number;
}

const PATIENTS = 200;
const textOf = (row: number) =>
  `Visit ${row}. She takes metformin for type 2 diabetes, and denies chest pain.\nCreatinine ${1 + (row % 9) / 10} mg/dL.`;

const FORMATS: Record<string, { header: string; row: (row: number) => string }> = {
  csv: {
    header: 'mrn,note_id,date,text\n',
    row: (row) => `${row % PATIENTS},n${row},2024-03-05,"${textOf(row)}"`,
  },
  ndjson: {
    header: '',
    row: (row) =>
      JSON.stringify({
        resourceType: 'DocumentReference',
        id: `n${row}`,
        subject: { reference: `Patient/${row % PATIENTS}` },
        date: '2024-03-05',
        content: [{ attachment: { contentType: 'text/plain', data: btoa(textOf(row)) } }],
      }),
  },
};

async function measure(file: string, rows: number): Promise<Measurement> {
  const engine = createEngine({ workspaceDirectory: `${file}.workspace`, background: false });
  await engine.call('workspace.create', { passphrase: 'a benchmark passphrase', userName: 'Benchmark' });
  const [start, processorStart] = [performance.now(), process.cpuUsage()];
  let peak = 0;
  let measurement: Measurement | undefined;
  const job = await engine.call('import.start', { paths: [file] });
  engine.subscribe((event) => {
    if (measurement) return;
    peak = Math.max(peak, process.memoryUsage.rss());
    // This comes when the last note is stored, before the index and its models are loaded.
    if (event.type !== 'changed' || event.topic !== 'patients') return;
    const { user, system } = process.cpuUsage(processorStart);
    measurement = {
      seconds: (performance.now() - start) / 1000,
      processorSeconds: (user + system) / 1e6,
      megabytes: peak / 2 ** 20,
    };
    void engine.call('jobs.cancel', { id: job.id });
  });
  const { imported } = await resultOf(engine, job);
  await engine.close();
  if (!measurement || imported !== rows) throw new Error(`Only ${imported} of ${rows} notes were imported.`);
  return measurement;
}

function compare(rows: number): void {
  const folder = mkdtempSync(join(tmpdir(), 'chartproof-streaming-'));
  try {
    for (const [extension, format] of Object.entries(FORMATS)) {
      const [small, large] = [rows, rows * 10].map((count) => {
        const file = join(folder, `${count}.${extension}`);
        appendFileSync(
          file,
          format.header + Array.from({ length: count }, (_, row) => `${format.row(row)}\n`).join(''),
        );
        return JSON.parse(
          execFileSync(process.execPath, [import.meta.filename, `${count}`, file]).toString(),
        ) as Measurement;
      }) as [Measurement, Measurement];
      console.log(`${extension}: ${rows} and ${rows * 10} rows`);
      for (const key of ['seconds', 'processorSeconds', 'megabytes'] as const) {
        console.log(
          `  ${key}: ${small[key].toFixed(1)} and ${large[key].toFixed(1)}, ratio ${(large[key] / small[key]).toFixed(2)}`,
        );
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const [rows = '1000', file] = process.argv.slice(2);
if (file) console.log(JSON.stringify(await measure(file, Number(rows))));
else compare(Number(rows));
