import { createInterface } from 'node:readline/promises';
import { Option } from 'commander';
import { counted } from '../../../contract/counted.ts';
import { ChartproofError } from '../../../contract/errors.ts';
import { LABEL_FORMATS, type LabelFormat, UNENCRYPTED_WARNING } from '../../../contract/labels.ts';
import { answer, tell } from '../../output.ts';
import { withWorkspace, workspaceCommand, type WorkspaceOptions } from '../../workspace.ts';

interface ExportOptions extends WorkspaceOptions {
  format?: LabelFormat;
  task?: string;
  finishedOnly?: boolean;
  overwrite?: boolean;
  yes?: boolean;
}

const FORMATS = Object.keys(LABEL_FORMATS) as LabelFormat[];

const formatOf = (path: string) =>
  FORMATS.find(
    (format) => LABEL_FORMATS[format].ending && path.toLowerCase().endsWith(LABEL_FORMATS[format].ending),
  );

async function confirm(): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const reply = await terminal.question('Go on? [y/N] ').finally(() => terminal.close());
  if (!/^y(?:es)?$/i.test(reply.trim())) throw new ChartproofError('cancelled', 'Nothing was written.');
}

export const exportCommand = workspaceCommand('export', 'write the labels and their notes, unencrypted')
  .argument('<path>', 'a file, or a folder for split and brat')
  .addOption(
    new Option('--format <format>', "(default: by the file's ending, or else split)").choices(FORMATS),
  )
  .option('--task <name>', 'only the labels given in this task, with their rulings')
  .option('--finished-only', 'leave out notes in which some sentences have no label')
  .option('--overwrite', 'replace files that are there')
  .option('--yes', 'do not ask before writing patient text unencrypted')
  .action((path: string, { format = formatOf(path) ?? 'split', ...options }: ExportOptions) =>
    withWorkspace(options, {}, async (engine) => {
      tell(`Warning: ${UNENCRYPTED_WARNING}`);
      if (process.stdin.isTTY && !options.yes) await confirm();
      const written = await engine.call('labels.export', { ...options, path, format, unencrypted: true });
      const { pairs, notes, offsets, disputed, partlyJudged } = written;
      if (disputed > 0) tell(`Warning: people disagree on ${counted(disputed, 'pair')} with no ruling yet.`);
      if (partlyJudged > 0 && format === 'split')
        tell(
          `Warning: in ${counted(partlyJudged, 'note')}, sentences that nobody judged will count as neutral (see --finished-only).`,
        );
      answer(options.json, written, [
        `Wrote ${counted(pairs, 'pair')} from ${counted(notes, 'note')} to ${path}. Offsets are ${offsets}.`,
      ]);
    }),
  );

export const importLabelsCommand = workspaceCommand('import-labels', 'add labels, with their texts')
  .argument('<path>', "a split's folder, or an RTE XML file")
  .option('--as <name>', 'their author (default: "Imported labels")')
  .action((path: string, options: WorkspaceOptions & { as?: string }) =>
    withWorkspace(options, { create: true }, async (engine) => {
      const report = await engine.call('labels.import', { path, author: options.as });
      answer(options.json, report, [
        `Added ${counted(report.judgments, 'judgment')} and ${counted(report.notes, 'note')}; ${report.duplicates} already there.`,
        ...report.skipped.map((what) => `Skipped. ${what}`),
      ]);
    }),
  );
