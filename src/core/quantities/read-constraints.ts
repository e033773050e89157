import type { Span } from '../text/types.ts';
import { findAmounts, type Amount } from './amounts.ts';
import { readCounts } from './counts.ts';
import { dosesPerDay, drugOfDose } from './doses.ts';
import { closed, exactValue, isBound, mapInterval, typicalValue } from './intervals.ts';
import { baseUnit, measureOfUnit, MEASURES } from './measures.ts';
import { completed, readNamedConstraints, toConstraint } from './named-constraints.ts';
import { findNames, type NameMatch } from './names.ts';
import { RELATIVE } from './read-patient.ts';
import { readQualitative } from './qualitative.ts';
import { after, before, pattern } from './scan.ts';
import { withSexes } from './sexes.ts';
import { hasLostComparator } from './stray-numbers.ts';
import { overlaps } from '../text/words.ts';
import type { Constraint, Interval } from './types.ts';
import { dimensionOf, isMultiple, unitFactor } from './units.ts';
import { withBoundAfter } from './worded-bounds.ts';

const NOT_THE_PATIENTS_AGE = pattern(
  '',
)`\b(?:${RELATIVE}(?<!child|children)|relative|onset|diagnosed|menopause)[^;]{0,45}$|\b(?:before|after|by|at|since) (?:the )?$`;
const ONSET_AFTER = pattern(
  '',
)`^(?: of age| old)?,? (?:at|when) (?:the )?(?:time of )?(?:(?!screening|consent|enrol)[\w-]+ ){0,3}?(?:onset|diagnos(?:is|ed))\b`;
const ONSET_NAMED = /^age (?:at|of) (?:\w+ ){0,2}(?:onset|diagnosis)\b/i;
const PERSON =
  /(?:^\W*|\b(?:adults?|child(?:ren)?|adolescents?|infants?|(?:wo)?men|(?:fe)?males?|patients?|subjects?|participants?|volunteers?|is|be|are|sex)[\s,(:]*(?:of |from )?)$/i;

const AGE_AFTER = /^[\s,-]{0,2}(?:\w{1,3} )?(?:old|older|younger|ages?)\b/i;

function readAge(text: string, amount: Amount): Constraint | null {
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

const PER_DAY = /^ (?:(?:once )?daily|(?:a|per|each) day)\b/i;

function readDose(text: string, amount: Amount & { unit: string }): Constraint {
  const { start, end, interval } = amount;
  const isDose = /^(?:mass|activity)(?:\/mass)?$/.test(dimensionOf(amount.unit));
  const daily =
    isDose &&
    (dosesPerDay(text, end) ?? (/\bdaily\b/i.test(before(text, start, 30) + after(text, end, 30)) ? 1 : 0));
  const unit = daily ? `${amount.unit}/day` : amount.unit;
  const dose = {
    start,
    end: end + (daily ? (PER_DAY.exec(after(text, end, 12))?.[0].length ?? 0) : 0),
    measure: null,
    unit,
    interval: mapInterval(interval, (value) => value * (daily || 1)),
  };
  const drug = drugOfDose(text, amount);
  const milligrams = unitFactor(unit, 'mg/day') ?? unitFactor(unit, 'mg');
  if (!drug || !milligrams || !(drug.isClass || /equivalen/i.test(text))) return dose;
  const equivalent = mapInterval(dose.interval, (value) => value * milligrams * drug.factor);
  const span = { start: drug.start, end: Math.max(drug.end, dose.end) };
  return { ...span, measure: drug.measure, unit: 'mg/day', interval: equivalent };
}

function readUnnamed(text: string, amount: Amount, names: NameMatch[]): Constraint | null {
  const name = names.find(({ end }) => end > amount.end);
  if (
    name &&
    !name.group &&
    /^\s?(?:points? )?(?:of |(?:on|in) (?:the |an? )?)?(?:total |the )?$/i.test(
      text.slice(amount.end, name.start),
    )
  ) {
    const named = name.measures.map((id) => toConstraint(amount.start, id, amount)).find(Boolean);
    if (named && (amount.unit ?? isBound(amount.interval))) {
      const { interval, end } = withBoundAfter(text, { ...amount, end: name.end });
      return { ...named, interval, end };
    }
  }
  const age = readAge(text, amount);
  const { unit } = amount;
  if (
    age ||
    !unit ||
    isMultiple(unit) ||
    dimensionOf(unit) === 'time' ||
    /\bin$/.test(text.slice(amount.start, amount.end))
  )
    return age;
  const implied = measureOfUnit(unit) ?? (unit.startsWith('°') ? 'temperature' : undefined);
  return implied ? toConstraint(amount.start, implied, amount) : readDose(text, { ...amount, unit });
}

const AGE_GROUPS: [RegExp, Interval][] = [
  [/\b(?:elderly|older adults?|geriatric)\b/i, { low: { value: 65, inclusive: true } }],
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
function readAgeGroup(text: string): Constraint[] {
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

function withOnset(text: string, constraint: Constraint): Constraint {
  if (constraint.measure !== 'age') return constraint;
  const atOnset =
    ONSET_AFTER.test(after(text, constraint.end)) || ONSET_NAMED.test(after(text, constraint.start));
  return atOnset ? { ...constraint, measure: 'onset-age' } : constraint;
}

/** "14 drinks a week in men or 7 a week in women" names what is counted once. */
function withSharedUnit(constraint: Constraint, last: Constraint | undefined): Constraint {
  const { measure, unit, start } = constraint;
  const isRate = !measure && unit && dimensionOf(unit) === 'count/time';
  const shares = isRate && last?.unit?.endsWith(unit) && start - last.end < 30;
  return shares && last ? { ...constraint, measure: last.measure, unit: last.unit } : constraint;
}

const LOST_AGE = /\baged? ?= ?\d|= ?\d+ ?years? o/i;

/** The thresholds that a hypothesis sets, in order. Time windows are `readWindows`'s. */
export function readConstraints(hypothesis: string): Constraint[] {
  const counts = readCounts(hypothesis);
  const names = findNames(hypothesis).filter(
    (name) => name.group !== 'panel' && !counts.some((count) => overlaps(count, name)),
  );
  const found: Constraint[] = [...counts, ...readNamedConstraints(hypothesis, names)];
  const isFree = (span: Span) => !found.some((other) => overlaps(other, span));
  for (const amount of findAmounts(hypothesis, [...found, ...names])) {
    const whole = completed(hypothesis, amount);
    const constraint =
      isFree(amount) &&
      !hasLostComparator(hypothesis, whole) &&
      readUnnamed(hypothesis, whole, names.filter(isFree));
    if (constraint) found.push(withSharedUnit(constraint, found.at(-1)));
  }
  // "Elevated" or "adults" is no stand-in for a number whose comparator is lost.
  const measured = ({ measures, end }: NameMatch) =>
    found.some(({ measure }) => measures.includes(measure ?? '')) ||
    /^[^\d,;<>]{0,25}=\s?\d/.test(after(hypothesis, end, 30));
  const hasAge = found.some(({ measure }) => measure === 'age') || LOST_AGE.test(hypothesis);
  found.push(
    ...readQualitative(
      hypothesis,
      names.filter((name) => !measured(name)),
    ),
  );
  if (!hasAge) found.push(...readAgeGroup(hypothesis).filter(isFree));
  const own = found
    .map((constraint) => withOnset(hypothesis, constraint))
    .filter(
      ({ measure, start }) => measure !== 'age' || !NOT_THE_PATIENTS_AGE.test(before(hypothesis, start)),
    )
    .sort((a, b) => a.start - b.start);
  return withSexes(hypothesis, own);
}

const FINDINGS = new Map(
  Object.entries(MEASURES).flatMap(([measure, { findings = [] }]) =>
    findings.flatMap(({ names, ...interval }) =>
      names.map((name): [string, Constraint] => [
        name,
        { start: 0, end: 0, measure, interval, unit: baseUnit(measure) },
      ]),
    ),
  ),
);

/** The value that shows a finding: potassium above 5.2 mmol/L for "hyperkalemia". Its span is empty. */
export function constraintOfFinding(conceptName: string): Constraint | undefined {
  return FINDINGS.get(conceptName.trim().toLowerCase());
}

export { describeConstraint } from './describe.ts';
