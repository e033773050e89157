import rules from '../../../resources/rules/terminology.json' with { type: 'json' };
import { foldText } from '../text/words.ts';
import type { TerminologyEntry } from './entries.ts';
import { wordingKey, wordingKeys } from './tokens.ts';
import type { Concept, ConceptKind } from './types.ts';

export interface ConceptRecord extends Concept {
  /** Written for reading notes, and not taken from an ontology. */
  curated: boolean;
  synonyms: readonly string[];
  parents: readonly string[];
}

/** One thing that a wording can mean. */
export interface Sense {
  concept: string;
  wording: string;
  origin: 'lexicon' | 'brand' | 'user' | 'ontology';
}

const USUALLY_NOTED = new Set<ConceptKind>(['disease', 'procedure', 'device', 'drug']);
export const isUsuallyNoted = (kind: ConceptKind): boolean => USUALLY_NOTED.has(kind);

const fillIn = (forms: readonly string[], targets: readonly string[] = []): string[] =>
  targets.flatMap((target) => forms.map((form) => form.replace('#', target)));

const BLOCKED = /^(.+?)(?:[ -]receptor)?[ -](?:blocker|antagonist)$/;

/** Protocols prefer a class's formal names: a "beta-adrenergic blocker" is a "beta-adrenergic blocking agent". */
function blockerWordings({ kind, name, synonyms = [] }: TerminologyEntry): string[] {
  if (kind !== 'drug') return [];
  const blocked = new Set([name, ...synonyms].flatMap((wording) => BLOCKED.exec(wording)?.[1] ?? []));
  return fillIn(rules.blockerWordings, [...blocked]);
}

/**
 * What people wrote for reading notes: the product's concepts, and a user's. Values are replaced,
 * never changed, so that a copy can share them.
 */
export class Lexicon {
  readonly english: ReadonlySet<string>;
  readonly concepts: Map<string, ConceptRecord>;
  /** By wording key, the strongest first. */
  readonly senses: Map<string, readonly Sense[]>;
  /** By a wording's first word, the second words that can follow it. */
  readonly secondWords: Map<string, readonly string[]>;
  /** By a wording's first two words, the most words of any that begins so. */
  readonly longest: Map<string, number>;
  /** Drug classes by the ending of their members' names. */
  readonly stems: Map<string, string>;

  constructor(english: ReadonlySet<string>, original?: Lexicon) {
    this.english = english;
    this.concepts = new Map(original?.concepts);
    this.senses = new Map(original?.senses);
    this.secondWords = new Map(original?.secondWords);
    this.longest = new Map(original?.longest);
    this.stems = new Map(original?.stems);
  }

  findByKey(key: string): ConceptRecord | undefined {
    return this.concepts.get(this.senses.get(key)?.[0]?.concept ?? '');
  }

  /** `elsewhere` finds a concept that only an ontology has, which an entry then extends. */
  add(
    entries: readonly TerminologyEntry[],
    origin: 'lexicon' | 'user',
    elsewhere?: (name: string) => ConceptRecord | undefined,
  ): void {
    const find = (name: string): ConceptRecord | undefined =>
      this.concepts.get(foldText(name)) ?? this.findByKey(wordingKey(name)) ?? elsewhere?.(name);

    const place = (entry: TerminologyEntry): ConceptRecord => {
      const known = find(entry.name);
      // Potassium in the blood is not potassium in a tablet.
      const isLevel = known?.kind === 'drug' && entry.kind === 'lab';
      if (known && !isLevel && this.concepts.has(known.id)) return known;
      const name = isLevel ? `${entry.name} level` : entry.name.trim();
      const kind = entry.kind ?? entry.parents?.map((parent) => find(parent)?.kind).find(Boolean) ?? 'other';
      const usuallyNoted = entry.usuallyNoted ?? isUsuallyNoted(kind);
      const id = foldText(name);
      const record = (isLevel ? this.concepts.get(id) : known) ?? {
        id,
        name,
        kind,
        usuallyNoted,
        curated: true,
        synonyms: [],
        parents: [],
      };
      this.concepts.set(record.id, record);
      for (const wording of new Set([record.name, known && !isLevel ? record.name : entry.name]))
        this.#addSense({ concept: record.id, wording, origin });
      return record;
    };

    // Names go first, so that no synonym takes the name of a later entry.
    const placed = entries.map((entry) => ({ entry, record: place(entry) }));
    for (const { entry, record } of placed) {
      const concept = record.id;
      const wordings = [
        ...(entry.synonyms ?? []),
        ...fillIn(rules.targetWordings, entry.targets),
        ...fillIn(rules.antibodyWordings, entry.antibodyTargets),
      ];
      for (const wording of wordings) this.#addSense({ concept, wording, origin });
      for (const wording of entry.brands ?? []) this.#addSense({ concept, wording, origin: 'brand' });
      for (const stem of entry.stems ?? []) this.stems.set(stem.replace(/^-/, ''), concept);
    }
    // Last, so that a wording made by rule takes none that is listed.
    for (const { entry, record } of placed)
      for (const wording of blockerWordings(entry))
        if (!this.senses.has(wordingKey(wording))) this.#addSense({ concept: record.id, wording, origin });
    for (const { entry, record } of placed) {
      const { synonyms = [], brands = [], parents = [] } = entry;
      const parentIds = parents.map((name) => place({ name, kind: find(name)?.kind ?? record.kind }).id);
      const current = this.concepts.get(record.id) ?? record;
      this.concepts.set(record.id, {
        ...current,
        synonyms: [...current.synonyms, ...synonyms, ...brands],
        parents: [...current.parents, ...parentIds],
      });
    }
  }

  #addSense(sense: Sense): void {
    for (const key of wordingKeys(sense.wording)) {
      const known = this.senses.get(key) ?? [];
      this.senses.set(key, sense.origin === 'user' ? [sense, ...known] : [...known, sense]);
      const words = key.split(' ');
      const [first = '', second] = words;
      const seconds = this.secondWords.get(first) ?? [];
      if (second && !seconds.includes(second)) this.secondWords.set(first, [...seconds, second]);
      if (words.length <= 2) continue;
      const pair = `${first} ${second!}`;
      this.longest.set(pair, Math.max(words.length, this.longest.get(pair) ?? 0));
    }
  }
}
