import { foldText } from '../text/words.ts';
import { readTimes } from '../time/read-times.ts';
import { resolveTime } from '../time/resolve-time.ts';
import type { Day } from '../time/types.ts';
import type { Chart, ChartNote, ChartSentence } from './types.ts';

/** A sentence with its place in the chart. */
export interface PlacedSentence {
  sentence: ChartSentence;
  note: ChartNote;
  position: number;
  /** The day it was first written: copied-forward text is as old as its first occurrence. */
  written: Day | null;
  /** The id of the first occurrence, where the text occurs in several notes. */
  copyGroup: number | null;
}

/** Shorter text, and measured values, repeat without being copied. */
const COPIED_WORDS = 4;
const NEVER_COPIED = new Set(['vitals', 'labs']);

const placed = new WeakMap<Chart, PlacedSentence[]>();

const CARRIED =
  /\b(?:carried (?:over|forward)|copied(?: over| forward| from|(?=\)))|from (?=(?:the |an? )?(?:[\d/]+|prior|previous|last|earlier) note\))|(?:pulled|imported)(?: forward| from|(?= (?:on )?\d))|last (?:edited|updated|reconciled)|not (?:been )?(?:updated|reconciled) since|(?:list|form|reconciliation) dated)\b/i;

/** Text may say itself that it is old: "Problem list (last edited 2022)". Without a date, it is as old as the note before. */
function writtenOn({ section, text }: ChartSentence, date: Day | null, previous: Day | null): Day | null {
  const label = `${section ?? ''}: ${text}`;
  const cue = date && CARRIED.exec(label);
  if (!cue) return date;
  const [time] = readTimes(label.slice(cue.index, cue.index + cue[0].length + 24));
  const stated = time ? resolveTime(time, date)[1] : previous;
  return stated && stated < date ? stated : date;
}

function placeAll(chart: Chart): PlacedSentence[] {
  const firsts = new Map<string, PlacedSentence>();
  const oldestFirst = chart.notes.toSorted((a, b) => (a.date ?? '9').localeCompare(b.date ?? '9'));
  return oldestFirst.flatMap((note, at) =>
    note.sentences.map((sentence, position) => {
      const written = writtenOn(sentence, note.date, oldestFirst[at - 1]?.date ?? null);
      const here: PlacedSentence = { sentence, note, position, written, copyGroup: null };
      const wording = foldText(sentence.text);
      if (NEVER_COPIED.has(sentence.sectionKind) || wording.split(' ').length < COPIED_WORDS) return here;
      // The same words mean something else under Family history or Allergies.
      const key = `${['family-history', 'allergies'].indexOf(sentence.sectionKind)} ${wording}`;
      const first = firsts.get(key);
      if (!first) firsts.set(key, here);
      else if (first.note !== note) {
        here.copyGroup = first.copyGroup = first.sentence.id;
        here.written = first.written;
      }
      return here;
    }),
  );
}

/** The sentences that existed on the as-of date, oldest note first and undated notes last. */
export function placeSentences(chart: Chart, asOf: Day): PlacedSentence[] {
  if (!placed.has(chart)) placed.set(chart, placeAll(chart));
  return placed.get(chart)!.filter(({ note }) => !note.date || note.date <= asOf);
}
