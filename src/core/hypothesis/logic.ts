import { overlaps, type Word } from '../text/words.ts';
import type { Clause } from './clauses.ts';
import type { Condition, Hypothesis, Logic } from './types.ts';
import { WORDING } from './wording.ts';

type Link = 'all' | 'any' | 'phrase';
type Gap = Link | 'comma' | 'example';

/** Null is unknown. */
export type Truth = boolean | null;

const PAIRED_WORDS = new RegExp(WORDING.pairedWords, 'gi');

function readGap(between: string): Gap {
  // The "or" of "progression during or after chemotherapy" offers no choice of conditions.
  const gap = between.replace(PAIRED_WORDS, ' ');
  if (/\bn?or\b|^\s*\/\s*$/i.test(gap)) return 'any';
  if (WORDING.example.test(gap)) return 'example';
  if (/\b(?:and|plus|but|without|as well as)\b|&|\. /i.test(gap)) return 'all';
  return /[,;]/.test(gap) ? 'comma' : 'phrase';
}

/** A comma means what the word that ends its list means. Examples, however joined, are alternatives. */
function readLinks(statement: string, conditions: readonly Condition[]): Link[] {
  const gaps = conditions.slice(1).map((next, i) => {
    const last = conditions[i]!;
    if (next.kind === 'value' && next.start === last.start) return next.constraint.needs ?? 'all';
    // Names that share a threshold overlap: "ALT or AST > 3 × ULN".
    const between = statement.slice(next.start < last.end ? last.start : last.end, next.start);
    return readGap(next.start < last.end ? between.replace(/\(.*\)|[()]/g, '') : between);
  });
  const opening = statement.slice(0, conditions[0]!.start);
  let amongExamples = /\b(?:(?:any|one|either|more) of|such as|including|e\.?g)\b|\([^)]*$/i.test(opening);
  return gaps.map((gap, i) => {
    const [left, right] = [conditions[i]!, conditions[i + 1]!];
    if (gap === 'example') amongExamples = right.kind === 'concept';
    let link: Link | undefined;
    if (gap === 'example' || (amongExamples && gap !== 'phrase' && right.kind === 'concept')) link = 'any';
    else if (gap !== 'comma') link = gap;
    else if (left.kind !== 'sex') link = gaps.slice(i).find((later) => later === 'any' || later === 'all');
    // A bare list of three diagnoses or more offers a choice.
    link ??=
      gaps.filter((other) => other === 'comma').length > 1 &&
      left.kind === 'concept' &&
      right.kind === 'concept'
        ? 'any'
        : 'all';
    // "without A or B" is "not A and not B".
    return link === 'any' && left.negated && right.negated ? 'all' : link;
  });
}

function group(parts: readonly Logic[], links: readonly Link[], [operator, ...tighter]: Link[]): Logic {
  if (!operator || parts.length === 1) return parts[0]!;
  const groups: Logic[] = [];
  let from = 0;
  for (let to = 1; to <= parts.length; to++) {
    if (to < parts.length && links[to - 1] !== operator) continue;
    groups.push(group(parts.slice(from, to), links.slice(from, to - 1), tighter));
    from = to;
  }
  return groups.length === 1 ? groups[0]! : { operator, parts: groups };
}

function readClause(statement: string, conditions: readonly Condition[], first: number): Logic {
  const links = readLinks(statement, conditions);
  // In "admitted for A, B or C" the opening phrase governs the whole list. Later ones stay in their limb.
  // So does the closing clause of "A or B that required steroids".
  const closes = /\b(?:that|which|requiring)\b/i.test(
    statement.slice(conditions.at(-2)?.end, conditions.at(-1)!.start),
  );
  const phrases = links.filter((link) => link === 'phrase').length;
  const governs = phrases === 1 && (links[0] === 'phrase' || (closes && links.at(-1) === 'phrase'));
  const order: Link[] = governs ? ['all', 'phrase', 'any'] : ['all', 'any', 'phrase'];
  return group(
    conditions.map((_, i) => first + i),
    links,
    order,
  );
}

/** Reads the words between the conditions, which are in text order. */
export function readLogic(
  statement: string,
  conditions: readonly Condition[],
  clauses: readonly Clause[],
): Logic {
  if (!conditions.length) return { operator: 'phrase', parts: [] };
  // "Without A, or B" denies both, so there the comma parts nothing.
  const breaks = conditions.some(({ negated }) => negated)
    ? []
    : clauses.filter(({ alternative }) => alternative);
  const alternatives = [
    ...Map.groupBy(conditions, ({ start }) => breaks.findLast((clause) => clause.start <= start)).values(),
  ].map((own) => readClause(statement, own, conditions.indexOf(own[0]!)));
  const parts = alternatives.flatMap((part) =>
    typeof part !== 'number' && part.operator === 'any' ? part.parts : part,
  );
  return alternatives.length === 1 ? alternatives[0]! : { operator: 'any', parts };
}

/** Kleene's three-valued logic. `truthOf` is told whether a condition is only part of a phrase. */
export function evaluateLogic(
  logic: Logic,
  truthOf: (condition: number, inPhrase: boolean) => Truth,
  inPhrase = false,
): Truth {
  if (typeof logic === 'number') return truthOf(logic, inPhrase);
  const values = logic.parts.map((part) =>
    evaluateLogic(part, truthOf, inPhrase || logic.operator === 'phrase'),
  );
  const decisive = logic.operator === 'any';
  if (values.includes(decisive)) return decisive;
  return values.includes(null) ? null : !decisive;
}

export function unreadAlternativeIn(
  statement: string,
  conditions: readonly Condition[],
  unread: readonly Word[],
): Word[] {
  const plain = statement.replace(PAIRED_WORDS, (pair) => ' '.repeat(pair.length));
  return [...plain.matchAll(/\bor\b(?:(?!\bor\b)[^,;.])*/gi)].flatMap(({ 0: text, index: start }) => {
    const span = { start, end: start + text.length };
    return conditions.some((condition) => overlaps(condition, span))
      ? []
      : unread.filter((word) => overlaps(word, span));
  });
}

const conditionsIn = (logic: Logic): number[] =>
  typeof logic === 'number' ? [logic] : logic.parts.flatMap(conditionsIn);

/** One of the alternatives of "A, B or C". */
export interface Limb {
  logic: Logic;
  conditions: number[];
  /** Its own words, from separator to separator. */
  text: string;
}

export function limbsOf({ logic, conditions, statement }: Hypothesis): Limb[] {
  if (typeof logic === 'number' || logic.operator !== 'any') return [];
  const separator = /[,;:.()]|\b(?:or|such as|including)\b/i;
  return logic.parts.map((part) => {
    const own = conditionsIn(part);
    const [{ start }, { end }] = [conditions[own[0]!]!, conditions[own.at(-1)!]!];
    const lead = statement.slice(0, start).split(separator).at(-1)!;
    const tail = statement.slice(end).split(separator)[0]!;
    return { logic: part, conditions: own, text: (lead + statement.slice(start, end) + tail).trim() };
  });
}

export const isDrug = (condition: Condition): boolean =>
  condition.kind === 'concept' && condition.concept.kind === 'drug';

/** A threshold, which only a value can settle. */
export function needsValue(index: number, { conditions, statement }: Hypothesis): boolean {
  const condition = conditions[index]!;
  if (condition.kind !== 'value') return false;
  const { measure, unit } = condition.constraint;
  return (
    (measure !== null || Boolean(unit?.startsWith('mg'))) &&
    /\d/.test(statement.slice(condition.start, condition.end))
  );
}
