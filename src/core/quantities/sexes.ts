import { before, matchAt, pattern } from './scan.ts';
import type { Constraint } from './types.ts';

const SEX = String.raw`\b(?:(?:wo)?m[ae]n|(?:fe)?males?)\b(?: (?:patient|participant|subject)s?)?`;
const FOR_SEX = String.raw`\s?[([]?(?:(?:in|for|if) )?${SEX}[)\]]?`;
const SEX_AFTER = pattern('y')`${FOR_SEX}`;
const SEX_BEFORE = pattern('')`${SEX}[\s:,]*$`;
const ANY_SEX = pattern('g')`${SEX}`;
const JOINT = String.raw`[\s,;/(]{0,3}(?:(?:or|and)\s)?`;

/** From the end of one sex's threshold to the start of the other's. */
export const OTHER_SEX = pattern(
  'y',
)`${FOR_SEX}${JOINT}(?=[^a-z]|\w+ than|at |below |above |under |over )|${JOINT}(?:(?:in|for) )?${SEX}[\s:,]*|${JOINT}(?=[<>≤≥][^<>≤≥,;()]{1,16}${FOR_SEX})`;

const sexOf = (words: string): 'female' | 'male' => (/wom|fem/i.test(words) ? 'female' : 'male');

function pair(text: string, first: Constraint, second: Constraint): Constraint[] | null {
  const [afterFirst, afterSecond] = [first, second].map(({ end }) => matchAt(SEX_AFTER, text, end)?.[0]);
  const leading = afterSecond ? undefined : SEX_BEFORE.exec(before(text, second.start, 30))?.[0];
  const words = afterSecond ?? leading;
  if (!words || (afterFirst && afterSecond && sexOf(afterFirst) === sexOf(afterSecond))) return null;
  const sex = sexOf(words);
  const other = sex === 'female' ? 'male' : 'female';
  if (!leading) {
    return [
      { ...first, sex: other, end: first.end + (afterFirst?.length ?? 0) },
      { ...second, sex, end: second.end + words.length },
    ];
  }
  const from = Math.max(0, first.start - 30);
  const word = [...text.slice(from, first.end).matchAll(ANY_SEX)].at(-1);
  if (!word || sexOf(word[0]) === sex) return null;
  return [
    { ...first, sex: other, start: Math.min(first.start, from + word.index) },
    { ...second, sex, start: second.start - leading.length },
  ];
}

/** Marks two thresholds of one measure as each sex's own. In "> 450 (> 470 in women)" the first is for men. */
export function withSexes(text: string, constraints: readonly Constraint[]): Constraint[] {
  const marked = [...constraints];
  for (const [place, first] of marked.entries()) {
    const second = marked[place + 1];
    if (!second || first.sex || first.measure !== second.measure || second.start - first.end > 40) continue;
    marked.splice(place, 2, ...(pair(text, first, second) ?? [first, second]));
  }
  return marked;
}
