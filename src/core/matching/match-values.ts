import { readAssertions } from '../assertion/read-assertions.ts';
import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { ValueCondition } from '../hypothesis/types.ts';
import { compare } from '../quantities/compare.ts';
import { deriveQuantities } from '../quantities/derive.ts';
import { MEASURES } from '../quantities/measures.ts';
import type { Constraint, Quantity } from '../quantities/types.ts';
import { chartAffirms } from './affirms.ts';
import { ageOf, agesIn, sexOf } from './demographics.ts';
import { mayHaveAdvanced } from './other-time.ts';
import { withIngredientDoses } from './own-doses.ts';
import { dayOf } from './timing.ts';
import type { Subject, Undated } from './types.ts';

function compared(constraint: Constraint, quantity: Quantity, working = ''): Undated | [] {
  const comparison = compare(constraint, quantity);
  if (!comparison) return [];
  const span = { start: quantity.start, end: quantity.end };
  return {
    ...span,
    relation: 'value',
    quantity,
    stance: comparison.satisfied === null ? 'open' : comparison.satisfied ? 'supports' : 'refutes',
    reasons: [{ kind: 'comparison', text: working + comparison.why, span }],
  };
}

/** The threshold that holds for this patient. Where it depends on a sex that is not known, there is none. */
export function thresholdFor(
  { constraint, forOtherSex, instead }: ValueCondition,
  subject: Subject,
): Constraint | undefined {
  const { chart, sentences } = subject;
  if (instead && chartAffirms([instead.given], subject)) return instead.constraint;
  if (!forOtherSex) return constraint;
  const sex = sexOf(chart, sentences);
  return [constraint, forOtherSex].find((threshold) => threshold.sex === sex);
}

/** A bare number that fits several units is in the one that the chart always gives for its measure. */
function inChartsUnit(
  quantity: Quantity,
  constraint: Constraint,
  sentences: readonly PlacedSentence[],
): Quantity {
  if (quantity.unit || !quantity.measure || compare(constraint, quantity)?.satisfied !== null)
    return quantity;
  const [unit, other] = new Set(
    sentences
      .flatMap(({ sentence }) => sentence.analysis.quantities)
      .flatMap(({ measure, unit }) =>
        measure === quantity.measure && unit && unit !== 'normal' ? unit : [],
      ),
  );
  return unit && !other ? { ...quantity, unit } : quantity;
}

/** Where the two eyes disagree, only the wording can say which counts. Nothing says which is the "study eye". */
function ofEyeAsked(matches: Undated[], { measure }: Constraint, statement: string): Undated[] {
  const fitting = matches.filter(({ stance }) => stance === 'supports');
  if (!MEASURES[measure ?? '']?.perEye || !fitting.length || fitting.length === matches.length)
    return matches;
  if (/\b(?:both|each) eyes?\b/i.test(statement) && !/\bone or both\b/i.test(statement))
    return matches.filter((match) => !fitting.includes(match));
  return /\b(?:study|fellow) eye\b/i.test(statement)
    ? matches.map((match) => ({ ...match, stance: 'open' }))
    : fitting;
}

export function matchValues(constraint: Constraint, placed: PlacedSentence, subject: Subject): Undated[] {
  const { hypothesis, sentences, asOf } = subject;
  const { text, sectionKind, analysis } = placed.sentence;
  const stated = constraint.measure ? analysis.quantities : withIngredientDoses(placed.sentence, subject);
  const quantities = constraint.measure === 'age' ? agesIn(placed, asOf) : stated;
  const matches = quantities
    .flatMap((quantity) => compared(constraint, inChartsUnit(quantity, constraint, sentences)))
    .map((match): Undated =>
      mayHaveAdvanced(match, constraint, placed, asOf)
        ? { ...match, stance: 'open', obstacle: 'otherTime' }
        : match,
    );
  if (!matches.length || constraint.measure === 'age') return matches;
  const assertionOf = readAssertions(text, sectionKind);
  return ofEyeAsked(matches, constraint, hypothesis.statement).map((match) =>
    hypothesis.relative?.orSelf || Boolean(assertionOf(match).otherPerson) === Boolean(hypothesis.relative)
      ? match
      : { ...match, stance: 'open', obstacle: 'otherPerson' },
  );
}

export interface DerivedMatch {
  match: Undated;
  /** The sentence of its main input, which dates it. */
  source: PlacedSentence;
}

/** A value that a physician would work out, such as BMI, unless the chart states one at least as new. */
export function matchDerived(constraint: Constraint, subject: Subject): Map<PlacedSentence, DerivedMatch> {
  const { chart, sentences, asOf } = subject;
  const results = new Map<PlacedSentence, DerivedMatch>();
  if (!constraint.measure) return results;
  const known = sentences
    .filter(({ sentence }) => sentence.sectionKind !== 'family-history')
    .flatMap((placed) => placed.sentence.analysis.quantities.map((quantity) => ({ placed, quantity })))
    .map((item) => ({ ...item, day: dayOf(item.placed, item.quantity) ?? '' }))
    .sort((a, b) => b.day.localeCompare(a.day));
  // Getters, since most measures have no formula and never ask.
  const patient = {
    get age() {
      return ageOf(chart, sentences, asOf);
    },
    get sex() {
      return sexOf(chart, sentences);
    },
  };
  const derived = deriveQuantities(
    constraint.measure,
    known.map(({ quantity }) => quantity),
    patient,
  );
  const inputs =
    derived?.from.flatMap((input) => known.find(({ quantity }) => quantity === input) ?? []) ?? [];
  const [main] = inputs;
  const stated = known.find(({ quantity }) => quantity.measure === constraint.measure);
  if (!derived || !main || (stated && stated.day >= main.day)) return results;

  for (const { placed, quantity } of inputs.toReversed()) {
    const here = { ...derived.quantity, start: quantity.start, end: quantity.end };
    for (const match of [compared(constraint, here, `${derived.why}; `)].flat()) {
      results.set(placed, { match, source: main.placed });
    }
  }
  return results;
}
