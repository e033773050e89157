import rules from '../../../resources/rules/measures.json' with { type: 'json' };
import type { Interval } from './types.ts';
import { unitFactor } from './units.ts';

interface MeasureUnit {
  unit: string;
  /** Into the measure's first unit, where the sizes of the units alone do not say. */
  factor?: number;
  offset?: number;
  /** Never assumed for a bare number. */
  mustBeStated?: boolean;
}

export interface Measure {
  name: string;
  names: string[];
  /** Names that count only in this letter case. */
  symbols?: string[];
  /** Names that count only where the text around them fits a pattern: "ratio" beside FEV1. */
  loose?: { names: string[]; near: string };
  /** A pattern for what is counted, where the number comes first ("8 swollen joints"). */
  counted?: string;
  /** The first is the one in which the ranges and thresholds below are given. */
  units?: MeasureUnit[];
  plausible: number[];
  reference?: number[];
  findings?: (Interval & { names: string[] })[];
  /** Patterns for words that stand for a value ("afebrile"). */
  saidBy?: (Interval & { wording: string })[];
  /** A class or a sum of points; may be written in Roman numerals. */
  score?: boolean;
  /** Stage 3 spans 3 to 3.9, with 3A at 3.1 and 3B at 3.2. */
  substages?: boolean;
  grades?: Record<string, number[]>;
  /** "Or worse" means a lower value. */
  higherIsBetter?: boolean;
  /** May be written as a Snellen fraction ("20/40"), which is read as ETDRS letters. */
  snellen?: boolean;
  /** A second value is the other eye's. */
  perEye?: boolean;
  /** A second value, on exertion, counts too. */
  provoked?: boolean;
  /** What "undetectable" stands for. */
  undetectableBelow?: number;
  /** A percentage of the predicted value, which a report may give after the measured one. */
  ofPredicted?: boolean;
  /** A number counts only with its scale ("4/10"). */
  needsScale?: boolean;
  /** A pattern that must be near, for a name that several measures share ("stage"). */
  context?: string;
  /** Its unit alone names it ("30 pack-years"). */
  impliedByUnit?: boolean;
  /** Measures whose values count as its own: narrower ones, or one that names no specimen. */
  includes?: string[];
  /** The narrower measure that its name means beside each specimen, given as a pattern. */
  bySpecimen?: Record<string, string>;
}

export const MEASURES: Record<string, Measure> = rules.measures;

/** Names for several measures at once. `paired` ones take a value each ("BP 124/72"). */
export const GROUPS: { measures: string[]; names: string[]; paired?: boolean }[] = rules.groups;

/** Tests that a note calls normal as a whole ("CBC unremarkable"). */
export const PANELS: { measures: string[]; names: string[] }[] = rules.panels;

export function measureName(id: string): string {
  return MEASURES[id]?.name ?? id;
}

export function baseUnit(id: string): string | null {
  return MEASURES[id]?.units?.[0]?.unit ?? null;
}

export interface Scale {
  factor: number;
  offset: number;
}

/** From `unit` into the measure's first unit; null if the measure cannot be given in it. */
export function scaleOf(id: string, unit: string | null): Scale | null {
  const units = MEASURES[id]?.units ?? [];
  if (unit === null) return units.length ? null : { factor: 1, offset: 0 };
  for (const known of units) {
    const factor = unitFactor(unit, known.unit);
    if (factor !== null) return { factor: factor * (known.factor ?? 1), offset: known.offset ?? 0 };
  }
  return null;
}

/** `slack` widens the range that many times each way. */
export function isPlausible(id: string, value: number, unit: string | null, slack = 1): boolean {
  const scale = scaleOf(id, unit);
  const [low = 0, high = 0] = MEASURES[id]?.plausible ?? [];
  if (!scale) return false;
  const converted = value * scale.factor + scale.offset;
  return converted >= (low > 0 ? low / slack : low) && converted <= high * slack;
}

/** The units in which a bare number would be believable: one for "creatinine 130", two for "weight 180". */
export function likelyUnits(id: string, value: number): (string | null)[] {
  const units = MEASURES[id]?.units?.filter(({ mustBeStated }) => !mustBeStated).map(({ unit }) => unit) ?? [
    null,
  ];
  return units.filter((unit) => isPlausible(id, value, unit));
}

const IMPLIED = Object.keys(MEASURES).filter((id) => MEASURES[id]?.impliedByUnit);

export function measureOfUnit(unit: string | null): string | undefined {
  return IMPLIED.find((id) => scaleOf(id, unit) && (id !== 'bmi' || unit === baseUnit(id)));
}
