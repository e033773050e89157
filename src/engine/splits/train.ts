import { createHash } from 'node:crypto';
import type { Example } from '../../core/classifiers/types.ts';
import { examplesOf } from '../../core/pipeline/examples.ts';
import type { Model } from '../../core/pipeline/model.ts';
import type { System } from '../../core/pipeline/system.ts';
import { systemNamed } from '../../core/pipeline/systems.ts';
import { loadDefaultModel } from '../models/default-model.ts';
import { findResources } from '../resources.ts';
import type { LabelledSplit } from './labelled-split.ts';
import { withSplit, type Lent, type OpenSplit } from './open-split.ts';

/** One list for each hypothesis. */
export async function readExamples(
  open: OpenSplit,
  { golds, measure }: LabelledSplit,
  system: System,
): Promise<Example[][]> {
  const examples: Example[][] = [];
  for await (const { reading } of open.read(system, 'Training')) {
    examples.push(examplesOf(reading, golds[examples.length]!, measure === 'evidence'));
  }
  return examples;
}

/** What a chart would normally mention is not learned from a split: the default system keeps that as shipped. */
export function modelOf(system: System, parameters: unknown): Model {
  const digest = createHash('sha256').update(JSON.stringify(parameters)).digest('hex');
  const absence = system.name === 'default' ? loadDefaultModel(findResources()).absence : undefined;
  return { version: `${system.name}-${digest.slice(0, 8)}`, system: system.name, parameters, absence };
}

export const fitModel = (system: System, examples: readonly (readonly Example[])[]): Model =>
  modelOf(system, system.classifier.fit(examples));

export function trainOnSplit(split: LabelledSplit, systemName: string, lent: Lent): Promise<Model> {
  const system = systemNamed(systemName);
  return withSplit(split, lent, async (open) => fitModel(system, await readExamples(open, split, system)));
}
