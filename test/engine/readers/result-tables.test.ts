import { expect, test } from 'vitest';
import { analyseNote } from '../../../src/core/chart/analysis.ts';
import { splitNote } from '../../../src/core/text/split-note.ts';
import { timeFor } from '../../../src/core/time/time-for.ts';
import { loadTerminology } from '../../../src/engine/terminology/load.ts';
import { ccda, section } from './samples.ts';
import { read } from './support.ts';

const terminology = loadTerminology('resources', []);
const row = (tag, cells) =>
  `<tr>${cells.map((cell) => (cell.startsWith('<td') ? cell : `<${tag}>${cell}</${tag}>`)).join('')}</tr>`;

async function textOf(headers, ...rows) {
  const table = `<table>${row('th', headers)}${rows.map((cells) => row('td', cells)).join('')}</table>`;
  return (await read({ 'a.xml': ccda(section('Results', table)) })).texts[0];
}

/** What a search will make of the table: each value's measure, number, unit and day. */
async function valuesOf(...table) {
  const { sentences } = splitNote(await textOf(...table));
  return analyseNote(sentences, terminology).flatMap(({ quantities, times }, at) =>
    quantities.map((value) => [
      value.measure,
      value.interval.low.value,
      value.unit,
      timeFor(sentences[at].text, times, value)?.days[0],
    ]),
  );
}

test('a flowsheet gives each value its own name and date', async () => {
  expect(
    await valuesOf(
      ['', 'Units', 'Mar 5, 2024', '2023-01-20'],
      ['Weight', 'kg', '70', '81'],
      ['Creatinine', 'mg/dL', '', '1.1'],
    ),
  ).toEqual([
    ['weight', 70, 'kg', '2024-03-05'],
    ['weight', 81, 'kg', '2023-01-20'],
    ['creatinine', 1.1, 'mg/dL', '2023-01-20'],
  ]);
});

test('a reference range beside the name is not taken for the result', async () => {
  expect(
    await valuesOf(
      ['Newest to oldest:', '1', '2'],
      ['Creatinine [0.6-1.3 mg/dL]', '2.9 mg/dL<br/>(03/25/2024)', '.9 mg/dL<br/>(01/20/2023)'],
    ),
  ).toEqual([
    ['creatinine', 2.9, 'mg/dL', '2024-03-25'],
    ['creatinine', 0.9, 'mg/dL', '2023-01-20'],
  ]);
  expect(await valuesOf(['Lab', 'Chemistry'], ['Sodium (135-145 mmol/L)', '128'])).toMatchObject([
    ['sodium', 128, 'mmol/L', undefined],
  ]);
});

test('codes for tests and units are written as people write them', async () => {
  expect(
    await valuesOf(['Findings', 'Weight [lb_av]', 'Height'], ['Hgb Bld-mCnc 9.1 g/dL', '150', '65 [in_i]']),
  ).toEqual([
    ['hemoglobin', 9.1, 'g/dL', undefined],
    ['weight', 150, 'lb', undefined],
    ['height', 65, 'in', undefined],
  ]);
});

test('a row’s date is its value’s, in whichever column it stands', async () => {
  const expected = [['creatinine', 1.7, 'mg/dL', '2021-04-19']];
  expect(await valuesOf(['Date', 'Test', 'Value'], ['04/19/2021 08:10', 'Creatinine', '1.7 mg/dL'])).toEqual(
    expected,
  );
  expect(
    await valuesOf(['Test', 'Value', 'Flag', 'Date'], ['Creatinine', '1.7 mg/dL', 'High', 'April 19, 2021']),
  ).toEqual(expected);
  expect(await valuesOf(['Drawn', 'Findings'], ['4/19/2021 8:10 AM', 'Creatinine 1.7 mg/dL'])).toEqual(
    expected,
  );
  expect(await textOf(['Drug', 'Date'], ['Senna', '2021-04-19'])).toContain(
    '- Drug: Senna, Date: 2021-04-19.',
  );
});

test('results take the date of their panel, and of no other row', async () => {
  const values = await valuesOf(
    ['Date', 'Test', 'Value'],
    ['2019-05-20', '<td colspan="2">Renal panel</td>'],
    ['', 'Potassium', '5.9 mmol/L'],
    ['2020-06-21', 'Sodium', '140 mmol/L'],
    ['', 'Glucose', '90 mg/dL'],
  );
  expect(values.map((value) => value.at(-1))).toEqual(['2019-05-20', '2020-06-21', undefined]);
});

test('other tables keep their headers, and their words apart', async () => {
  expect(await textOf(['Question', '1', '2'], ['Low<content/>mood', '', 'X'])).toBe(
    'RESULTS:\n- Question: Low mood, 2: X.',
  );
  expect(await textOf(['Diagnosis', 'Age'], ['Gout', '40'])).toBe('RESULTS:\n- Diagnosis: Gout, Age: 40.');
});
