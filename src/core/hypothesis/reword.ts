// From a criterion as written to its statement. The cross-encoder reads the result, so it stays natural English.
import { readConstraints } from '../quantities/read-constraints.ts';
import type { Terminology } from '../terminology/types.ts';
import { withEitherResult } from './known-status.ts';
import { withoutOpposites } from './opposites.ts';
import { withTargetsNamed } from './targets.ts';
import { ASIDES, DENIALS, WORDING } from './wording.ts';

const ACRONYM = / ?[([](?=[^)\]]*[A-Z][^)\]]*[A-Z\d])[\w/-]{2,9}[)\]]/g;

/** An acronym in brackets would cut in two the name that it stands for. It stays where that name is not known. */
function withoutAcronyms(text: string, terminology: Terminology): string {
  return text.replace(ACRONYM, (acronym, at: number) => {
    const [lead, rest] = [text.slice(0, at), text.slice(at + acronym.length)];
    const without = lead + rest;
    const named = [...terminology.match(without), ...readConstraints(without)];
    return named.some(({ start, end }) => start < at && at <= end) ? '' : acronym;
  });
}

const GENE = String.raw`[A-Z]{2}[A-Z\d]+(?:/\d)?`;
const MUTATION_IN = new RegExp(
  String.raw`\b(?:[Mm]utation|(?<=(?:[Pp]athogenic|[Dd]eleterious|[Gg]ermline) )variant)s? (?:in|of) (?:the )?(${GENE}(?:(?:,? or |, )${GENE})*)(?: genes?)?(?=[;.]|$| \(| (?:on|by)\b)`,
  'g',
);

/** "A mutation in KRAS or BRAF" is not just any mutation, nor any mention of the gene. */
const withGenesFirst = (text: string): string => text.replace(MUTATION_IN, '$1 mutation');

/** Protocols add words that ask for nothing more: "at any dose", "according to the GOLD criteria". */
const withoutAsides = (text: string): string =>
  ASIDES.reduce((rest, aside) => rest.replace(...aside), withoutOpposites(text.trim().replace(/\s+/g, ' ')));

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

export const plainForm = (text: string, terminology: Terminology): string =>
  withEitherResult(
    withoutAsides(withoutAcronyms(withTargetsNamed(withGenesFirst(text), terminology), terminology)),
    terminology,
  );
