import { analyseNote } from '../src/core/chart/analysis.ts';
import type { Chart } from '../src/core/chart/types.ts';
import { defaultSystem } from '../src/core/pipeline/default-system.ts';
import { makeQuery } from '../src/core/pipeline/read-chart.ts';
import type { Query, System } from '../src/core/pipeline/system.ts';
import type { NeuralModels } from '../src/core/pipeline/types.ts';
import { sectionKindOf } from '../src/core/text/section-kinds.ts';
import { findResources } from '../src/engine/resources.ts';
import { loadTerminology } from '../src/engine/terminology/load.ts';
import type { Document, Lesson } from './corpus.ts';

const terminology = loadTerminology(findResources());
const charts = new Map<Document, Chart>();

/** A lesson's chart is short, so every sentence is a candidate. */
export const everySentence: System = { ...defaultSystem, retrieve: (query) => query.sentences };

function chartOf({ documents, asOf }: Lesson): Chart {
  let id = 0;
  const notes = documents.map((document) => {
    const plain = document.sentences.map(({ text, section = null, sectionKind }) => ({
      text,
      start: 0,
      end: text.length,
      section,
      sectionKind: sectionKind ?? (section ? sectionKindOf(section) : 'other'),
    }));
    return {
      id: document.id,
      name: document.id,
      date: document.date ?? asOf,
      type: document.type ?? null,
      title: null,
      sentences: analyseNote(plain, terminology).map((analysis, at) => ({
        ...plain[at]!,
        id: id++,
        analysis,
      })),
    };
  });
  return { notes };
}

export function queryOf(lesson: Lesson, neural: NeuralModels): Query {
  const { documents, text, asOf } = lesson;
  const first = documents[0]!;
  if (!charts.has(first)) charts.set(first, chartOf(lesson));
  const unused = () => Promise.reject(new Error('Lessons need no index.'));
  const index = { byTerms: unused, byVector: unused };
  return makeQuery(text, charts.get(first)!, everySentence, { index, neural, terminology, asOf });
}
