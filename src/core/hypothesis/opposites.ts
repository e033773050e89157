// "Benign or malignant" leaves no kind out, so it offers no choice and asks for nothing.
import { OPPOSITES } from './wording.ts';

const PAIR = String.raw`(?:either )?(single episode|[a-z-]+) (?:and/)?or ([a-z-]+)`;
const AFTER_NOUN = new RegExp(
  String.raw` \(${PAIR}\)|, ${PAIR}(?:,(?= (?:within|in|during|at)\b)|(?=[,;.)]|$))`,
  'gi',
);
const BEFORE_NOUN = new RegExp(
  String.raw`(?<![\w-])${PAIR} (?=[a-z])(?!(?:of|to|or|and|with|within|in|for|by|at|on|during)\b)`,
  'gi',
);
/** Nouns that mean something else alone: "partial or complete response", "approved or investigational drug". */
const NEEDS_PAIR =
  /^(?:response|remission|care|treatment|therap(?:y|ie)|drug|agent|medication|product|device|prevention|dose|bilirubin|disease|illness|intervention)s?\b/i;

function areOpposites(...words: string[]): boolean {
  const [short = '', long = ''] = words.map((word) => word.toLowerCase()).sort((a, b) => a.length - b.length);
  return (
    OPPOSITES.has(`${short}|${long}`) ||
    OPPOSITES.has(`${long}|${short}`) ||
    (long.endsWith(short) && /^(?:non-?|un|de|a|in|ir)$/.test(long.slice(0, -short.length)))
  );
}

export const withoutOpposites = (text: string): string =>
  text
    .replace(AFTER_NOUN, (words, a?: string, b?: string, c?: string, d?: string) =>
      areOpposites(a ?? c!, b ?? d!) ? '' : words,
    )
    .replace(BEFORE_NOUN, (words, a: string, b: string, at: number, whole: string) =>
      areOpposites(a, b) && !NEEDS_PAIR.test(whole.slice(at + words.length)) ? '' : words,
    );
