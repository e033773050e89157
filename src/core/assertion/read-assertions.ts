import type { SectionKind, Span } from '../text/types.ts';
import { contains, overlaps } from '../text/words.ts';
import { markedTokens, type MarkedToken } from './clauses.ts';
import { findCues } from './cues.ts';
import { findExperiencers } from './relatives.ts';
import { sectionCue } from './section-assertion.ts';
import { refineCues } from './term-cues.ts';
import type { Range } from './tokens.ts';
import type { Assertion, AssertionReader, Modifier, Term } from './types.ts';

interface Influence {
  modifier: Modifier;
  wording: string;
  cue: Span;
  governed: Span[];
}

/** A cue without the punctuation that only anchored it: "No", not ": No". */
function cueSpan(tokens: MarkedToken[], { from, to }: Range): Span {
  const all = tokens.slice(from, to);
  const start = (all.find(({ isWord }) => isWord) ?? all[0])?.start ?? 0;
  return { start, end: all.at(-1)?.end ?? start };
}

/**
 * Reads a sentence, a hypothesis or a criterion once, and then answers for any span of it. A span that
 * holds a cue itself ("no acute distress", "non-tender") is not modified by that cue. Given the sentence's
 * terms in order, it also reads the cues that hold only for a drug, a procedure or a disease.
 */
export function readAssertions(
  text: string,
  sectionKind: SectionKind = 'other',
  terms: readonly Term[] = [],
): AssertionReader {
  const tokens = markedTokens(text, terms);
  const wordsAt = (scope: number[]): Span[] =>
    scope.flatMap((index) => (tokens[index]?.isWord ? tokens[index] : []));
  const influenceOf = (modifier: Modifier, cue: Span, scope: number[]): Influence => ({
    modifier,
    wording: text.slice(cue.start, cue.end).replace(/\s+/g, ' '),
    cue,
    governed: wordsAt(scope),
  });

  // Weakest first: the section, then cues in order so that the nearest is quoted, then named people.
  const influences: Influence[] = [];
  const section = sectionCue(text, tokens, sectionKind);
  const people = findExperiencers(tokens);
  if (section)
    influences.push({
      ...influenceOf(section.modifier, section.label, section.scope),
      wording: section.wording,
    });
  for (const cue of refineCues(text, tokens, findCues(tokens), terms, sectionKind))
    influences.push(influenceOf(cue.modifier, cueSpan(tokens, cue), cue.scope));
  for (const { relatives, scope } of people) {
    const named = { start: relatives[0]?.span.start ?? 0, end: relatives.at(-1)?.span.end ?? 0 };
    influences.push(influenceOf('otherPerson', named, scope));
  }

  return (span) => {
    const assertion: Assertion = {};
    for (const { modifier, wording, cue, governed } of influences) {
      const ownCue = cue.start < cue.end && contains(span, cue);
      if (!ownCue && governed.some((word) => overlaps(word, span))) assertion[modifier] = wording;
    }
    return assertion;
  };
}
