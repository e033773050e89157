import { readConstraints } from '../quantities/read-constraints.ts';
import type { Constraint } from '../quantities/types.ts';
import { measureName } from '../quantities/measures.ts';
import type { Terminology } from '../terminology/types.ts';
import type { Span } from '../text/types.ts';
import { blanked } from '../text/words.ts';
import type { ValueCondition } from './types.ts';
import { WORDING } from './wording.ts';

type Thresholds = Pick<ValueCondition, 'constraint' | 'forOtherSex' | 'instead'>;

/** The thresholds of a statement, each with those that replace it for some patients, and the spans that they take up. */
export function readThresholds(
  statement: string,
  terminology: Terminology,
): { thresholds: Thresholds[]; specialCases: Span[] } {
  // "Bilirubin ≤ 1.5 × ULN (≤ 3 × ULN with Gilbert syndrome)".
  const specialCases = [...statement.matchAll(new RegExp(WORDING.specialCase, 'gi'))].flatMap(
    ({ 0: text, index, groups }) => {
      const named = terminology.match(groups!.group!);
      // "Or ≥ 27 with gout or asthma" is an alternative in its own right.
      const concept = named.length > 1 && /^\W+or /.test(text) ? undefined : named[0]?.concept;
      return concept ? { start: index, end: index + text.length, concept, value: groups!.value! } : [];
    },
  );
  const constraints = readConstraints(specialCases.reduce(blanked, statement));

  function insteadOf(constraint: Constraint): Thresholds['instead'] {
    const special = specialCases.find(({ start }) => start >= constraint.start && start - constraint.end < 3);
    const [other] =
      special && constraint.measure
        ? readConstraints(`${measureName(constraint.measure)} ${special.value}`)
        : [];
    return other && special
      ? { given: special.concept, constraint: { ...other, unit: other.unit ?? constraint.unit } }
      : undefined;
  }
  // "Above 450 in men or 470 in women" is one condition.
  const otherSex = ({ sex, measure }: Constraint) =>
    sex && constraints.find((other) => other.measure === measure && other.sex && other.sex !== sex);
  const thresholds = constraints
    .map((constraint) => ({ constraint, forOtherSex: otherSex(constraint), instead: insteadOf(constraint) }))
    .filter(({ constraint, forOtherSex }) => !forOtherSex || constraint.sex === 'male');
  return { thresholds, specialCases };
}
