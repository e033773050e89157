import type { Span } from '../text/types.ts';
import { NOT_THE_PATIENTS_AGE, readAge, readAgeGroup, withOnset } from './age-constraints.ts';
import { findAmounts, type Amount } from './amounts.ts';
import { readCounts } from './counts.ts';
import { dosesPerDay, drugOfDose } from './doses.ts';
import { isBound, mapInterval } from './intervals.ts';
import { baseUnit, measureOfUnit, MEASURES } from './measures.ts';
import { completed, readNamedConstraints, toConstraint } from './named-constraints.ts';
import { findNames, type NameMatch } from './names.ts';
import { readQualitative } from './qualitative.ts';
import { after, before } from './scan.ts';
import { withSexes } from './sexes.ts';
import { hasLostComparator } from './stray-numbers.ts';
import { overlaps } from '../text/words.ts';
import type { Constraint } from './types.ts';
import { dimensionOf, isMultiple, unitFactor } from './units.ts';
import { withBoundAfter } from './worded-bounds.ts';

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
