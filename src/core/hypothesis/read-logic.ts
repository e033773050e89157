import { spanOf } from '../quantities/scan.ts';
import type { Terminology } from '../terminology/types.ts';
import { blanked, contains } from '../text/words.ts';
import { bracketLink, isOwnItem } from './brackets.ts';
import type { Clause } from './clauses.ts';
import { isTreatment } from './condition-kinds.ts';
import { withExamplesMarked } from './examples.ts';
import { gapBetween, type Link } from './gaps.ts';
import { alternativeStart, closesList, opensList, sharingDose } from './list-scope.ts';
import type { Condition, Logic } from './types.ts';
import { withoutPairs, WORDING } from './wording.ts';

/** A comma means what the word that ends its list means. Examples, however joined, are alternatives. */
function readLinks(statement: string, conditions: readonly Condition[]): Link[] {
  const gaps = conditions.slice(1).map((next, i) => {
    const last = conditions[i]!;
    if (next.kind === 'value' && next.start === last.start) return next.constraint.needs ?? 'all';
    // Names that share a threshold overlap: "ALT or AST > 3 × ULN".
    const between = statement.slice(next.start < last.end ? last.start : last.end, next.start);
    return gapBetween(last, next, next.start < last.end ? between.replace(/\(.*\)|[()]/g, '') : between);
  });
  const opening = statement.slice(0, conditions[0]!.start);
  let amongExamples =
    /\b(?:(?:any|one|either|more) of|such as|including|e\.?g)\b|\([^)]*$|\b(?:drugs|medications) for +:/i.test(
      opening,
    );
  // The list may end in an item that was not read.
  const tail = withoutPairs(statement.slice(conditions.at(-1)!.end));
  // "Two lines of therapy, including A and B" gives no examples.
  const asksAll =
    WORDING.allIncluded.test(statement) && !/\bor\b(?! more)/i.test(statement.slice(opening.length));
  return gaps.map((gap, i) => {
    const [left, right] = [conditions[i]!, conditions[i + 1]!];
    if (asksAll && gap !== 'phrase') return 'all';
    if (gap === 'choice' || gap === 'cause') {
      amongExamples = true;
      return gap === 'cause' ? 'phrase' : 'all';
    }
    if (gap === 'example') amongExamples = right.kind === 'concept';
    let link: Link | undefined;
    if (gap === 'example' || (amongExamples && gap !== 'phrase' && right.kind === 'concept')) link = 'any';
    else if (gap !== 'comma') link = gap;
    else if (left.kind !== 'sex') link = gaps.slice(i).find((later) => later === 'any' || later === 'all');
    const endsInOr = (right.kind === 'concept' ? /^[^;.()]*\bor\b/i : /^[^;.()]*, or\b/i).test(tail);
    if (left.kind === 'concept' && (amongExamples || endsInOr)) link ??= 'any';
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

function joined(operator: Link, parts: readonly Logic[]): Logic {
  const flat = parts.flatMap((part) =>
    typeof part !== 'number' && part.operator === operator ? part.parts : part,
  );
  return flat.length === 1 ? flat[0]! : { operator, parts: flat };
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
  return joined(operator, groups);
}

function readList(
  statement: string,
  conditions: readonly Condition[],
  parts: readonly Logic[],
  terminology: Terminology,
): Logic {
  const links = readLinks(statement, conditions);
  const shared = sharingDose(statement, conditions, links, terminology);
  if (shared) {
    const [from, dose] = shared;
    const drugs = { ...conditions[from]!, end: conditions[dose - 1]!.end };
    return readList(
      statement,
      conditions.toSpliced(from, dose - from, drugs),
      parts.toSpliced(from, dose - from, joined('any', parts.slice(from, dose))),
      terminology,
    );
  }
  // "A or B on more than 4 days a month" sets that rate for both.
  const last = conditions.at(-1)!;
  if (
    links.at(-1) === 'phrase' &&
    last.kind === 'value' &&
    /^(?:day|hour)s?\//.test(last.constraint.unit ?? '')
  )
    return joined('phrase', [
      readList(statement, conditions.slice(0, -1), parts.slice(0, -1), terminology),
      parts.at(-1)!,
    ]);
  const apart = alternativeStart(conditions, links);
  if (apart > 0)
    return joined('any', [
      readList(statement, conditions.slice(0, apart), parts.slice(0, apart), terminology),
      readList(statement, conditions.slice(apart), parts.slice(apart), terminology),
    ]);
  // A phrase at either end may govern the whole list. Others stay in their limb.
  const phrases = links.filter((link) => link === 'phrase').length;
  const governs =
    phrases === 1 &&
    ((links[0] === 'phrase' && opensList(statement, conditions)) ||
      (links.at(-1) === 'phrase' && closesList(statement, conditions)));
  return group(parts, links, governs ? ['all', 'phrase', 'any'] : ['all', 'any', 'phrase']);
}

/** A bracket belongs to the condition before it. */
function readClause(
  statement: string,
  conditions: readonly Condition[],
  first: number,
  terminology: Terminology,
): Logic {
  const indexOf = (condition: Condition) => first + conditions.indexOf(condition);
  const brackets = [...statement.matchAll(/\((?:[^()]|\([^()]*\))*\)/g)]
    .map(spanOf)
    .filter((bracket) => bracket.start >= conditions[0]!.end)
    .map((bracket) => ({ ...bracket, inner: conditions.filter((one) => contains(bracket, one)) }));
  const heads = conditions.filter((one) => !brackets.some(({ inner }) => inner.includes(one)));
  const items = heads.flatMap((head) => {
    const own = [{ condition: head, part: indexOf(head) as Logic }];
    for (const { start, end, inner } of brackets) {
      if (!inner.length || heads.findLast((other) => other.start < start) !== head) continue;
      const [between, lead] = [statement.slice(head.end, start), statement.slice(start + 1, inner[0]!.start)];
      const part = readList(statement, inner, inner.map(indexOf), terminology);
      if (isOwnItem(head, between, inner, terminology))
        own.push({ condition: { ...inner[0]!, start, end }, part });
      else {
        const [link, sofar] = [bracketLink(head, between, lead, inner, terminology), own[0]!.part];
        // "Two mild attacks (on steroids) or one severe attack (requiring admission)".
        const isOtherWay =
          link === 'phrase' &&
          typeof sofar !== 'number' &&
          sofar.operator === link &&
          /\),? or [^()]*$/i.test(between);
        own[0]!.part = isOtherWay
          ? joined(link, [sofar.parts[0]!, joined('any', [joined(link, sofar.parts.slice(1)), part])])
          : joined(link, [sofar, part]);
      }
    }
    return own;
  });
  return readList(
    brackets.reduce(blanked, statement),
    items.map(({ condition }) => condition),
    items.map(({ part }) => part),
    terminology,
  );
}

/** Reads the words between the conditions, which are in text order. */
export function readLogic(
  statement: string,
  conditions: readonly Condition[],
  clauses: readonly Clause[],
  terminology: Terminology,
): Logic {
  if (!conditions.length) return { operator: 'phrase', parts: [] };
  const offersChoice = WORDING.oneOfFollowing.test(statement.slice(0, conditions[0]!.start));
  // "Without A, or B" denies both, so there the comma parts nothing.
  const breaks = clauses.filter(({ alternative, start }) =>
    alternative ? !conditions.some(({ negated }) => negated) : offersChoice && statement[start - 2] === ';',
  );
  const alternatives = [
    ...Map.groupBy(conditions, ({ start }) => breaks.findLast((clause) => clause.start <= start)).values(),
  ].map((own) => readClause(statement, own, conditions.indexOf(own[0]!), terminology));
  return withExamplesMarked(joined('any', alternatives), statement, conditions, terminology);
}

/** "No hepatitis B and HIV" denies each of them, so what it denies is that there is any. */
export function eachDenied(logic: Logic, statement: string, conditions: readonly Condition[]): Logic {
  const kinds = new Set(
    conditions.map((one) => (one.kind === 'concept' && !one.negated ? isTreatment(one) : null)),
  );
  const isList =
    kinds.size === 1 && !kinds.has(null) && !WORDING.together.test(statement) && !/\. /.test(statement);
  return isList && typeof logic !== 'number' && logic.operator === 'all' ? joined('any', logic.parts) : logic;
}
