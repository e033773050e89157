import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readPaths } from '../../../src/engine/readers/read-paths.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { zip } from './samples.ts';

const read = (path, options = {}) => Array.fromAsync(readPaths([path], options));
const readOne = async (name, content, options = {}) =>
  (await read(temporaryFolder({ [`P1/${name}`]: content }), options))[0];

test.each(['utf8', 'utf16le', 'utf16be', 'windows-1252'])('reads %s', async (encoding) => {
  const text =
    'ALLERGIES:\r\nsulfa\r\nThe patient’s temperature was 38.5 °C and her creatinine 120 µmol/L at the café.';
  const item = await readOne('2026-01-05_note.txt', iconv.encode(text, encoding, { addBOM: true }));
  expect(item.note.text).toBe(text);
});

test.each([
  '2026-03-25_ED-note.TXT',
  '20260325 ED note.txt',
  '2026.3.25_ED_note.txt',
  '25-03-2026_ED-note.txt',
])('reads the date and type of %s', async (name) =>
  expect((await readOne(name, 'Seen.')).note).toMatchObject({ name, date: '2026-03-25', type: 'ED note' }),
);

test('asks rather than guess between day and month', async () => {
  expect((await readOne('03-04-2026_note.txt', 'Seen.')).reason).toMatch(/2026-04-03 or 2026-03-04/);
  expect((await readOne('03-04-2026_note.txt', 'Seen.', { dateOrder: 'mdy' })).note.date).toBe('2026-03-04');
});

test("a typed patient outranks the chosen folder's name, but never joins the patients inside it", async () => {
  const root = temporaryFolder({
    'P1/2026-01-05_a.txt': 'One.',
    'P2/2026-01-05_a.txt': 'Two.',
    'loose.txt': 'Three.',
  });
  const patients = async (path) =>
    (await read(path, { patient: 'X' })).map(({ note }) => note.patient.identifiers[0].value);
  expect(await patients(root)).toEqual(['P1', 'P2', 'X']);
  expect(await patients(join(root, 'P1'))).toEqual(['X']);
});

test('accounts for what holds no note', async () => {
  expect((await readOne('2026-01-05_note.txt', ' \n')).kind).toBe('skipped');
  expect((await readOne('2026-01-05_note.txt', Uint8Array.of(7, 0, 0, 200, 1, 0, 0, 0, 9))).kind).toBe(
    'failed',
  );
  expect(await read(join(temporaryFolder(), 'absent'))).toMatchObject([{ kind: 'failed' }]);
});

test.each([
  ['windows-1252', 'Temp 38°C'],
  ['windows-1252', 'µg'],
  [
    'utf8',
    'The patient said that she’s feeling better, and that the pain in the chest is not there at the time of the visit.',
  ],
])('reads a few accents in %s with no byte-order mark: %s', async (encoding, text) => {
  expect((await readOne('2026-01-05_note.txt', iconv.encode(text, encoding))).note.text).toBe(text);
});

test("a folder that could hold anyone's notes names no patient", async () => {
  const folders = ['P1/Notes', 'P1/2026', 'P2/Notes', 'P2/2026-01', '2019'];
  const root = temporaryFolder(
    Object.fromEntries(folders.map((folder) => [`${folder}/2026-01-05_a.txt`, 'Seen.'])),
  );
  expect((await read(root)).flatMap(({ note }) => note.patient?.identifiers[0].value ?? [])).toEqual([
    '2019',
  ]);
  expect(
    (await read(join(root, 'P1'), { patient: 'P1' })).map(({ note }) => note.patient.identifiers[0].value),
  ).toEqual(['P1', 'P1']);
});

test('says where a bundle belongs', async () => {
  expect((await readOne('sent.chartproof', 'CHARTPROOF BUNDLE\x01\x00\x07')).reason).toMatch(
    /judgments import/,
  );
});

const twice = (first, second) => ({
  [`${first}/2024-01-01_note.txt`]: 'One.',
  [`${second}/2024-01-02_note.txt`]: 'Two.',
});
/** Each note's patient, or why it was refused. */
async function owners(files, paths = [''], options = {}) {
  const root = temporaryFolder(files);
  const chosen = paths.map((path) => join(root, path));
  const items = await Array.fromAsync(readPaths(chosen, options));
  return items.map(({ note, reason }) => reason ?? note.patient?.identifiers[0].value);
}
const IN_DOUBT = Array(2).fill(expect.stringContaining('Folders in different places'));

test("a specialty's folder is no patient, and a typed patient does not join two of them", async () => {
  const files = twice('P1/Cardiology', 'P2/Cardiology');
  expect(await owners(files)).toEqual([undefined, undefined]);
  expect(await owners(files, ['P1'])).toEqual([undefined]);
  expect(await owners(files, [''], { patient: 'X' })).toEqual(IN_DOUBT);
});

test('folders of one name in different places are never joined, however they are chosen', async () => {
  const files = twice('P1/Ward 4', 'P2/Ward 4');
  for (const paths of [[''], ['P1', 'P2'], ['P1/Ward 4', 'P2/Ward 4'], Object.keys(files)])
    expect(await owners(files, paths)).toEqual(IN_DOUBT);
  expect(await owners({ 'a.zip': zip(files) })).toEqual(IN_DOUBT);
  expect(await owners(twice('P1/V1', 'P2/V1'))).toEqual(IN_DOUBT);
  expect(await owners(twice('2001/Heart', '2002/Heart'))).toEqual(IN_DOUBT);
});

test("all that is within a folder with the typed patient's name is theirs", async () => {
  const files = twice('P1/Heart/Ward 4', 'P1/Lungs/Ward 4');
  expect(await owners(files, ['P1'], { patient: 'P1' })).toEqual(['P1', 'P1']);
});

test('patients may be filed by site, year, batch or kind of note', async () => {
  expect(await owners(twice('north/P1', 'south/P2'))).toEqual(['P1', 'P2']);
  expect(await owners(twice('batch1/MRN-0042', 'batch2/MRN-0042'))).toEqual(['MRN-0042', 'MRN-0042']);
  expect(await owners(twice('2023/P1', '2024/P1'))).toEqual(['P1', 'P1']);
  expect(await owners(twice('Cardiology/P1', 'Letters/P1'))).toEqual(['P1', 'P1']);
});

test.each(['<b>Impression</b>\nK <normal range\nNo gout.', '<i><u>Plan</u></i>\nRest.'])(
  'a text file that opens with emphasis stays text: %j',
  async (text) => expect((await readOne('2026-01-05_note.txt', text)).note.text).toBe(text),
);

test('HTML is still known by its name, or by being a whole page', async () => {
  expect((await readOne('a.html', '<b>Plan</b> Rest.')).note.text).toBe('Plan Rest.');
  expect((await readOne('a.txt', '<html><b>Plan</b> Rest.')).note.text).toBe('Plan Rest.');
});
