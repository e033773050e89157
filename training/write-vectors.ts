// Usage: write-vectors.ts DATA FILE. Writes the embeddings from which evidence_map.py learns.
import { writeFileSync } from 'node:fs';
import { createNeuralModels } from '../src/engine/models/neural.ts';
import { isChart } from './chart-lessons.ts';
import { readCorpus } from './corpus.ts';
import { queryOf } from './read-lessons.ts';

const [data, file] = process.argv.slice(2) as [string, string];
const neural = createNeuralModels();
const embed = async (texts: string[]) => (await neural.embed(texts)).map((vector) => [...vector]);

// The ranker is fitted on visit-notes, so the map must not have seen them. TrialGPT marks relevance only,
// and the marks of a chart depend on its dates.
const lessons = readCorpus(data).filter(
  (lesson) => !['visit-notes', 'trialgpt'].includes(lesson.source) && !isChart(lesson),
);
const sentences = [...new Set(lessons.flatMap(({ documents }) => documents[0]!.sentences))];
const rowOf = new Map(sentences.map((sentence, row) => [sentence, row]));
const pairs = lessons.flatMap(({ documents, gold }, row) =>
  gold.evidence
    .filter(({ label }) => label !== 'evidence')
    .map(({ sentence }) => [row, rowOf.get(documents[0]!.sentences[sentence]!)]),
);
writeFileSync(
  file,
  JSON.stringify({
    pairs,
    hypotheses: await embed(lessons.map((lesson) => queryOf(lesson, neural).hypothesis.statement)),
    sentences: await embed(sentences.map(({ text }) => text)),
  }),
);
