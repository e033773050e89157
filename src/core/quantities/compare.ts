import { describeInterval } from './describe.ts';
import { closed, exactValue, liesIn, mapInterval, typicalValue } from './intervals.ts';
import { baseUnit, likelyUnits, measureName, MEASURES, scaleOf } from './measures.ts';
import { formatNumber } from './numbers.ts';
import type { Comparison, Constraint, Interval, Quantity } from './types.ts';
import { AT_ONSET, isMultiple, unitFactor } from './units.ts';

type Value = Pick<Quantity, 'interval' | 'unit'>;

/** Laboratories' limits differ, so a default settles nothing within this share of the normal range's width. */
const LIMIT_DOUBT = 0.1;
/** The Karnofsky scores of each ECOG grade, by the ECOG-ACRIN table. */
const KARNOFSKY = [
  [90, 100],
  [70, 80],
  [50, 60],
  [30, 40],
  [10, 20],
  [0, 0],
] as const;
const BUN_PER_UREA = 2.801;
/** A drink holds one to two British units of 8 g, depending on whose standard it is. */
const MOST_UNITS_IN_DRINK = 2;
/** From one measure into another: the factor, or the least and the most that it can be. */
const PROPORTIONS: Record<string, number[]> = {
  'urea bun': [BUN_PER_UREA],
  'bun urea': [1 / BUN_PER_UREA],
  'drinks alcohol-units': [1, MOST_UNITS_IN_DRINK],
  'alcohol-units drinks': [1 / MOST_UNITS_IN_DRINK, 1],
};

function convert(id: string | null, { interval, unit }: Value, target: string | null): Interval | null {
  if (unit === target) return interval;
  if (!id) {
    const factor = unit && target && unitFactor(unit, target);
    return factor ? mapInterval(interval, (value) => value * factor) : null;
  }
  const [from, to] = [scaleOf(id, unit), scaleOf(id, target)];
  if (!from || !to) return null;
  const converted = mapInterval(
    interval,
    (value) => (value * from.factor + from.offset - to.offset) / to.factor,
  );
  // Conversion tables round: 53 mmol/mol is 7.0 %, and 100.4 °F is 38.0 °C.
  const decimals = target === 'mmol/mol' ? 0 : 1;
  return from.offset === to.offset
    ? converted
    : mapInterval(converted, (value) => Number(value.toFixed(decimals)));
}

/** Ages count completed units: 2 years is anywhere from 24 to 35 months, and 30 months is 2 years. */
function convertAge({ interval, unit }: Value, target: string | null): Interval | null {
  const factor = unit && target && unitFactor(unit, target);
  const age = exactValue(interval);
  if (!factor || age === undefined || factor === 1) return convert('age', { interval, unit }, target);
  return factor < 1
    ? closed(Math.floor(age * factor + 1e-9))
    : closed(Math.floor(age * factor), Math.ceil((age + 1) * factor) - 1);
}

/** The quantity as a value of another measure that says the same. */
function restate(quantity: Quantity, measure: string | null): Quantity | null {
  const [lowest, highest] = MEASURES[measure ?? '']?.reference ?? [];
  if (quantity.unit === 'normal') {
    if (quantity.measure !== measure || lowest === undefined) return null;
    const referenceRange = { low: lowest, high: highest };
    return { ...quantity, interval: closed(lowest, highest), unit: baseUnit(measure ?? ''), referenceRange };
  }
  if (quantity.measure === measure || MEASURES[measure ?? '']?.includes?.includes(quantity.measure ?? ''))
    return quantity;
  const { low, high } = quantity.interval;
  const as = (interval: Interval): Quantity => ({
    start: quantity.start,
    end: quantity.end,
    measure,
    interval,
    unit: baseUnit(measure ?? ''),
  });
  const pair = `${quantity.measure} ${measure}`;
  if (measure === 'onset-age' && quantity.unit === AT_ONSET) return as(quantity.interval);
  // An illness began no later than now.
  if (pair === 'age onset-age' && quantity.unit === 'year') return as({ high });
  if (pair === 'ecog karnofsky' && low && high) {
    const [worst, best] = [KARNOFSKY[high.value], KARNOFSKY[low.value]];
    return worst && best ? as(closed(worst[0], best[1])) : null;
  }
  if (pair === 'karnofsky ecog' && low && high) {
    const grade = (score: number) => KARNOFSKY.findIndex(([least]) => score >= least);
    return as(closed(grade(high.value), grade(low.value)));
  }
  const [least, most = least] = PROPORTIONS[pair] ?? [];
  const inBase = least && convert(quantity.measure, quantity, baseUnit(quantity.measure ?? ''));
  if (!inBase || !most) return null;
  return as({
    low: mapInterval(inBase, (value) => value * least).low,
    high: mapInterval(inBase, (value) => value * most).high,
  });
}

function judge(value: Interval, asked: Interval, unit: string | null, measure: string | null): Comparison {
  const satisfied = liesIn(value, asked);
  const shown = describeInterval(value, null, measure);
  if (satisfied === null)
    return { satisfied, why: `${shown} does not settle ${describeInterval(asked, unit, measure)}` };
  const { low, high } = asked;
  const tooLow = low && liesIn(value, { low }) === false;
  const missed = tooLow
    ? { high: { ...low, inclusive: !low.inclusive } }
    : { low: high && { ...high, inclusive: !high.inclusive } };
  const link = satisfied && low && high ? ' is within ' : exactValue(value) === undefined ? ' is ' : ' ';
  return { satisfied, why: shown + link + describeInterval(satisfied ? asked : missed, unit, measure) };
}

function compareWithLimits(constraint: Constraint, quantity: Quantity, id: string): Comparison | null {
  const [low = 0, high = 0] = MEASURES[id]?.reference ?? [];
  const usual = convert(id, { interval: closed(low, high), unit: baseUnit(id) }, quantity.unit);
  if (!usual?.low || !usual.high || !high) return null;
  const stated = quantity.referenceRange ?? {};
  const limits = { low: stated.low ?? usual.low.value, high: stated.high ?? usual.high.value };
  const sides =
    constraint.unit === 'ULN'
      ? (['high'] as const)
      : constraint.unit === 'LLN'
        ? (['low'] as const)
        : (['low', 'high'] as const);
  const isDefault = sides.some((side) => stated[side] === undefined && limits[side] > 0);
  const width = usual.high.value - usual.low.value;
  const asked = (shift: number): Interval => {
    const limit = (side: 'low' | 'high') =>
      limits[side] +
      (stated[side] === undefined ? shift * Math.min(width, limits[side]) * (side === 'low' ? -1 : 1) : 0);
    return constraint.unit === 'normal'
      ? closed(limit('low'), limit('high'))
      : mapInterval(constraint.interval, (times) => times * limit(sides[0]));
  };

  const atLimit = typicalValue(constraint.interval) === 1;
  if (isDefault && atLimit && quantity.flag && (constraint.unit === 'normal' || quantity.flag === sides[0])) {
    const beyond = { [quantity.flag === 'high' ? 'low' : 'high']: { value: 1, inclusive: false } };
    const satisfied = liesIn(beyond, constraint.interval);
    return {
      satisfied,
      why: `${describeInterval(quantity.interval, quantity.unit, id)} is marked ${quantity.flag}`,
    };
  }
  const { satisfied, why } = judge(quantity.interval, asked(0), quantity.unit, id);
  const times =
    constraint.unit === 'normal'
      ? 'normal range'
      : `${atLimit ? '' : `${formatNumber(typicalValue(constraint.interval))} × `}${constraint.unit}`;
  const sure = [-LIMIT_DOUBT, LIMIT_DOUBT].every(
    (shift) => liesIn(quantity.interval, asked(shift)) === satisfied,
  );
  const source = isDefault ? `, by the usual limits${sure ? '' : ': too close to call'}` : '';
  return { satisfied: sure ? satisfied : null, why: `${why} (${times}${source})` };
}

function compareDoses(constraint: Constraint, stated: Quantity): Comparison | null {
  // A drug is dosed in one unit, so "metformin 500 bid" is in the criterion's.
  const quantity = {
    ...stated,
    unit: stated.unit ?? /^(?:mg|µg|U)(?=$|\/(?:day|week))/.exec(constraint.unit ?? '')?.[0] ?? null,
  };
  const { interval, unit, perDay } = quantity;
  const single = convert(null, quantity, constraint.unit);
  if (single) {
    const result = judge(single, constraint.interval, constraint.unit, null);
    // "At least 1500 mg" may mean each dose or the day's.
    const daily = liesIn(
      mapInterval(single, (value) => value * Math.max(1, perDay ?? 1)),
      constraint.interval,
    );
    return daily === result.satisfied
      ? result
      : { satisfied: null, why: `${result.why} for one dose, but not for the day` };
  }
  const daily = convert(
    null,
    { interval: mapInterval(interval, (value) => value * (perDay ?? 1)), unit: `${unit}/day` },
    constraint.unit,
  );
  if (!daily) return null;
  const dose = describeInterval(interval, unit, null);
  if (!perDay) return { satisfied: null, why: `${dose}, with no daily total` };
  const result = judge(daily, constraint.interval, constraint.unit, null);
  return perDay === 1
    ? result
    : { ...result, why: `${dose} × ${formatNumber(perDay)} a day = ${result.why}` };
}

function compareInUnits(constraint: Constraint, quantity: Quantity, id: string): Comparison | null {
  if (constraint.unit !== quantity.unit && (isMultiple(constraint.unit) || constraint.unit === 'normal')) {
    return compareWithLimits(constraint, quantity, id);
  }
  const value = id === 'age' ? convertAge(quantity, constraint.unit) : convert(id, quantity, constraint.unit);
  if (!value) return null;
  const result = judge(value, constraint.interval, constraint.unit, id);
  if (quantity.unit === constraint.unit) return result;
  return { ...result, why: `${describeInterval(quantity.interval, quantity.unit, id)} = ${result.why}` };
}

/** Null if the quantity is of another measure, or in a unit that does not convert. */
export function compare(constraint: Constraint, stated: Quantity): Comparison | null {
  const id = constraint.measure;
  const quantity = restate(stated, id);
  if (!quantity) return null;
  if (!id) return compareDoses(constraint, quantity);

  // A bare number that fits several units settles only what it settles in all of them.
  const unitsOf = ({ unit, interval }: Value) => (unit ? [unit] : likelyUnits(id, typicalValue(interval)));
  const results = unitsOf(quantity).flatMap((unit) =>
    (constraint.unit === null && quantity.unit === null ? [unit] : unitsOf(constraint)).flatMap(
      (asked) => compareInUnits({ ...constraint, unit: asked }, { ...quantity, unit }, id) ?? [],
    ),
  );
  const [first] = results;
  if (!first) return null;
  if (results.some(({ satisfied }) => satisfied !== first.satisfied)) {
    return {
      satisfied: null,
      why: `${describeInterval(quantity.interval, quantity.unit, id)}: the unit is not stated`,
    };
  }
  const source =
    quantity === stated
      ? ''
      : `${measureName(stated.measure ?? '')} ${describeInterval(stated.interval, stated.unit, stated.measure)} → `.trimStart();
  const satisfied = constraint.outside && first.satisfied !== null ? !first.satisfied : first.satisfied;
  return { satisfied, why: source + first.why };
}
