import links from '../../../resources/rules/value-links.json' with { type: 'json' };
import { MONTH_NAME } from '../time/written-dates.ts';
import { readAmount, type Amount } from './amounts.ts';
import { MEASURES, scaleOf } from './measures.ts';
import { findNames } from './names.ts';
import { after, before, matchAt, pattern, skip } from './scan.ts';
import { readUnit } from './units.ts';

/** The words that may stand anywhere between a name and its value. */
const LINKS = new Set(links);
const PUNCTUATION = /(?:[\s:=|,()[\]~*≈]|#(?=\s)|#\d(?=[ :]+\d)|[-–—](?![\d.])|(?<=\S)-|\.{2,})*/y;
const WORD = /[a-z]+/iy;
const DATE = pattern(
  'y',
)`\d{1,4}(?<mark>[/.-])\d\d?\k<mark>\d{2,4}|\d\d?/(?:19|20)\d\d|\d\d?:\d\d|(?<=\b(?:on|from) )\d\d?/\d\d?\b|(?<=\b(?:in|since) )(?:19|20)\d\d\b|
  \w+ (?:day|week|month|year)s? ago|(?:over|in|for) (?:the )?(?:last |past )?\d+\s?(?:h|hrs?|hours|days)\b|
  (?:over|in|for) the (?:last|past) (?:\w+ )?(?:day|week|month)s?\b`;
const YEAR = String.raw`(?:,? (?:19[89]|20[0-4])\d\b)`;
/** In "eGFR in March 28" the number is the value; in "eGFR on March 28 was 41" it is the day. */
const NAMED_DATE = pattern('y')`[0-3]?\d(?:st|nd|rd|th)?(?: of)? ${MONTH_NAME}\b(?! be| have| not)${YEAR}?|
  (?<=\b(?:on|dated) )${MONTH_NAME}\.? [0-3]?\d(?:st|nd|rd|th)?\b(?!\.\d)${YEAR}?|
  ${MONTH_NAME}\.? [0-3]?\d(?:st|nd|rd|th)?(?:${YEAR}|(?=\)?(?::| was| showed| came)|\) \d))|
  ${MONTH_NAME}\.?${YEAR}|(?<=\b(?:in|from|last|this|early|late) |\()${MONTH_NAME}\b|
  (?:mon|tues|wednes|thurs|fri|satur|sun)day|(?<=\blast )(?:spring|summer|autumn|fall|winter)|
  (?<=\b(?:in|from) )(?:early|late)|from(?= (?:last |early |late )?(?:${MONTH_NAME}\b|week|month|year|\d\d?/\d\d?(?:/\d+)?(?::| was)))`;
/** Words that keep to the subject, though some of them alone would leave it. */
const PHRASE = pattern(
  'y',
)`(?:I|we) (?:can|could) (?:find|see)|(?:I|we) have|on (?:file|record)|available|when (?:last )?(?:checked|measured)|
  (?:(?:corrected|adjusted) )?(?<=(?:corrected|adjusted) )for [a-z]+\b(?! of| [\d.]+ ?[a-z/]*(?: is| was| gives|:| ?=))|
  (?<=^|\s)on \d(?:\.5)? ?(?:l|lpm|l/min|lit(?:er|re)s?)\b(?: (?:nc|o2|oxygen))?(?=:? (?:was |is )?\d\d\d?%)|
  (?<=\bon )(?:medication|meds|treatment|therapy)(?= [<>]?\d)|before breakfast|(?:when|at which (?:time|point)) it(?= (?:was|read|measured|came))|(?<=\b(?:checked|measured|repeated|done|drawn) )since|into the|
  (?:by )?(?:lc[/-]ms(?:[/-]ms)?|hplc|e?clia|elisa|immunoassay|ultra-?sensitive|enzymatic|nephelometry|(?:2nd|3rd|third) gen(?:eration)?)\b|
  (?:w/ ?|with )?(?:reflex|rfx|rflx)(?: to)?(?: (?:free |f)t4| t4,? free| direct ldl)?|(?<=(?:ratio|/cr[a-z]*|[ap]cr)\W{1,3}(?:random |spot )?)urine|
  (?:mean|average|best|lowest) of (?:the )?(?:last )?(?:two|three|[23])(?= readings| measurements|[,:)] ?\d|\)| was)(?: readings| measurements)?|
  high[ -]sens(?:itivity)?|(?:account(?:s|ed|ing)? for|ma(?:kes?|de|king) up)(?=[a-z ]{1,15}[\d.-]+ ?%)|
  (?<!1,\s?)25[ -]?(?:\(oh\)|oh\b|hydroxy\b)|(?<=\b(?:platelets?|plt|wbc|retic) )c(?:n)?t\b|at th(?:e|at) time(?! of)|back then|this time|continues to (?:climb|rise|fall|drop|improve)|more than(?= halved| doubled)|therapeutic(?= at)|taken(?= (?:on|in|last|today|yesterday)\b)|
  (?!(?:dai|night|hour|week|month|year|previous|former|initial|original|ideal|preferab|hopeful|like|fami|supp|app|subcutaneous|intravenous)ly)[a-z]{3,}ly\b`;
/** An opinion of the value, after a verb: "was disappointingly heavy at 96". What is done to a drug is none. */
const OPINION = pattern(
  'y',
)`(?<=\b(?:is|was|are|were|been|remains?|remained)\b[a-z ]{1,30})(?:[a-z]+(?<!ed),? ){1,3}at (?=[<>~]?(?!0\d)\d)|
  (?:looks?|looked|seems?|appears?|continues) (?:[a-z]+(?<!ed) ){1,3}at (?=[<>~]?(?!0\d)\d)`;
const NO_OPINION =
  /\b(?:held|set|given|taken|begun|kept|due|best|ideal\w*|optimal|toxic|dangerous|unsafe|safe|significant|diagnostic|likely|be|not|never|on|for|with|of|in|if|and|but|when|goal|target|dose)\b/i;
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
/** Any words may tell how it was measured, if a colon or the value's own form shows that the number is no dose. */
const CIRCUMSTANCE = pattern('y')` (?:on|at|in|with|without|after|post|using)(?: ${WORDS}){1,5}
  (?=: [~<>]?\d| [<>≤≥] ?\d| \d[\d.]*(?: ?(?:%|kg|lbs?\b|mmHg|bpm|ms\b|\w+/[dm]?L\b)|/30\b))`;
/** A value of these occasions is not the present one, or not one at rest. */
const OTHER_OCCASION =
  /\b(?:birth|delivery|pregnancy|college|school|onset|start|diagnosis|relapse|peak|worst|best|exer\w+|stress|walk\w*|ambulation|off|diet|mother|father|donor|risk|until|before|for|to|of|than|keep\w*)\b/i;
/** A whole clause between commas, with the name's own verb after it. */
const CLAUSE = pattern(
  'y',
)`, (?:which (?:was|we|I) (?:last )?)?(?:checked|done|measured|drawn|obtained|taken|repeated|performed) [a-z ]{3,50}, (?=(?:was|is|came)\b)`;
/** With one of these, the words lead to another subject's value or to no present one. */
const OTHER_SUBJECT =
  /\b(?:and|but|so|or|when|while|which|who|that|if|dose|dosage|age|loss|gain|change|score|rate|count|level|goal|target|baseline|previous\w*|prior|was|is|s?he|it|mg|mcg|meq|urine|csf|fluid|drain|stool|time of)\b/i;
/** "Weight is down 6 kg" gives a change. */
const CHANGED =
  /\b(?:(?:up|down|rose|fell|dropped|dipped|slipped|spiked|(?:in|de)creased|improved|declined|jumped)(?: by)?(?: about| around)?|by) $/i;

function skipAside(text: string, from: number): number {
  const clause = matchAt(CLAUSE, text, from)?.[0];
  if (clause && findNames(clause).length === 0) return from + clause.length;
  const circumstance = matchAt(CIRCUMSTANCE, text, from)?.[0];
  const aside =
    ASIDES.map((form) => matchAt(form, text, from)?.[0]).find(Boolean) ??
    (circumstance && !OTHER_OCCASION.test(circumstance) ? circumstance : undefined);
  if (!aside || OTHER_SUBJECT.test(aside)) return from;
  return aside.includes('(') || findNames(aside).length === 0 ? from + aside.length : from;
}

function opinionAt(text: string, position: number): string | undefined {
  const words = matchAt(OPINION, text, position)?.[0];
  return words && !NO_OPINION.test(words) && findNames(words).length === 0 ? words : undefined;
}

/** In "12% blasts in the blood and 60% in the marrow", the number after "and" begins another finding. */
const NEXT_FINDING = / in (?:the )?(?:[a-z]+ ){1,2}and \d/iy;

function walk(text: string, from: number, id: string, overAsides: boolean): Amount | null {
  let unit: string | null = null;
  for (let position = from; position < from + 100;) {
    position = skip(PUNCTUATION, text, overAsides ? skipAside(text, position) : position);
    const skipped =
      matchAt(DATE, text, position) ??
      matchAt(NAMED_DATE, text, position) ??
      matchAt(FORMER, text, position) ??
      matchAt(PHRASE, text, position);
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
    if (/^percent$/i.test(word) && !scaleOf(id, '%')) return null;
    if (heads) ({ unit, end: position } = stated);
    else if (LINKS.has(word.toLowerCase()) && !(word === 'and' && position < from + 3))
      position += word.length;
    else {
      const opinion = overAsides && opinionAt(text, position);
      if (!opinion) return null;
      position += opinion.length;
    }
  }
  return null;
}

/** Walks from a name over linking words, dates and a unit ("Creatinine (mg/dL) today: 1.2") to its value. */
export function seekValue(text: string, from: number, id: string): Amount | null {
  if (matchAt(NEXT_FINDING, text, from)) return null;
  return walk(text, from, id, false) ?? walk(text, from, id, true);
}
