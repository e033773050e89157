import { isKindOf } from '../../../src/core/terminology/kinds.ts';
import { loadTerminology } from '../../../src/engine/terminology/load.ts';

export const terminology = loadTerminology('resources');

export const concepts = (text, section) => terminology.match(text, section).map(({ concept }) => concept);

/** Whether the text names the wanted concept, or a kind of it. */
export const names = (text, wanted) =>
  concepts(text).some((concept) => isKindOf(concept, wanted, terminology));
