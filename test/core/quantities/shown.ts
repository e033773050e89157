import { describeInterval } from '../../../src/core/quantities/describe.ts';

/** The named values, without units: "egfr 38; calcium 10.9". */
export const shown = (values) =>
  values
    .filter(({ measure }) => measure)
    .map(({ measure, interval }) => `${measure} ${describeInterval(interval, null, measure)}`)
    .join('; ');
