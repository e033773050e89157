import rules from '../../../resources/rules/assertion-cues-scopes.json' with { type: 'json' };
import { overlaps } from '../text/words.ts';
import { PhraseTable } from './phrases.ts';
import { tokenize, type Token } from './tokens.ts';
import type { Term } from './types.ts';

/** A word's part in the sentence, as far as scopes care. `docs/reading-text.md` explains each. */
export type Mark = keyof typeof rules.marks | 'label' | 'dash' | 'cue';

export interface MarkedToken extends Token {
  marks: Mark[];
}

const MARKS = new PhraseTable<Mark>();
for (const [mark, phrases] of Object.entries(rules.marks)) MARKS.add(phrases, mark as Mark);

const NAMES = new PhraseTable<true>().add(rules.names, true);
const ABBREVIATIONS = new Set(rules.abbreviations);

export const isMarked = (token: MarkedToken | undefined, ...marks: readonly Mark[]): boolean =>
  token !== undefined && token.marks.some((mark) => marks.includes(mark));

export const isConjunction = (token: Token | undefined): boolean =>
  token?.key === 'and' || token?.key === 'or' || token?.key === 'nor';

export const isSeparator = (token: Token | undefined): boolean => token?.key === ',' || isConjunction(token);

/** Takes a token out of the grammar, because it is part of a longer phrase. */
export function unmark(token: MarkedToken, ...marks: Mark[]): void {
  token.marks = token.marks.filter((mark) => !marks.includes(mark));
}

/** "Dialysis" in "Pacemaker: No  Dialysis: Yes": the capital that begins the words before a colon. */
function markLabel(text: string, tokens: MarkedToken[], colon: number): void {
  const words = tokens.slice(Math.max(0, colon - 3), colon).reverse();
  const edge = words.findIndex((token) => !token.isWord);
  const label = words.slice(0, edge < 0 ? undefined : edge);
  (label.find((token) => /\p{Lu}/u.test(text.charAt(token.start))) ?? tokens[colon])?.marks.push('label');
}

/** Capitals that end a list's item are no pronoun or verb: "ascites or HE", "CAD, AS, CHF". */
function isAbbreviation(text: string, { start, end }: Token, next: Token | undefined): boolean {
  return (!next?.isWord || isConjunction(next)) && ABBREVIATIONS.has(text.slice(start, end));
}

/** "Migraine *with* aura", "*HE* episodes". A word alone must be a disease, as "PT" may be the patient. */
const isInTerm = (token: Token, terms: readonly Term[]): boolean =>
  terms.some(
    (term) =>
      overlaps(term, token) && (term.kind === 'disease' || term.start < token.start || term.end > token.end),
  );

/** A sentence's tokens, after a "^" that lets a phrase ask to come first. */
export function markedTokens(text: string, terms: readonly Term[] = []): MarkedToken[] {
  const tokens: MarkedToken[] = [{ start: 0, end: 0, key: '^', isWord: false, marks: ['stop'] }];
  for (const { start, end, key, isWord } of tokenize(text))
    tokens.push({ start, end, key, isWord, marks: [] });
  let bridgeEnd = 0;
  let nameEnd = 0;
  for (const [index, token] of tokens.entries()) {
    for (const { to, values } of MARKS.matchesAt(tokens, index)) {
      token.marks.push(...values);
      if (values.includes('bridge')) bridgeEnd = to;
    }
    nameEnd = Math.max(nameEnd, NAMES.matchesAt(tokens, index).at(-1)?.to ?? 0);
    if (token.marks.length > 0) {
      if (index < nameEnd || isAbbreviation(text, token, tokens[index + 1])) token.marks = [];
      else if (isInTerm(token, terms)) unmark(token, 'subject', 'verb', 'contrast', 'link', 'purpose');
    }
    if (index < bridgeEnd) {
      unmark(token, 'link', 'purpose', 'bridge');
      if (index === bridgeEnd - 1) token.marks.push('bridge');
    }
    if (token.key === '-') token.marks.push('dash');
    if (token.key === ':') markLabel(text, tokens, index);
    // The dot of "neg. for" or "sig. for" ends nothing.
    if (token.key === '.' && /^\s*\p{Ll}/u.test(text.slice(token.end, token.end + 4))) unmark(token, 'stop');
  }
  return tokens;
}
