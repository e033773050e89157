import type { Span } from '../text/types.ts';
import type { TimeWindow } from '../time/types.ts';
import { WORDING } from './wording.ts';

/** A part of a statement with its own time: "any stroke, or a bleed within a year" has two. */
export interface Clause extends Span {
  /** Whether ", or" parts it from the clause before, rather than a semicolon or a full stop. */
  alternative: boolean;
}

export function clausesOf(statement: string, windows: readonly TimeWindow[]): Clause[] {
  const masked = statement.replace(/\([^)]*\)/g, (bracket) => '_'.repeat(bracket.length));
  const clauses: Clause[] = [{ start: 0, end: statement.length, alternative: false }];
  for (const { 0: joint, index } of masked.matchAll(
    /; |, or |(?<=[a-z)%]{2})(?<!\b(?:St|vs|approx|incl))\. (?=[A-Z][a-z ])/g,
  )) {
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
    const alternative = joint === ', or ';
    // "Two attacks that needed steroids, or one that needed admission".
    const goesOn = /^(?:at least |≥ ?)?(?:one|1) (?:requiring|that|leading|resulting)\b/i.test(
      masked.slice(index + joint.length),
    );
    if (alternative && (endsList || goesOn)) continue;
    last.end = index;
    clauses.push({ start: index + joint.length, end: statement.length, alternative });
  }
  return clauses;
}

export const clauseAt = (clauses: readonly Clause[], { start }: Span): Clause =>
  clauses.findLast((clause) => clause.start <= start)!;

/** The item of a list that holds a span: the words from one separator to the next. */
export function itemAt(span: Span, statement: string, separators: RegExp): Span {
  const found = [...statement.matchAll(separators)];
  const before = found.findLast(({ 0: text, index }) => index + text.length <= span.start);
  return {
    start: before ? before.index + before[0].length : 0,
    end: found.find(({ index }) => index >= span.end)?.index ?? statement.length,
  };
}
