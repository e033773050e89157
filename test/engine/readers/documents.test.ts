import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { splitNote } from '../../../src/core/text/split-note.ts';
import { base64, ccda, docx, pdf, section, zip } from './samples.ts';
import { idOf, read } from './support.ts';

const paragraph = (text, style = '') => `<w:p><w:r><w:rPr>${style}</w:rPr><w:t>${text}</w:t></w:r></w:p>`;

test('a PDF keeps its lines and paragraphs, and takes patient and date from its place', async () => {
  const { notes } = await read({
    '0042/2024-03-05_echo.pdf': pdf(['IMPRESSION', '', 'No effusion', 'or mass.']),
  });
  expect(notes).toMatchObject([
    { date: '2024-03-05', type: 'echo', text: 'IMPRESSION\n\nNo effusion\nor mass.' },
  ]);
  expect(idOf(notes[0])).toBe('0042');
});

test('scanned pages are reported, never imported as empty', async () => {
  const { texts, skipped } = await read({ 'all.pdf': pdf(null), 'part.pdf': pdf(['Cover letter.'], null) });
  expect(texts).toEqual(['Cover letter.']);
  expect(skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('scanned'),
    expect.stringContaining('page 2'),
  ]);
});

test('Word, RTF and HTML leave out struck text and keep exponents', async () => {
  const { texts } = await read({
    'a.docx': docx(
      paragraph('Has asthma.') +
        paragraph('Has lupus.', '<w:strike/>') +
        '<w:p><w:del><w:r><w:delText>Has gout.</w:delText></w:r></w:del></w:p>',
    ),
    'b.html':
      '<html><head><title>x</title><script>alert(1)</script></head><h2>Labs</h2><p>WBC 4 x10<sup>9</sup>/L &amp; <s>falling</s> stable</p><ul><li>no fever<li>no rash</ul><img src="scan.png">',
    'c.rtf': String.raw`{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}{\f1\ftech Symbol;}}Caf\'e9 \strike smoker\strike0  owner.\par eGFR {\f1\'b3}60, 10{\super 9}/L \u8804?5.}`,
  });
  expect(texts).toEqual([
    'Has asthma.',
    'Labs:\n\nWBC 4 x10^9/L & stable\n\n- no fever\n- no rash',
    'Café owner.\neGFR ≥60, 10^9/L ≤5.',
  ]);
});

test('an RTF table gives a sentence a row, and a cut-off document fails', async () => {
  const row = (...cells) => String.raw`\trowd\cellx1\pard\intbl ${cells.join('\\cell ')}\cell\row`;
  const document = String.raw`{\rtf1 ${row('Drug', 'Dose', 'Status')}${row('Warfarin', '5 mg', 'Stopped')}\pard Seen today.}`;
  const { texts, failed } = await read({ 'a.rtf': document, 'b.rtf': document.slice(0, -5) });
  expect(texts).toEqual(['- Drug: stopped Warfarin, Dose: 5 mg, Status: Stopped.\n\nSeen today.']);
  expect(failed).toMatchObject([{ path: 'b.rtf', reason: expect.stringContaining('stops before its end') }]);
});

test('content outranks the name', async () => {
  const { texts, failed } = await read({
    'a.txt': pdf(['From a PDF.']),
    'b.rtf': 'Plain words.',
    'c.doc': '{\\rtf1 From RTF.}',
    'd.pdf': docx(paragraph('From Word.')),
    'e.txt': ccda(section('Plan', 'Rest.')),
    'f.docx': Buffer.from('d0cf11e0a1b11ae1', 'hex'),
  });
  expect(texts).toEqual(['From a PDF.', 'Plain words.', 'From RTF.', 'From Word.', 'PLAN:\nRest.']);
  expect(failed).toMatchObject([{ reason: expect.stringContaining('Save it as DOCX') }]);
});

test('a C-CDA row is one sentence with its headers, and stays in its section', async () => {
  const table = `<table><thead><tr><th>Diagnosis</th><th>Relative</th><th>Notes</th></tr></thead><tbody>
    <tr><td rowspan="2">Stroke</td><td>Father</td><td/></tr><tr><td>Aunt</td><td>Mild<br/>recovered</td></tr></tbody></table>`;
  const [note] = (await read({ 'a.xml': ccda(section('Family history', table)) })).notes;
  expect(note).toMatchObject({ date: '2024-03-05', type: 'Progress note' });
  expect(note.patient).toEqual({
    identifiers: [{ system: '1.2.3', value: '0042' }],
    name: 'Ida Invented',
    birthDate: '1958-02-14',
    sex: 'female',
  });
  expect(splitNote(note.text).sentences.map(({ text, sectionKind }) => [text, sectionKind])).toEqual([
    [expect.stringContaining('Diagnosis: Stroke, Relative: Father.'), expect.stringMatching(/family/)],
    [
      expect.stringContaining('Diagnosis: Stroke, Relative: Aunt, Notes: Mild, recovered.'),
      expect.stringMatching(/family/),
    ],
  ]);
});

test('an unstructured C-CDA body is read, but not a link or an external entity', async () => {
  const body = (text) => `<component><nonXMLBody>${text}</nonXMLBody></component>`;
  const { texts, skipped, failed } = await read({
    'a.xml': ccda(
      body(`<text mediaType="application/pdf" representation="B64">${base64(pdf(['Embedded.']))}</text>`),
    ),
    'b.xml': ccda(body('<text><reference value="secret.ini"/></text>')),
    'c.xml': ccda(section('Plan', '&secret;')).replace(
      '?>',
      '?><!DOCTYPE x [<!ENTITY secret SYSTEM "secret.ini">]>',
    ),
    'secret.ini': 'not for the chart',
  });
  expect(texts).toEqual(['Embedded.']);
  expect(skipped[0].reason).toContain('links are never followed');
  expect(failed).toMatchObject([
    { path: 'c.xml', reason: expect.stringContaining('Entities are never resolved') },
  ]);
});

test('archives are read like folders, and nobody is made a patient by an archive’s name', async () => {
  const inner = zip({ '0043/2024-01-02_letter.docx': docx(paragraph('Inner.')) });
  const { notes, skipped } = await read({
    'export.zip': zip({
      '2024-01-01_loose.txt': 'Loose.',
      '0042/2024-01-01_visit.txt': 'Outer.',
      'more.zip': inner,
      '__MACOSX/._x': 'x',
    }),
    'notes.csv.gz': gzipSync('mrn,text\n0044,Packed.'),
  });
  expect(notes.map((note) => [idOf(note), note.text])).toEqual([
    [undefined, 'Loose.'],
    ['0043', 'Inner.'],
    ['0042', 'Outer.'],
    ['0044', 'Packed.'],
  ]);
  expect(skipped).toMatchObject([{ path: 'export.zip/__MACOSX/._x' }]);
});

test('each limit is refused by name, and the rest is still read', async () => {
  const { texts, failed } = await read({
    'a.zip': [1, 2, 3].reduce((inner) => zip({ 'in.zip': inner }), zip({ 'deep.txt': 'Deep.' })),
    'b.txt': 'word '.repeat(400_001),
    'c.html': '<div>'.repeat(600),
    'd.txt': 'Fine.',
  });
  expect(texts).toEqual(['Fine.']);
  expect(failed.map(({ reason }) => /limit\D+([\d,]*\d)/.exec(reason)?.[1])).toEqual([
    '3',
    '2,000,000',
    '500',
  ]);
});

test('an archive that understates a member’s size fails at that member', async () => {
  const archive = zip({ 'a.txt': 'a'.repeat(100_000), 'b.txt': 'Fine.' });
  archive.writeUInt32LE(10, archive.indexOf('PK\x01\x02', 0, 'latin1') + 24);
  expect(await read({ 'x.zip': archive })).toMatchObject({
    texts: ['Fine.'],
    failed: [{ path: 'x.zip/a.txt' }],
  });
});

test('a picture in one section of a C-CDA document does not cost the others', async () => {
  const picture = `<component><section><title>Tracing</title><entry><act><text representation="B64">${base64('GIF89a')}</text></act></entry></section></component>`;
  const body = section('Plan', 'Rest.').replace('</structuredBody>', `${picture}</structuredBody>`);
  expect(await read({ 'a.xml': ccda(body) })).toMatchObject({
    texts: ['PLAN:\nRest.'],
    skipped: [{ reason: expect.stringMatching(/embedded.*picture/) }],
  });
});

test('Word leaves out hidden text, and keeps fields, breaks and the Symbol font', async () => {
  const run = (text, style = '') => `<w:r><w:rPr>${style}</w:rPr><w:t>${text}</w:t></w:r>`;
  const symbol = '<w:rFonts w:ascii="Symbol"/>';
  const { texts, failed } = await read({
    'a.docx': docx(
      paragraph('Has lupus.', '<w:strike w:val="0"/><w:vanish/>') +
        paragraph('Has gout.', '<w:dstrike w:val="true"/>') +
        paragraph('Shown.', '<w:vanish w:val="0"/><w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>'),
    ),
    'b.docx': docx(`<w:p>${run('\uF0B3', symbol)}${run('50 ')}${run('m', symbol)}${run('g')}</w:p>`),
    'c.docx': docx(
      `<w:p><w:fldSimple w:instr="MERGEFIELD Problem">${run('Asthma')}</w:fldSimple><w:r><w:br w:type="page"/><w:t>Plan</w:t><w:cr/><w:t>Rest</w:t></w:r></w:p>`,
    ),
    'd.docx': docx(`${paragraph('Cover.')}<w:altChunk/>`),
  });
  expect(texts).toEqual(['Shown.', '≥50 µg', 'Asthma\nPlan\nRest']);
  expect(failed).toMatchObject([{ path: 'd.docx', reason: expect.stringContaining('save it again') }]);
});

test('RTF keeps text boxes and addenda, and each document has its own fonts', async () => {
  const box = (text) =>
    String.raw`{\shp{\*\shpinst{\sp{\sn shapeType}{\sv 202}}{\shptxt ${text}\par}}{\shprslt ${text}}}`;
  const { texts } = await read({
    'a.rtf': String.raw`{\rtf1{\header ${box('Letterhead')}}Letter.${box('Has gout.')}End.}` + '\r\n\0',
    'b.rtf': String.raw`{\rtf1{\fonttbl{\f1{\*\panose 0505}Symbol;}}5 {\f1 m}g.}{\rtf1{\fonttbl{\f1 Segoe UI Symbol;}}\f1 Now 5 mg.}`,
    'c.csv': 'mrn,note_id,line,text\n1,n,1,{\\rtf1 Café.}\n1,n,2,Addendum:\n1,n,3,a mass.',
  });
  expect(texts).toEqual(['Letter.\nHas gout.\nEnd.', '5 µg.\n\nNow 5 mg.', 'Café.\nAddendum:\na mass.']);
});

test.each([
  ['<head><title>x</title><p>Has gout.', 'Has gout.'],
  ['<table><tr><td>Pulse</td><td>60</td></tr><p>Start warfarin.', '- Pulse: 60.\n\nStart warfarin.'],
  [
    '<table><tr><th>Allergy<th>penicillin<tr><th>Test<th>Result<tr><td>Sodium<td>140</table>',
    '- Allergy: penicillin.\n- Test: Sodium 140.',
  ],
  [
    '<table><tr><td>Metformin<td>oral<td>daily<tr><td>Warfarin<td>oral<td>nightly</table>',
    '- Metformin, oral, daily.\n- Warfarin, oral, nightly.',
  ],
  ['<p><input type="checkbox">Diabetes <input type="checkbox" checked>Gout', '[ ] Diabetes [x] Gout'],
])('HTML is read as a browser shows it: %s', async (html, text) => {
  expect((await read({ 'a.html': html })).texts).toEqual([text]);
});

test.each([
  ['{\\rtf1 Report.}\r\nAddendum: no\r\nfever.\r\n', 'Report.\nAddendum: no\nfever.'],
  ['{\\rtf1 Report.} See C:\\scans {left', 'Report.\nSee C:\\scans {left'],
  ['{\\rtf1 Report.}\r\n\0left over', 'Report.'],
  ['{\\rtf1 Report.}}', 'Report.'],
  ['{\\rtf1 Report.}\\par No \\b fever.}', 'Report.\n\nNo fever.'],
  ['{\\rtf1{\\pict\\bin1 }}Report \\}.}', 'Report }.'],
  ['{\\rtf1{\\fonttbl{\\f1 Arial{\\*\\falt Symbol};}}\\f1 Takes 5 mg.}', 'Takes 5 mg.'],
])('RTF gives the text that was written: %j', async (rtf, text) => {
  expect((await read({ 'a.rtf': rtf })).texts).toEqual([text]);
});

test('RTF that was saved as UTF-16 is read', async () => {
  const { texts } = await read({ 'a.rtf': Buffer.from('\uFEFF{\\rtf1 Café.}', 'utf16le') });
  expect(texts).toEqual(['Café.']);
});

test('plain text after RTF in a cell keeps its lines, braces and accents', async () => {
  const { texts } = await read({ 'a.csv': 'mrn,text\n1,"{\\rtf1 Report.}\nNo\nfever {sic} at the café."' });
  expect(texts).toEqual(['Report.\nNo\nfever {sic} at the café.']);
});
