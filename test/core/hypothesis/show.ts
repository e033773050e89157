import { readHypothesis } from '../../../src/core/hypothesis/read-hypothesis.ts';
import { findResources } from '../../../src/engine/resources.ts';
import { loadTerminology } from '../../../src/engine/terminology/load.ts';

const terminology = loadTerminology(findResources());

export const read = (text) => readHypothesis(text, terminology);

/** The logic in one line, with "!" before what is asked to be absent. */
export function treeOf(text) {
  const { logic, conditions } = read(text);
  const name = ({ negated, concept, constraint, sex }) =>
    (negated ? '!' : '') + (concept?.id ?? sex ?? constraint.measure);
  const show = (part) =>
    typeof part === 'number'
      ? name(conditions[part])
      : `${part.operator}(${part.parts.map(show).join(', ')})`;
  return show(logic);
}
