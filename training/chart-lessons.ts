import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PlacedSentence } from '../src/core/chart/place-sentences.ts';
import { evaluateLogic } from '../src/core/hypothesis/logic.ts';
import type { Query } from '../src/core/pipeline/system.ts';
import type { Label, Verdict } from '../src/core/pipeline/types.ts';
import { splitNote } from '../src/core/text/split-note.ts';
import { overlaps } from '../src/core/text/words.ts';
import type { ChartSource, Lesson } from './corpus.ts';

/** The format is in docs/training.md. */
interface Row {
  notes: Record<string, string>;
  hypotheses: { text: string; verdict: Verdict; marks: [label: Label, note: string, quote: string][] }[];
}

const AS_OF = '2026-06-01';
const DRUGS_IN_A_LIST = 3;

function lessonsOf(source: ChartSource, { notes, hypotheses }: Row): Lesson[] {
  const documents = Object.entries(notes).map(([id, text]) => ({
    id,
    date: id.slice(0, AS_OF.length),
    sentences: splitNote(text).sentences,
  }));
  return hypotheses.map(({ text, verdict, marks }) => {
    const evidence = marks.flatMap(([label, document, quote]) => {
      const start = notes[document]!.indexOf(quote);
      return documents
        .find(({ id }) => id === document)!
        .sentences.flatMap((span, sentence) =>
          overlaps(span, { start, end: start + quote.length }) ? { document, sentence, label } : [],
        );
    });
    const gold = { hypothesis: text, verdict, evidence };
    return { source, documents, asOf: AS_OF, text, gold, marksRelated: false, heldOut: false };
  });
}

/** Trials' criteria, against invented charts of several dated notes. */
export function chartLessons(source: ChartSource): Lesson[] {
  const folder = join(import.meta.dirname, 'data', source);
  return readdirSync(folder)
    .sort()
    .flatMap((file) => readFileSync(join(folder, file), 'utf8').trim().split('\n'))
    .flatMap((line) => lessonsOf(source, JSON.parse(line) as Row));
}

export const isChart = ({ source }: Lesson): boolean => source.endsWith('charts');

/**
 * A chart's marks follow from the whole chart, but the cross-encoder reads one sentence. It must not learn that a
 * plain statement is neutral because a later note replaced it, nor that a list refutes whatever drug it cannot see.
 */
export function needsRestOfChart(query: Query, placed: PlacedSentence, label: Label): boolean {
  const { hypothesis, terminology } = query;
  const matches = query.match(placed).matches.filter(({ window }) => window?.satisfied !== false);
  const denies = matches.some(({ stance, relation }) => stance === 'refutes' && relation !== 'omitted');
  if (label === 'entails') return false;
  if (label === 'contradicts') {
    const { sectionKind, analysis } = placed.sentence;
    const drugs = analysis.mentions.filter(({ concept }) => terminology.concept(concept)?.kind === 'drug');
    return !denies && (sectionKind === 'medications' || drugs.length >= DRUGS_IN_A_LIST);
  }
  const affirms = (at: number) =>
    matches.some(({ condition, stance }) => condition === at && stance === 'supports');
  const statesAll =
    matches.length > 0 && !hypothesis.unread.length && evaluateLogic(hypothesis.logic, affirms);
  return denies || statesAll === true || matches.some(({ relation }) => relation === 'value');
}
