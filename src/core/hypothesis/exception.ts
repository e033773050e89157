import { readConstraints } from '../quantities/read-constraints.ts';
import type { Terminology } from '../terminology/types.ts';
import type { Span } from '../text/types.ts';
import type { Condition, Hypothesis } from './types.ts';
import { WORDING } from './wording.ts';

/** From "except" to the end of its bracket or sentence, or a whole clause that says who is still allowed. */
export function exceptionSpan(statement: string): Span | null {
  const cue = [WORDING.exception.exec(statement), WORDING.allowance.exec(statement)]
    .filter((found) => found !== null)
    .sort((a, b) => a.index - b.index)[0];
  if (!cue) return null;
  const bracketed = /\([^)]*$/.test(statement.slice(0, cue.index));
  const length = statement.slice(cue.index).search(bracketed ? /\)/ : /;|\. /);
  return { start: cue.index, end: length < 0 ? statement.length : cue.index + length };
}

/** An exception names kinds that do not count, or else the dose or the state in which any kind does not. */
export function readException(
  statement: string,
  span: Span | null,
  conditions: readonly Condition[],
  terminology: Terminology,
): Pick<Hypothesis, 'exceptions' | 'proviso'> {
  const text = span ? statement.slice(span.start, span.end).replace(/\.$/, '') : '';
  const limits = readConstraints(text);
  if (limits.length) return { exceptions: [], proviso: { text, limits } };

  const asked = conditions.flatMap((condition) => (condition.kind === 'concept' ? condition.concept.id : []));
  const exceptions = terminology
    .match(text)
    .map(({ concept }) => terminology.concept(concept)!)
    .filter(({ id }) => !asked.some((other) => other === id || terminology.ancestors(other).has(id)));
  const kinds = exceptions.filter(({ id }) => asked.some((other) => terminology.ancestors(id).has(other)));
  return !kinds.length && WORDING.settled.test(text)
    ? { exceptions: [], proviso: { text, limits: [] } }
    : { exceptions, proviso: null };
}
