import type { Span } from '../text/types.ts';
import type { TimeWindow } from '../time/types.ts';
import { asksNow, WORDING } from './wording.ts';

/** A part of a statement with its own time: "any stroke, or a bleed within a year" has two. */
export interface Clause extends Span {
  /** Whether ", or" parts it from the clause before, rather than a semicolon. */
  alternative: boolean;
}

export function clausesOf(statement: string, windows: readonly TimeWindow[]): Clause[] {
  const masked = statement.replace(/\([^)]*\)/g, (bracket) => '_'.repeat(bracket.length));
  const clauses: Clause[] = [{ start: 0, end: statement.length, alternative: false }];
  for (const { 0: joint, index } of masked.matchAll(/; |, or /g)) {
    const last = clauses.at(-1)!;
    const lead = masked.slice(last.start, index);
    const hasOwnTime =
      /\bany time$/i.test(lead) ||
      windows.some(
        ({ start, end }) => start > last.start && end <= index && !/[,:]/.test(masked.slice(end, index)),
      );
    // After other commas, ", or" only ends a list, unless what follows starts afresh.
    const endsList =
      lead.includes(',') && !hasOwnTime && !WORDING.clauseOpening.test(masked.slice(index + joint.length));
    if (joint !== '; ' && endsList) continue;
    last.end = index;
    clauses.push({ start: index + joint.length, end: statement.length, alternative: joint !== '; ' });
  }
  return clauses;
}

const clauseAt = (clauses: readonly Clause[], { start }: Span): Clause =>
  clauses.findLast((clause) => clause.start <= start)!;

/** A window usually follows what it is about. One that opens the statement, or is set off at its end, covers it all. */
export function windowFor(
  span: Span,
  statement: string,
  clauses: readonly Clause[],
  windows: readonly TimeWindow[],
): TimeWindow | null {
  const own = windows.filter((window) => clauseAt(clauses, window) === clauseAt(clauses, span));
  const shared = windows.find(
    ({ start, end }) =>
      start < 3 ||
      /^[^,;]*:/.test(statement.slice(end)) ||
      (start >= clauses.at(-1)!.start && /, (?:\w+ )?$/.test(statement.slice(0, start))),
  );
  return own.find((window) => window.start >= span.start) ?? own.at(-1) ?? shared ?? null;
}

/** Whether the wording up to a span asks about now or about ever. A clause that says neither follows the one before. */
export function tenseAt(
  span: Span,
  main: string,
  clauses: readonly Clause[],
): 'current' | 'ever' | undefined {
  for (const { start, end } of clauses.filter((clause) => clause.start <= span.start).reverse()) {
    // In "HIV, active hepatitis B or cirrhosis", the adjective is of its own item.
    const text = main
      .slice(start, end)
      .replace(/(?<=(?:,|\bor) )active\b(?= \w)/gi, (word, at: number) =>
        /^[^,]*$/.test(main.slice(start + at, span.start + 1) || ',') ? word : '',
      );
    if (asksNow(text)) return 'current';
    if (WORDING.ever.test(text.replace(/\b(?:the|in) past \w/gi, ''))) return 'ever';
  }
  return undefined;
}
