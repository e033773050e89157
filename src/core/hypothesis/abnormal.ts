import { compare } from '../quantities/compare.ts';
import { closed } from '../quantities/intervals.ts';
import { baseUnit, MEASURES } from '../quantities/measures.ts';
import type { Condition } from './types.ts';

/** Whether a threshold leaves out the middle of the normal range. Null where the measure has no such range. */
export function asksAbnormal(condition: Condition | undefined): boolean | null {
  if (condition?.kind !== 'value') return null;
  const { constraint } = condition;
  const measure = constraint.measure ?? '';
  const [low, high] = MEASURES[measure]?.reference ?? [];
  if (low === undefined || high === undefined) return null;
  const normal = { start: 0, end: 0, measure, interval: closed((low + high) / 2), unit: baseUnit(measure) };
  const satisfied = compare(constraint, normal)?.satisfied ?? null;
  return satisfied === null ? null : !satisfied;
}
