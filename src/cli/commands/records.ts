import { counted } from '../../contract/counted.ts';
import { parseDay } from '../arguments.ts';
import { noteIdOf } from '../notes.ts';
import { answer } from '../output.ts';
import { withWorkspace, workspaceCommand, type WorkspaceOptions } from '../workspace.ts';

type ChartOptions = WorkspaceOptions & { patient: string };
type NoteOptions = ChartOptions & { note: string };

const NOTE_HELP = 'its name, or its id as "notes" lists it';
const chartCommand = (name: string, description: string) =>
  workspaceCommand(name, description).requiredOption('--patient <id>', 'whose chart');

export const recordCommands = [
  chartCommand('notes', "list a patient's notes").action((options: ChartOptions) =>
    withWorkspace(options, {}, async (engine) => {
      const { notes } = await engine.call('patients.get', { patient: options.patient });
      const lines = notes.map(({ id, date, type, name, status, coded, superseded, markedSuperseded }) =>
        [
          id,
          date ?? 'undated',
          type,
          name,
          status,
          coded && 'coded',
          superseded ? 'superseded' : markedSuperseded && 'marked superseded, still searched',
        ]
          .filter(Boolean)
          .join('  '),
      );
      answer(options.json, notes, lines);
    }),
  ),

  chartCommand('move', "move a note, with its judgments, to another patient's chart")
    .requiredOption('--note <name>', NOTE_HELP)
    .requiredOption('--to <id>', 'the right patient')
    .option('--create', 'add that patient if they are new')
    .action((options: NoteOptions & { to: string; create?: boolean }) =>
      withWorkspace(options, {}, async (engine) => {
        const noteId = await noteIdOf(engine, options);
        const result = await engine.call('records.moveNote', {
          noteId,
          to: options.to,
          create: options.create,
        });
        answer(options.json, result, [`Moved the note to ${result.patient}.`]);
      }),
    ),

  chartCommand('redate', "correct a note's date")
    .requiredOption('--note <name>', NOTE_HELP)
    .requiredOption('--date <date>', 'the right date', parseDay)
    .action((options: NoteOptions & { date: string }) =>
      withWorkspace(options, {}, async (engine) => {
        const noteId = await noteIdOf(engine, options);
        const result = await engine.call('records.redateNote', { noteId, date: options.date });
        answer(options.json, result, [`The note is now dated ${options.date}.`]);
      }),
    ),

  chartCommand('merge', 'merge two charts of one person')
    .requiredOption('--into <id>', 'the patient who remains')
    .option('--despite-differences', 'merge even if their birth dates or sexes differ')
    .action((options: ChartOptions & { into: string; despiteDifferences?: boolean }) =>
      withWorkspace(options, {}, async (engine) => {
        const result = await engine.call('records.mergePatients', options);
        answer(options.json, result, [`Moved ${counted(result.moved, 'note')} to ${result.patient}.`]);
      }),
    ),

  chartCommand('delete', 'delete a note, or a patient with all their notes and judgments, for good')
    .option('--note <name>', `only this note: ${NOTE_HELP}`)
    .requiredOption('--yes', 'confirm: it cannot be undone')
    .action(({ note, ...options }: ChartOptions & { note?: string }) =>
      withWorkspace(options, {}, async (engine) => {
        const { patient } = options;
        const result = await (note === undefined
          ? engine.call('records.deletePatient', { patient })
          : engine.call('records.deleteNote', { noteId: await noteIdOf(engine, { patient, note }) }));
        const whom = note === undefined ? `patient ${patient} and ` : '';
        answer(options.json, result, [`Deleted ${whom}${counted(result.deleted, 'note')}.`]);
      }),
    ),
];
