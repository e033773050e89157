import { readAmount, readComparator, type Amount } from './amounts.ts';
import { exactValue, isBound, mapInterval, typicalValue } from './intervals.ts';
import { baseUnit, isPlausible, likelyUnits, MEASURES, scaleOf } from './measures.ts';
import type { NameMatch } from './names.ts';
import { after, before, matchAt } from './scan.ts';
import { OTHER_SEX } from './sexes.ts';
import { hasLostComparator, isStray } from './stray-numbers.ts';
import type { Constraint, Interval } from './types.ts';
import { dimensionOf, isMultiple, readUnit, unitFactor } from './units.ts';
import { lowerBoundBefore, opensChain, withWordedBound } from './worded-bounds.ts';

const SECOND_BOUND = /[\s,]{0,2}(?:(?:and|but|to|&|-)\s)?/iy;
const ALTERNATIVE = /[\s,]{0,2}or\s?/iy;
const SAME_IN_OTHER_UNIT =
  /\s?[([](?![^)\]]*(?:men|males?)\b)(?:or |i\.e\.,? )?[<>≤≥=\s]*[\d.,]+[^()[\]]{1,18}[)\]]|\s?\((?:or )?[a-zA-Zµμ]{1,5}\/[a-zA-Zµμ]{1,4}3?\)/y;
/** A comparator may stand before these names: "over the age of 21", "≥ grade 2". */
const FOLLOWS_COMPARATOR = /^(?:age|grade|stage|class)/i;
const COMPARATOR_BEFORE =
  /(?:\b(?:over|under|above|below|between|from|at least|\w+ than(?: or equal to)?) (?:the |\([<>≤≥]=?\) )?|[<>≤≥]=?\s?)$/i;
/** "Of childbearing age" sets no threshold, and in "years of age" it has been set already. */
const NO_AGE_FOLLOWS = /\b(?:bearing|childbearing|reproductive|fertile|appropriate|years? of|for) $/i;
const OUTSIDE = /\b(?:(?:outside|not (?:within|in the)|out of|other than)[a-z\s]{0,30}|not )$/i;
const NAME_JOINT =
  /^(?:[\s,/()[\]]|\b(?:and|or|serum|plasma|levels?|total|both|estimated|calculated|measured|an?)\b)*$/i;
/** Past these, a threshold is no longer the name's own. */
const NAME_ENDS =
  /[;]|\.\s|\b(?:and|or|with|without|who|loss|gain|change|increase|decrease|drop|rise|reduction|decline|fall|reversibility|improvement|variability|supplement\w*|dose)\b/i;
/** Brackets, and how or when it is measured: "LVEF, by any method and within 12 months, of 40% or less". */
const ASIDE = /\([^)]*\)?|, (?:by|as|using|obtained|measured|calculated|assessed|documented)\b[^,]*(?:,|$)/gi;

/** Joins "≥ 7 % and ≤ 10 %" into one range, and passes over the same threshold in other units. */
export function completed(text: string, amount: Amount, id?: string): Amount {
  const first = withWordedBound(text, amount);
  const end = first.end + (matchAt(SAME_IN_OTHER_UNIT, text, first.end)?.[0].length ?? 0);
  const next = readAmount(
    text,
    end + (matchAt(SECOND_BOUND, text, end)?.[0].length ?? 0),
    MEASURES[id ?? ''],
  );
  const factor = next?.unit && first.unit ? unitFactor(first.unit, next.unit) : 1;
  if (!next || !factor || !isBound(next.interval)) return { ...first, end };
  const own = mapInterval(first.interval, (value) => value * factor);
  const opens =
    exactValue(own) !== undefined && next.interval.high && /to|-/.test(text.slice(end, next.start));
  const { low, high }: Interval = { ...own, ...next.interval };
  const joins =
    (opens || (isBound(own) && !own.low === !!next.interval.low)) && low && high && low.value < high.value;
  return joins
    ? { ...first, end: next.end, unit: next.unit ?? first.unit, interval: { low, high } }
    : { ...first, end };
}

/** The threshold that follows a name, however many describing words come between. */
function seekThreshold(text: string, from: number, limit: number, id: string): Amount | null {
  let passed = from;
  for (const { index } of text
    .slice(from, Math.min(limit, from + 130))
    .matchAll(/(?<![\w.,])[\w.-]|^\d|[<>≤≥≦≧=＜＞]/g)) {
    const start = from + index;
    if (start < passed) continue;
    const gap = text.slice(from, start).replace(ASIDE, '');
    if (NAME_ENDS.test(gap)) return null;
    const comparator = readComparator(text, start);
    const limitOfNormal = comparator && readUnit(text, comparator.end);
    if (comparator && limitOfNormal && isMultiple(limitOfNormal.unit)) {
      const bound = { value: 1, inclusive: '≥≤'.includes(comparator.comparator) };
      const interval = '≥>'.includes(comparator.comparator) ? { low: bound } : { high: bound };
      return { start, ...limitOfNormal, numberEnd: comparator.end, interval };
    }
    const amount = readAmount(text, start, MEASURES[id]);
    if (!amount) continue;
    const isWindow = amount.unit && dimensionOf(amount.unit) === 'time' && !scaleOf(id, amount.unit);
    if (isWindow && /\b(?:within|last|past|previous) $/i.test(before(text, start, 10))) continue;
    if (/\bby $/i.test(gap)) return null;
    const whole = completed(text, amount, id);
    if (hasLostComparator(text, whole, id)) return null;
    if (!isStray(text, whole, gap, id)) return whole;
    // The name goes on ("Hb1Ac"), or only one item of the scale is meant.
    if (/\w$/.test(before(text, start, 1)) || /\b(?:item|question)\b/i.test(gap)) return null;
    passed = whole.end;
  }
  return null;
}

export function toConstraint(start: number, id: string, { end, interval, unit }: Amount): Constraint | null {
  const constraint = { start, end, measure: id, interval, unit };
  const value = typicalValue(interval);
  if (isMultiple(unit)) return MEASURES[id]?.reference ? constraint : null;
  if (unit && isPlausible(id, value, unit, exactValue(interval) === undefined ? 10 : 1)) return constraint;
  // "Platelets < 100,000/mL" is a common slip for µL.
  if (unit && unit !== '/mL') return null;
  const units = likelyUnits(id, value);
  if (units.length < 2) return units[0] === undefined ? null : { ...constraint, unit: units[0] };
  return { ...constraint, unit: null };
}

/** "BP > 140/90" is met by either pressure, "BP < 140/90" only by both. */
function readPressures(text: string, name: NameMatch, amount: Amount): Constraint[] {
  const [first = '', second = ''] = name.measures;
  const lower = text.charAt(amount.end) === '/' ? readAmount(text, amount.end + 1) : null;
  if (!lower) {
    const id =
      /^\s?\(?diastolic/i.test(after(text, amount.end)) || typicalValue(amount.interval) < 80
        ? second
        : first;
    return [toConstraint(name.start, id, amount) ?? []].flat();
  }
  const shape = isBound(lower.interval) ? lower.interval : amount.interval;
  const needs =
    shape.low && shape.high ? 'all' : !!shape.low === typicalValue(amount.interval) > 100 ? 'any' : 'all';
  return [amount, lower].flatMap(({ interval }, place) => {
    const own = { ...lower, interval: mapInterval(shape, () => typicalValue(interval)) };
    const constraint = toConstraint(name.start, place ? second : first, own);
    return constraint ? { ...constraint, needs } : [];
  });
}

function constraintsOf(text: string, name: NameMatch, amount: Amount): Constraint[] {
  if (name.group === 'paired') return readPressures(text, name, amount);
  const outside = !isBound(amount.interval) && OUTSIDE.test(text.slice(name.end, amount.start));
  const all = name.measures
    .flatMap((id) => toConstraint(Math.min(name.start, amount.start), id, amount) ?? [])
    .map((one) => (outside ? { ...one, outside } : one));
  return name.group
    ? all.map((one) => ({ ...one, needs: amount.interval.high ? 'all' : 'any' }))
    : all.slice(0, 1);
}

export function readNamedConstraints(text: string, names: NameMatch[]): Constraint[] {
  const found: Constraint[] = [];
  let sharing: NameMatch[] = [];
  for (const [place, name] of names.entries()) {
    const next = names[place + 1];
    // In "BMI: 18 ≤ BMI ≤ 32" the second name reads both ends.
    if (name.start < (found.at(-1)?.end ?? 0) || (next && opensChain(text, next.start, name.end))) continue;
    // In "liver tests (ALT > 2 × ULN)" the threshold is the one test's.
    sharing = sharing.filter(({ group, measures }) => !group || !measures.includes(name.measures[0] ?? ''));
    // A name repeated in brackets, "body mass index (BMI)", is one name.
    const isNew = !sharing.some(({ measures }) => measures.includes(name.measures[0] ?? ''));
    if (isNew) sharing.push(name);
    const id = name.measures[0] ?? '';
    const lead = FOLLOWS_COMPARATOR.test(after(text, name.start, 5))
      ? COMPARATOR_BEFORE.exec(before(text, name.start, 30))
      : null;
    const early = lead && readAmount(text, name.start - lead[0].length, MEASURES[id]);
    const isSet = id === 'age' && NO_AGE_FOLLOWS.test(before(text, name.start, 16));
    const late = early || isSet ? null : seekThreshold(text, name.end, next?.start ?? text.length, id);
    const amount = early ? completed(text, early) : late && lowerBoundBefore(text, name.start, late);
    if (!amount) {
      const gap = next ? text.slice(name.end, next.start).replace(/\([^()\d]*\)/g, '') : '';
      if (!next || !(NAME_JOINT.test(gap) || (next.measures[0] === id && gap.length < 25))) sharing = [];
      continue;
    }
    const scaleless =
      MEASURES[id]?.needsScale &&
      !/scor|scale|intensity|NRS|VAS|\/\s?10|out of 10/.test(text.slice(name.start, amount.end + 40));
    // A threshold is shared by names that are measured alike: "creatinine clearance or eGFR ≥ 45".
    const listed = /\b(?:or|and)\b|\//i.test(text.slice(sharing[0]?.end, name.start));
    const unit = baseUnit(id);
    const owners = sharing.filter(
      ({ measures }) =>
        measures.includes(id) ||
        isMultiple(amount.unit) ||
        (unit &&
          (listed || unit === 'U/L') &&
          measures.slice(0, amount.unit ? undefined : 1).some((other) => scaleOf(other, unit))),
    );
    sharing = [];
    if (scaleless) continue;
    const or = matchAt(OTHER_SEX, text, amount.end) ?? matchAt(ALTERNATIVE, text, amount.end);
    const other = or && readAmount(text, amount.end + or[0].length, MEASURES[id]);
    const own = owners.flatMap((owner) => constraintsOf(text, owner, amount));
    found.push(...own);
    if (other && own.length && exactValue(other.interval) === undefined) {
      found.push(
        ...constraintsOf(
          text,
          { ...name, start: other.start },
          { ...completed(text, other, id), unit: other.unit ?? amount.unit },
        ),
      );
    }
  }
  return found;
}
