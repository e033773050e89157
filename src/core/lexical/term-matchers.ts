import { layParts } from './affixes.ts';
import { share } from './alignment.ts';
import { normalisedTimes } from './dates.ts';
import { keyedMatcher, lookUp, ownStems, together, type KeysOf } from './keyed-matcher.ts';
import { indexesOf, isCapitalised } from './passage.ts';
import { remember } from './remember.ts';
import type { Link, Passage, TermMatcher, TermRange } from './types.ts';

/** Runs of capitalised terms. A lone one that opens the passage is no name. */
export const namesIn = remember(({ text, terms }: Passage): TermRange[] => {
  const runs: TermRange[] = [];
  terms.forEach((term, i) => {
    if (!isCapitalised(term)) return;
    const run = runs.at(-1);
    if (run?.last === i - 1 && /^[ .-]+(?:of )?$/.test(text.slice(terms[i - 1]!.end, term.start)))
      run.last = i;
    else runs.push({ first: i, last: i });
  });
  return runs.filter(({ last }) => last > 0 || terms[0]!.start > 0);
});

interface MultiWordToken extends TermRange {
  stems: string[];
  /** Its last word, or the one before a preposition: "shortness of breath". */
  head: number;
}

const multiWordTokens = remember((passage: Passage): MultiWordToken[] =>
  [...passage.mentions, ...namesIn(passage)]
    .filter(({ first, last }) => last > first)
    .map(({ first, last }) => {
      const { text, terms } = passage;
      const inside = indexesOf({ first, last });
      const head = inside.find((i) => i === last || /^ (?:of|in|on|with) /.test(text.slice(terms[i]!.end)))!;
      return { first, last, head, stems: inside.map((i) => terms[i]!.stem) };
    }),
);

const multiWord: TermMatcher = {
  name: 'multi-word',
  link: (text, hypothesis) =>
    multiWordTokens(hypothesis).flatMap((wanted) =>
      multiWordTokens(text).flatMap(({ stems, first, last }) => {
        const shared = wanted.stems.filter((stem) => stems.includes(stem)).length;
        const confidence = (0.8 * shared) / Math.max(stems.length, wanted.stems.length);
        return shared ? indexesOf(wanted).map((term) => ({ term, first, last, confidence })) : [];
      }),
    ),
};

const heads: KeysOf = (passage) =>
  multiWordTokens(passage).map(({ first, last, head }) => ({
    first,
    last,
    keys: [passage.terms[head]!.stem],
  }));

const spellings: KeysOf = ({ terms }) =>
  terms.map(({ text }, i) => ({ keys: [text.toLowerCase()], first: i, last: i }));

export const namedConcepts: KeysOf = ({ mentions }) =>
  mentions.map(({ concept, first, last }) => ({ keys: [`concept:${concept}`], first, last }));

export const broaderConcepts: KeysOf = ({ mentions }, { terminology }) =>
  mentions.map(({ concept, first, last }) => {
    const keys = [...terminology.ancestors(concept)].map((id) => `concept:${id}`);
    return { keys, first, last, confidence: 0.9 };
  });

const translated = remember(({ terms }: Passage) => terms.map(({ text }) => layParts(text)));

/** A medical word of the text gives its lay words; one of the hypothesis needs most of its parts. */
const translation: TermMatcher = {
  name: 'translation',
  link(text, hypothesis) {
    const offered = translated(text);
    const giving = (stem: string) =>
      offered.findIndex((parts) => parts.some((stems) => stems.includes(stem)));
    return translated(hypothesis).flatMap((parts, term): Link[] => {
      const places = parts.length
        ? parts.map((stems) =>
            Math.max(
              text.terms.findIndex(({ stem }) => stems.includes(stem)),
              ...stems.map(giving),
            ),
          )
        : [giving(hypothesis.terms[term]!.stem)];
      const found = share(places.map((place) => place >= 0));
      const place = Math.max(...places);
      return found > 0.5 ? [{ term, first: place, last: place, confidence: 0.7 * found }] : [];
    });
  },
};

export const exactMatcher = keyedMatcher('exact', 1, spellings, spellings);
const conceptMatcher = keyedMatcher('concept', 1, together(namedConcepts, broaderConcepts), namedConcepts);

/** Table 3 of Shivade et al., in its order. */
export const TERM_MATCHERS: readonly TermMatcher[] = [
  exactMatcher,
  multiWord,
  keyedMatcher('head', 0.4, ownStems, heads),
  keyedMatcher('alias', 0.8, together(lookUp('aliases'), lookUp('synonyms'))),
  keyedMatcher('morphology', 0.9, together(ownStems, lookUp('derivations'))),
  keyedMatcher('date-time', 1, normalisedTimes('text'), normalisedTimes('hypothesis')),
  keyedMatcher('verb', 0.6, lookUp('verbs')),
  conceptMatcher,
  translation,
];
