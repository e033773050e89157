import { basename } from 'node:path';
import type { TerminologyEntry } from '../../core/terminology/entries.ts';
import { entriesOf, type Graph } from './graph.ts';
import { readObo, readOboGraphs } from './obo.ts';
import { readTable } from './table.ts';
import { readUmlsConcepts, readUmlsRelations } from './umls.ts';

const UMLS_CONCEPTS = /^mrconso/i;
const UMLS_RELATIONS = /^mrrel/i;

/** A parser's own message may quote the file, which could be a patient's, chosen by mistake. */
function reasonOf(error: unknown): string {
  if (error instanceof SyntaxError) return 'it is not valid JSON';
  return (error as Error).message;
}

async function readFile(path: string, graph: Graph): Promise<TerminologyEntry[]> {
  const name = basename(path).replace(/\.gz$/i, '');
  if (UMLS_RELATIONS.test(name)) {
    await readUmlsRelations(path, graph);
    return [];
  }
  const terms: Graph = new Map();
  let entries: TerminologyEntry[] = [];
  if (UMLS_CONCEPTS.test(name)) await readUmlsConcepts(path, terms);
  else if (/\.obo$/i.test(name)) await readObo(path, terms);
  else if (/\.json$/i.test(name)) await readOboGraphs(path, terms);
  else if (/\.(?:csv|tsv|txt)$/i.test(name)) entries = await readTable(path);
  else throw new Error('choose MRCONSO.RRF with MRREL.RRF, or an .obo, .json or .csv file');
  if (terms.size + entries.length === 0) throw new Error('it has no English terms');

  for (const [id, term] of terms) {
    const known = graph.get(id);
    known?.synonyms.push(...term.synonyms);
    known?.parents.push(...term.parents);
    if (known) known.name ??= term.name;
    else graph.set(id, term);
  }
  return entries;
}

/** Reads a hospital's terminology files as one, so that a term's parent may be in another of them. */
export async function readTerminologyFiles(paths: string[]): Promise<TerminologyEntry[]> {
  const relations = paths.filter((path) => UMLS_RELATIONS.test(basename(path)));
  if (relations.length > 0 && !paths.some((path) => UMLS_CONCEPTS.test(basename(path))))
    throw new Error('MRREL.RRF only links concepts: choose it together with MRCONSO.RRF, which names them.');

  const graph: Graph = new Map();
  const tables: TerminologyEntry[][] = [];
  for (const path of [...paths.filter((each) => !relations.includes(each)), ...relations]) {
    try {
      tables.push(await readFile(path, graph));
    } catch (cause) {
      throw new Error(`Cannot read ${basename(path)}: ${reasonOf(cause)}.`, { cause });
    }
  }
  return [...entriesOf(graph), ...tables.flat()];
}
