import { asOfOption } from '../arguments.ts';
import { describeCohort, describeFinding, describeModel, warnOfComparison } from '../findings.ts';
import { answer } from '../output.ts';
import { finish, withWorkspace, workspaceCommand, type WorkspaceOptions } from '../workspace.ts';

export const searchCommand = workspaceCommand('search', 'find the sentences that prove or refute a statement')
  .argument('<hypothesis>', 'such as "The patient takes an anticoagulant"')
  .option('--patient <id>', 'one patient (default: all, best first)')
  .addOption(asOfOption())
  .action((hypothesis: string, options: WorkspaceOptions & { patient?: string; asOf?: string }) =>
    withWorkspace(options, { models: true }, async (engine) => {
      const { patient, asOf, json } = options;
      if (patient !== undefined) {
        const result = await engine.call('search.patient', { patient, hypothesis, asOf });
        warnOfComparison(result.modelVersion);
        return answer(json, result, [...describeFinding(result.patient, result), ...describeModel([result])]);
      }
      const cohort = await finish(engine, await engine.call('search.cohort', { hypothesis, asOf }));
      if (cohort.patients[0]) warnOfComparison(cohort.patients[0].modelVersion);
      answer(json, cohort, [...describeCohort(cohort), ...describeModel(cohort.patients)]);
    }),
  );
