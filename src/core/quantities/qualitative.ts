import { overlaps } from '../text/words.ts';
import { closed } from './intervals.ts';
import { baseUnit, MEASURES } from './measures.ts';
import type { NameMatch } from './names.ts';
import { after, before, matchAt, pattern, spanOf } from './scan.ts';
import type { Constraint, Quantity } from './types.ts';
import { isMultiple } from './units.ts';

const RANGE = String.raw`(?:the )?(?:(?:local|central|testing|institutional|(?:institution|site|laboratory|lab)(?:['’]s)?) ){0,2}(?:(?:(?:normal|reference) ){1,2}(?:limits?|ranges?|interval)|(?:limits|range) of normal)`;
const QUALITY = [
  `(?<high>elevated|raised|high|increased|prolonged|above ${RANGE}|above normal|elevations?(?: of| in)?)`,
  `(?<low>low|reduced|decreased|depressed|below ${RANGE}|below normal)`,
  `(?<abnormal>abnormal|deranged|(?:outside(?: of)?|out of|not within) (?:${RANGE}|range))`,
  '(?<undetectable>undetectable|undetected|not detected)',
  `(?:with)?in (?:${RANGE}|range)|normal(?: limits| range)?|normali[sz]ed|preserved|wnl|nl|unremarkable`,
].join('|');
const QUALITY_FIRST = pattern('')`\b(?:${QUALITY}) (?:(?:serum|plasma|blood|resting|levels? of) ){0,2}$`;
/** How it is measured, and only before a named range: "calcium (albumin-adjusted) outside the normal range". */
const ASIDE = String.raw`(?:(?: \([^()\d]{1,60}\)|, (?:corrected|adjusted|measured|as|if|when|where)\b[^,;\d]{1,50},| at screening)(?=[a-z ]{1,24} ${RANGE}))?`;
const QUALITY_AFTER = pattern(
  '',
)`^(?: (?:levels?|counts?|values?|interval|results?|today|concentrations?))?${ASIDE}:?(?: (?:that|which|falls?|is|was|are|were|remains?|remained|must be|has been|came back|all|both|still|also)){0,3} (?:${QUALITY})\b(?! (?:risk|dose|grade))`;
const LISTED = /^(?:,| or| and|\/)+\s?(?:serum )?$/;

/** A quality after a list is said of all of it: "potassium and magnesium within normal limits". */
function qualityAfter(
  text: string,
  names: readonly NameMatch[],
): { match: RegExpExecArray; end: number } | null {
  for (const [place, name] of names.entries()) {
    const match = QUALITY_AFTER.exec(after(text, name.end, 150));
    if (match) return { match, end: name.end + match[0].length };
    if (!LISTED.test(text.slice(name.end, names[place + 1]?.start ?? name.end))) break;
  }
  return null;
}

/** "Elevated creatinine", "potassium is normal": thresholds at the limits of normal. */
export function readQualitative(text: string, names: readonly NameMatch[]): Constraint[] {
  const found: Constraint[] = [];
  let shared: { match: RegExpExecArray; end: number } | undefined;
  for (const [place, name] of names.entries()) {
    const first = QUALITY_FIRST.exec(before(text, name.start));
    const last = first ? null : qualityAfter(text, names.slice(place, place + 6));
    const listed = shared && LISTED.test(text.slice(shared.end, name.start)) ? shared.match : null;
    const match = first ?? last?.match ?? listed;
    shared = match && !last ? { match, end: name.end } : undefined;
    // "High blood pressure" and "low sodium diet" name a diagnosis and a diet.
    if (!match || name.group === 'paired' || /^ (?:diet|intake)/i.test(after(text, name.end, 8))) continue;

    const { high, low, abnormal, undetectable } = match.groups ?? {};
    const span = { start: name.start - (first?.[0].length ?? 0), end: last?.end ?? name.end };
    if (undetectable) {
      const [measure = ''] = name.measures;
      const value = MEASURES[measure]?.undetectableBelow;
      if (value)
        found.push({
          ...span,
          measure,
          interval: { high: { value, inclusive: false } },
          unit: baseUnit(measure),
        });
      continue;
    }
    const limit = { value: 1, inclusive: false };
    const asked = high
      ? { interval: { low: limit }, unit: 'ULN' }
      : low
        ? { interval: { high: limit }, unit: 'LLN' }
        : { interval: closed(1), unit: 'normal', ...(abnormal && { outside: true }) };
    const measures = name.measures
      .filter((id) => MEASURES[id]?.reference)
      .slice(0, name.group ? undefined : 1);
    const needs = (high ?? low ?? abnormal) ? 'any' : 'all';
    for (const measure of measures) found.push({ ...span, measure, ...asked, ...(name.group && { needs }) });
  }
  return found;
}

const DOUBTED = /\b(?:no|not|never|nor|near|nearly|almost|otherwise|ensure|confirm|once|when)\b[^,;]*$/i;
/** A stated range, or "normal except for…", says nothing of each test. */
const QUALIFIED = /^\W*\d|^[^;.]{0,30}\b(?:except|apart from|other than|aside from|save|but|besides|with)\b/i;

/** What a report may put between an assay's name and its result. */
const ASSAY = String.raw`(?:[\s:|,=–-]|\.{4,}(?!\.)|\([^()]{0,30}\)|\b(?:by|rt|pcr|naa?t|quant\w*|qn|ultra\w*|plasma|serum|assay|test|level|result|viral load|
  is|was|has|been|remain\w*|stay\w*|still|again|now|today|came back|consistently|durably|fully)\b){1,30}`;
const NONE_FOUND = pattern(
  'y',
)`${ASSAY}(?:(?:target )?not detect(?:ed|able)|none detected|(?:un|non-?)detect(?:ed|able)|tnd|ud|
  below (?:the )?(?:(?:lower )?(?:limit|level) of )?(?:detection|quanti\w+|ll?o[dq])|(?<=[rd]na\b.*)neg(?:ative)?)\b(?! (?:until|for|before|at baseline)\b(?! (?:\w+ )?(?:years|months)))`;

function readUndetected(text: string, { start, end, measures: [measure = ''] }: NameMatch): Quantity[] {
  const value = MEASURES[measure]?.undetectableBelow;
  if (!value || !matchAt(NONE_FOUND, text, end)) return [];
  const interval = { high: { value, inclusive: false } };
  return [{ start, end: NONE_FOUND.lastIndex, measure, interval, unit: baseUnit(measure) }];
}

const SAID_BY = Object.entries(MEASURES).flatMap(([measure, { saidBy = [] }]) =>
  saidBy.map(({ wording, ...interval }) => ({ measure, interval, form: pattern('')`\b(?:${wording})\b` })),
);

/** "TSH normal", "viral load undetectable", "afebrile": results that a note gives without their numbers. */
export function readWordedResults(text: string, names: readonly NameMatch[]): Quantity[] {
  const qualified = readQualitative(text, names)
    .filter(
      ({ measure, unit, outside, end }) =>
        !outside && !isMultiple(unit) && measure !== 'heart-rate' && !QUALIFIED.test(after(text, end)),
    )
    .map(({ start, end, measure, interval, unit }) => ({ start, end, measure, interval, unit }));
  const said = SAID_BY.flatMap(({ measure, interval, form }) => {
    const match = form.exec(text);
    return match ? { ...spanOf(match), measure, interval, unit: baseUnit(measure) } : [];
  });
  const undetected = names
    .filter((name) => !qualified.some((value) => overlaps(value, name)))
    .flatMap((name) => readUndetected(text, name));
  return [...qualified, ...undetected, ...said].filter(({ start }) => !DOUBTED.test(before(text, start, 30)));
}
