import { Command } from 'commander';
import { counted } from '../../contract/counted.ts';
import { answer } from '../output.ts';
import { withWorkspace, workspaceCommand, type WorkspaceOptions } from '../workspace.ts';

export const terminologyCommand = new Command('terminology')
  .description("add a hospital's own terms")
  .addCommand(
    workspaceCommand('import', 'add terms to the workspace')
      .argument('<file...>', 'UMLS (MRCONSO.RRF with MRREL.RRF), OBO, OBO Graphs JSON or CSV')
      .action((paths: string[], options: WorkspaceOptions) =>
        withWorkspace(options, { create: true }, async (engine) => {
          const addition = await engine.call('terminology.import', { paths });
          answer(options.json, addition, [
            `Added ${counted(addition.entries, 'term')} from ${addition.description}.`,
          ]);
        }),
      ),
  );
