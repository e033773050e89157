import rules from '../../../resources/rules/hypothesis-wording.json' with { type: 'json' };
import { spanOf } from '../quantities/scan.ts';
import type { Span } from '../text/types.ts';
import { stemsIn } from '../text/words.ts';

const { denials, asides, filler, remarks, circumstances, idle, opposites, events, ...sources } = rules;

export const WORDING = Object.fromEntries(
  Object.entries(sources).map(([name, source]) => [name, new RegExp(source, 'i')]),
) as Record<keyof typeof sources, RegExp>;

const PAIRED_WORDS = new RegExp(WORDING.pairedWords, 'gi');

/** Blanks the "or" that offers no choice of conditions: "during or after chemotherapy". */
export const withoutPairs = (text: string): string =>
  text.replace(PAIRED_WORDS, (pair) => ' '.repeat(pair.length));

/** "Current or prior use" is not about now. */
export const asksNow = (text: string): boolean => WORDING.current.test(text) && !WORDING.nowOrEver.test(text);

export const FILLER = stemsIn(filler);

function spanFinder(sources: readonly string[]): (text: string) => Span[] {
  const patterns = sources.map((source) => new RegExp(source, 'gi'));
  return (text) => patterns.flatMap((pattern) => [...text.matchAll(pattern)]).map(spanOf);
}

/** What is named here is not asked of the patient: "not amenable to surgery", "that could interfere with an MRI". */
export const remarksIn = spanFinder(remarks);

/** Where and how a value was taken: "on the latest lipid panel". */
export const circumstancesIn = spanFinder(circumstances);

/** Words that ask for nothing, but only in their phrase: "on Day 1", "a positive test for". */
export const idleIn = spanFinder(idle);

const rewritings = (pairs: string[][], flags: string) =>
  pairs.map(([source, replacement]) => [new RegExp(source!, flags), replacement!] as const);
export const DENIALS = rewritings(denials, 'i');
export const ASIDES = rewritings(asides, 'gi');

export const OPPOSITES = new Set(opposites);

/** What may befall a disease or a treatment, each with the words by which a note would tell of it. */
export const EVENTS = events.map(([names, signs]) => ({ names: names!, signs: new RegExp(signs!, 'i') }));
