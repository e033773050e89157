import { describeInterval } from '../../../src/core/quantities/describe.ts';
import { measureName, MEASURES } from '../../../src/core/quantities/measures.ts';
import type { Constraint } from '../../../src/core/quantities/types.ts';

/** A threshold in the short form that the tests expect: "HbA1c 7–10.5 %". */
export function describeConstraint({ measure, interval, unit, outside, sex }: Constraint): string {
  const asked =
    unit === 'normal'
      ? `${outside ? 'outside' : 'within'} the normal range`
      : describeInterval(interval, unit, measure);
  const namedByUnit = measure !== 'bmi' && MEASURES[measure ?? '']?.impliedByUnit;
  const whom = sex ? ` in ${sex === 'female' ? 'women' : 'men'}` : '';
  return (measure && !namedByUnit ? `${measureName(measure)} ${asked}` : asked) + whom;
}
