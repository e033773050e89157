import { expect } from 'vitest';
import { MODIFIERS } from '../../../src/core/assertion/types.ts';
import { analyseNote } from '../../../src/core/chart/analysis.ts';
import { splitNote } from '../../../src/core/text/split-note.ts';
import { findResources } from '../../../src/engine/resources.ts';
import { loadTerminology } from '../../../src/engine/terminology/load.ts';

export const terminology = loadTerminology(findResources());
const SPAN = /\{([^{}=]+)(?:=([^{}]+))?\}/g;

/** Checks each `{term=modifier,modifier}` of a note. A bare `{term}` must be affirmed. */
export function check(marked) {
  const { sentences } = splitNote(marked.replace(SPAN, '$1'));
  const mentions = analyseNote(sentences, terminology).flatMap(({ mentions }, index) =>
    mentions.map(({ start, assertion }) => ({ start: sentences[index].start + start, assertion })),
  );
  const found = marked.replace(SPAN, (_, words, __, index) => {
    const start = marked.slice(0, index).replace(SPAN, '$1').length;
    const { assertion } = mentions.find((mention) => mention.start === start);
    const modifiers = MODIFIERS.filter((modifier) => modifier in assertion).join();
    return modifiers ? `{${words}=${modifiers}}` : `{${words}}`;
  });
  expect(found).toBe(marked);
}
