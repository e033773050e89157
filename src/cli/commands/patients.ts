import { counted } from '../../contract/counted.ts';
import type { Patient } from '../../contract/patients.ts';
import { answer } from '../output.ts';
import { withWorkspace, workspaceCommand, type WorkspaceOptions } from '../workspace.ts';

const describe = ({ id, name, birthDate, notes, newestNote }: Patient) =>
  [id, name, birthDate && `born ${birthDate}`, counted(notes, 'note'), newestNote && `newest ${newestNote}`]
    .filter(Boolean)
    .join('  ');

export const patientsCommand = workspaceCommand('patients', 'list the patients').action(
  (options: WorkspaceOptions) =>
    withWorkspace(options, {}, async (engine) => {
      const { patients } = await engine.call('patients.list');
      answer(options.json, patients, patients.length > 0 ? patients.map(describe) : ['No patients yet.']);
    }),
);
