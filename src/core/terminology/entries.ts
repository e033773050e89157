import type { SectionKind } from '../text/types.ts';
import type { Ontology } from './ontology.ts';
import type { ConceptKind } from './types.ts';

/** One concept as a file or a person states it. An entry whose name is already known merges into that concept. */
export interface TerminologyEntry {
  name: string;
  kind?: ConceptKind;
  synonyms?: string[];
  /** Names of what it entails. */
  parents?: string[];
  /** Synonyms that, where they are also English words, need a capital or a drug's context. */
  brands?: string[];
  /** For a drug class: the endings of its members' names. */
  stems?: string[];
  /** For a drug class: the names of what it blocks, as in "anti-TNF" and "TNF inhibitor". */
  targets?: string[];
  /** The same for "anti-CGRP antibody", which may name a narrower class than "CGRP inhibitor" does. */
  antibodyTargets?: string[];
  usuallyNoted?: boolean;
  /**
   * From a general ontology, which was not written for reading notes. It fills gaps, but takes over no
   * wording, and its English words and short acronyms are not matched.
   */
  reference?: boolean;
}

/** One sense of an abbreviation. The first sense without a context is the default. */
export interface Abbreviation {
  /** In its exact case. */
  abbreviation: string;
  expansion: string;
  sections?: SectionKind[];
  /** Words, any of which in the sentence speaks for this sense. */
  context?: string[];
}

export interface TerminologySources {
  lexicon: readonly TerminologyEntry[];
  pack: Ontology;
  abbreviations: readonly Abbreviation[];
  /** In lower case: what an acronym, a brand or a misspelt drug must not be mistaken for. */
  englishWords: readonly string[];
}
