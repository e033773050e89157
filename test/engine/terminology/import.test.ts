import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { readTerminologyFiles } from '../../../src/engine/terminology/import.ts';

const folder = mkdtempSync(join(tmpdir(), 'terminology-'));
afterAll(() => rmSync(folder, { recursive: true }));

const read = (files) =>
  readTerminologyFiles(
    Object.entries(files).map(([name, content]) => {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    }),
  );

const GRAPH = [
  { name: 'marsh illness', synonyms: [], parents: [], reference: true },
  { name: 'fen fever', synonyms: ['bog "ague"'], parents: ['marsh illness'], reference: true },
];

describe('ontologies', () => {
  const obo = String.raw`format-version: 1.2

[Term]
id: X:1
name: marsh illness

[Term]
id: X:2
name: fen fever ! a comment
synonym: "bog \"ague\"" EXACT []
synonym: "wet feet" RELATED []
is_a: X:1 {source="X"} ! marsh illness
is_a: X:3
relationship: part_of X:2

[Term]
id: X:3
name: miasma
is_obsolete: true

[Typedef]
id: part_of
name: part of`;

  it('reads OBO, plain, with CRLF or gzipped', async () => {
    expect(await read({ 'a.obo': obo })).toEqual(GRAPH);
    expect(await read({ 'a.OBO.gz': gzipSync(obo.replaceAll('\n', '\r\n')) })).toEqual(GRAPH);
  });

  it.each(['latin1', 'utf16le'])('reads OBO saved as %s', async (encoding) => {
    const text = `${encoding === 'latin1' ? '' : '\uFEFF'}[Term]\nid: X:1\nname: Ménière disease\n`;
    expect(await read({ 'a.obo': Buffer.from(text, encoding) })).toMatchObject([{ name: 'Ménière disease' }]);
  });

  it('finds a parent in another file', async () => {
    const [, first, second] = obo.split('[Term]');
    expect(await read({ 'a.obo': `[Term]${first}`, 'b.obo': `[Term]${second}` })).toEqual(GRAPH);
  });

  it('reads OBO Graphs JSON', async () => {
    const synonyms = [
      { pred: 'hasExactSynonym', val: 'bog "ague"' },
      { pred: 'hasBroadSynonym', val: 'wet feet' },
    ];
    const nodes = [
      { id: 'X:1', lbl: 'marsh illness', type: 'CLASS' },
      { id: 'X:2', lbl: 'fen fever', type: 'CLASS', meta: { synonyms } },
      { id: 'X:3', lbl: 'miasma', type: 'CLASS', meta: { deprecated: true } },
      { id: 'X:4', lbl: 'part of', type: 'PROPERTY' },
    ];
    const edges = [
      { sub: 'X:2', pred: 'is_a', obj: 'X:1' },
      { sub: 'X:1', pred: 'X:4', obj: 'X:2' },
    ];
    expect(await read({ 'a.json.gz': gzipSync(JSON.stringify({ graphs: [{ nodes, edges }] })) })).toEqual(
      GRAPH,
    );
  });
});

describe('UMLS', () => {
  const atom = (id, language, status, text, suppress = 'N') =>
    `${id}|${language}|${status}|L1|PF|S1|Y|A1||||SRC|PT|1|${text}|0|${suppress}||\n`;
  const link = (first, relation, second, detail, suppress = 'N') =>
    `${first}|A1|AUI|${relation}|${second}|A2|AUI|${detail}|R1||SRC|SRC|||${suppress}||\n`;
  const concepts =
    atom('C1', 'ENG', 'P', 'marsh illness (disorder)') +
    atom('C2', 'ENG', 'S', 'bog "ague"') +
    atom('C2', 'ENG', 'P', 'fen fever') +
    atom('C2', 'FRE', 'P', 'fièvre des marais') +
    atom('C2', 'ENG', 'S', 'miasma', 'O');
  const noise =
    link('C1', 'PAR', 'C2', 'has_part') + link('C1', 'RO', 'C2', '') + link('C1', 'PAR', 'C2', '', 'Y');

  it.each([
    link('C2', 'PAR', 'C1', 'inverse_isa'),
    link('C1', 'CHD', 'C2', 'isa'),
    link('C2', 'PAR', 'C1', ''),
  ])('keeps English, unsuppressed rows, and the direction of %s', async (row) => {
    expect(await read({ 'MRREL.RRF': row + noise, 'MRCONSO.RRF': concepts })).toEqual(GRAPH);
  });
});

describe('tables', () => {
  it.each([
    ['commas', 'name,synonyms,parents,kind\n"Zorb, slow",zorbie|ZB,anticoagulant,drug\n'],
    [
      'semicolons and a title',
      'Term\r\n;;;\r\nNAME;Synonyms;Parent;Kind\r\n\r\nZorb, slow ;"zorbie; ZB";anticoagulant;Drugs\r\n;;;\r\n',
    ],
    [
      'tabs and a byte-order mark',
      '\uFEFFKind\tTerm\tSynonym 1\tSynonym 2\tIs a\ndrug\tZorb, slow\tzorbie\tZB\tanticoagulant',
    ],
    [
      'a separator within a heading',
      '"Source, local",name,synonyms,parents,kind\nward,"Zorb, slow",zorbie|ZB,anticoagulant,drug',
    ],
    [
      'UTF-16',
      Buffer.from(
        '\uFEFFname\tsynonyms\tparents\tkind\nZorb, slow\tzorbie|ZB\tanticoagulant\tdrug',
        'utf16le',
      ),
    ],
  ])('reads one with %s', async (_, content) => {
    expect(await read({ 'own.csv': content })).toEqual([
      { name: 'Zorb, slow', kind: 'drug', synonyms: ['zorbie', 'ZB'], parents: ['anticoagulant'] },
    ]);
  });

  it('does not take an empty cell’s filler for a term', async () => {
    expect(await read({ 'own.csv': 'name,synonyms,parents,kind\nZorb,NA,NULL,-\nsodium,Na,n/a,' })).toEqual([
      { name: 'Zorb', synonyms: [], parents: [] },
      { name: 'sodium', synonyms: ['Na'], parents: [] },
    ]);
  });

  it('takes parents by code', async () => {
    const [child] = await read({ 'own.csv': 'code,name,parent\n02,fen fever,01\n01,marsh illness,\n' });
    expect(child.parents).toEqual(['marsh illness']);
  });
});

it.each([
  ['own.csv', 'a,b\n1,2\n', /own\.csv.*"name" column/],
  ['own.csv', 'name,synonyms\n,zorbie\n', /line 2 has no name/],
  ['own.csv', 'name,synonyms\nZorb,zorbie,ZB\n', /line 2 has more cells/],
  ['own.csv', 'name,kind\nZorb,potion\n', /line 2 has an unknown kind; use one of/],
  ['a.json', '{"resourceType":"Bundle"}', /not OBO Graphs JSON/],
  ['a.json', 'Mrs Quill has gout', /^Cannot read a\.json: it is not valid JSON\.$/],
  ['own.csv', 'name,synonyms\n"Zorb,zorbie\n', /own\.csv: a quote on line 2 is not closed/],
  ['own.csv', 'name,synonyms\nZorb,"zorbie\nZib,"zibbie"\n', /a quote on line 2/],
  ['a.obo', '', /no English terms/],
  ['a.obo.gz', 'not gzip', /Cannot read a\.obo\.gz/],
  ['MRCONSO.RRF', 'C1|ENG\n', /line 1 has 2 columns/],
  ['MRREL.RRF', '', /together with MRCONSO/],
  ['a.owl', '', /\.obo, \.json or \.csv/],
])('names the fault in %s holding %j', async (name, content, message) => {
  await expect(read({ [name]: content })).rejects.toThrow(message);
});
