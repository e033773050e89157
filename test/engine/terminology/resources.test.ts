import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { idByKey, termById } from '../../../src/core/terminology/ontology.ts';
import { wordingKey, wordingKeys } from '../../../src/core/terminology/tokens.ts';
import { LEXICON_FILES, parseAbbreviations, parseLexicon } from '../../../src/engine/terminology/lexicon.ts';
import { loadTerminology } from '../../../src/engine/terminology/load.ts';
import { decodePack, PACK_FILE } from '../../../src/engine/terminology/pack.ts';
import { temporaryFolder } from '../../support/folders.ts';

const table = (file) => readFileSync(`resources/terminology/lexicon/${file}`, 'utf8');
const entries = Object.entries(LEXICON_FILES).flatMap(([file, kind]) => parseLexicon(table(file), kind));
const { pack } = decodePack(readFileSync(`resources/terminology/${PACK_FILE}`));

it('has the promised breadth', () => {
  expect(pack.terms.length).toBeGreaterThan(30_000);
  expect(parseLexicon(table('drugs.tsv'), 'drug').length).toBeGreaterThan(600);
  expect(
    new Set(parseAbbreviations(table('abbreviations.tsv')).map((each) => each.abbreviation)).size,
  ).toBeGreaterThan(1000);
});

it('names only parents that the lexicon has', () => {
  const known = new Set(entries.flatMap(({ name, synonyms }) => [name, ...synonyms]).map(wordingKey));
  expect(
    entries.flatMap(({ parents }) => parents).filter((parent) => !known.has(wordingKey(parent))),
  ).toEqual([]);
});

it('has no cycle in the lexicon', () => {
  const terminology = loadTerminology('resources');
  const inCycle = (id) =>
    [...terminology.ancestors(id)].some((above) => terminology.ancestors(above).has(id));
  expect(entries.map(({ name }) => name.toLowerCase()).filter(inCycle)).toEqual([]);
});

it('has a pack that was built with the present folding rules', () => {
  const stale = pack.terms
    .filter((_, index) => index % 5 === 0)
    .flatMap((line) => termById(pack, line.split('\t')[0]).synonyms)
    .filter((synonym) => !wordingKeys(synonym).some((key) => idByKey(pack, key)));
  expect(stale).toEqual([]);
});

it('names a pack that is cut short, changed or missing', () => {
  const resources = temporaryFolder();
  cpSync('resources/terminology', join(resources, 'terminology'), { recursive: true });
  const path = join(resources, 'terminology', PACK_FILE);
  const bytes = readFileSync(path);
  const middle = bytes.length >> 1;
  const faults = [
    () => writeFileSync(path, bytes.subarray(0, middle)),
    () => writeFileSync(path, bytes.with(middle, bytes[middle] ^ 0x40)),
    () => writeFileSync(path, ''),
    () => rmSync(path),
  ];
  for (const fault of faults) {
    fault();
    expect(() => loadTerminology(resources)).toThrow(
      `${path} is missing or damaged. Install Chartproof again.`,
    );
  }
});
