import rules from '../../../resources/rules/sentence-abbreviations.json' with { type: 'json' };
import { DOT_LEADER } from './lines.ts';
import type { Span } from './types.ts';

/** Models read only so far, and a reviewer wants a sentence, not a page. */
export const LONGEST_SENTENCE = 500;

const NEVER_END = new Set(rules.neverEnd);
const MAY_END = new Set(rules.mayEnd);
const CAPITALS_END = new Set(rules.capitalsEnd);
const TAKES_LETTER = new Set(rules.takesLetter);
const OPENERS = new Set(rules.openers);

/** A stop before a blank, or one whose blank was forgotten ("pain.No fever"). */
const STOP = /[.!?]["'”’)\]]{0,3}(?=\s)|(?<=\p{Ll}{3})\.(?=\p{Lu}\p{Ll})/gu;
/** A leader is matched whole, so that none of its dots is taken for a stop. */
const LEADER_OR_STOP = new RegExp(`(${DOT_LEADER.source})|${STOP.source}`, 'gu');
const ANSWER = /^(?:yes|no|y|n|none|never|unknown)\b/i;
const LIST_NUMBER = /^(?:[-#(]?\s?\d{1,2}|[a-z]|[IVX]{1,4})?$/;
const CONTEXT = 40;

function endsSentence(before: string, mark: string, after: string): boolean {
  if (LIST_NUMBER.test(before)) return false;
  // "? pneumonia" is a doubt, and "Smoker? No" is one statement.
  if (mark === '?') return /\S$/.test(before) && /^\p{Lu}/u.test(after) && !ANSWER.test(after);
  if (mark !== '.') return true;

  const [word = '', previous = ''] = before.split(/[\s(/["-]+/).reverse();
  const lower = word.toLowerCase();
  const next = /^[\p{L}\d]*/u.exec(after)?.[0] ?? '';
  const capitalNext = /^\p{Lu}/u.test(next);
  if (OPENERS.has(next)) return !/^(?:e\.?g|i\.e|vs)$/.test(lower);
  // "MS." and "MR." are diagnoses, "Ms." and "Mr." are titles.
  if (CAPITALS_END.has(lower) && word === word.toUpperCase() && /\p{Ll}/u.test(before + after)) return true;
  if (NEVER_END.has(lower)) return lower === 'ca' && capitalNext;
  if (lower === 'no') return !/^\d/.test(next);
  if (/^\p{Lu}$/u.test(word)) {
    const unitOrGrade =
      TAKES_LETTER.has(previous.toLowerCase()) || /\d$/.test(previous) || /\/.$/.test(before);
    return capitalNext && unitOrGrade;
  }
  if (MAY_END.has(lower) || /^(?:\p{L}\.)*\p{L}$|\.\.$/u.test(lower)) return capitalNext;
  return true;
}

function trimmed(text: string, start: number, end: number): Span {
  const piece = text.slice(start, end);
  return { start: end - piece.trimStart().length, end: start + piece.trimEnd().length };
}

/** The last clause or word boundary that leaves a piece of useful length. */
function cutPoint(piece: string): number {
  for (const boundary of [';', '\n', ', ', ' ']) {
    const index = piece.lastIndexOf(boundary);
    if (index > LONGEST_SENTENCE / 2) return index + 1;
  }
  return /[\uD800-\uDBFF]$/.test(piece) ? piece.length - 1 : piece.length;
}

/** The sentences of a stretch of running text, as offsets into it. */
export function sentenceSpans(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  const closeAt = (end: number): void => {
    while (start < end) {
      const cut =
        end - start > LONGEST_SENTENCE ? start + cutPoint(text.slice(start, start + LONGEST_SENTENCE)) : end;
      const span = trimmed(text, start, cut);
      if (span.start < span.end) spans.push(span);
      start = cut;
    }
  };
  for (const { 0: stop, 1: leader, index } of text.matchAll(LEADER_OR_STOP)) {
    if (leader) continue;
    const end = index + stop.length;
    const before = text.slice(Math.max(start, index - CONTEXT), index).trimStart();
    if (endsSentence(before, stop.charAt(0), text.slice(end, end + CONTEXT).trimStart())) closeAt(end);
  }
  closeAt(text.length);
  return spans;
}
