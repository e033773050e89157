import { pattern } from '../quantities/scan.ts';
import { readColumns } from '../quantities/table-rows.ts';
import type { Quantity } from '../quantities/types.ts';
import { readTimes } from './read-times.ts';
import { isTakenAtVisit, sourceOfMeasure, TEST, testBefore } from './result-times.ts';
import type { DateOrder, TimeMention } from './types.ts';

/** What is left of a heading without its date. */
const HEADING = pattern(
  '',
)`^\W*(?:(?:outside|last|latest|most recent|recent|prior|previous|fasting|lab|lipid) ){0,2}
  (?:(?:${TEST})(?:,? (?:drawn|done|taken|collected|performed|was|were|on|in|of|from|dated))*\W*)$|
  ^\W*(?:outside|old|prior|previous) (?:records?|results)\b[^\d:]{0,30}:$`;
const ORDERED = /\b(?:repeat|re-?check|order\w*|due|next|will|plan\w*|no|not|schedul\w+|compar\w+)\b/i;
const PRESENT = /\b(?:is|are|now|current\w*|repeat\w*|re-?check\w*|latest|recent\w*|since|continue)\b/i;

/** A sentence that dates a test dates the results of that kind that follow it: "Her last echo was in 2022. EF was 35%." */
function toldTest(text: string, [time, other]: TimeMention[]) {
  const source = time?.kind === 'point' && !other && testBefore(text, time);
  return source && !ORDERED.test(text.slice(0, time.start)) ? { time, source } : undefined;
}

/** The date of a line that only heads results: "Labs from 1/15/2026:", or a table's newest column. */
function headedTime(text: string, times: TimeMention[], order?: DateOrder): TimeMention | undefined {
  const [time] = times;
  if (!time) return undefined;
  if (times.length === 1) {
    const rest = text.slice(0, time.start).trimEnd() + text.slice(time.end);
    return HEADING.test(rest) ? time : undefined;
  }
  const columns = readColumns(text, order);
  return columns && readTimes(columns.headings[columns.present] ?? '', order)[0];
}

/**
 * The times of each sentence of a note. The run of results under a dated heading gets that date,
 * as a mention of no width at the start of each line. `quantities` are those of `readNoteQuantities`.
 */
export function readNoteTimes(
  sentences: readonly { text: string; section?: string | null }[],
  quantities: readonly Quantity[][],
  order?: DateOrder,
): TimeMention[][] {
  let heading: { time: TimeMention; section?: string | null; source?: string } | undefined;
  return sentences.map(({ text, section }, at) => {
    const times = readTimes(text, order);
    const time = headedTime(text, times, order);
    const measures = quantities[at]?.flatMap(({ measure }) => measure ?? []) ?? [];
    const isRow = /\S(?: {2,}|\t| ?\| ?)\S/.test(text);
    const isTheirs = heading?.source
      ? measures.length > 0 &&
        !times.length &&
        measures.every((id) => sourceOfMeasure([id]) === heading?.source) &&
        !PRESENT.test(text)
      : (measures.length > 0 || isRow) && !measures.some(isTakenAtVisit);
    if (time || !heading || heading.section !== section || !isTheirs) {
      const told = time ? { time } : toldTest(text, times);
      heading = told && { ...told, section };
      return times;
    }
    return times.length ? times : [{ ...heading.time, start: 0, end: 0 }];
  });
}
