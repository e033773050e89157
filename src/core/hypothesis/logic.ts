import type { Logic } from './types.ts';

/** Null is unknown. */
export type Truth = boolean | null;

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
  if (logic.hasExamples && values[0] === false) return false;
  return values.includes(null) ? null : !decisive;
}
