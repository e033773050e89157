import type { Amount } from './amounts.ts';
import { exactValue } from './intervals.ts';
import { DIGITS, parseNumber } from './numbers.ts';
import { after, before, matchAt, pattern } from './scan.ts';
import { isMultiple } from './units.ts';

// These words bound a criterion's number, but not a note's: "creatinine up to 2.1" is a result.
const AT_MOST = /\b(?:up ?to|through|birth to|maximum\b[^,;\d]{0,25}) (?:(?:the )?age (?:of )?)?$/i;
const AT_LEAST = /\bminimum\b[^,;\d]{0,25}$/i;
const BOUND_AFTER = pattern(
  'y',
)`,? (?:or|and) (?:(?<up>greater|more|higher|above|over)|less|lower|below|under)\b(?! than|\s?\d)|
  \s(?:(?<least>minimum)|maximum)\b(?! \w)`;

function opened(amount: Amount, upwards: boolean): Amount {
  const { low, high } = amount.interval;
  return { ...amount, interval: upwards ? { low } : { high } };
}

/** "37 weeks of gestation or more", where `amount.end` is past the name. */
export function withBoundAfter(text: string, amount: Amount): Amount {
  const match = exactValue(amount.interval) !== undefined && matchAt(BOUND_AFTER, text, amount.end);
  if (!match) return amount;
  return opened({ ...amount, end: BOUND_AFTER.lastIndex }, Boolean(match.groups?.up ?? match.groups?.least));
}

/** "Up to 35", "within 1.5 × ULN", "a minimum score of 15". */
export function withWordedBound(text: string, amount: Amount): Amount {
  if (exactValue(amount.interval) === undefined) return amount;
  const lead = before(text, amount.start, 40);
  const most = AT_MOST.exec(lead) ?? (isMultiple(amount.unit) ? /\bwithin $/i.exec(lead) : null);
  if (most) return opened(amount, false);
  return AT_LEAST.test(lead) ? opened(amount, true) : withBoundAfter(text, amount);
}

const CHAIN = pattern('')`(?<![\w.])(?<value>${DIGITS})\s?(?:[a-zµ%][\w/%²]{0,12}\s?)?(?<sign>≤|<=?)\s?$`;

/** Whether a lower bound stands between `from` and the name at `position`. */
export function opensChain(text: string, position: number, from: number): boolean {
  const gap = text.slice(from, position);
  return gap.length < 30 && CHAIN.test(gap) && !/[<>≤≥,;]/.test(gap.replace(CHAIN, ''));
}

/** Adds the first half of "18 ≤ BMI < 30" to the threshold that follows the name at `position`. */
export function lowerBoundBefore(text: string, position: number, amount: Amount): Amount {
  const { low, high } = amount.interval;
  const match = !low && CHAIN.exec(before(text, position, 30));
  const value = parseNumber((match && match.groups?.value) || '');
  if (!match || !high || value >= high.value || !/^[≤<]/.test(after(text, amount.start, 1))) return amount;
  const bound = { value, inclusive: match.groups?.sign !== '<' };
  return { ...amount, start: position - match[0].length, interval: { low: bound, high } };
}
