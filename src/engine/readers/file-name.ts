import { parse } from 'node:path';
import { isDay } from '../../core/time/days.ts';
import type { Day } from '../../core/time/types.ts';
import { Unreadable } from './input/problems.ts';
import type { ReadOptions } from './types.ts';

const YEAR_FIRST = /^((?:19|20)\d\d)(?:[-_. ](\d\d?)[-_. ](\d\d?)|([01]\d)([0-3]\d))(?!\d)/;
const YEAR_LAST = /^(\d\d?)[-_. ](\d\d?)[-_. ]((?:19|20)\d\d)(?!\d)/;

export const startsWithDate = (name: string): boolean => YEAR_FIRST.test(name) || YEAR_LAST.test(name);

function dayOf(year: string, month: string, date: string): Day[] {
  const written = `${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
  return isDay(written) ? [written] : [];
}

function possibleDays(match: RegExpExecArray, order: ReadOptions['dateOrder']): Day[] {
  const [first, second, third] = match.slice(1).filter(Boolean) as [string, string, string];
  if (first.length === 4) return dayOf(first, second, third);
  const dayFirst = order === 'mdy' ? [] : dayOf(third, second, first);
  const monthFirst = order === 'dmy' ? [] : dayOf(third, first, second);
  return [...new Set([...dayFirst, ...monthFirst])];
}

/** Reads `<date>_<type>.<extension>`. A name that starts with no date gives neither. */
export function readFileName(name: string, order?: ReadOptions['dateOrder']): { date?: Day; type?: string } {
  const stem = parse(name).name;
  const match = YEAR_FIRST.exec(stem) ?? YEAR_LAST.exec(stem);
  if (!match) return {};
  const [date, other] = possibleDays(match, order);
  if (!date) throw new Unreadable(`"${match[0]}" in its name is not a real date.`);
  if (other) {
    throw new Unreadable(
      `"${match[0]}" in its name could be ${date} or ${other}. Say whether the day or the month comes first (--date-order).`,
      'dateOrder',
    );
  }
  return {
    date,
    type:
      stem
        .slice(match[0].length)
        .replace(/[-_\s]+/g, ' ')
        .trim() || undefined,
  };
}
