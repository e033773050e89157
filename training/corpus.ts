import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Answer } from '../src/core/metrics/score.ts';
import type { SectionKind } from '../src/core/text/types.ts';
import type { Day } from '../src/core/time/types.ts';
import { chartLessons } from './chart-lessons.ts';

export interface Document {
  id: string;
  type?: string;
  date?: Day;
  sentences: { text: string; section?: string | null; sectionKind?: SectionKind }[];
}

type NoteSource =
  'visit-notes' | 'written-visit-notes' | 'more-visit-notes' | 'cases' | 'more-cases' | 'trialgpt';
export type ChartSource = 'charts' | 'more-charts';
export type Source = NoteSource | ChartSource;

/** One hypothesis with its notes and its labels. */
export interface Lesson {
  source: Source;
  documents: Document[];
  asOf: Day;
  text: string;
  gold: Answer;
  /** Whether sentences that are only related were marked. */
  marksRelated: boolean;
  /** Kept from the cross-encoder, so that the classifier learns how far to trust it on new text. */
  heldOut: boolean;
}

const WRITTEN = join(import.meta.dirname, 'data');
/** A lone note has no date, so it is read on the day it was written. A fixed day keeps runs alike. */
const AS_OF = '2026-01-01';
const HELD_OUT_SHARE: Record<NoteSource, number> = {
  'visit-notes': 0.45,
  'written-visit-notes': 0.06,
  'more-visit-notes': 0.06,
  cases: 0.14,
  'more-cases': 0.14,
  trialgpt: 0.6,
};
const VERDICTS = { e: 'entailed', c: 'contradicted', u: 'unknown', a: 'unknown' } as const;
const LABELS = { e: 'entails', c: 'contradicts', r: 'evidence' } as const;

const lines = (path: string) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line.trim());
const rows = <Row>(path: string) => lines(path).map((line) => JSON.parse(line) as Row);

function lesson(source: NoteSource, document: Document, text: string, gold: Answer): Lesson {
  const draw = createHash('sha256').update(document.id).digest()[0]! / 256;
  const marksRelated = source.endsWith('cases') || source === 'trialgpt';
  return {
    source,
    documents: [document],
    asOf: AS_OF,
    text,
    gold,
    marksRelated,
    heldOut: draw < HELD_OUT_SHARE[source],
  };
}

export function splitLessons(source: NoteSource, folder: string): Lesson[] {
  const documents = new Map(
    rows<Document & { patient: string }>(join(folder, 'documents.jsonl')).map((row) => [row.patient, row]),
  );
  const golds = new Map(rows<Answer>(join(folder, 'gold.jsonl')).map((row) => [row.hypothesis, row]));
  return rows<{ id: string; patient: string; text: string }>(join(folder, 'hypotheses.jsonl')).map(
    ({ id, patient, text }) => {
      const gold = golds.get(id)!;
      // A verdict that no sentence gives is the labellers' presumption.
      const presumedAbsent = gold.verdict === 'contradicted' && !gold.evidence.length;
      return lesson(source, documents.get(patient)!, text, { ...gold, presumedAbsent });
    },
  );
}

/** The format of training/data is in docs/training.md. */
function writtenLessons(source: NoteSource, prefix: string, known: readonly Document[]): Lesson[] {
  const lessons: Lesson[] = [];
  let document: Document;
  for (const file of readdirSync(WRITTEN)
    .filter((name) => name.startsWith(prefix))
    .sort()) {
    for (const line of lines(join(WRITTEN, file))) {
      const [first = '', second = '', text = '', marks = ''] = line.split('\t');
      if (first.startsWith('#')) {
        const id = first.slice(1).trim();
        document = known.find((candidate) => candidate.id === id) ?? { id, sentences: [] };
      } else if (/^\d/.test(first)) {
        document!.sentences.push({ text, section: second || undefined });
      } else {
        const evidence = [...marks.matchAll(/(\d+)([ecr])/g)].map(([, sentence, label]) => ({
          document: document.id,
          sentence: Number(sentence),
          label: LABELS[label as keyof typeof LABELS],
        }));
        const verdict = VERDICTS[first as keyof typeof VERDICTS];
        const gold = {
          hypothesis: `${prefix}${lessons.length}`,
          verdict,
          presumedAbsent: first === 'a',
          tag: second,
          evidence,
        };
        lessons.push(lesson(source, document!, text, gold));
      }
    }
  }
  return lessons;
}

/** All that the shipped weights learn from. `data` is the folder of the benchmark sets. */
export function readCorpus(data: string): Lesson[] {
  const unlabelled = rows<Document>(join(data, 'visit-notes', 'unlabelled', 'documents.jsonl'));
  return [
    ...splitLessons('visit-notes', join(data, 'visit-notes', 'train')),
    ...splitLessons('trialgpt', join(data, 'trialgpt', 'train')),
    ...writtenLessons('written-visit-notes', 'visit-notes-', unlabelled),
    ...writtenLessons('more-visit-notes', 'more-visit-notes-', unlabelled),
    ...writtenLessons('cases', 'cases-', []),
    ...writtenLessons('more-cases', 'more-cases-', []),
    ...chartLessons('charts'),
    ...chartLessons('more-charts'),
  ];
}
