import rules from '../../../resources/rules/terminology.json' with { type: 'json' };
import { classByStem } from './drug-names.ts';
import { substanceOf } from './preparations.ts';
import { remembering } from './remembering.ts';
import type { Vocabulary } from './vocabulary.ts';

const QUALIFIED = new RegExp(`^(?:${rules.qualifiers.join('|')}) (.+)`);

/** Everything above a concept, each with the concept below it on a shortest chain. */
function climb(id: string, parentsOf: (id: string) => readonly string[]): Map<string, string> {
  const reachedFrom = new Map<string, string>();
  const queue = [id];
  for (const child of queue)
    for (const parent of parentsOf(child))
      if (parent !== id && !reachedFrom.has(parent)) {
        reachedFrom.set(parent, child);
        queue.push(parent);
      }
  return reachedFrom;
}

/** The is-a links, followed upwards only, and worked out when first asked for. */
export class Hierarchy {
  readonly #vocabulary: Vocabulary;

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  readonly ancestors = remembering((id): ReadonlySet<string> => new Set(this.#above(id).keys()));

  path(from: string, to: string): string[] | undefined {
    if (from !== to && !this.ancestors(from).has(to)) return undefined;
    const reachedFrom = this.#above(from);
    const path = [to];
    for (let step = reachedFrom.get(to); step !== undefined; step = reachedFrom.get(step)) path.unshift(step);
    return path;
  }

  /**
   * The pack may put a concept of the lexicon in a class that the lexicon lacks, but leads no further
   * from there: its longer chains make diabetes an intestinal disorder.
   */
  #above(id: string): Map<string, string> {
    const reachedFrom = climb(id, this.#parents);
    for (const child of [id, ...reachedFrom.keys()])
      for (const parent of this.#packClasses(child))
        if (parent !== id && !reachedFrom.has(parent)) reachedFrom.set(parent, child);
    // A local preparation entails its drug, but not the drug's systemic classes.
    const substance = substanceOf(this.#vocabulary.lexicon, id);
    if (substance && !reachedFrom.has(substance)) reachedFrom.set(substance, id);
    return reachedFrom;
  }

  readonly #packClasses = remembering((id) =>
    this.#proposedParents(id, true).filter(
      (parent) => !this.#isCurated(parent) && !climb(parent, this.#parents).has(id),
    ),
  );

  #isCurated(id: string): boolean {
    return this.#vocabulary.lexicon.concepts.get(id)?.curated ?? false;
  }

  #proposedParents(id: string, builtIn: boolean): string[] {
    if (builtIn && !this.#isCurated(id)) return [];
    return this.#vocabulary.ontologies
      .filter((ontology) => ontology.builtIn === builtIn)
      .flatMap((ontology) => this.#vocabulary.proposedParents(id, ontology));
  }

  /** Its own parents, and those that its name implies: "recurrent pneumonia", "-pril". */
  readonly #statedParents = remembering((id): readonly string[] => {
    const record = this.#vocabulary.record(id);
    const parents = record?.parents ?? [];
    if (parents.length > 0 && this.#isCurated(id)) return parents;
    const implied =
      !record || record.kind === 'drug'
        ? classByStem(this.#vocabulary.lexicon, id)
        : this.#vocabulary.find(QUALIFIED.exec(id)?.[1] ?? '')?.id;
    return implied ? [...parents, implied] : parents;
  });

  /** A hospital's ontology adds its classes, unless they would relate two concepts that the lexicon keeps apart. */
  readonly #parents = remembering((id): readonly string[] => {
    const stated = this.#statedParents(id);
    const proposed = this.#proposedParents(id, false);
    if (proposed.length === 0 || !this.#isCurated(id)) return [...stated, ...proposed];
    const known = climb(id, this.#statedParents);
    const agrees = (above: string): boolean => !this.#isCurated(above) || known.has(above);
    return [
      ...stated,
      ...proposed.filter((parent) => [parent, ...climb(parent, this.#statedParents).keys()].every(agrees)),
    ];
  });
}
