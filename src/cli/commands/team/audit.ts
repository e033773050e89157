import { Command } from 'commander';
import { counted } from '../../../contract/counted.ts';
import type { AuditFilter } from '../../../contract/audit.ts';
import { parseCount, parseDay } from '../../arguments.ts';
import { answer } from '../../output.ts';
import { withWorkspace, workspaceCommand, type WorkspaceOptions } from '../../workspace.ts';

const filtered = (command: Command) =>
  command
    .option('--user <name>', 'only what this user did')
    .option(
      '--action <action>',
      'only this action ("judgment.added"), or all with this first word ("judgment")',
    )
    .option('--patient <id>', 'only events about this patient')
    .option('--from <date>', 'only from this day on', parseDay)
    .option('--to <date>', 'only up to this day', parseDay);

export const auditCommand = new Command('audit')
  .description('read, export and verify the audit log')
  .addCommand(
    filtered(workspaceCommand('list', 'show the newest events'))
      .option('--limit <count>', 'how many', parseCount, 50)
      .action((options: WorkspaceOptions & AuditFilter & { limit: number }) =>
        withWorkspace(options, {}, async (engine) => {
          const found = await engine.call('audit.list', options);
          answer(options.json, found, [
            ...found.events.map(({ number, time, user, action, details }) =>
              [number, time, user, action, details].join('  '),
            ),
            `${found.events.length} of ${counted(found.total, 'event')}.`,
          ]);
        }),
      ),
  )
  .addCommand(
    filtered(workspaceCommand('export', 'write the events as CSV, with their hashes'))
      .argument('<file>')
      .option('--overwrite', 'replace a file that is there')
      .action((path: string, options: WorkspaceOptions & AuditFilter) =>
        withWorkspace(options, {}, async (engine) => {
          const written = await engine.call('audit.export', { ...options, path });
          answer(options.json, written, [`Wrote ${counted(written.events, 'event')} to ${path}.`]);
        }),
      ),
  )
  .addCommand(
    workspaceCommand('verify', 'check that no event was changed or removed')
      .option('--head <hash>', 'the newest hash of an earlier check, which must still be in the log')
      .action((options: WorkspaceOptions & { head?: string }) =>
        withWorkspace(options, {}, async (engine) => {
          const check = await engine.call('audit.verify', options);
          answer(options.json, check, [check.message, `Newest hash: ${check.head}`]);
          if (!check.intact) process.exitCode = 1;
        }),
      ),
  );
