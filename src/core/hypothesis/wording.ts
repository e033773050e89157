import rules from '../../../resources/rules/hypothesis-wording.json' with { type: 'json' };
import type { Span } from '../text/types.ts';
import { stemsIn } from '../text/words.ts';

const { denials, asides, filler, remarks, circumstances, ...sources } = rules;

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
  return (text) =>
    patterns
      .flatMap((pattern) => [...text.matchAll(pattern)])
      .map(({ 0: words, index }) => ({ start: index, end: index + words.length }));
}

/** What is named here is not asked of the patient: "not amenable to surgery", "that could interfere with an MRI". */
export const remarksIn = spanFinder(remarks);

/** Where and how a value was taken: "on the latest lipid panel". */
export const circumstancesIn = spanFinder(circumstances);

const rewritings = (pairs: string[][], flags: string) =>
  pairs.map(([source, replacement]) => [new RegExp(source!, flags), replacement!] as const);
const DENIALS = rewritings(denials, 'i');
const ASIDES = rewritings(asides, 'gi');

/** Protocols add words that ask for nothing more: "at any dose", "according to the GOLD criteria". */
export const withoutAsides = (text: string): string =>
  ASIDES.reduce((rest, aside) => rest.replace(...aside), text.trim().replace(/\s+/g, ' '));

/** "No antibiotics for 2 weeks" denies any within that time, not a course of that length. */
const withAbsenceAsWindow = (statement: string): string =>
  WORDING.keptUp.test(statement.replace(/\bthe last\b/gi, ''))
    ? statement
    : statement.replace(WORDING.absentFor, 'within ');

/**
 * "No prior chemotherapy" is searched as "prior chemotherapy", and its labels are swapped at the end,
 * so that no later stage has to handle a double negative.
 */
export function affirmativeForm(text: string): { statement: string; negated: boolean } {
  const denial = DENIALS.find(([pattern]) => pattern.test(text));
  const statement = denial && text.replace(...denial);
  return statement &&
    !WORDING.secondClause.test(
      statement.slice(0, WORDING.allowance.exec(statement)?.index).replace(/[;.] $/, ''),
    )
    ? { statement: withAbsenceAsWindow(statement[0]!.toUpperCase() + statement.slice(1)), negated: true }
    : { statement: text, negated: false };
}
