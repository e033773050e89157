import type { ChartSentence } from '../chart/types.ts';
import type { Span } from '../text/types.ts';
import { contains, contentWords, overlaps, type Word } from '../text/words.ts';

/** The letters that two forms of one word share at least: "ischaemic" and "ischaemia", "obstructive" and "obstruction". */
const ROOT = 5;
/** After one of these, another name is what the qualifier speaks of: "hypertension due to chronic kidney disease". */
const LINK = /^ (?:of|in|to|with|by|(?:due|secondary|related) to) (?:\w+ )*$/i;
const DENIED = /\b(?:no|not|non|never|without|negative|normal|low)\b[^,;.]*$/i;
const KIND =
  /^ (?:\w*type|\w+ly|course|stage|phase|form|variant|pattern|origin|onset|disease|inheritance|agent)\b/i;

const folded = (stem: string) => stem.replace(/[ao]e/g, 'e');

function isAkin(a: Word, b: Word): boolean {
  const [x, y] = [folded(a.stem), folded(b.stem)];
  const shared = Math.max(ROOT, Math.min(x.length, y.length) - 2);
  return x === y || (x.length >= shared && x.slice(0, shared) === y.slice(0, shared));
}

/** How a sentence uses the words of a qualifier. */
export interface Echoes {
  /** For each of its words, whether word order shows it to be said of the mention. */
  said: boolean[];
  /** Those that describe another illness, as in "asthma, severe aortic stenosis". */
  foreign: Span[];
}

export function echoesOf(qualifier: string, { text, analysis }: ChartSentence, mention: Span): Echoes {
  const [asked, words] = [contentWords(qualifier), contentWords(text)];
  const isAsked = (word: Word) => asked.some((one) => isAkin(one, word));
  const others = analysis.mentions.filter(
    (other) => !overlaps(other, mention) && words.some((word) => contains(other, word) && !isAsked(word)),
  );
  const isLinked = (word: Word) => LINK.test(text.slice(mention.end, word.start));
  const isForeign = (word: Word) =>
    !isLinked(word) &&
    others.some(
      (other) =>
        other.start === word.end + 1 ||
        contains(other, word) ||
        (mention.end < other.start &&
          /^ (?:is|are|was|remains?) (?:\w+ )?$/.test(text.slice(other.end, word.start))),
    );
  /** "Secondary prevention" says nothing of the hypertension before it. */
  const hasOwnNoun = (word: Word) => {
    const next = words.find(({ start }) => start === word.end + 1 && text[word.end] === ' ');
    const leadsUp =
      word.end < mention.start && /^(?:[ -]\w+){0,3} $/.test(text.slice(word.end, mention.start));
    return next && !isAsked(next) && !leadsUp && !isLinked(word) && !KIND.test(text.slice(word.end));
  };
  const found = words.filter(isAsked);
  const isDenied = (word: Word) => !DENIED.test(qualifier) && DENIED.test(text.slice(0, word.start));
  const own = found.filter((word) => !isForeign(word) && !hasOwnNoun(word) && !isDenied(word));
  return {
    said: asked.map((one) => own.some((word) => isAkin(one, word))),
    foreign: found.filter(isForeign),
  };
}
