// Criteria that narrow a concept, each against single sentences that name it. A model wrote and labelled them all.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyseNote } from '../src/core/chart/analysis.ts';
import type { Chart } from '../src/core/chart/types.ts';
import { evaluate } from '../src/core/pipeline/evaluate.ts';
import { splitNote } from '../src/core/text/split-note.ts';
import { loadDefaultModel } from '../src/engine/models/default-model.ts';
import { createNeuralModels } from '../src/engine/models/neural.ts';
import { findResources } from '../src/engine/resources.ts';
import { loadTerminology } from '../src/engine/terminology/load.ts';

interface Row {
  criterion: string;
  /** In the qualifier's own words, and in others. */
  entails: [string, string];
  neutral: string[];
  contradicts: string[];
}

const asOf = '2026-06-01';
const terminology = loadTerminology(findResources());
/** A chart of one sentence is read whole. */
const index = { byTerms: () => Promise.resolve([]), byVector: () => Promise.resolve([]) };
const options = {
  terminology,
  index,
  asOf,
  neural: createNeuralModels(),
  model: loadDefaultModel(findResources()),
};

function chartOf(text: string): Chart {
  const split = splitNote(text).sentences;
  const analyses = analyseNote(split, terminology);
  const sentences = split.map((sentence, id) => ({ ...sentence, id, analysis: analyses[id]! }));
  return { notes: [{ id: 'note', name: 'note', date: asOf, type: null, title: null, sentences }] };
}

for (const set of ['tuned', 'held-out']) {
  const lines = readFileSync(join(import.meta.dirname, 'qualifiers', `${set}.jsonl`), 'utf8');
  const table: Record<string, Record<string, number>> = {};
  for (const line of lines.trim().split('\n')) {
    const { criterion, entails, neutral, contradicts } = JSON.parse(line) as Row;
    const kinds = {
      'says the qualifier': [entails[0]],
      'shows it in other words': [entails[1]],
      'leaves it open': neutral,
      'refutes it': contradicts,
    };
    for (const [kind, sentences] of Object.entries(kinds)) {
      const counts = (table[kind] ??= { entailed: 0, unknown: 0, 'no mention': 0, contradicted: 0 });
      for (const sentence of sentences) {
        const { verdict, presumedAbsent } = await evaluate(criterion, chartOf(sentence), options);
        counts[presumedAbsent ? 'no mention' : verdict]!++;
      }
    }
  }
  console.log(set);
  console.table(table);
}
