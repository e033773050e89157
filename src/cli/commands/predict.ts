import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { counted } from '../../contract/counted.ts';
import { loadShippedModel } from '../../engine/models/default-model.ts';
import { findResources } from '../../engine/resources.ts';
import { readLabelledSplit } from '../../engine/splits/labelled-split.ts';
import { predictSplit } from '../../engine/splits/predict.ts';
import { readSplit } from '../../engine/splits/read-split.ts';
import { trainOnSplit } from '../../engine/splits/train.ts';
import { asOfOption, systemOption } from '../arguments.ts';
import { withResources, type RunOptions } from '../experiments/shared.ts';
import { answer } from '../output.ts';
import { command } from '../workspace.ts';

export const predictCommand = command('predict', "write predictions for a benchmark split's hypotheses")
  .argument('<split>', 'a folder with documents.jsonl and hypotheses.jsonl')
  .requiredOption('--out <file>', 'where to write them, as JSON Lines')
  .addOption(systemOption())
  .option(
    '--train <split>',
    "train the system's classifier on this labelled split, instead of using it as shipped",
  )
  .addOption(asOfOption())
  .action(
    async (directory: string, options: RunOptions & { out: string; system: string; train?: string }) => {
      const { out, system, train } = options;
      const split = await readSplit(directory);
      const labelled = train === undefined ? undefined : await readLabelledSplit(train);
      await mkdir(dirname(out), { recursive: true });
      const { model, predictions } = await withResources([system], options, async (lent) => {
        const model = labelled
          ? await trainOnSplit(labelled, system, lent)
          : loadShippedModel(findResources(), system);
        return { model, predictions: await predictSplit(split, { ...lent, model }) };
      });
      await writeFile(
        out,
        predictions.map((prediction) => `${JSON.stringify(prediction)}\n`),
      );
      answer(options.json, { predictions: predictions.length, out, modelVersion: model.version }, [
        `Wrote ${counted(predictions.length, 'prediction')} to ${out}.`,
      ]);
    },
  );
