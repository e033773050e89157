import { closed, exactValue } from './intervals.ts';
import { baseUnit, scaleOf } from './measures.ts';
import { formatNumber } from './numbers.ts';
import type { Quantity } from './types.ts';

interface Patient {
  age?: number | null;
  sex?: 'female' | 'male' | null;
}

interface Formula {
  inputs: string[];
  /** Takes the inputs in their measures' first units; null if it does not apply to this patient. */
  work(values: number[], patient: Patient): { value: number; why: string } | null;
}

export interface Derived {
  /** Its span is that of the first of `from`. */
  quantity: Quantity;
  from: Quantity[];
  why: string;
}

const FORMULAS: Record<string, Formula> = {
  bmi: {
    inputs: ['weight', 'height'],
    work: ([weight = 0, height = 0]) => ({
      value: weight / (height / 100) ** 2,
      why: `from ${formatNumber(weight)} kg and ${formatNumber(height)} cm`,
    }),
  },
  'creatinine-clearance': {
    inputs: ['creatinine', 'weight'],
    work([creatinine = 0, weight = 0], { age, sex }) {
      if (!age || age < 18 || !sex) return null;
      return {
        value: (((140 - age) * weight) / (72 * creatinine)) * (sex === 'female' ? 0.85 : 1),
        why: `by Cockcroft-Gault from creatinine ${formatNumber(creatinine)} mg/dL, ${formatNumber(weight)} kg, age ${age}, ${sex}`,
      };
    },
  },
  egfr: {
    inputs: ['creatinine'],
    work([creatinine = 0], { age, sex }) {
      if (!age || age < 18 || !sex) return null;
      const [kappa, alpha, factor] = sex === 'female' ? [0.7, -0.241, 1.012] : [0.9, -0.302, 1];
      const ratio = creatinine / kappa;
      return {
        value: 142 * ratio ** (ratio < 1 ? alpha : -1.2) * 0.9938 ** age * factor,
        why: `by CKD-EPI 2021 from creatinine ${formatNumber(creatinine)} mg/dL, age ${age}, ${sex}`,
      };
    },
  },
  'pack-years': {
    inputs: ['cigarettes', 'smoking-years'],
    work: ([cigarettes = 0, years = 0]) => ({
      value: (cigarettes / 20) * years,
      why: `from ${formatNumber(cigarettes)} cigarettes a day for ${formatNumber(years)} years`,
    }),
  },
};

function inBaseUnit({ measure, interval, unit }: Quantity): number {
  const scale = scaleOf(measure ?? '', unit);
  return scale ? (exactValue(interval) ?? NaN) * scale.factor + scale.offset : NaN;
}

/**
 * Works out a measure from the newest value of each of its inputs; `known` is newest first.
 * If that value is a bound or has no sure unit, an older one does not stand in for it.
 */
export function deriveQuantities(
  measure: string,
  known: readonly Quantity[],
  patient: Patient,
): Derived | null {
  const formula = FORMULAS[measure];
  const from =
    formula?.inputs.flatMap(
      (id) => known.find(({ measure, unit }) => measure === id && unit !== 'normal') ?? [],
    ) ?? [];
  const [first] = from;
  const result = from.length === formula?.inputs.length ? formula.work(from.map(inBaseUnit), patient) : null;
  if (!first || !result || !Number.isFinite(result.value)) return null;
  const value = Number(result.value.toFixed(1));
  const quantity = {
    start: first.start,
    end: first.end,
    measure,
    interval: closed(value),
    unit: baseUnit(measure),
  };
  return { quantity, from, why: `${value} ${result.why}` };
}
