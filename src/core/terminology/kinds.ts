import type { Terminology } from './types.ts';

/** Whether it is the wanted concept itself, or a narrower one. */
export const isKindOf = (concept: string, wanted: string, terminology: Terminology): boolean =>
  concept === wanted || terminology.ancestors(concept).has(wanted);

export const parentsOf = (concept: string, terminology: Terminology): string[] =>
  [...terminology.ancestors(concept)].filter((parent) => terminology.path(concept, parent)!.length === 2);
