import type { Command } from 'commander';
import type { Sample } from '../../engine/splits/labelled-split.ts';
import { builtInResources, type Lent } from '../../engine/splits/open-split.ts';
import { today } from '../../engine/today.ts';
import { asOfOption, parsePositive, systemOption } from '../arguments.ts';
import { ensureModels } from '../models.ts';
import { withProgress } from '../output.ts';
import { command } from '../workspace.ts';

export interface RunOptions extends Sample {
  asOf?: string;
  json?: boolean;
}

export interface TrainAndTestOptions extends RunOptions {
  train: string;
  test: string;
  system: string;
}

export const experiment = (name: string, description: string): Command =>
  command(name, description)
    .option(
      '--sample <n>',
      'use only so many hypotheses of each split, the same ones every time',
      parsePositive,
    )
    .option(
      '--patients <n>',
      'use only so many patients of each split, the same ones every time',
      parsePositive,
    )
    .addOption(asOfOption());

export const trainAndTestExperiment = (name: string, description: string): Command =>
  experiment(name, description)
    .requiredOption('--train <split>', 'the labelled split to learn from')
    .requiredOption('--test <split>', 'the labelled split to be scored on')
    .option('--wordings <n>', 'use only so many wordings, the same in both splits', parsePositive)
    .addOption(systemOption());

/** Runs work over splits with the built-in resources and a progress bar. Only the default system needs the models. */
export async function withResources<Result>(
  systems: readonly string[],
  { asOf = today() }: RunOptions,
  work: (lent: Lent) => Promise<Result>,
): Promise<Result> {
  if (systems.includes('default')) await ensureModels();
  return withProgress((onProgress) => work({ ...builtInResources(asOf), onProgress }));
}

/** A Markdown table that also reads well in a terminal. Numbers get three decimals. */
export function table(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string[] {
  const cells = [header, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'number' ? cell.toFixed(3) : cell)),
  );
  const widths = header.map((_, column) => Math.max(3, ...cells.map((row) => row[column]!.length)));
  cells.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return cells.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`);
}
