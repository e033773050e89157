import type { ConceptKind, Terminology } from './types.ts';

/** The kinds that a note may offer, start or stop. */
export const TREATMENTS: ReadonlySet<ConceptKind> = new Set(['drug', 'procedure', 'device']);

/** Whether it is the wanted concept itself, or a narrower one. */
export const isKindOf = (concept: string, wanted: string, terminology: Terminology): boolean =>
  concept === wanted || terminology.ancestors(concept).has(wanted);

/** The ancestors that are one step away. */
export const parentsOf = (concept: string, terminology: Terminology): string[] =>
  [...terminology.ancestors(concept)].filter((parent) => terminology.path(concept, parent)!.length === 2);
