import { analyseNote } from '../../../src/core/chart/analysis.ts';
import { evaluate } from '../../../src/core/pipeline/evaluate.ts';
import { makeQuery } from '../../../src/core/pipeline/read-chart.ts';
import { systemNamed } from '../../../src/core/pipeline/systems.ts';
import { splitNote } from '../../../src/core/text/split-note.ts';
import { loadDefaultModel } from '../../../src/engine/models/default-model.ts';
import { createNeuralModels } from '../../../src/engine/models/neural.ts';
import { findResources } from '../../../src/engine/resources.ts';
import { loadTerminology } from '../../../src/engine/terminology/load.ts';

export const TODAY = '2030-06-15';
const terminology = loadTerminology(findResources());
const shared = { terminology, neural: createNeuralModels(), model: loadDefaultModel(findResources()) };

/** `notes` is one text written today, or texts by their date ("undated" for none), which a type may follow. */
export function chartOf(notes, fields = {}) {
  let id = 0;
  const entries = Object.entries(typeof notes === 'string' ? { [TODAY]: notes } : notes);
  return {
    ...fields,
    notes: entries.map(([key, text]) => {
      const [date, type = null] = key.split(/ (.+)/);
      const { sentences } = splitNote(text);
      const analyses = analyseNote(sentences, terminology);
      return {
        id: date,
        name: date,
        date: date === 'undated' ? null : date,
        type,
        title: null,
        sentences: sentences.map((sentence, i) => ({ ...sentence, id: id++, analysis: analyses[i] })),
      };
    }),
  };
}

/** With the shipped models. These charts are short enough to be read whole, without an index. */
export const ask = (hypothesis, notes, { fields, ...options } = {}) =>
  evaluate(hypothesis, chartOf(notes, fields), { ...shared, asOf: TODAY, ...options });

export const verdictOf = async (...question) => (await ask(...question)).verdict;

/** For a test of one rule, with no model run. */
export const queryOf = (hypothesis, notes) =>
  makeQuery(hypothesis, chartOf(notes), systemNamed(shared.model.system), { ...shared, asOf: TODAY });
