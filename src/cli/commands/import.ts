import { InvalidArgumentError, Option } from 'commander';
import { counted } from '../../contract/counted.ts';
import type { ImportRequest } from '../../contract/import.ts';
import { parseDay } from '../arguments.ts';
import { answer, tell } from '../output.ts';
import { finish, withWorkspace, workspaceCommand, type WorkspaceOptions } from '../workspace.ts';

const ROLES = ['patient', 'text', 'date', 'type', 'noteId', 'line'];

function parseColumn(text: string, chosen: ImportRequest['columns']): ImportRequest['columns'] {
  const [, role = '', header] = /^(\w+)=(.*)$/.exec(text) ?? [];
  if (!ROLES.includes(role))
    throw new InvalidArgumentError(`Give ROLE=HEADER, with one of ${ROLES.join(', ')}.`);
  return { ...chosen, [role]: header };
}

type ImportOptions = WorkspaceOptions & Omit<ImportRequest, 'paths'> & { column?: ImportRequest['columns'] };

export const importCommand = workspaceCommand('import', 'add notes from files and folders')
  .argument('<path...>', 'a folder laid out as <patient>/<YYYY-MM-DD>_<type>.txt needs no options')
  .option('--patient <id>', 'whose notes they are, where the source does not say')
  .option('--date <date>', 'their date, where the source does not say', parseDay)
  .option('--type <type>', 'their type, where the source does not say')
  .addOption(new Option('--date-order <order>', 'how to read 03-04-2026').choices(['dmy', 'mdy']))
  .option(
    '--column <role=header>',
    `which column of a table is the ${ROLES.join(', ')}; repeatable`,
    parseColumn,
  )
  .action((paths: string[], { column: columns, ...options }: ImportOptions) =>
    withWorkspace(options, { models: true, create: true }, async (engine) => {
      const report = await finish(engine, await engine.call('import.start', { ...options, columns, paths }));
      answer(options.json, report, [
        `Imported ${counted(report.imported, 'note')}; ${report.duplicates} already there.`,
        ...(report.superseded
          ? [
              `The source marks ${report.superseded} as superseded. Each is searched unless its replacement is here.`,
            ]
          : []),
        ...(report.described ? [`Read the details of ${counted(report.described, 'patient')}.`] : []),
        ...report.skipped.map(({ path, reason }) => `Skipped ${path}: ${reason}`),
        ...report.failed.map(({ path, reason }) => `Failed ${path}: ${reason}`),
      ]);
      for (const { path, notes } of report.undated) {
        tell(
          `${counted(notes, 'note')} of ${path} came in undated, and an undated note never satisfies a time window.`,
          'If a column has the dates, delete those notes and import again with --column date=HEADER.',
        );
      }
      if (report.failed.length > 0) process.exitCode = 1;
    }),
  );
