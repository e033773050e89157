import type { Span } from '../text/types.ts';
import { closed } from './intervals.ts';
import type { Measure } from './measures.ts';
import { DIGITS, NUMBER_WORD, parseNumber } from './numbers.ts';
import { allMatches, matchAt, pattern } from './scan.ts';
import type { Interval } from './types.ts';
import { readUnit, unitFactor } from './units.ts';

/** A number or range with its comparator and unit: "≥ 7.5 %", "18 to 65 years", "40% or less". */
export interface Amount extends Span {
  interval: Interval;
  unit: string | null;
  /** Where the number ends, for a unit that turns out to be a flag or a word ("9.1 L", "248 in clinic"). */
  numberEnd: number;
}

type Comparator = '<' | '≤' | '>' | '≥';

const GREATER = '(?:greater|more|higher|larger|longer|older|bigger)';
const LESS = '(?:less|lower|fewer|smaller|shorter|younger)';
const OR_EQUAL = String.raw`(?: than)?(?: or |/| )equals?(?: to| than)?`;
const EQUAL_OR = String.raw`(?:equal(?: to)?|at) or `;
const NOT = String.raw`(?:no|not|not to|not be)\s`;
const COMPARATOR = pattern('y')`(?:
  (?<atLeast>≥|≧|⩾|>\s?(?:/|or)?\s?[=_]|=\s?(?:/|or)?\s?>|${GREATER}${OR_EQUAL}|${EQUAL_OR}(?:${GREATER}(?: than)?|above|over)|at least|(?:a )?minimum(?: of)?|${NOT}(?:${LESS} than|below|under))|
  (?<atMost>≤|≦|⩽|<\s?(?:/|or)?\s?[=_]|=\s?(?:/|or)?\s?<|${LESS}${OR_EQUAL}|${EQUAL_OR}(?:${LESS}(?: than)?|below|under)|at most|(?:a )?maximum(?: of)?|${NOT}(?:${GREATER} than|above|over|exceed(?:ing)?))|
  (?<more>>|＞|${GREATER} th[ae]n|greater(?= \d)|above|over|exceed(?:s|ing|ed)?|in excess of)|
  <|＜|${LESS} th[ae]n|below|under)(?: \([<>≤≥]=?\))?\s{0,2}(?:(?:the )?age (?:of )?|(?:class|stage|grade|an average of) )?`;
const TRAILING = pattern(
  'y',
)`\+(?!\s?[\d/])|(?: of age| old| points?| letters|/10)?(?: \([\d.]+ ?[a-z/]+\))?,? \(?(?:or|and|of(?= older)) (?:(?<up>${GREATER}|above|over|up)|(?<worse>worse)|(?<better>better)|${LESS}|below|under)\b(?! than|\s?\d| the | limit| extrem)`;
const WORSE_OR_BETTER = /(?:(?<worse>worse)|better) than\s/iy;
const NUMBER = pattern(
  'y',
)`(?<sign>(?<![\w%)]\s?)[-−]|(?<=\b(?:between|and|to) )[-−]|(?<=\s)[-−](?=\d\.\d))?(?:(?<digits>${DIGITS})(?<thousand>k\b(?!\s?/))?(?<decade>(?<=0)'?s\b)?|(?<word>${NUMBER_WORD})(?: \(\d+\))?|(?<half>half(?: an?)?|½)|an?(?= (?:pack|drink|beer|glass|cocktail)\b))`;
const ORDINAL =
  /(?:[GF](?=\d))?(?:(?<roman>IV|VI?|I{1,3})|(?<digits>\d{1,3}(?:\.\d)?))(?<letter>[a-dA-D]\d?)?(?:(?<=[a-d])A[1-3]|E)?(?![A-Za-z\d])|(?<grade>[A-C])\b/y;
const ROMAN = ['I', 'II', 'III', 'IV', 'V', 'VI'];
const BETWEEN = /(?:between|from)(?:, and including,)?\s(?:the ages? of |ages? (?:of )?)?/iy;
/** "Two or three days a week" is a range too. */
const RANGE = /\s?(?:-{1,2}|–|—|~|to|through)\s?| or (?=\w+ (?:days|hours|drinks|beers)\b)/iy;
const RANGE_AFTER_BETWEEN = /\s?(?:-|–|to|and)\s?/iy;
const LIST = /\s?(?:,\s?(?:or |and )?|or|and|&|\/)\s?(?:class |stage |grade )?/iy;
const MINUS = /(?<=\s)[-−]\d/y;
const BLANK = /[  -]?/y;
const INCHES = /\s?(?:'|’|ft\.?|feet|foot)\s?(\d\d?(?:\.\d)?)\s?(?:"|”|''|in(?:ch(?:es)?)?\b)?/iy;
const POUNDS = /\s?(?:st|stone)\s?(\d\d?)\b(?:\s?(?:lbs?|pounds)\b)?/iy;
/** A viral load may be given as "4.5 log", "2.1 x 10^6" or "1.2E5". */
const POWER = /\s?log(?:\s?10|s)?\b|\s?[x×]\s?10\^(\d)\b|e\+?0?(\d)\b/iy;
const SNELLEN = /(20|6)\/(\d{1,3}(?:\.5)?)(?:[+-]\d(?![\d/]))?/y;
/** The "in" of "≥ 2 in men" is no unit. */
const PREPOSITION = /\sin\s(?!height|tall|length|diameter)[a-z\d]/iy;

/** One written number. "120s", "stage III" and "Child-Pugh B" each stand for several values. */
interface Term {
  low: number;
  high: number;
  unit: string | null;
  numberEnd: number;
  end: number;
}

function readOrdinal(text: string, position: number, measure: Measure): Term | null {
  const { roman, digits, letter, grade } = matchAt(ORDINAL, text, position)?.groups ?? {};
  const end = ORDINAL.lastIndex;
  let [low = NaN, high = low] = grade
    ? (measure.grades?.[grade] ?? [])
    : [roman ? ROMAN.indexOf(roman) + 1 : Number(digits)];
  if (Number.isNaN(low)) return null;
  if (measure.substages && letter) low = high = low + (letter.toLowerCase().charCodeAt(0) - 96) / 10;
  else if (measure.substages) high = low + 0.9;
  return { low, high, unit: null, numberEnd: end, end };
}

function readNumber(text: string, position: number): Term | null {
  const match = matchAt(NUMBER, text, position);
  if (!match) return null;
  const { sign, digits, word, half, thousand, decade } = match.groups ?? {};
  const end = NUMBER.lastIndex;
  const low = (half ? 0.5 : parseNumber(digits ?? word ?? '1')) * (thousand ? 1000 : 1) * (sign ? -1 : 1);
  return { low, high: decade ? low + 9 : low, unit: null, numberEnd: end, end };
}

/** 20/20 is 85 letters, and each tenth of a log unit is a line of five. */
function readSnellen(text: string, position: number): Term | null {
  const match = matchAt(SNELLEN, text, position);
  if (!match) return null;
  const letters = Math.round(17 + 10 * Math.log10(Number(match[1]) / Number(match[2]))) * 5;
  return { low: letters, high: letters, unit: null, numberEnd: SNELLEN.lastIndex, end: SNELLEN.lastIndex };
}

function readTerm(text: string, position: number, measure?: Measure): Term | null {
  const acuity = measure?.snellen && readSnellen(text, position);
  if (acuity) return acuity;
  // "Hb -9" has a dash. Only where a measure can be below zero is it a sign before a whole number.
  const isSigned = (measure?.plausible[0] ?? 0) < 0 && matchAt(MINUS, text, position);
  const size = isSigned && readTerm(text, position + 1);
  if (size) return { ...size, low: -size.high, high: -size.low };
  const term = (measure?.score && readOrdinal(text, position, measure)) || readNumber(text, position);
  if (!term) return null;
  const power = measure?.undetectableBelow ? matchAt(POWER, text, term.end) : null;
  if (power) {
    const exponent = power[1] ?? power[2];
    const value = Math.round(exponent ? term.low * 10 ** Number(exponent) : 10 ** term.low);
    const end = POWER.lastIndex;
    return { low: value, high: value, unit: null, numberEnd: end, end, ...readUnit(text, end + 1) };
  }
  for (const [form, unit, parts] of [
    [INCHES, 'in', 12],
    [POUNDS, 'lb', 14],
  ] as const) {
    const rest = matchAt(form, text, term.end);
    const value = term.low * parts + Number(rest?.[1]);
    if (rest) return { low: value, high: value, unit, numberEnd: form.lastIndex, end: form.lastIndex };
  }
  if (matchAt(PREPOSITION, text, term.end)) return term;
  const unit = readUnit(text, term.end + (matchAt(BLANK, text, term.end)?.[0].length ?? 0));
  return unit ? { ...term, ...unit } : term;
}

function bounded(comparator: Comparator, { low, high }: Term): Interval {
  const inclusive = comparator === '≥' || comparator === '≤';
  return comparator === '≥' || comparator === '>'
    ? { low: { value: inclusive ? low : high, inclusive } }
    : { high: { value: inclusive ? high : low, inclusive } };
}

export function readComparator(
  text: string,
  position: number,
  measure?: Measure,
): { comparator: Comparator; end: number } | null {
  const judged = measure && matchAt(WORSE_OR_BETTER, text, position);
  if (judged) {
    const isLower = Boolean(judged.groups?.worse) === Boolean(measure.higherIsBetter);
    return { comparator: isLower ? '<' : '>', end: WORSE_OR_BETTER.lastIndex };
  }
  const groups = matchAt(COMPARATOR, text, position)?.groups;
  if (!groups) return null;
  const comparator = groups.atLeast ? '≥' : groups.atMost ? '≤' : groups.more ? '>' : '<';
  return { comparator, end: COMPARATOR.lastIndex };
}

/** Extends a term over "to 65 years", or over the rest of "0, 1 or 2". */
function extend(text: string, first: Term, separator: RegExp, measure?: Measure): Term {
  const last = matchAt(separator, text, first.end) && readTerm(text, separator.lastIndex, measure);
  if (last) {
    const factor = first.unit && last.unit ? unitFactor(first.unit, last.unit) : 1;
    // "75-100,000" and "1.5-3k" give the thousands once.
    const low =
      first.low *
      (factor ?? NaN) *
      (/k$/i.test(text.slice(0, last.numberEnd).slice(-1)) && first.low < 1000 ? 1000 : 1);
    if (low <= last.high) return { ...last, low, unit: last.unit ?? first.unit };
    if (measure?.snellen || first.high < 0) return { ...last, high: first.high };
  }
  const next = measure?.score && matchAt(LIST, text, first.end) && readTerm(text, LIST.lastIndex, measure);
  const follows = next && !next.unit && next.low > first.high && next.low <= Math.floor(first.high) + 1.15;
  return follows ? extend(text, { ...next, low: first.low }, separator, measure) : first;
}

/** The amount that starts exactly here. Given a score, it also reads that score's numerals and letters. */
export function readAmount(text: string, start: number, measure?: Measure): Amount | null {
  const leading = readComparator(text, start, measure);
  const between = leading ? null : matchAt(BETWEEN, text, start);
  const first = readTerm(text, leading?.end ?? start + (between?.[0].length ?? 0), measure);
  if (!first) return null;
  const term = extend(text, first, between ? RANGE_AFTER_BETWEEN : RANGE, measure);
  if (between && term === first) return null;

  const { unit, numberEnd, end } = term;
  // "> 27 to 45" has two ends.
  if (
    leading?.comparator.match(/[>≥]/) &&
    term !== first &&
    !measure?.score &&
    /to/.test(text.slice(first.end, end))
  ) {
    const low = { value: term.low, inclusive: leading.comparator === '≥' };
    return { start, end, numberEnd, unit, interval: { ...closed(term.high), low } };
  }
  if (leading) return { start, end, numberEnd, unit, interval: bounded(leading.comparator, term) };
  const trailing = matchAt(TRAILING, text, end);
  if (!trailing) return { start, end, numberEnd, unit, interval: closed(term.low, term.high) };
  const { up, worse, better } = trailing.groups ?? {};
  const comparator = (up ?? (measure?.higherIsBetter ? better : worse)) || trailing[0] === '+' ? '≥' : '≤';
  const bound = { start, end: TRAILING.lastIndex, numberEnd, unit, interval: bounded(comparator, term) };
  // "15 or more days a month".
  const rate = unit ? null : readUnit(text, bound.end + 1);
  return rate && /.\/./.test(rate.unit) ? { ...bound, ...rate } : bound;
}

const AMOUNT_START = pattern(
  'g',
)`[<≤≥≦≧⩽⩾＜＞=½]|(?<!-)>|(?<![\w.,/^:])\.?\d|\b(?:${NUMBER_WORD}|${GREATER}|${LESS}|(?:an?|at|not?|half|between|from|equal|above|over|below|under|exceed\w*|in excess|minimum|maximum)\b)`;

/** Every amount outside the `taken` spans, left to right. */
export function findAmounts(text: string, taken: readonly Span[]): Amount[] {
  const amounts: Amount[] = [];
  for (const { index } of allMatches(AMOUNT_START, text)) {
    if (index < (amounts.at(-1)?.end ?? 0) || taken.some(({ start, end }) => start <= index && index < end))
      continue;
    const amount = readAmount(text, index);
    if (amount) amounts.push(amount);
  }
  return amounts;
}
