import type { Condition, Hypothesis, Logic } from '../hypothesis/types.ts';
import { measureName } from '../quantities/measures.ts';
import type { Constraint } from '../quantities/types.ts';
import { describeWindow } from '../time/read-windows.ts';
import type { Understanding } from './types.ts';

type Term = Understanding['terms'][number];

const JOINS = { all: 'and', any: 'or', phrase: 'with' };
const ASKS = {
  allergy: 'an allergy to it',
  hypothetical: 'planned counts',
  uncertain: 'suspected counts',
  stopped: 'stopped',
};

function describeThreshold({ measure, interval: { low, high }, unit, sex }: Constraint): string {
  const bounds = [
    low && `${low.inclusive ? '≥' : '>'} ${low.value}`,
    high && `${high.inclusive ? '≤' : '<'} ${high.value}`,
  ].filter(Boolean);
  const range = low && low.value === high?.value ? `= ${low.value}` : bounds.join(' and ');
  const scale = unit === 'ULN' || unit === 'LLN' ? `× ${unit}` : unit === 'year' ? 'years' : unit;
  return [measure ? measureName(measure) : 'a value', range, scale, sex && `if ${sex}`]
    .filter(Boolean)
    .join(' ');
}

function termOf(condition: Condition): Term {
  if (condition.kind === 'value') {
    const thresholds = [condition.constraint, condition.forOtherSex ?? []].flat();
    const { instead } = condition;
    const special = instead ? ` (${describeThreshold(instead.constraint)} with ${instead.given})` : '';
    return { kind: 'threshold', text: thresholds.map(describeThreshold).join(', ') + special };
  }
  if (condition.kind === 'sex') return { kind: 'sex', text: condition.sex };
  return { kind: 'concept', text: `${condition.negated ? 'no ' : ''}${condition.concept.name}` };
}

function termsOf(logic: Logic, conditions: readonly Condition[], nested = false): Term[] {
  if (typeof logic === 'number') return [termOf(conditions[logic]!)];
  const join = (text: string): Term => ({ kind: 'join', text });
  // "Body mass index (BMI)" names one thing twice.
  const limbs = new Map(
    logic.parts.map((part) => termsOf(part, conditions, true)).map((limb) => [JSON.stringify(limb), limb]),
  );
  const terms = [...limbs.values()].flatMap((limb, at) =>
    at ? [join(JOINS[logic.operator]), ...limb] : limb,
  );
  return nested && limbs.size > 1 ? [join('('), ...terms, join(')')] : terms;
}

export function understandingOf(hypothesis: Hypothesis): Understanding {
  const { negated, logic, conditions, windows, exceptions, proviso, relative, asks, current, unread } =
    hypothesis;
  return {
    negated,
    terms: termsOf(logic, conditions),
    windows: windows.map(describeWindow),
    qualifiers: [
      ...(current ? ['the latest entry counts'] : []),
      ...(relative ? [relative.orSelf ? 'in the patient or a relative' : 'in a relative'] : []),
      ...Object.entries(ASKS).flatMap(([name, wording]) => (asks[name as keyof typeof ASKS] ? wording : [])),
      ...new Set(exceptions.map(({ name }) => `except ${name}`)),
      ...(proviso ? [proviso.text] : []),
    ],
    unread: [...new Set(unread.map(({ text }) => text))],
  };
}
