import { readAssertions } from '../assertion/read-assertions.ts';
import type { Assertion, Modifier } from '../assertion/types.ts';
import type { ChartSentence } from '../chart/types.ts';
import type { Features } from '../classifiers/types.ts';
import { remember } from '../lexical/remember.ts';
import type { SentenceMatch } from '../matching/types.ts';
import { conceptTerm } from '../retrieval/index-terms.ts';
import { isCommonplace } from '../text/commonplace.ts';
import { contentWords, overlaps } from '../text/words.ts';

/** A word that nothing else explains is the likeliest reason for a correction. */
const WEIGHTS = { word: 1, concept: 0.8, commonplace: 0.2, number: 0.3 };
/** The share of a word's weight that it has however it is asserted. */
const BARE = 0.5;

/** "No zorvatab" and "her mother takes zorvatab" must not profit from a lesson on "takes zorvatab". */
const TELLING: Modifier[] = ['negated', 'uncertain', 'hypothetical', 'stopped', 'allergy', 'otherPerson'];
const tagOf = (assertion: Assertion) => TELLING.filter((modifier) => assertion[modifier]).join('+');

/** A sentence's concepts, and the words outside them. */
export const unitsOf = remember(({ text, analysis: { mentions } }: ChartSentence) => {
  const words = contentWords(text)
    .filter((word) => !mentions.some((mention) => overlaps(mention, word)))
    .map(({ stem, start, end }) => {
      const kind = /^\p{N}/u.test(stem) ? 'number' : isCommonplace({ stem }) ? 'commonplace' : 'word';
      return { name: stem, start, end, weight: WEIGHTS[kind] };
    });
  const concepts = mentions.map(({ concept, start, end }) => {
    return { name: conceptTerm(concept), start, end, weight: WEIGHTS.concept };
  });
  return [...words, ...concepts];
});

const wordingOf = remember((sentence: ChartSentence): Features => {
  const assertionOf = readAssertions(sentence.text, sentence.sectionKind);
  const terms = new Map<string, number>();
  for (const unit of unitsOf(sentence)) {
    terms.set(`${tagOf(assertionOf(unit))}|${unit.name}`, unit.weight);
    terms.set(`*|${unit.name}`, BARE * unit.weight);
  }
  // Never scaled up, or "Continue daily." would count for as much as a drug's name.
  const length = Math.max(1, Math.sqrt([...terms.values()].reduce((sum, value) => sum + value * value, 0)));
  return Object.fromEntries([...terms].map(([name, value]) => [name, value / length]));
});

export const isLate = ({ matches, window }: SentenceMatch): boolean =>
  [window, ...matches.map((match) => match.window)].some((check) => check?.satisfied === false);

/** What a number or a date decides is no lesson about words: "HbA1c 9.1" says nothing of "HbA1c 5.4". */
function circumstanceOf(match: SentenceMatch): string {
  const values = match.matches.flatMap(({ relation, stance }) => (relation === 'value' ? stance : []));
  return [...new Set(values)].sort().join('+') + (isLate(match) ? '+late' : '');
}

/** A sentence's wording as a vector of length 1 at most. A term is named `circumstance|assertion|unit`. */
export function termsOf(sentence: ChartSentence, match: SentenceMatch): Features {
  const circumstance = circumstanceOf(match);
  const terms: Features = {};
  for (const [name, value] of Object.entries(wordingOf(sentence))) terms[`${circumstance}|${name}`] = value;
  return terms;
}

/** The name in `unitsOf` of a term that stands for one word or concept, however it is asserted. */
export const unitNamed = (term: string): string | undefined => /^[^|]*\|\*\|(.*)/s.exec(term)?.[1];

export function cosine(one: Features, other: Features): number {
  let [product, squares, otherSquares] = [0, 0, 0];
  for (const name in one) {
    product += one[name]! * (other[name] ?? 0);
    squares += one[name]! ** 2;
  }
  if (!product) return 0;
  for (const name in other) otherSquares += other[name]! ** 2;
  return product / Math.sqrt(squares * otherSquares);
}
