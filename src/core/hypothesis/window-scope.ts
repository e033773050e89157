import type { Span } from '../text/types.ts';
import { contains } from '../text/words.ts';
import type { TimeWindow } from '../time/types.ts';
import { clauseAt, itemAt, type Clause } from './clauses.ts';
import { withoutPairs, WORDING } from './wording.ts';

const COMMAS = /[,;(](?!\d)|\)/g;

/** Whether a window belongs to another item of the list. `asked` is everything that the statement names. */
function isOfAnother(window: TimeWindow, span: Span, statement: string, asked: readonly Span[]): boolean {
  const item = itemAt(window, statement, COMMAS);
  const inItem = asked.filter((one) => contains(item, one));
  if (span.start >= window.end) {
    // "A stroke within a year or dementia", unlike "treatment within a year with A or B".
    const between = withoutPairs(statement.slice(window.end, span.start));
    const [lead = '', ...rest] = between.split(/,(?!\d)|\bor\b/i);
    const follows = asked.some(({ end }) => end <= window.start);
    const namesMore = asked.some(({ start }) => start >= window.end && start < window.end + lead.length);
    const leadsOn =
      namesMore ||
      WORDING.leadsOn.test(lead) ||
      /^\W*(?:including|such as|e\.?g|i\.?e|defined|with|of|for)\b/i.test(rest[0] ?? '');
    const isAfresh = rest.some((text) => /^\s*(?:current|ongoing|any history|lifetime)/i.test(text));
    return follows && rest.length > 0 && (isAfresh || !leadsOn);
  }
  // "Epilepsy or a history of syncope within a year".
  const [, ...later] = statement.slice(span.end, window.start).split(/\bor /i);
  const isAfresh = later.some((text) => /^(?:an?y? )?history of [^,]*$/i.test(text));
  if (isAfresh && !WORDING.ever.test(statement.slice(0, span.start))) return true;
  if (!inItem.length || span.start >= item.start || statement[item.start - 1] !== ',') return false;
  // "Oophorectomy, or 12 months of amenorrhea".
  if (inItem.every(({ start }) => start >= window.end) && window.kind !== 'within') return true;
  // "Heart failure, a stroke within a year, or dementia": the list goes on, so the window does not close it.
  const closesList = /\b(?:or|and)\b/i.test(statement.slice(item.start, inItem.at(-1)!.start));
  const goesOn = /^,(?! (?:including|such as|e\.?g|i\.?e|defined|requiring|with|as)\b)/i.test(
    statement.slice(item.end),
  );
  return !closesList && goesOn && asked.some(({ start }) => start > item.end);
}

/** A window usually follows what it is about. One that opens the statement, or is set off at its end, covers it all. */
export function windowFor(
  span: Span,
  statement: string,
  clauses: readonly Clause[],
  windows: readonly TimeWindow[],
  asked: readonly Span[],
): TimeWindow | null {
  const own = windows.filter(
    (window) =>
      clauseAt(clauses, window) === clauseAt(clauses, span) && !isOfAnother(window, span, statement, asked),
  );
  const shared = windows.find(
    ({ start, end }) =>
      start < 3 ||
      // "Tests must be done within 14 days".
      (statement.slice(0, start).includes('. ') &&
        !asked.some((one) => one.start >= clauseAt(clauses, { start, end }).start)) ||
      /^[^,;]*:/.test(statement.slice(end)) ||
      (start >= clauses.at(-1)!.start && /, (?!or )(?:\w+ )?$/.test(statement.slice(0, start))),
  );
  return own.find((window) => window.start >= span.start) ?? own.at(-1) ?? shared ?? null;
}
