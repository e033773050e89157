import { expect, test } from 'vitest';
import { base64, hl7, pdf } from './samples.ts';
import { idOf, read } from './support.ts';

const { message, pid, obr, txa, text } = hl7;

test.each(['\r', '\n', '\r\n'])('a document keeps its lines and escapes, with line end %j', async (end) => {
  const body = [
    text('PLAN:\\.br\\Rest \\T\\ fluids~Dose \\F\\ 10^9 \\H\\now\\N\\'),
    text(''),
    text('Caf\\XC3A9\\ C:\\E\\x'),
  ];
  const { notes } = await read({
    'a.txt': message('MDM^T02', pid(), txa('D1'), ...body).replaceAll('\r', end),
  });
  expect(notes).toMatchObject([
    {
      text: 'PLAN:\nRest & fluids\nDose | 10^9 now\n\nCafé C:\\x',
      date: '2024-03-05',
      type: 'Discharge summary',
      patient: { identifiers: [{ system: 'NORTH', value: '0042' }], name: 'Ida Invented' },
    },
  ]);
});

test('results become coded lines, without those posted in error', async () => {
  const { notes, skipped } = await read({
    'a.hl7': message(
      'ORU^R01',
      pid(),
      obr('P'),
      'OBX|1|NM|1^Creatinine||2.3|mg/dL|0.6-1.2|H|||F',
      'OBX|2|SN|2^eGFR||>^60||||||F',
      'OBX|3|NM|3^Potassium||9.9|mmol/L|||||W',
      'NTE|1||Wrong tube.',
      'OBX|4|ST|^^^4^HBsAg||Negative||||||F',
    ),
  });
  expect(notes).toMatchObject([
    {
      text: 'Creatinine: 2.3 mg/dL (reference range 0.6-1.2), high.\neGFR: >60.\nHBsAg: Negative.',
      coded: true,
      status: 'preliminary',
    },
  ]);
  expect(skipped).toMatchObject([{ path: 'a.hl7, OBX 3' }]);
});

test('in a batch, each report goes to the patient above it and a bad message stops nothing', async () => {
  const two = message('ORU^R01', pid('1'), obr(), text('First.'), pid('2'), obr(), text('Second.'));
  const batch = [
    'FHS|^~\\&',
    two,
    message('ORU^R01', pid('3')),
    message('ADT^A01', pid('4')),
    `\x0b${message('ORU^R01', obr(), text('Nobody.'))}\x1c`,
  ];
  const { notes, failed, skipped } = await read({ 'feed.dat': batch.join('\r') });
  expect(notes.map((note) => [idOf(note), note.text])).toEqual([
    ['1', 'First.'],
    ['2', 'Second.'],
    [undefined, 'Nobody.'],
  ]);
  expect(failed).toMatchObject([{ path: 'feed.dat, line 9' }]);
  expect(skipped[0].reason).toContain('ADT');
});

test('an attachment cut over several segments is read as one', async () => {
  const data = base64(pdf(['Attached report.']));
  const parts = [data.slice(0, 400), data.slice(400)].map(
    (part) => `OBX|1|ED|PDF||^application^pdf^Base64^${part}||||||F`,
  );
  expect((await read({ 'a.hl7': message('ORU^R01', pid(), obr(), ...parts) })).texts).toEqual([
    'Attached report.',
  ]);
});

test('a title above the messages does not make them one note', async () => {
  const messages = ['1', '2'].map((id) => message('ORU^R01', pid(id), obr(), text('Clear.')));
  const { notes } = await read(
    { 'log.txt': ['Interface log', '', ...messages].join('\n') },
    { patient: 'typed' },
  );
  expect(notes.map(idOf)).toEqual(['1', '2']);
});

test('each part of a report may be an RTF document, among comments and results', async () => {
  const { texts } = await read({
    'a.hl7': message(
      'ORU^R01',
      pid(),
      obr(),
      'OBX|1|TX|A^Findings||{\\E\\rtf1 Clear',
      'OBX|2|TX|A^Findings|| lungs.}',
      'OBX|3|TX|B^Impression||{\\E\\rtf1 Normal.}',
      'NTE|1||Addendum: a mass.',
      'OBX|4|NM|C^Dose||2|mGy',
    ),
  });
  expect(texts).toEqual(['Findings:\nClear lungs.\n\nImpression:\nNormal.\nAddendum: a mass.\nDose: 2 mGy.']);
});

test('a segment may be indented, or continued by ADD', async () => {
  const second = [pid('2'), obr(), text('Second.')].map((segment) => `  ${segment}`);
  const { notes } = await read({
    'a.hl7': message(
      'ORU^R01',
      pid('1'),
      obr(),
      'OBX|1|TX|R||No evid',
      'ADD|ence of mass.||||||F',
      ...second,
    ),
  });
  expect(notes.map((note) => [idOf(note), note.text])).toEqual([
    ['1', 'No evidence of mass.'],
    ['2', 'Second.'],
  ]);
});

test("one patient's results with no OBR are reported, and the others' are read", async () => {
  const segments = [pid('1'), text('One.'), pid('2'), obr(), text('Two.'), pid('3'), text('Three.')];
  const { texts, failed } = await read({ 'a.hl7': message('ORU^R01', ...segments) });
  expect(texts).toEqual(['Two.']);
  expect(failed).toMatchObject(
    [1, 3].map((number) => ({ path: `a.hl7, PID ${number}`, reason: expect.stringContaining('no OBR') })),
  );
});

test('a line of text is no batch header, and a comment does not cut an RTF document', async () => {
  const report = (...segments) => message('ORU^R01', pid(), obr(), ...segments);
  const { texts } = await read({
    'a.hl7': report('OBX|1|TX|R||Exam', '  FHS: 140', 'BTS|1'),
    'b.hl7': report(text('{\\E\\rtf1 Clear'), 'NTE|1||Called.', text(' lungs.}')),
  });
  expect(texts).toEqual(['Exam\n  FHS: 140', 'Clear lungs.\nCalled.']);
});
