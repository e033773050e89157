import { sweepExpansions } from '../../engine/experiments/expansion.ts';
import { answer } from '../output.ts';
import { experiment, table, withResources, type RunOptions } from './shared.ts';

export const expansionExperiment = experiment(
  'expansion',
  'sweep retrieval by term coverage over resources and thresholds',
)
  .requiredOption('--train <split>', 'the labelled split to sweep on')
  .action(async (options: RunOptions & { train: string }) => {
    const rows = await withResources(['biu1'], options, (lent) =>
      sweepExpansions(options.train, options, lent),
    );
    answer(
      options.json,
      rows,
      table(
        ['Resources', 'Least coverage', 'Precision', 'Recall', 'F1'],
        rows.map(({ resources, threshold, precision, recall, f1 }) => [
          resources,
          threshold.toFixed(1),
          precision,
          recall,
          f1,
        ]),
      ),
    );
  });
