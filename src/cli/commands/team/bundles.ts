import { Command } from 'commander';
import { counted } from '../../../contract/counted.ts';
import type { MergeReport, MissingNote } from '../../../contract/bundles.ts';
import { readBundle } from '../../../engine/team/bundle-file.ts';
import { holdsWorkspace } from '../../../engine/workspace/folder.ts';
import { answer } from '../../output.ts';
import { readBundlePassphrase } from '../../passphrase.ts';
import { withWorkspace, workspaceCommand, type WorkspaceOptions } from '../../workspace.ts';

export const PASSPHRASE_HELP =
  "\nThe bundle's passphrase is CHARTPROOF_BUNDLE_PASSPHRASE, or else CHARTPROOF_PASSPHRASE, or is asked for.";

const missingLine = ({ noteId, patient, judgments, authors }: MissingNote) =>
  `Note ${noteId} of ${patient ?? 'an unknown patient'} is missing. Kept for it: ${counted(judgments, 'judgment')} by ${authors.join(', ')}.`;

const summaryOf = ({ judgments, retractions, duplicates, tasks, notes }: MergeReport) =>
  tasks + notes > 0
    ? `Added ${counted(tasks, 'task')} and ${counted(notes, 'note')}.`
    : `Added ${counted(judgments, 'judgment')} and ${counted(retractions, 'retraction')}; ${duplicates} already there.`;

export const importBundleCommand = (): Command =>
  workspaceCommand('import', 'merge a bundle into the workspace')
    .argument('<file>')
    .addHelpText('after', PASSPHRASE_HELP)
    .action(async (path: string, options: WorkspaceOptions) => {
      const passphrase = await readBundlePassphrase(false);
      // A bundle that cannot be opened must not leave a new workspace behind.
      if (!holdsWorkspace(options.workspace)) await readBundle(path, passphrase);
      await withWorkspace(options, { create: true }, async (engine) => {
        const report = await engine.call('bundles.import', { path, passphrase });
        answer(options.json, report, [summaryOf(report), ...report.missingNotes.map(missingLine)]);
      });
    });

export const judgmentsCommand = new Command('judgments')
  .description('exchange judgments with other laptops')
  .addCommand(
    workspaceCommand('export', 'write the judgments to an encrypted bundle, with no note text')
      .argument('<file>')
      .option('--task <name>', 'only those made in this task')
      .addHelpText('after', PASSPHRASE_HELP)
      .action((path: string, options: WorkspaceOptions & { task?: string }) =>
        withWorkspace(options, {}, async (engine) => {
          const passphrase = await readBundlePassphrase(true);
          const written = await engine.call('bundles.exportJudgments', {
            path,
            passphrase,
            task: options.task,
          });
          answer(options.json, written, [`Wrote ${counted(written.judgments, 'judgment')} to ${path}.`]);
        }),
      ),
  )
  .addCommand(importBundleCommand())
  .addCommand(
    workspaceCommand('missing', 'list the notes that judgments are waiting for').action(
      (options: WorkspaceOptions) =>
        withWorkspace(options, {}, async (engine) => {
          const missing = await engine.call('bundles.missingNotes');
          answer(
            options.json,
            missing,
            missing.length > 0 ? missing.map(missingLine) : ['No note is missing.'],
          );
        }),
    ),
  );
