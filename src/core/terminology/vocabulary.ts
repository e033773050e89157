import { foldText } from '../text/words.ts';
import { compoundRecord } from './compounds.ts';
import { type ConceptRecord, isUsuallyNoted, type Lexicon, type Sense } from './lexicon.ts';
import { idByKey, keysStartingWith, type Ontology, type Term, termById } from './ontology.ts';
import { preparationRecord } from './preparations.ts';
import { remembering } from './remembering.ts';
import { wordingKey } from './tokens.ts';

const NO_WORDS: ReadonlySet<string> = new Set();
const MARKED = /^.+?(?:positive|negative)(?= )/;
const containsWords = (outer: string, inner: string): boolean => ` ${outer} `.includes(` ${inner} `);

/** The lexicon with ontologies behind it. They fill its gaps, and never take over its wordings. */
export class Vocabulary {
  readonly lexicon: Lexicon;
  readonly ontologies: readonly Ontology[];

  constructor(lexicon: Lexicon, ontologies: readonly Ontology[]) {
    this.lexicon = lexicon;
    this.ontologies = ontologies;
  }

  /** The second words of the wordings that start with a word. */
  readonly wordsAfter = remembering((word): ReadonlySet<string> => {
    const keys = this.ontologies.flatMap((ontology) => keysStartingWith(ontology, word));
    const words = [
      ...(this.lexicon.secondWords.get(word) ?? []),
      ...keys.flatMap((key) => key.split(' ')[1] ?? []),
    ];
    return words.length > 0 ? new Set(words) : NO_WORDS;
  });

  /** The most words of any wording that starts with two words. */
  readonly longestFrom = remembering((pair): number =>
    this.ontologies
      .flatMap((ontology) => keysStartingWith(ontology, pair))
      .reduce((most, key) => Math.max(most, key.split(' ').length), this.lexicon.longest.get(pair) ?? 2),
  );

  readonly senses = remembering((key): readonly Sense[] | undefined => {
    const own = this.lexicon.senses.get(key);
    if (own) return own;
    // To deny "nausea and vomiting" is to deny each, which one concept for both would hide.
    if (key.split(' and ').every((part) => this.lexicon.senses.has(part))) return undefined;
    // Notes give a tumour and its markers apart, so "HER2-positive breast cancer" is two concepts.
    if (this.lexicon.senses.has(MARKED.exec(key)?.[0] ?? '')) return undefined;
    for (const ontology of this.ontologies) {
      const term = termById(ontology, idByKey(ontology, key) ?? '');
      const concept = term && this.#conceptOf(term, ontology);
      if (concept && this.#mayName(key, concept)) return [{ concept, wording: key, origin: 'ontology' }];
    }
    return undefined;
  });

  readonly record = remembering((id): ConceptRecord | undefined => {
    const own = this.lexicon.concepts.get(id);
    if (own) return own;
    const terms = this.ontologies.flatMap((ontology) => termById(ontology, id) ?? []);
    const [first] = terms;
    if (!first) return id ? (preparationRecord(this.lexicon, id) ?? compoundRecord(this, id)) : undefined;
    const { name, kind } = first;
    const parents = this.ontologies.flatMap((ontology) => this.#parentsIn(ontology, termById(ontology, id)));
    const synonyms = terms.flatMap((term) => term.synonyms);
    return { id, name, kind, usuallyNoted: isUsuallyNoted(kind), curated: false, synonyms, parents };
  });

  /** The concept that a wording names, whatever its case and context. */
  find(wording: string): ConceptRecord | undefined {
    return this.findByKey(wordingKey(wording));
  }

  findByKey(key: string): ConceptRecord | undefined {
    const [first = '', second] = key.split(' ', 2);
    if (second !== undefined && !this.wordsAfter(first).has(second)) return undefined;
    const sense = this.senses(key)?.[0];
    return sense && this.record(sense.concept);
  }

  /** Every wording that is matched as the concept, or that the lexicon gives for it. */
  wordings({ id, name, synonyms }: ConceptRecord): string[] {
    const own = this.lexicon.concepts.has(id) ? synonyms : [];
    const others = this.ontologies
      .flatMap((ontology) => this.#termsOf(id, ontology))
      .flatMap((term) => [term.name, ...term.synonyms])
      .filter((wording) => !this.lexicon.senses.has(wordingKey(wording)) && this.find(wording)?.id === id);
    const seen = new Set<string>();
    return [name, ...own, ...others].filter((each) => !seen.has(foldText(each)) && seen.add(foldText(each)));
  }

  /** The parents that an ontology would give to a concept. */
  proposedParents(id: string, ontology: Ontology): string[] {
    return this.#termsOf(id, ontology).flatMap((term) => this.#parentsIn(ontology, term));
  }

  #termsOf(id: string, ontology: Ontology): Term[] {
    const record = this.record(id);
    const wordings = record ? [record.name, ...record.synonyms] : [];
    const ids = new Set([id, ...wordings.flatMap((wording) => idByKey(ontology, wordingKey(wording)) ?? [])]);
    return [...ids]
      .flatMap((each) => termById(ontology, each) ?? [])
      .filter((term) => this.#conceptOf(term, ontology) === id);
  }

  #parentsIn(ontology: Ontology, term: Term | undefined): string[] {
    return (term?.parents ?? []).flatMap((id) => {
      const parent = termById(ontology, id);
      return parent ? this.#conceptOf(parent, ontology) : (this.senses(wordingKey(id))?.[0]?.concept ?? []);
    });
  }

  /** "Chronic heart failure" says more than our "heart failure", and "failure" says less. */
  #mayName(key: string, concept: string): boolean {
    const record = this.lexicon.concepts.get(concept);
    if (!record?.curated) return true;
    const nameKey = wordingKey(record.name);
    return !containsWords(key, nameKey) && !containsWords(nameKey, key);
  }

  /** The concept that a term merges into: by its name, by a synonym, or else its own. */
  #conceptOf(term: Term, ontology: Ontology): string {
    if (this.lexicon.concepts.has(term.id)) return term.id;
    const key = wordingKey(term.name);
    const own = this.lexicon.senses.get(key)?.find(({ origin }) => origin !== 'user');
    const merged = own?.concept ?? this.#sameBySynonym(term, key);
    if (merged) return merged;
    for (const earlier of this.ontologies.slice(0, this.ontologies.indexOf(ontology))) {
      const same = termById(earlier, idByKey(earlier, key) ?? '');
      if (same) return this.#conceptOf(same, earlier);
    }
    return term.id;
  }

  /** The one concept of ours whose name the term gives as a synonym, unless the term is a variety of it. */
  #sameBySynonym(term: Term, nameKey: string): string | undefined {
    const named = new Map<string, string>();
    for (const key of term.synonyms.map(wordingKey)) {
      const record = this.lexicon.findByKey(key);
      // A sign is not the disease, whatever its synonyms say: a raised cortisol is not Cushing syndrome.
      if (term.kind === 'finding' && record?.kind === 'disease') continue;
      if (record?.curated && wordingKey(record.name) === key) named.set(record.id, key);
    }
    const [only] = named;
    if (!only || named.size > 1) return undefined;
    const [id, key] = only;
    const isChild = term.parents.some((parent) => this.lexicon.findByKey(wordingKey(parent))?.id === id);
    return isChild || containsWords(nameKey, key) ? undefined : id;
  }
}
