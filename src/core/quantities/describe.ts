import { exactValue } from './intervals.ts';
import { MEASURES } from './measures.ts';
import { formatNumber } from './numbers.ts';
import type { Interval } from './types.ts';
import { isMultiple } from './units.ts';

function describeStage(value: number): string {
  return `${Math.floor(value)}${['', 'A', 'B', 'C', 'D'][Math.round((value % 1) * 10)] ?? ''}`;
}

function describeUnit(unit: string | null): string {
  if (!unit || unit === 'L/L') return '';
  if (isMultiple(unit) || unit.startsWith('10^')) return ` × ${unit}`;
  return ` ${unit.replace(/^(?:year|month|week|day|hour|pack-year|cigarette|pack|drink)\b/, '$&s')}`;
}

/** "7–10.5 %", "≥ 18 years", "3B". */
export function describeInterval(interval: Interval, unit: string | null, measure: string | null): string {
  if (unit === 'normal') return 'normal';
  const format = MEASURES[measure ?? '']?.substages ? describeStage : formatNumber;
  const { low, high } = interval;
  const ends = [low, high].flatMap((bound) => (bound ? format(bound.value) : []));
  const bounds = [
    low && `${low.inclusive ? '≥' : '>'} ${ends[0]}`,
    high && `${high.inclusive ? '≤' : '<'} ${ends.at(-1)}`,
  ];
  const isClosed = (low?.inclusive && high?.inclusive) || exactValue(interval) !== undefined;
  return (
    (isClosed ? [...new Set(ends)].join('–') : bounds.filter(Boolean).join(' and ')) + describeUnit(unit)
  );
}
