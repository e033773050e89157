import rules from '../../../resources/rules/terminology.json' with { type: 'json' };
import type { SectionKind, Span } from '../text/types.ts';
import { contains, overlaps } from '../text/words.ts';
import type { Abbreviations, Expansion } from './abbreviations.ts';
import { matchFlares, matchTumours, withSites } from './compounds.ts';
import { DrugGuesser } from './drug-names.ts';
import { glossesIn } from './glosses.ts';
import { isLookAlike } from './look-alikes.ts';
import { matchPatterns } from './patterns.ts';
import { matchPreparation } from './preparations.ts';
import { chooseSense, inDrugContext, type Passage } from './senses.ts';
import { joinHyphenated, type Token, tokenise } from './tokens.ts';
import type { ConceptMatch } from './types.ts';
import { coordinated, reordered, SIDES } from './variants.ts';
import type { Sense } from './lexicon.ts';
import type { Vocabulary } from './vocabulary.ts';

const MOST_WORDS = 12;
const OPPOSING_PREFIX = new RegExp(`\\b(?:${rules.opposingPrefixes.join('|')})-$`, 'i');
const NOT_GIVEN_AFTER = new RegExp(rules.notGivenAfter, 'i');
const NOT_SPREAD = /^non[- ]metastatic (?!disease)/i;
const sameSpan = (a: Span, b: Span): boolean => a.start === b.start && a.end === b.end;

const AFTER_TITLE = new RegExp(`(?<=\\b(?:${rules.titles.join('|')})\\.? )\\p{Lu}\\p{Ll}`, 'uy');

/** Dr. Foley is no catheter. */
function isSurname(text: string, { start }: Span): boolean {
  AFTER_TITLE.lastIndex = start;
  return AFTER_TITLE.test(text);
}

/** The text's tokens with each abbreviation spelt out; its words all have the abbreviation's span. */
function spellOut(tokens: readonly Token[], expansions: readonly Expansion[]): Token[] {
  const spelt: Token[] = [];
  for (const token of tokens) {
    const expansion = expansions.find((each) => contains(each, token));
    if (!expansion?.words) spelt.push(token);
    else if (token.start === expansion.start)
      for (const key of expansion.words) spelt.push({ key, start: expansion.start, end: expansion.end });
  }
  return spelt;
}

/** Of overlapping matches the longest is kept, and of equals the one found first. */
function keepLongest(candidates: ConceptMatch[]): ConceptMatch[] {
  const kept: ConceptMatch[] = [];
  for (const candidate of candidates.sort((a, b) => b.end - b.start - (a.end - a.start)))
    if (!kept.some((match) => overlaps(match, candidate))) kept.push(candidate);
  return kept;
}

export class Matcher {
  readonly #vocabulary: Vocabulary;
  readonly #abbreviations: Abbreviations;
  #drugGuesser: DrugGuesser | undefined;

  constructor(vocabulary: Vocabulary, abbreviations: Abbreviations) {
    this.#vocabulary = vocabulary;
    this.#abbreviations = abbreviations;
  }

  match(text: string, sectionKind?: SectionKind): ConceptMatch[] {
    const tokens = tokenise(text);
    const passage: Passage = { text, tokens, sectionKind };
    const expansions = this.#abbreviations.find(passage);
    const spelt = expansions.length > 0 ? spellOut(tokens, expansions) : tokens;

    const asWritten = (senses: readonly Sense[], span: Span): Sense | undefined => {
      const sense = chooseSense(this.#vocabulary, senses, passage, span);
      // The table of abbreviations knows better than a plain wording, and "N/V" has no "V" in it.
      const overruled = (each: Expansion): boolean =>
        sameSpan(each, span) ? each.ambiguous : contains(each, span) && span.end - span.start <= 2;
      return sense?.origin !== 'user' && expansions.some(overruled) ? undefined : sense;
    };
    const asSpelt = (senses: readonly Sense[], span: Span): Sense | undefined => {
      if (!expansions.some((each) => each.words && contains(span, each))) return undefined;
      return chooseSense(this.#vocabulary, senses, passage, span) ?? senses[0];
    };
    const written = this.#lookUp(tokens, asWritten);
    // Of two readings of the same words the narrower is meant: "EGFR" in "EGFR or ALK mutation".
    const patterned = matchPatterns(text).filter(
      (match) => !written.some((other) => sameSpan(other, match) && !this.#saysMore(match, other)),
    );
    const candidates = [
      ...patterned.filter(({ concept }) => this.#vocabulary.record(concept)),
      ...written,
      ...this.#lookUp(joinHyphenated(text, tokens) ?? [], asWritten),
      ...(spelt === tokens ? [] : this.#lookUp(spelt, asSpelt)),
      ...reordered(this.#vocabulary, spelt),
      ...this.#acrossGlosses(text, sectionKind),
    ];
    const meant = candidates.filter((match) => !this.#isOpposed(text, match) && !isSurname(text, match));
    const preparations = meant
      .filter(({ concept }) => this.#vocabulary.record(concept)?.kind === 'drug')
      .flatMap((drug) => matchPreparation(this.#vocabulary.lexicon, text, drug));
    const flares = matchFlares(this.#vocabulary, text, meant);
    const tumours = matchTumours(this.#vocabulary, text, meant);
    const matches = keepLongest([...tumours, ...meant, ...preparations, ...flares]);
    this.#addCoordinated(matches, text, spelt);
    this.#addGuessedDrugs(matches, passage, expansions);
    // Only now, so that no shorter match takes a look-alike's place.
    const kept = matches.filter((match) => !this.#isLookAlike(text, match)).sort((a, b) => a.start - b.start);
    return withSites(this.#vocabulary, text, kept);
  }

  /** The concept that the whole of a wording names. */
  matchWhole(wording: string): string | undefined {
    const text = wording.trim();
    return this.match(text).find(({ start, end }) => end - start === text.length)?.concept;
  }

  /** "Janus kinase (JAK) inhibitor" is read with the long form alone, and with the acronym alone. */
  #acrossGlosses(text: string, sectionKind?: SectionKind): ConceptMatch[] {
    return glossesIn(text).flatMap((gloss) =>
      gloss.readings.flatMap(({ text: reading, inText }) =>
        this.match(reading, sectionKind)
          .map((match) => ({ concept: match.concept, ...inText(match) }))
          .filter(({ start, end }) => start <= gloss.start && end > gloss.end),
      ),
    );
  }

  #lookUp(
    tokens: readonly Token[],
    choose: (senses: readonly Sense[], span: Span) => Sense | undefined,
  ): ConceptMatch[] {
    const matches: ConceptMatch[] = [];
    tokens.forEach(({ key: first, start }, from) => {
      // A part of what an abbreviation stands for is not what it means: "NKDA" is no allergy. "LLE" is a leg, though.
      const previous = tokens[from - 1];
      if (previous?.start === start && (!SIDES.has(previous.key) || tokens[from - 2]?.start === start))
        return;
      const secondWords = this.#vocabulary.wordsAfter(first);
      let key = '';
      let most = MOST_WORDS;
      for (let at = from; at < from + most; at++) {
        const token = tokens[at];
        if (!token || (at === from + 1 && !secondWords.has(token.key))) return;
        key = at === from ? token.key : `${key} ${token.key}`;
        if (at === from + 1) most = Math.min(most, this.#vocabulary.longestFrom(key));
        const known = this.#vocabulary.senses(key);
        if (!known || tokens[at + 1]?.end === token.end) continue;
        const sense = choose(known, { start, end: token.end });
        if (sense) matches.push({ concept: sense.concept, start, end: token.end });
      }
    });
    return matches;
  }

  /** "Anti-seizure" and "pre-cancer" are not the condition; "anti-HCV" is still about the virus. */
  #isOpposed(text: string, { start, end, concept }: ConceptMatch): boolean {
    // Nobody took the drug of "methicillin-resistant".
    if (NOT_GIVEN_AFTER.test(text.slice(end, end + 16)))
      return this.#vocabulary.record(concept)?.kind === 'drug';
    // "Non-metastatic breast cancer" denies the spread, not the cancer.
    if (NOT_SPREAD.test(text.slice(Math.max(0, start - 4), end))) return true;
    if (text[start - 1] !== '-' || !/\p{Ll}/u.test(text.charAt(start + 1))) return false;
    const kind = this.#vocabulary.record(concept)?.kind;
    return (kind === 'disease' || kind === 'finding') && OPPOSING_PREFIX.test(text.slice(0, start));
  }

  #isLookAlike(text: string, match: ConceptMatch): boolean {
    const record = this.#vocabulary.record(match.concept);
    return record !== undefined && isLookAlike(text, match, record);
  }

  /** Whether the rival is only its parent, a part of the body, or the target of "BRAF/MEK inhibitor". */
  #saysMore(match: ConceptMatch, rival: ConceptMatch): boolean {
    const record = this.#vocabulary.record(match.concept);
    const rivalKind = this.#vocabulary.record(rival.concept)?.kind;
    if (rivalKind === 'anatomy' || (rivalKind === 'finding' && record?.kind === 'drug')) return true;
    return record?.parents.includes(rival.concept) ?? false;
  }

  #addCoordinated(matches: ConceptMatch[], text: string, tokens: readonly Token[]): void {
    for (const member of matches.flatMap((match) => coordinated(this.#vocabulary, text, tokens, match))) {
      const rivals = matches.filter((match) => overlaps(match, member));
      if (!rivals.every((rival) => contains(member, rival) && this.#saysMore(member, rival))) continue;
      for (const rival of rivals) matches.splice(matches.indexOf(rival), 1);
      matches.push(member);
    }
  }

  #addGuessedDrugs(matches: ConceptMatch[], passage: Passage, expansions: readonly Expansion[]): void {
    this.#drugGuesser ??= new DrugGuesser(this.#vocabulary.lexicon);
    for (const { start, end } of passage.tokens) {
      const guess = this.#drugGuesser.guess(passage.text.slice(start, end));
      const span = { start, end };
      if (!guess || [...matches, ...expansions].some((taken) => overlaps(taken, span))) continue;
      if (!guess.needsContext || inDrugContext(passage, span))
        matches.push({ concept: guess.concept, ...span });
    }
  }
}
