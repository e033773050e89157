import { stemmer } from 'stemmer';
import stopWordList from '../../../resources/rules/stop-words.json' with { type: 'json' };
import { remembering } from '../terminology/remembering.ts';
import type { Span } from './types.ts';

export interface Word extends Span {
  text: string;
  stem: string;
}

const STOP_WORDS = new Set(stopWordList);
const WORD = /\p{N}+(?:[.,]\p{N}+)+|[\p{L}\p{N}]+/gu;

const stemOf = remembering((word) => {
  const lower = word.toLowerCase();
  return STOP_WORDS.has(lower) ? undefined : stemmer(lower);
});

/** The words that carry meaning: no function words, and none of the filler of criteria ("patient"). */
export function contentWords(text: string): Word[] {
  const words: Word[] = [];
  for (const { 0: word, index: start } of text.matchAll(WORD)) {
    const stem = stemOf(word);
    if (stem !== undefined) words.push({ text: word, stem, start, end: start + word.length });
  }
  return words;
}

export const stemsIn = (text: string): Set<string> => new Set(contentWords(text).map(({ stem }) => stem));

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export const contains = (outer: Span, inner: Span): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

/** With blanks in place of the span, so that offsets hold. */
export const blanked = (text: string, { start, end }: Span): string =>
  text.slice(0, start) + ' '.repeat(end - start) + text.slice(end);

/** Case and spacing folded, so that the same wording compares equal. */
export const foldText = (text: string): string =>
  text.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
