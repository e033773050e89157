// The ages that a criterion asks for without the word "age" before them, and those that are not the present one.
import type { Amount } from './amounts.ts';
import { closed, exactValue, typicalValue } from './intervals.ts';
import { toConstraint } from './named-constraints.ts';
import { RELATIVE } from './read-patient.ts';
import { after, before, pattern } from './scan.ts';
import { overlaps } from '../text/words.ts';
import type { Constraint, Interval } from './types.ts';
import { dimensionOf } from './units.ts';

export const NOT_THE_PATIENTS_AGE = pattern(
  '',
)`\b(?:${RELATIVE}(?<!child|children)|relative|onset|diagnosed|menopause)[^;]{0,45}$|\b(?:before|after|by|at|since) (?:the )?$`;
const ONSET_AFTER = pattern(
  '',
)`^(?: of age| old)?,? (?:at|when) (?:the )?(?:time of )?(?:(?!screening|consent|enrol)[\w-]+ ){0,3}?(?:onset|diagnos(?:is|ed))\b`;
const ONSET_NAMED = /^age (?:at|of) (?:\w+ ){0,2}(?:onset|diagnosis)\b/i;
const PERSON =
  /(?:^\W*|\b(?:adults?|child(?:ren)?|adolescents?|infants?|(?:wo)?men|(?:fe)?males?|patients?|subjects?|participants?|volunteers?|is|be|are|sex)[\s,(:]*(?:of |from )?)$/i;

const AGE_AFTER = /^[\s,-]{0,2}(?:\w{1,3} )?(?:old|older|younger|ages?)\b/i;

export function readAge(text: string, amount: Amount): Constraint | null {
  const { start, end, interval, unit } = amount;
  const isTime = unit !== null && dimensionOf(unit) === 'time';
  const tail = after(text, end, 20);
  const said =
    (/\b(?:old|older|younger|ages?)\b/i.test(text.slice(start, end)) || AGE_AFTER.test(tail)) &&
    !/gestation/i.test(tail);
  const ofPerson =
    PERSON.test(before(text, start)) &&
    /^\s*(?:$|[,.;)]|with|who|and|at\b|inclusive|weigh)/i.test(after(text, end));
  const implied =
    ofPerson &&
    exactValue(interval) === undefined &&
    (unit === 'year' || (!unit && start > 4 && (typicalValue(interval) >= 16 || /child/i.test(text))));
  return (said && (isTime || !unit)) || implied ? toConstraint(start, 'age', amount) : null;
}

const AGE_GROUPS: [RegExp, Interval][] = [
  [
    /\b(?:elderly|older adults?|geriatric(?! \w+ (?:scale|index|score)| assessment))\b/i,
    { low: { value: 65, inclusive: true } },
  ],
  [
    /\badults?\b(?![- ](?:onset|respiratory|still|t-cell|congenital|adhd|treatment panel))/i,
    { low: { value: 18, inclusive: true } },
  ],
  [/\b(?<!pre-)(?:adolescents?|teenagers?)\b/i, closed(10, 19)],
  [
    /(?:^|(?<=\bis an? ))(?:child(?:ren)?|p(?:a)?ediatric patients?|minors?)\b(?![- ]?(?:pugh|bearing|turcotte|class|[ABC]\b|surg|stroke))/i,
    { high: { value: 18, inclusive: false } },
  ],
];

/** "Adults" alone is an age; "adults and children" is none. */
export function readAgeGroup(text: string): Constraint[] {
  const groups = AGE_GROUPS.flatMap(([form, interval]) => {
    const match = form.exec(text);
    return match
      ? { start: match.index, end: match.index + match[0].length, measure: 'age', interval, unit: 'year' }
      : [];
  });
  const mixed =
    groups.some((group) => groups.some((other) => !overlaps(group, other))) ||
    /\b(?:and|or) child/i.test(text);
  return mixed ? [] : groups.slice(0, 1);
}

export function withOnset(text: string, constraint: Constraint): Constraint {
  if (constraint.measure !== 'age') return constraint;
  const atOnset =
    ONSET_AFTER.test(after(text, constraint.end)) || ONSET_NAMED.test(after(text, constraint.start));
  return atOnset ? { ...constraint, measure: 'onset-age' } : constraint;
}
