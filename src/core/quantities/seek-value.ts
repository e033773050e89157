import links from '../../../resources/rules/value-links.json' with { type: 'json' };
import { readAmount, type Amount } from './amounts.ts';
import { MEASURES, scaleOf } from './measures.ts';
import { findNames } from './names.ts';
import { after, before, matchAt, pattern, skip } from './scan.ts';
import { readUnit } from './units.ts';

/** The words that may stand anywhere between a name and its value. */
const LINKS = new Set(links);
const PUNCTUATION = /(?:[\s:=|,()[\]~*≈]|[-–—](?![\d.])|(?<=\S)-|\.{2,})*/y;
const WORD = /[a-z]+/iy;
const DATE = pattern(
  'y',
)`\d{1,4}(?<mark>[/.-])\d\d?\k<mark>\d{2,4}|\d\d?/(?:19|20)\d\d|\d\d?:\d\d|(?<=\b(?:on|from) )\d\d?/\d\d?\b|(?<=\bin )(?:19|20)\d\d\b|
  \w+ (?:day|week|month|year)s? ago|(?:over|in|for) (?:the )?(?:last |past )?\d+\s?(?:h|hrs?|hours|days)\b`;
const FORMER = pattern(
  'y',
)`(?:went )?from (?:an? )?[\d.,]+(?:[-/]\d+)?\s?[a-zµ%/]{0,8}(?: (?:in|on|at|last) \w+)? (?:(?:down|up) )?to\s(?:[\d.]+ to\s)?|
  (?<=\b(?:back to|returned to|(?:is|stable|remains) at) (?:h(?:is|er) )?)baseline`;
const WORDS = String.raw`[a-z][\w'’-]*`;
/** How, where or by whom it was measured: "(C-G)", "by Simpson's biplane", "on arrival to the ED was". */
const ASIDES = [
  pattern('y')`\s?\((?:[a-z]|\d+[a-z]\d)[^()<>≤≥=:]{0,35}\)`,
  pattern(
    'y',
  )`,? (?:on|at|in|by|from|during|after|per|via|using|off|checked|done|measured|drawn|obtained|taken|repeated|administered|performed)
    (?: ${WORDS}){1,10}?,? (?=(?:was|is|were|came|showed|shows|measured)\b)`,
  pattern(
    'y',
  )` (?:by|via|per|using|on(?= (?:\w+ )?(?:echo|tte|mri|oct|spirometry|pfts?|ecg|ekg|labs|exam)))(?: ${WORDS}){1,3}(?=:? [~<>]?\d)`,
];
/** With one of these, the words lead to another subject's value or to no present one. */
const OTHER_SUBJECT =
  /\b(?:and|but|so|or|when|while|which|who|that|if|dose|dosage|age|loss|gain|change|score|rate|count|level|goal|target|baseline|previous\w*|prior|was|is|s?he|it|mg|mcg|meq|urine|csf|fluid|drain|stool|time of)\b/i;
/** "Weight is down 6 kg" gives a change. */
const CHANGED =
  /\b(?:(?:up|down|rose|fell|dropped|(?:in|de)creased|improved|declined|jumped)(?: by)?(?: about| around)?|by) $/i;

function skipAside(text: string, from: number): number {
  const aside = ASIDES.map((form) => matchAt(form, text, from)?.[0]).find(Boolean);
  if (!aside || OTHER_SUBJECT.test(aside)) return from;
  return aside.includes('(') || findNames(aside).length === 0 ? from + aside.length : from;
}

function walk(text: string, from: number, id: string, overAsides: boolean): Amount | null {
  let unit: string | null = null;
  for (let position = from; position < from + 100;) {
    position = skip(PUNCTUATION, text, overAsides ? skipAside(text, position) : position);
    const skipped = matchAt(DATE, text, position) ?? matchAt(FORMER, text, position);
    if (skipped) {
      position += skipped[0].length;
      continue;
    }
    const stated = readUnit(text, position);
    const heads =
      stated && !/^(?:in|h|l)\b(?!\/)/i.test(after(text, position, 3)) && scaleOf(id, stated.unit);
    const amount = heads ? null : readAmount(text, position, MEASURES[id]);
    // The "22" of an assay's "(22C3)" is no value.
    if (amount && !/^[A-Z]\d/.test(after(text, amount.numberEnd, 2)))
      return CHANGED.test(before(text, position, 24)) ? null : { ...amount, unit: amount.unit ?? unit };
    const word = matchAt(WORD, text, position)?.[0] ?? '';
    if (heads) ({ unit, end: position } = stated);
    else if (LINKS.has(word.toLowerCase()) && !(word === 'and' && position < from + 3))
      position += word.length;
    else return null;
  }
  return null;
}

/** Walks from a name over linking words, dates and a unit ("Creatinine (mg/dL) today: 1.2") to its value. */
export function seekValue(text: string, from: number, id: string): Amount | null {
  return walk(text, from, id, false) ?? walk(text, from, id, true);
}
