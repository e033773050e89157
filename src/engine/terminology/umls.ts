import { type Graph, nodeOf } from './graph.ts';
import { forEachLine } from './lines.ts';

// Columns are those of the UMLS Reference Manual, section 3.3.
const CONCEPT_COLUMNS = 17;
const RELATION_COLUMNS = 15;
const SEMANTIC_TAG =
  / \((?:disorder|finding|procedure|substance|product|medicinal product|organism|body structure)\)$/;

/** A row of MRREL says what its second concept is to its first. */
const SECOND_IS: Partial<Record<string, 'parent' | 'child'>> = {
  PAR: 'parent',
  inverse_isa: 'parent',
  has_tradename: 'parent',
  CHD: 'child',
  isa: 'child',
  tradename_of: 'child',
};

const isSuppressed = (flag = ''): boolean => ['O', 'E', 'Y'].includes(flag);

/** A slice keeps alive the whole chunk of the file that it was cut from. */
const detached = (text: string): string => Buffer.from(text).toString();

async function forEachRow(path: string, columns: number, read: (cells: string[]) => void): Promise<void> {
  await forEachLine(path, (line, lineNumber) => {
    if (line === '') return;
    const cells = line.split('|');
    if (cells.length < columns)
      throw new Error(
        `line ${lineNumber} has ${cells.length} columns separated by "|", and needs at least ${columns}`,
      );
    read(cells);
  });
}

export async function readUmlsConcepts(path: string, graph: Graph): Promise<void> {
  await forEachRow(path, CONCEPT_COLUMNS, (cells) => {
    const [id = '', language, termStatus, , stringType, , isPreferred] = cells;
    if (language !== 'ENG' || isSuppressed(cells[16])) return;
    const wording = detached((cells[14] ?? '').replace(SEMANTIC_TAG, ''));
    const node = nodeOf(graph, id);
    node.synonyms.push(wording);
    if (!node.name || (termStatus === 'P' && stringType === 'PF' && isPreferred === 'Y')) node.name = wording;
  });
}

export async function readUmlsRelations(path: string, graph: Graph): Promise<void> {
  await forEachRow(path, RELATION_COLUMNS, (cells) => {
    const [first = '', , , relation = '', second = '', , , detail = ''] = cells;
    // The detail decides where there is one: a PAR row can also be a part-of.
    const secondIs = SECOND_IS[detail === '' ? relation : detail];
    if (!secondIs || first === second || isSuppressed(cells[14])) return;
    const [child, parent] = secondIs === 'parent' ? [first, second] : [second, first];
    const parents = graph.get(child)?.parents;
    if (parents && !parents.includes(parent)) parents.push(parent);
  });
}
