import links from '../../../resources/rules/value-links.json' with { type: 'json' };
import type { Amount } from './amounts.ts';
import { exactValue } from './intervals.ts';
import { MEASURES } from './measures.ts';
import { after, before, pattern } from './scan.ts';

const LINKS = new Set([...links, 'must', 'should', 'category', 'group', 'equal', 'exactly', 'either']);
const NUMBERS_SOMETHING = /(?:\b(?:type|version|visit|day|week|month|item|question)s? |[#[]|\w-)$/i;
const PART_OF_NAME = /^(?:-[a-z]|\.\d| (?:and \d+ )?(?:criteria|classification|guidelines?)\b)/i;
const PERCENTILE = /^(?:st|nd|rd|th)\b|^ ?(?:per)?centile/i;
const OCCASIONS = /^ (?:separate |consecutive |prior )?(?:occasion|visit|measurement|reading|sample)s?\b/i;
const LENGTH_BEFORE = /\b(?:for|within|since|after|past|last) (?:the )?$/i;
const LENGTH_AFTER = pattern('')`^ (?:of (?!age|life)|(?:since|ago|before|prior|after|post)\b)`;

/** Whether a number in a criterion is something else than the threshold of the name that ends `gap` before it. */
export function isStray(text: string, amount: Amount, gap: string, id: string): boolean {
  const lead = before(text, amount.start, 12);
  const tail = after(text, amount.end, 30);
  if (!amount.unit && PERCENTILE.test(tail)) return true;
  if (!amount.unit && OCCASIONS.test(tail)) return true;
  if (id === 'age' && amount.unit && (LENGTH_BEFORE.test(lead) || LENGTH_AFTER.test(tail))) return true;
  if (exactValue(amount.interval) === undefined) return false;
  if (/^one of\b/i.test(after(text, amount.start, 7))) return true;
  if (amount.unit) return false;
  // With no comparator and no unit, only its closeness ties a number to the name: not in "glucose transporter 2".
  const isGlued = /[a-z]$/i.test(lead) && !MEASURES[id]?.score;
  const isFar = (gap.toLowerCase().match(/[a-z]+/g) ?? []).some((word) => !LINKS.has(word));
  const isLabel = NUMBERS_SOMETHING.test(lead) && !(gap === '-' && amount.end - amount.start < 2);
  return isGlued || isFar || isLabel || PART_OF_NAME.test(tail);
}

/**
 * Registries often lose the bar of "≥" or "≤" and print "Age = 18 years", so "=" asks for nothing certain.
 * At the bottom of a scale ("ECOG = 0") it can only mean itself.
 */
export function hasLostComparator(text: string, { start, interval }: Amount, id?: string | null): boolean {
  const value = exactValue(interval);
  const measure = MEASURES[id ?? ''];
  if (value === undefined || (measure?.score && value === measure.plausible[0])) return false;
  return /=\s?$/.test(before(text, start, 2));
}
