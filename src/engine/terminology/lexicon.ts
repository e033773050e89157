import type { Abbreviation, TerminologyEntry } from '../../core/terminology/entries.ts';
import type { ConceptKind } from '../../core/terminology/types.ts';
import { SECTION_KINDS } from '../../core/text/types.ts';

/** Where two files give the same wording, the earlier has it. */
export const LEXICON_FILES: Readonly<Record<string, ConceptKind>> = {
  'diseases.tsv': 'disease',
  'findings.tsv': 'finding',
  'procedures.tsv': 'procedure',
  'devices.tsv': 'device',
  'drug-classes.tsv': 'drug',
  'drugs.tsv': 'drug',
  'drug-combinations.tsv': 'drug',
  'labs.tsv': 'lab',
  'organisms.tsv': 'organism',
  'anatomy.tsv': 'anatomy',
};

type Row = Partial<Record<string, string>>;

function rows(table: string): Row[] {
  const [header = [], ...lines] = table
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split('\t'));
  return lines.map((cells) => Object.fromEntries(header.map((column, index) => [column, cells[index]])));
}

const items = (cell = ''): string[] =>
  cell
    .split('|')
    .map((item) => item.trim())
    .filter(Boolean);

export function parseLexicon(table: string, kind: ConceptKind): TerminologyEntry[] {
  return rows(table).map((row) => ({
    name: row.name ?? '',
    kind,
    parents: items(row.parents ?? row.classes ?? row.ingredients),
    synonyms: items(row.synonyms),
    brands: items(row.brands),
    stems: items(row.stems),
    targets: items(row.targets),
    antibodyTargets: items(row.antibodyTargets),
    usuallyNoted: row.absent ? row.absent === 'noted' : undefined,
  }));
}

export function parseAbbreviations(table: string): Abbreviation[] {
  return rows(table).map((row) => ({
    abbreviation: row.abbreviation ?? '',
    expansion: row.expansion ?? '',
    sections: SECTION_KINDS.filter((kind) => items(row.sections).includes(kind)),
    context: items(row.context),
  }));
}
