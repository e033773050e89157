import { InvalidArgumentError } from 'commander';
import { runCorrections, type CorrectionOptions } from '../../engine/experiments/corrections.ts';
import { parsePositive } from '../arguments.ts';
import { answer } from '../output.ts';
import { runsOption } from './learning-options.ts';
import { table, trainAndTestExperiment, withResources, type RunOptions } from './shared.ts';

function parseShare(text: string): number {
  if (!/^(?:0?\.\d+|[01](?:\.0+)?)$/.test(text))
    throw new InvalidArgumentError('Give a share from 0 to 1, such as 0.1.');
  return Number(text);
}

export const correctionsExperiment = trainAndTestExperiment(
  'corrections',
  'teach the shipped weights from simulated corrections, as the app does',
)
  .option('--corrections <n>', 'how many for each wording of a hypothesis', parsePositive, 20)
  .option('--wrong <share>', 'the share that are wrong, in a second set of runs', parseShare, 0.1)
  .addOption(runsOption(3))
  .action(async (options: CorrectionOptions & RunOptions) => {
    const result = await withResources([options.system], options, (lent) => runCorrections(options, lent));
    const { before, after, afterWrong } = result.scores;
    answer(
      options.json,
      result,
      table(
        ['Model', 'Corrections', 'Wrong ones', 'Precision', 'Recall', 'F1'],
        Object.entries({ Shipped: before, Taught: after, 'Taught with slips': afterWrong }).map(
          ([name, run]) => [
            name,
            ...[run.corrections.toFixed(0), run.mislabelled.toFixed(0)],
            ...[run.precision, run.recall, run.f1],
          ],
        ),
      ),
    );
  });
