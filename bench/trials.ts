// Usage: trials.ts DATA [TRIAL…]. Screens whole charts by the command line: the benchmark's own trial, and the
// invented ones beside this file.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { type Answer, score } from '../src/core/metrics/score.ts';
import { answersByQuote, type Screened } from './quoted-gold.ts';
import { describeScores } from './scores.ts';

interface Screening {
  patients: { patient: string; status: string; criteria: Omit<Screened, 'patient'>[] }[];
}

const [data, ...chosen] = process.argv.slice(2);
const invented = readdirSync(join(import.meta.dirname, 'trials'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ parentPath, name }) => join(parentPath, name));
const folders = [join(data!, 'charts'), ...invented];
const pooled: [golds: Answer[], predictions: Answer[]] = [[], []];
const outcomes: string[] = [];
for (const folder of folders.filter((path) => !chosen.length || chosen.includes(basename(path)))) {
  const scratch = mkdtempSync(join(tmpdir(), 'chartproof-bench-'));
  const chartproof = (...words: string[]) =>
    execFileSync(
      process.execPath,
      [
        join(import.meta.dirname, '../src/cli/main.ts'),
        ...words,
        '--workspace',
        join(scratch, 'workspace'),
        '--json',
      ],
      {
        env: { ...process.env, CHARTPROOF_PASSPHRASE: 'for the benchmark' },
        encoding: 'utf8',
        stdio: 'pipe',
        maxBuffer: 2 ** 28,
      },
    );
  chartproof('import', join(folder, 'notes'));
  const { patients } = JSON.parse(
    chartproof('screen', join(folder, 'trial.txt'), '--as-of', '2026-06-01'),
  ) as Screening;
  rmSync(scratch, { recursive: true });
  const screened = patients.flatMap(({ patient, criteria }) =>
    criteria.map((criterion) => ({ ...criterion, patient })),
  );
  const answers = answersByQuote(folder, screened);
  answers.forEach((some, side) =>
    pooled[side]!.push(...some.map((one) => ({ ...one, hypothesis: `${folder} ${one.hypothesis}` }))),
  );
  const expected = join(folder, 'expected.json');
  if (invented.includes(folder)) {
    const ineligible = JSON.parse(readFileSync(expected, 'utf8')) as Record<string, boolean>;
    for (const { patient, status } of patients)
      outcomes.push(`${ineligible[patient] ? 'Ineligible' : 'Not ineligible'}, called ${status}`);
  }
  console.log(`${basename(folder)}: ${describeScores(score(...answers))}`);
  console.log(
    `  ${patients
      .map(({ patient, status }) => `${patient} ${status}`)
      .sort()
      .join(', ')}`,
  );
}

console.log(`Together: ${describeScores(score(...pooled))}`);
for (const [outcome, { length }] of Map.groupBy(outcomes.sort(), (one) => one))
  console.log(`${outcome}: ${length}`);
