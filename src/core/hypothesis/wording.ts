import rules from '../../../resources/rules/hypothesis-wording.json' with { type: 'json' };
import { stemsIn } from '../text/words.ts';

const { denials, asides, filler, ...sources } = rules;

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

const rewritings = (pairs: string[][], flags: string) =>
  pairs.map(([source, replacement]) => [new RegExp(source!, flags), replacement!] as const);
const DENIALS = rewritings(denials, 'i');
const ASIDES = rewritings(asides, 'gi');

/** Protocols add words that ask for nothing more: "at any dose", "according to the GOLD criteria". */
export const withoutAsides = (text: string): string =>
  ASIDES.reduce((rest, aside) => rest.replace(...aside), text.trim().replace(/\s+/g, ' '));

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
    ? { statement: statement[0]!.toUpperCase() + statement.slice(1), negated: true }
    : { statement: text, negated: false };
}
