import { Command } from 'commander';
import { counted } from '../../../contract/counted.ts';
import type { Task } from '../../../contract/tasks.ts';
import { asOfOption, parseCount, parseDay } from '../../arguments.ts';
import { answer, tell } from '../../output.ts';
import { readBundlePassphrase } from '../../passphrase.ts';
import { withWorkspace, workspaceCommand, type WorkspaceOptions } from '../../workspace.ts';
import { importBundleCommand, PASSPHRASE_HELP } from './bundles.ts';

interface CreateOptions extends WorkspaceOptions {
  hypotheses: string;
  annotators: string[];
  patients?: string[];
  types?: string[];
  from?: string;
  asOf?: string;
  sample?: number;
  overlap: number;
  readers: number;
  blind: boolean;
  instructions?: string;
}

const linesOf = ({ name, notes, blind, hypotheses, progress }: Task) => [
  `${name}: ${counted(notes, 'note')}${blind ? ', blind' : ''}`,
  ...hypotheses.map((hypothesis) => `  - ${hypothesis}`),
  ...progress.map(
    ({ annotator, finishedNotes, notes, pairsPerHour }) =>
      `  ${annotator}: ${finishedNotes} of ${counted(notes, 'note')} finished` +
      (pairsPerHour === null ? '' : `, ${pairsPerHour} pairs an hour`),
  ),
];

const createCommand = workspaceCommand('create', 'deal notes out to annotators')
  .argument('<name>')
  .requiredOption('--hypotheses <file>', 'a list or a table of hypotheses or questions')
  .requiredOption('--annotators <name...>', 'who will read the notes')
  .option('--patients <id...>', "only these patients' notes")
  .option('--types <type...>', 'only notes of these types')
  .option('--from <date>', 'only notes of this day or later', parseDay)
  .addOption(asOfOption())
  .option('--sample <notes>', 'a random sample of this many notes', parseCount)
  .option('--overlap <percent>', 'the share of the notes that several annotators read', parseCount, 20)
  .option('--readers <count>', 'how many read each of those', parseCount, 2)
  .option('--no-blind', "show the model's suggestions and other people's labels")
  .option('--instructions <text>', 'shown beside every note')
  .action((name: string, options: CreateOptions) =>
    withWorkspace(options, {}, async (engine) => {
      const drafts = await engine.call('questions.read', { path: options.hypotheses });
      const statements = drafts.flatMap((draft) => draft.statements);
      const task = await engine.call('tasks.create', {
        ...options,
        name,
        hypotheses: statements.map(({ text }) => text),
        overlap: options.overlap / 100,
      });
      for (const { text, answer: guess } of statements)
        if (guess) tell(`Check "${text}": the question gave no answer, so "${guess}" is a guess.`);
      answer(options.json, task, linesOf(task));
    }),
  );

export const tasksCommand = new Command('tasks')
  .description('set up annotation work, and follow it')
  .addCommand(createCommand)
  .addCommand(
    workspaceCommand('list', 'show the tasks and their progress').action((options: WorkspaceOptions) =>
      withWorkspace(options, {}, async (engine) => {
        const tasks = await engine.call('tasks.list');
        answer(options.json, tasks, tasks.length > 0 ? tasks.flatMap(linesOf) : ['There are no tasks.']);
      }),
    ),
  )
  .addCommand(
    workspaceCommand('export', 'write a task and its notes to an encrypted bundle')
      .argument('<name>')
      .argument('<file>')
      .option('--annotator <name>', "only this annotator's notes")
      .addHelpText('after', PASSPHRASE_HELP)
      .action((task: string, path: string, options: WorkspaceOptions & { annotator?: string }) =>
        withWorkspace(options, {}, async (engine) => {
          const passphrase = await readBundlePassphrase(true);
          const written = await engine.call('bundles.exportTask', { ...options, task, path, passphrase });
          answer(options.json, written, [`Wrote the task and ${counted(written.notes, 'note')} to ${path}.`]);
        }),
      ),
  )
  .addCommand(importBundleCommand());
