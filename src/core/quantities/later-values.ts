import { MONTH_NAME } from '../time/written-dates.ts';
import { readAmount, type Amount } from './amounts.ts';
import { isBound } from './intervals.ts';
import { MEASURES, scaleOf } from './measures.ts';
import { findNames } from './names.ts';
import { after, before, matchAt, pattern } from './scan.ts';
import type { Quantity } from './types.ts';

const MOVED = String.raw`(?:(?:improv|recover|return|settl|climb|dropp|declin|trend|downtrend|uptrend|correct|clear|normali[sz]|worsen|stabili[sz]|drift)(?:ed|ing)|rose|ris(?:en|ing)|fell|fall(?:en|ing))`;
/** These are also said of a drug's dose. */
const ADJUSTED = String.raw`(?:(?:de|in)creas(?:ed|ing)|down|up|back)`;
const NOW = String.raw`(?:today|now|currently|this (?:morning|am|visit)|on (?:repeat|recheck)|post-?transfusion)`;
/** These are later than an admission, but a clinic's note may be later still. */
const AFTERWARDS = String.raw`(?:(?:at|on|by) (?:the (?:day|time) of )?discharge|post-?op\w*)`;
const TODAY = `(?:${NOW}|${AFTERWARDS})`;
const AT_FIRST =
  /\b(?:admi(?:t|ssion)|arrival|presentation|triage|intake|initial(?:ly)?|pre-?op|before|peak(?:ed)?|nadir)\b/i;
const CLASS = String.raw`(?:(?:class|grade|stage) )?`;
/** The words just before a newer value. */
const LEADS_ON = pattern('')`(?:-{1,2}>|→|=>|⟶)\s?$|
  \b(?:${TODAY}|repeat(?:ed)?|recheck(?:ed)?|most recent(?:ly)?|latest|then|subsequently)(?: (?:it|is|was|at|manual(?:ly)?))*:? ${CLASS}$|
  \b(?:${MOVED}|${ADJUSTED})\b[^,;]{0,30} to (?:(?:h(?:is|er) |a )?baseline (?:of )?)?${CLASS}$|^ to $`;
/** The words just after one. */
const SAYS_NOW = pattern('y')`(?:/10)?%? ${NOW}\b`;
const SAYS_AFTERWARDS = pattern('y')`(?:/10)? (?:${AFTERWARDS}|after|following|(?:on|by) (?:day|\d+(?=/)))\b`;
const REPEATS = /->|→|repeat|recheck|then/i;
const DATE = String.raw`\b\d\d?(?:/\d{1,4}){1,2}\b(?<!\d\d/\d{2,3}|/10)|\b\d\d?/\d\d?/\d+|(?<=\bon )\d\d?/\d\d|\b(?:19|20)\d\d\b|\b\d\d? (?=\w+ ago|(?:unit|min|minute)s?\b)|(?<=\b(?:day|week) )\d\d?\b`;
/** Up to the next number that is no date. */
const BETWEEN = pattern(
  'y',
)`(?:\([^()]{0,20}\)|${DATE}|\((?=(?:on )?re(?:peat|check))|[^\d.(<]){1,90}?(?=\d|<\s?\d|(?<= )[-−]\d|\bI{1,3}\b(?! [a-z]{2,}(?<!now|today))|\bIV\b(?! [a-z]))(?!${DATE})`;
const TREATMENT = pattern(
  'g',
)`\b(?:(?:treated )?with|after|following|on(?! admission| arrival| presentation| discharge| the| repeat| recheck| day| \d))
  (?: (?!to\b|was\b|now\b|${MOVED}|${ADJUSTED}\b|reduc)[\w-]+){1,4}(?=[,;]| (?:to|was|and) )`;
/** Words between two values of one measure; any other word brings in another subject. */
const SAME_SUBJECT = pattern(
  'g',
)`\([^()]*\)|\b(?:(?:today['’]s|repeat|latest) (?:echo\w*|scan|study|labs|bloods|test|sample|draw|ecg|ekg|spirometry)|${TODAY}|${MOVED}|${ADJUSTED}|${MONTH_NAME}|
  was|but|and|last|has|had|come|came|since|the|days?|weeks?|months?|years?|ago|then|before|previously|initially|admission|arrival|
  presentation|triage|intake|check-in|visit|manual(?:ly)?|sitting|seated|diagnosis|baseline|ha?emoly[sz]ed|which|repeat(?:ed)?|recheck(?:ed)?|most|recent(?:ly)?|latest|
  subsequently|slowly|gradually|steadily|further|pre-?op|surgery|his|her|class|grade|stage|in|on|at|it|is|a|to|of|by)\b`;
const PEAK = /\b(?:peak(?:ed|ing)|nadir(?:ed)?)(?: at| of)? $/i;

const PRESSURE = /^\d{2,3}\/\d{2,3}\b/;
const WISH = /\b(?:goal|target|aim\w*|want\w*|if|keep|should|wife|husband)\b/i;
/** "After ten minutes' rest 152/88" is the pressure taken again. */
const RESTED = pattern(
  '',
)`\bafter (?:(?:a few|\w+) min(?:ute)?s?['’]? (?:of )?(?:quiet |seated )?)?(?:rest(?:ing)?|sitting)
  (?: quietly)?(?: (?:for )?(?:a few|\w+) min(?:ute)?s?)?,?(?: it)?(?: was)?:? $`;
const RETAKEN =
  /^(?: [a-z-]+){0,3}[,;]? \(?(?:and |then )?(?:on )?(?:repeat|recheck)(?:ed)?(?: manual)?:? $/i;

function isOneSubject(between: string): boolean {
  const bare = between.replace(PEAK, '');
  // Only a measurement is repeated, wherever the first was taken.
  if (RETAKEN.test(bare) && findNames(bare).length === 0) return true;
  if (!/[a-z]/i.test(bare.replace(SAME_SUBJECT, ''))) return true;
  // In "INR 3.8 on warfarin, decreased to 4" it is the dose that moved.
  const mayBeDose =
    /\b(?:de|in)creas|\b(?:down|up|back|now|currently|then)\b/i.test(bare) &&
    !/\b(?:came|trend\w+)\b/i.test(bare);
  return (
    !mayBeDose &&
    !/[a-z]/i.test(bare.replace(TREATMENT, '').replace(SAME_SUBJECT, '')) &&
    findNames(bare).length === 0
  );
}

/** "10.1 > 8.8 > 7.9" is a trend, but "eGFR 75 >60" has its reference range. */
const CHEVRON = /(?<=\d)>(?=\d)| > (?=[\d.]+ > \d)|(?<=> [\d.]+) > (?=\d)/y;

/**
 * Where the value starts that replaces the one ending at `from`: "on admission, improved with fluids to 1.1".
 * `endOf` reads a value of the same measure, and says where it ends.
 */
export function laterStart(
  text: string,
  from: number,
  endOf: (start: number) => number | undefined,
): number | null {
  const chevron = matchAt(CHEVRON, text, from)?.[0];
  const between = chevron ?? matchAt(BETWEEN, text, from)?.[0];
  const start = from + (between?.length ?? 0);
  const end = between && endOf(start);
  if (!between || !end) return null;
  if (chevron) return start;
  if (matchAt(SAYS_NOW, text, from) && !REPEATS.test(between)) return null;
  const isNext = /[,;]|\b(?:and|but)\b/.test(between);
  const wasFirst = AT_FIRST.test(before(text, from, 30) + between.replace(PEAK, ''));
  const isLater =
    LEADS_ON.test(between) ||
    (isNext && matchAt(SAYS_NOW, text, end)) ||
    (isNext && wasFirst && (PEAK.test(between) || matchAt(SAYS_AFTERWARDS, text, end)));
  // Nothing else is written like a blood pressure, so any story may stand between two of them.
  const isPressure =
    PRESSURE.test(text.slice(start, end)) && findNames(between).length === 0 && !WISH.test(between);
  if (isPressure && isNext && RESTED.test(between)) return start;
  return isLater && (isPressure || isOneSubject(between)) ? start : null;
}

/** The last of a run of values, and where the words about it alone begin. */
export function latestAmount(text: string, first: Amount, id: string): { amount: Amount; from?: number } {
  const read = (start: number) => {
    const next = readAmount(text, start, MEASURES[id]);
    const fits = next && (!next.unit || scaleOf(id, next.unit));
    return fits && (!isBound(next.interval) || MEASURES[id]?.undetectableBelow) ? next : null;
  };
  let latest: { amount: Amount; from?: number } = { amount: first };
  for (;;) {
    const { end, unit } = latest.amount;
    const from = end + (/^\/10\b/.exec(after(text, end, 4))?.[0].length ?? 0);
    const start = laterStart(text, from, (position) => read(position)?.end);
    const next = start === null ? null : read(start);
    if (!next) return latest;
    latest = { amount: { ...next, unit: next.unit ?? unit }, from };
  }
}

const RESOLVED = pattern(
  'y',
)`(?<between>[^\d.;]{0,45}?)\b(?:normali[sz]ed|(?:back|returned) to (?:h(?:is|er) )?(?:baseline|normal)|
  (?:normal|undetectable|afebrile|resolved) (?:${TODAY}|since)|(?:now|since) (?:normal|undetectable|afebrile|resolved))\b(?! [a-z]+ \d| (?:sinus|saline|diet))`;
const NOW_BEFORE = /\b(?:repeat|recheck|post-?transfusion|today['’]s|latest|most recent|now) $/i;
const NOW_WITHIN = pattern('')`\b${NOW}\b`;
const AT_DISCHARGE = /\bdischarge\b/i;
/** A value with a date of its own may still meet a window. */
const OWN_DATE = pattern('y')` ?(?:\(|on |in )(?:\d|${MONTH_NAME})`;

/** Leaves out a value that its own sentence replaces: "K 6.2, repeat K 4.4", "ALT 320, since normalised". */
export function withoutReplaced(text: string, values: Quantity[]): Quantity[] {
  const isNow = ({ start, end }: Quantity) =>
    NOW_BEFORE.test(before(text, start, 20)) ||
    NOW_WITHIN.test(text.slice(start, end)) ||
    matchAt(SAYS_NOW, text, end) !== null;
  const wordsOf = ({ start, end }: Quantity) =>
    (/[a-z-]* ?$/i.exec(before(text, start, 14))?.[0] ?? '') +
    text.slice(start, end) +
    (/^ (?:on|at|by) \w+/i.exec(after(text, end, 20))?.[0] ?? '');
  const replaces = (later: Quantity, earlier: Quantity) =>
    isNow(later) || (AT_DISCHARGE.test(wordsOf(later)) && AT_FIRST.test(wordsOf(earlier)));

  return values.filter((value) => {
    const { measure, end } = value;
    if (!measure || measure === 'age' || MEASURES[measure]?.perEye) return true;
    if (matchAt(OWN_DATE, text, end)) return true;
    const resolved = MEASURES[measure]?.score ? null : matchAt(RESOLVED, text, end);
    // "K 4.1, back to normal" describes the value; "K 6.2 on arrival, back to normal" follows it.
    const isOver = resolved && /\b(?:since|was)\b/i.test(wordsOf(value) + resolved[0]);
    if (resolved && (isOver || AT_FIRST.test(wordsOf(value))) && isOneSubject(resolved.groups?.between ?? ''))
      return false;
    const isReplaced = values.some(
      (other) => other !== value && other.measure === measure && replaces(other, value),
    );
    return !isReplaced || isNow(value);
  });
}
