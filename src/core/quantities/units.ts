import rules from '../../../resources/rules/units.json' with { type: 'json' };
import { matchAt, pattern } from './scan.ts';

const ATOMS = new Map(rules.atoms.map((atom) => [atom.symbol, atom]));
const SYMBOLS = new Map([
  ...rules.atoms.flatMap(({ symbol, spellings }) => spellings.map((spelling) => [spelling, symbol] as const)),
  ...Object.entries(rules.compounds),
]);
const SPELLING = [...SYMBOLS.keys()]
  .sort((a, b) => b.length - a.length)
  .map((spelling) => spelling.replace(/[.^]/g, '\\$&'))
  .join('|');

const ATOM = pattern('y')`(?:${SPELLING})(?![a-z]|(?<=[a-z])\d|-[a-z]{3}(?<!old))`;
const POWER = pattern(
  'y',
)`(?:[x×*]\s?)?10(?:\s?(?:\^|\*\*?|e|\()\s?|(?=(?:3|6|9|12)\s?/)|(?=[³⁶⁹]))(3|6|9|12|³|⁶|⁹)\)?(?:\s?cells)?`;
const PER = /\s?[/⁄]\s?|\s?(?:per|an?|each|every)\s/iy;
const RATE = /\s(?:(daily|nightly)|(week|month)ly)\b/iy;
const MULTIPLE = pattern(
  'y',
)`(?:(?:[x×*]|times|-?fold)\s?)?(?:(?:of|above|over|(?:higher|greater) than|the|institutional|institution's|laboratory|local)\s){0,3}\(?
  (?:(?<upper>i?uln|unl|upper (?:normal )?limits?(?: of(?: the)? (?:normal|reference)(?: range)?)?|upper normal|(?<=(?:[x×]|times)\s?(?:the )?)normal)|lln|lower (?:normal )?limits?(?: of(?: the)? normal(?: range)?)?)
  \b(?:\s?\([ul]ln\))?`;

/** The unit of an age at which an illness began. */
export const AT_ONSET = 'year at onset';

export const isMultiple = (unit: string | null): boolean => unit === 'ULN' || unit === 'LLN';

function readAtom(text: string, position: number): { symbol: string; end: number } | null {
  const power = matchAt(POWER, text, position);
  if (power) return { symbol: `10^${power[1]?.normalize('NFKC')}`, end: POWER.lastIndex };
  const atom = matchAt(ATOM, text, position);
  if (!atom) return null;
  return {
    symbol: atom[0] === 'mM' ? 'mmol/L' : (SYMBOLS.get(atom[0].toLowerCase()) ?? ''),
    end: ATOM.lastIndex,
  };
}

/** The unit that starts exactly here, in one spelling: "cells per microliter" and "/mm3" are both "/µL". */
export function readUnit(text: string, position: number): { unit: string; end: number } | null {
  const multiple = matchAt(MULTIPLE, text, position);
  // In "58 (ULN 45)" the limit is stated, not multiplied.
  const statesLimit =
    multiple && !/[x×]|times|fold/i.test(multiple[0]) && /^[\s:=]*\d/.test(text.slice(MULTIPLE.lastIndex));
  if (multiple && !statesLimit)
    return { unit: multiple.groups?.upper ? 'ULN' : 'LLN', end: MULTIPLE.lastIndex };

  let { symbol: unit, end } = readAtom(text, position) ?? { symbol: '', end: position };
  while (matchAt(PER, text, end)) {
    const below = readAtom(text, PER.lastIndex);
    if (!below) break;
    unit += `/${below.symbol}`;
    end = below.end;
  }
  const rate = /^(?:cigarette|pack|drink|hour|day)$/.test(unit) ? matchAt(RATE, text, end) : null;
  const period = rate && (rate[2]?.toLowerCase() ?? 'day');
  if (period && period !== unit) return { unit: `${unit}/${period}`, end: RATE.lastIndex };
  return unit && unit !== '10^3' ? { unit, end } : null;
}

export function dimensionOf(unit: string): string {
  // Days of use in a month do not convert into hours of use in a day.
  if (/^day\/(?:week|month|year)$/.test(unit)) return 'days/time';
  return unit
    .split('/')
    .map((symbol) => ATOMS.get(symbol)?.dimension ?? symbol)
    .join('/');
}

function sizeOf(unit: string): number {
  return unit
    .split('/')
    .map((symbol) => ATOMS.get(symbol)?.factor ?? 1)
    .reduce((above, below) => above / below);
}

/** How many of `to` make one `from`, or null if they measure different things. */
export function unitFactor(from: string, to: string): number | null {
  return dimensionOf(from) === dimensionOf(to) ? sizeOf(from) / sizeOf(to) : null;
}
