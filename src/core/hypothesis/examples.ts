import type { Terminology } from '../terminology/types.ts';
import { conceptsOf } from './condition-kinds.ts';
import type { Condition, Logic } from './types.ts';

const OPENS = /^,? \(?(?:including|such as|e\.?g|for example)\b/i;

/**
 * Marks "X, including A, B or C", so that a denial of X denies an example that the terminology does not put under it.
 * Most must be known kinds of X, since protocols also write "including" for "and also".
 */
export function withExamplesMarked(
  logic: Logic,
  statement: string,
  conditions: readonly Condition[],
  terminology: Terminology,
): Logic {
  const [general, ...rest] = conditions;
  if (typeof logic === 'number' || logic.operator !== 'any' || general?.kind !== 'concept') return logic;
  const list = statement.slice(general.end, rest.at(-1)!.end);
  if (
    logic.parts.length < conditions.length ||
    !OPENS.test(list) ||
    /[;)]|\bor\b.*(?:,|\bor\b)|\bor (?:an?y?|other|history|prior|current|known)\b/i.test(list)
  )
    return logic;
  const examples = conceptsOf(rest.filter(({ negated }) => !negated)).filter(
    ({ kind }) => kind === general.concept.kind,
  );
  const known = examples.filter(({ id }) => terminology.ancestors(id).has(general.concept.id));
  return examples.length === rest.length && known.length < rest.length && known.length * 2 > rest.length
    ? { ...logic, hasExamples: true }
    : logic;
}
