import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { xlsx } from './samples.ts';
import { idOf, read } from './support.ts';

const HEADER = 'patient_id,note_id,date,type,text';
const CLEAN = `${HEADER}\n007,n1,2024-03-15,Clinic,"Café worker, on 5 µg daily.\nNo fever."\n008,n2,2024-04-02,Letter,Well.\n`;
const summary = ({ notes }) => notes.map((note) => [idOf(note), note.name, note.date, note.type, note.text]);
const EXPECTED = [
  ['007', 'n1', '2024-03-15', 'Clinic', 'Café worker, on 5 µg daily.\nNo fever.'],
  ['008', 'n2', '2024-04-02', 'Letter', 'Well.'],
];
const separatedBy = (mark) => CLEAN.replace(/,(?! )/g, mark);
const dated = (first, second) => CLEAN.replace('2024-03-15', first).replace('2024-04-02', second);

describe('a table as people save it gives the notes of the clean one', () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      'byte-order mark': `\uFEFF${CLEAN}`,
      'UTF-16': iconv.encode(CLEAN, 'utf16le', { addBOM: true }),
      'Windows-1252': iconv.encode(CLEAN, 'cp1252'),
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      CR: CLEAN.replaceAll('\n', '\r'),
      semicolons: `sep=;\n${separatedBy(';')}`,
      tabs: separatedBy('\t'),
      bars: separatedBy('|'),
      'spaces after commas': separatedBy(', '),
      'other names': CLEAN.replace(HEADER, 'MRN,Note ID,DATE OF SERVICE,Note Type,Note-Text'),
      'title and empty rows': `Notes, exported for audit\n,,,,\n${CLEAN.replace('\n008', '\n\n,,,,\n008')}`,
      'day first': dated('15/03/2024', '2/4/2024'),
      'month first': dated('3/15/24 9:00 AM', '4/2/24 1:00 PM'),
      'named months': dated('15-Mar-2024', '"April 2, 2024"'),
      'named months with dashes': dated('Mar-15-2024', '2024-Apr-02'),
      'weekdays and ordinals': dated('"Friday, March 15, 2024"', '2nd April 2024 09:00'),
      'weekdays before numbers': dated('Fri 15/03/2024', 'Tue 02/04/2024'),
      'the header again': CLEAN.replace('\n008', `\n\uFEFF${HEADER.toUpperCase()}\n008`),
      compact: dated('20240315', '02APR2024:10:00:00'),
      serials: dated('45366', '45384.5'),
    }),
  )('%s', async (_, content) => {
    const result = await read({ 'notes.csv': content });
    expect(result.failed).toEqual([]);
    expect(summary(result)).toEqual(EXPECTED);
  });

  test('under a misleading name', async () => {
    expect(summary(await read({ 'export.txt': separatedBy('\t') }))).toEqual(EXPECTED);
  });
});

test('an accent far into a large file still settles its encoding', async () => {
  const content = `mrn,text\n${'1,Plain words here.\n'.repeat(5000)}2,Takes 50 µg.`;
  expect((await read({ 'a.csv': iconv.encode(content, 'cp1252') })).texts.at(-1)).toBe('Takes 50 µg.');
});

test('dates that could be either way round are asked about, never guessed', async () => {
  const files = { 'a.csv': dated('03/04/2024', '05/06/2024') };
  const asked = await read(files);
  expect(asked.notes).toEqual([]);
  expect(asked.failed).toMatchObject([
    { needs: 'dateOrder', reason: expect.stringContaining('03/04/2024 (line 2)') },
  ]);
  expect((await read(files, { dateOrder: 'dmy' })).notes.map(({ date }) => date)).toEqual([
    '2024-04-03',
    '2024-06-05',
  ]);
  expect((await read({ 'a.csv': dated('13/04/2024', '04/13/2024') })).failed[0].reason).toContain('mix');
});

test('quotes and separators within text survive, and an unclosed quote is placed', async () => {
  const result = await read({
    'a.csv': 'patient_id;note_id;text\n001;a;"Says ""dizzy""; eats well.\nNo falls."\n002;b;"Rash on arm',
  });
  expect(summary(result)).toEqual([['001', 'a', null, null, 'Says "dizzy"; eats well.\nNo falls.']]);
  expect(result.failed).toMatchObject([
    { path: 'a.csv, line 4', reason: expect.stringContaining('unclosed quote') },
  ]);
});

test('a bad row neither stops the rest nor takes in another patient’s text', async () => {
  const rows = [
    '1,2024-01-02,"Never closed',
    '2,2024-01-02,"Has gout."',
    '3,2024-02-30,Bad date',
    ',2024-01-02,Nobody',
    '4,2024-01-02,One, too many',
    '1.23457E+11,2024-01-02,Rounded',
    '5,2024-01-02,',
    `6,2024-01-02,Is 5'10" tall.`,
  ];
  const { notes, failed, skipped } = await read(
    { 'a.csv': ['mrn,date,text', ...rows].join('\n') },
    { patient: 'typed' },
  );
  expect(notes.map((note) => [idOf(note), note.text])).toEqual([
    ['2', 'Has gout.'],
    ['6', `Is 5'10" tall.`],
  ]);
  expect(failed.map(({ path }) => path.slice(-1))).toEqual(['2', '4', '5', '6', '7']);
  expect(skipped).toMatchObject([{ path: 'a.csv, line 8' }]);
});

test('the lines of a note with an unclosed quote do not become patients', async () => {
  const { notes } = await read({ 'a.csv': 'mrn,text\n1,"Open\nNo fever, no cough\n2,"Well."' });
  expect(notes.map(idOf)).toEqual(['2']);
});

test('numbered rows are joined in order, wherever they stand, and within one patient', async () => {
  const cut = `${'x'.repeat(1995)} warf`;
  const rows = [
    '1,n,10,Tenth.',
    '2,n,1,Another chart.',
    '1,n,2,Second.',
    '1,n,1,First.',
    `3,m,1,${cut}`,
    '3,m,2,arin.',
  ];
  const { texts } = await read({ 'a.csv': ['pat_id,note_id,line,note_text', ...rows].join('\n') });
  expect(texts).toEqual(['Another chart.', 'First.\nSecond.\nTenth.', `${cut}arin.`]);
});

test('versions and notes that share their line numbers are not shuffled together', async () => {
  const { notes } = await read({
    'a.csv': [
      'mrn,note_id,status,line,text',
      '1,n,Final,1,Chest film.',
      '1,n,Amended,1,Chest film.',
      '1,n,Final,2,No mass.',
      '1,n,Amended,2,A mass.',
    ].join('\n'),
    'b.csv': 'mrn,line,text\n1,1,Morning.\n1,1,Morning.\n1,2,Febrile.\n1,1,Evening.\n1,2,Afebrile.',
    'c.csv': 'mrn,note_id,status,line,text\n1,m,,2 of 2,Last.\n1,m,Draft,1 of 2,First.',
  });
  expect(notes.map(({ status, text }) => [status, text])).toEqual([
    ['final', 'Chest film.\nNo mass.'],
    ['amended', 'Chest film.\nA mass.'],
    [undefined, 'Morning.\nFebrile.'],
    [undefined, 'Evening.\nAfebrile.'],
    ['preliminary', 'First.\nLast.'],
  ]);
  expect(notes[1].version.order > notes[0].version.order).toBe(true);
});

test('an id is the same however a spreadsheet or a script has dressed it', async () => {
  const { notes } = await read({ 'a.csv': `mrn,note_id,text\n42.0,7.0,A.\n'042,="07",B.\n4.10,7.5,C.` });
  expect(notes.map((note) => [idOf(note), note.sourceId])).toEqual([
    ['42', '7'],
    ['042', '07'],
    ['4.10', '7.5'],
  ]);
});

test('a JSON list may be wrapped, and broken JSON is never taken for one patient’s note', async () => {
  const rows = [{ mrn: '1', text: 'Has gout.' }];
  const { texts, failed } = await read(
    {
      'a.json': JSON.stringify({ count: 1, data: rows }),
      'b.json': `// exported\n${JSON.stringify(rows, null, 2)}`,
    },
    { patient: 'typed' },
  );
  expect(texts).toEqual(['Has gout.']);
  expect(failed).toMatchObject([{ path: 'b.json', reason: expect.stringContaining('not valid JSON') }]);
});

test('columns with unknown names are offered, and can be chosen', async () => {
  const files = { 'a.csv': 'who,words\n01,Has gout.' };
  const layouts = [];
  expect((await read(files, { onTable: (layout) => layouts.push(layout) })).failed).toMatchObject([
    { needs: 'columns' },
  ]);
  expect(layouts).toMatchObject([{ headers: ['who', 'words'], columns: {} }]);
  expect(summary(await read(files, { columns: { patient: 'WHO', text: 'words' } }))).toEqual([
    ['01', 'a.csv', null, null, 'Has gout.'],
  ]);
  expect((await read(files, { columns: { text: 'body' } })).failed[0].reason).toContain(
    'no column called "body"',
  );
});

test('a workbook keeps shown zeros, real dates and gaps', async () => {
  const rows = [
    ['Audit extract'],
    [],
    ['MRN', 'Note date', 'Type', 'Text'],
    [{ number: 42, style: 2 }, { number: 45356.6, style: 1 }, null, 'One._x000D_\nTwo.'],
  ];
  expect(summary(await read({ 'a.xlsx': xlsx(rows) }))).toEqual([
    ['00042', 'a.xlsx', '2024-03-05', null, 'One.\r\nTwo.'],
  ]);
});

test('OMOP notes and persons share an issuer, and long ids keep every digit', async () => {
  const { notes, patients, failed } = await read({
    'note.jsonl':
      '{"note_id": 1, "person_id": 9007199254740993, "note_title": "0", "note_source_value": "Echo", "note_text": "Normal valves."}\n{"note_id": 2,\n{"note_id": 3, "person_id": 2, "note_text": "Well."}',
    'person.csv':
      'person_id,gender_concept_id,year_of_birth,month_of_birth,day_of_birth\n9007199254740993,8532,1970,4,9',
  });
  const identifiers = [{ system: 'OMOP', value: '9007199254740993' }];
  expect(notes).toMatchObject([{ patient: { identifiers }, type: 'Echo' }, { text: 'Well.' }]);
  expect(patients).toEqual([{ identifiers, birthDate: '1970-04-09', sex: 'female' }]);
  expect(failed).toMatchObject([{ path: 'note.jsonl, line 2' }]);
});

test("no message quotes a patient's words", async () => {
  const { failed } = await read({
    'a.csv': '0042,2024-03-05,Has syphilis.\n0043,2024-03-06,Sleeps well.\n',
    'b.csv': 'mrn,date,text\n0042,Has syphilis,2024-03-05\n0042,syphilis,2024-03-05\n',
    'c.csv': 'Ida Invented,syphilis\nBo Invented,gout\n',
  });
  expect(failed).toMatchObject([
    { reason: expect.stringMatching(/no header row/) },
    { reason: expect.stringMatching(/holds text/) },
    { reason: expect.stringMatching(/holds text/) },
    { reason: expect.stringMatching(/no header row/) },
  ]);
  expect(JSON.stringify(failed)).not.toMatch(/syphilis|0042/);
});

test('a header among the rows is no patient, and one in another order stops the file', async () => {
  const header = ['MRN', 'Text'];
  const { notes, failed } = await read({
    'a.xlsx': xlsx([header, ['1', 'One.'], header, ['2', 'Two.']]),
    'b.csv': 'mrn,note_id,text\n3,30,Three.\nnote_id,mrn,text\n40,4,Four.',
  });
  expect(notes.map(idOf)).toEqual(['1', '2']);
  expect(failed).toMatchObject([{ path: 'b.csv', reason: expect.stringContaining('order at line 3') }]);
});

test('a row whose date or text cannot be read fails, and is not misdated or passed over', async () => {
  const rows = [1712102400000, '9999-12-31', '0024-03-15', { $date: '2024-03-15' }].map((date) => ({
    mrn: '1',
    date,
    text: 'Has gout.',
  }));
  const { notes, failed } = await read({
    'a.json': JSON.stringify([...rows, { mrn: '1', text: ['Has gout.'] }]),
  });
  expect(notes).toEqual([]);
  expect(failed).toHaveLength(5);
});

test('a birth date that has lost its format is kept', async () => {
  const { patients } = await read({ 'a.csv': 'mrn,dob\n1,18314' });
  expect(patients).toMatchObject([{ birthDate: '1950-02-20' }]);
});

test('"Date of Note" is a date', async () => {
  const { notes } = await read({ 'a.csv': 'mrn,Date of Note,text\n1,2024-03-15,Seen.' });
  expect(notes).toMatchObject([{ date: '2024-03-15' }]);
});

test('JSON rows may spell a key in different ways, but not give it two values', async () => {
  const { notes, failed } = await read({
    'a.json': JSON.stringify([
      { mrn: '1', Date: '2024-03-15', text: 'One.' },
      { MRN: '2', Date: null, date: '2024-03-16', Text: 'Two.' },
      { mrn: '3', Date: '2024-03-17', date: '2024-03-18', text: 'Three.' },
    ]),
  });
  expect(notes.map((note) => [idOf(note), note.date, note.text])).toEqual([
    ['1', '2024-03-15', 'One.'],
    ['2', '2024-03-16', 'Two.'],
  ]);
  expect(failed).toMatchObject([{ path: 'a.json, item 3', reason: expect.stringContaining('"Date" twice') }]);
});
