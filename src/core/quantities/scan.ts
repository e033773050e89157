import type { Span } from '../text/types.ts';
import { overlaps } from '../text/words.ts';

/** A case-insensitive pattern from a raw template. Line breaks and their indentation are layout only. */
export function pattern(flags: string) {
  return (parts: TemplateStringsArray, ...values: string[]): RegExp =>
    new RegExp(String.raw(parts, ...values).replace(/\n\s*/g, ''), `i${flags}`);
}

/** Tries a sticky pattern at one place. */
export function matchAt(sticky: RegExp, text: string, position: number): RegExpExecArray | null {
  sticky.lastIndex = position;
  return sticky.exec(text);
}

/** As `matchAll`, which copies its pattern on every call: for these long ones, that costs more than the search. */
export function allMatches(global: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = matchAt(global, text, 0); match; match = global.exec(text)) {
    matches.push(match);
    if (!match[0]) global.lastIndex++;
  }
  return matches;
}

/** The place after a sticky pattern's match, or the same place if there is none. */
export function skip(sticky: RegExp, text: string, position: number): number {
  return position + (matchAt(sticky, text, position)?.[0].length ?? 0);
}

/** Context is looked for in a slice of bounded length, which keeps reading linear in the text's length. */
export function before(text: string, position: number, length = 60): string {
  return text.slice(Math.max(0, position - length), position);
}

export function after(text: string, position: number, length = 60): string {
  return text.slice(position, position + length);
}

/** Hard wraps become blanks; offsets stay as they are. */
export function unwrapped(text: string): string {
  return text.replace(/[\r\n\u00a0]/g, ' ');
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** Keeps the earlier of any two that overlap, and sorts what is left by position. */
export function withoutOverlaps<T extends Span>(preferredFirst: T[]): T[] {
  const kept: T[] = [];
  for (const span of preferredFirst) if (!kept.some((other) => overlaps(other, span))) kept.push(span);
  return kept.sort((a, b) => a.start - b.start);
}
