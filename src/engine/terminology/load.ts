import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ChartproofError } from '../../contract/errors.ts';
import type { TerminologyEntry } from '../../core/terminology/entries.ts';
import { compileOntology, type Ontology } from '../../core/terminology/ontology.ts';
import {
  type CompiledSources,
  compileSources,
  createTerminology,
} from '../../core/terminology/terminology.ts';
import type { Terminology } from '../../core/terminology/types.ts';
import { LEXICON_FILES, parseAbbreviations, parseLexicon } from './lexicon.ts';
import { decodePack, PACK_FILE } from './pack.ts';

interface BuiltIn {
  sources: CompiledSources;
  terminology: Terminology;
  /** The ontology last added, kept so that a new synonym does not compile a hospital's UMLS again. */
  imported?: { version: string; ontology: Ontology };
}

const VERSION_LENGTH = 16;
const builtIns = new Map<string, BuiltIn>();

function loadBuiltIn(directory: string): BuiltIn {
  const hash = createHash('sha256');
  function read<Content>(file: string, parse: (bytes: Buffer) => Content): Content {
    const path = join(directory, 'terminology', file);
    try {
      const bytes = readFileSync(path);
      hash.update(bytes);
      return parse(bytes);
    } catch (cause) {
      const message = `The terminology in ${path} is missing or damaged. Install Chartproof again.`;
      throw new ChartproofError('model-damaged', message, { cause });
    }
  }

  const sources = compileSources({
    lexicon: Object.entries(LEXICON_FILES).flatMap(([file, kind]) =>
      read(`lexicon/${file}`, (bytes) => parseLexicon(bytes.toString(), kind)),
    ),
    abbreviations: read('lexicon/abbreviations.tsv', (bytes) => parseAbbreviations(bytes.toString())),
    ...read(PACK_FILE, decodePack),
  });
  return {
    sources,
    terminology: createTerminology(sources, { entries: [] }, hash.digest('hex').slice(0, VERSION_LENGTH)),
  };
}

/** The built-in terminology, read once per process, with a workspace's own entries on top. */
export function loadTerminology(resourcesDirectory: string, additions: TerminologyEntry[] = []): Terminology {
  const directory = resolve(resourcesDirectory);
  const builtIn = builtIns.get(directory) ?? loadBuiltIn(directory);
  builtIns.set(directory, builtIn);
  if (additions.length === 0) return builtIn.terminology;

  const references = additions.filter(({ reference }) => reference);
  const entries = additions.filter(({ reference }) => !reference);
  const version = versionOf(builtIn.terminology.version, references);
  if (builtIn.imported?.version !== version && references.length > 0)
    builtIn.imported = { version, ontology: compileOntology(references, builtIn.sources.lexicon.english) };
  const ontology = references.length > 0 ? builtIn.imported?.ontology : undefined;
  return createTerminology(builtIn.sources, { ontology, entries }, versionOf(version, entries));
}

function versionOf(base: string, entries: readonly TerminologyEntry[]): string {
  const hash = createHash('sha256').update(base);
  for (const entry of entries) hash.update(JSON.stringify(entry));
  return hash.digest('hex').slice(0, VERSION_LENGTH);
}
