import { allMatches } from '../quantities/scan.ts';
import type { Span } from '../text/types.ts';

/** An acronym in brackets after its long form, in the middle of a name. The span covers both. */
export interface Gloss extends Span {
  /** The words about it with only one of the two, and where a span of them lies in the text. */
  readings: { text: string; inText: (span: Span) => Span }[];
}

const BRACKETED = /(?<=\w) \(([A-Z][A-Za-z]?[A-Z\d][A-Za-z\d-]{0,6})\)(?=[ -][A-Za-z])/g;
const WORDS_BEFORE = /(?:[\w'’-]+ ){0,2}$/;
const WORDS_AFTER = /^(?:[ -][\w'’]+){1,4}/;
const REACH = 60;

/** Where the long form starts: it has the acronym's letters in order, the first at the start of a word. */
function longFormStart(text: string, end: number, acronym: string): number | undefined {
  const letters = acronym.toLowerCase().replace(/[^a-z]/g, '');
  let at = end;
  for (let index = letters.length - 1; index >= 0; index--) {
    do at--;
    while (
      at >= 0 &&
      (text.charAt(at).toLowerCase() !== letters[index] || (index === 0 && /\w/.test(text.charAt(at - 1))))
    );
    if (at < Math.max(0, end - REACH)) return undefined;
  }
  return /[,;:.]| (?:or|and) /.test(text.slice(at, end)) ? undefined : at;
}

export function glossesIn(text: string): Gloss[] {
  if (!text.includes(' (')) return [];
  return allMatches(BRACKETED, text).flatMap(({ 0: bracketed, 1: acronym = '', index }) => {
    const start = longFormStart(text, index, acronym);
    if (start === undefined) return [];
    const end = index + bracketed.length;
    const before = WORDS_BEFORE.exec(text.slice(Math.max(0, start - REACH), start))?.[0] ?? '';
    const after = WORDS_AFTER.exec(text.slice(end, end + REACH))?.[0] ?? '';
    const readings = [text.slice(start, index), acronym].map((form) => {
      const place = (at: number): number =>
        at <= before.length ? start - before.length + at : end + at - before.length - form.length;
      return {
        text: before + form + after,
        inText: (span: Span): Span => ({ start: place(span.start), end: place(span.end) }),
      };
    });
    return { start, end, readings };
  });
}
