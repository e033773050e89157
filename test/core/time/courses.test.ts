import { expect, it } from 'vitest';
import { readTimes } from '../../../src/core/time/read-times.ts';
import { describeWindow, readWindows } from '../../../src/core/time/read-windows.ts';
import { resolveTime } from '../../../src/core/time/resolve-time.ts';
import { timeFor } from '../../../src/core/time/time-for.ts';

/** The time of the words in braces, in a note of 20 May 2026. */
function dated(marked, asked) {
  const text = marked.replace(/[{}]/g, '');
  const span = { start: marked.indexOf('{'), end: marked.indexOf('}') - 1 };
  const time = timeFor(text, readTimes(text), span, asked);
  return time && [time.kind, ...resolveTime(time, '2026-05-20')].join(' ');
}

it.each([
  ['{Rituximab}, last dose 3/14/2026.', 'point 2026-03-14 2026-03-14'],
  ['On {infliximab} since 2019, last dose 4/28.', 'point 2026-04-28 2026-04-28'],
  ['{Carboplatin} from January to April 2026.', 'point 2026-04-01 2026-04-30'],
  ['{Radiation} x 6 weeks, completed 2019.', 'point 2019-01-01 2019-12-31'],
  ['{Alcohol dependence}, sober since 2019.', 'point 2019-01-01 2019-12-31'],
  ['{Lymphoma} in remission since 2019.', 'point 2019-01-01 2019-12-31'],
  ['{MI} in 2015 and again in April 2026.', 'point 2026-04-01 2026-04-30'],
  ['{DVT} (2024, 2015).', 'point 2015-01-01 2024-12-31'],
  ['{Aspirin} and warfarin, stopped in February.', undefined],
  ['{Stroke} 2015, 2026 MI.', 'point 2015-01-01 2015-12-31'],
])('finds when %j was last so', (text, expected) => expect(dated(text, 'within')).toBe(expected));

it.each([
  ['On {infliximab} since 2019, last dose 4/28.', 'lasting', 'since 2019-01-01 2019-12-31'],
  ['On {infliximab} since 2019, last dose 4/28.', 'before', 'point 2019-01-01 2026-04-28'],
  ['{Rituximab}, last dose 3/14/2026.', 'lasting', undefined],
  ['{Epilepsy}, seizure free since 2020.', 'before', undefined],
])('does not take the last day of %j for its first (%s)', (text, asked, expected) =>
  expect(dated(text, asked)).toBe(expected),
);

it.each([
  ['{Methotrexate} from March 2019 to April 2026.', 'point 2019-03-01 2026-04-30'],
  ['{Tamoxifen} 2019-present.', 'since 2019-01-01 2019-12-31'],
  ['{MI} in March of last year', 'point 2025-03-01 2025-03-31'],
  ['{PCI} on the 3rd of May', 'point 2026-05-03 2026-05-03'],
  ['{Diabetes} diagnosed a decade ago.', 'point 2014-05-20 2018-05-20'],
  ['In 2019 a stroke, and 2 weeks earlier an {MI}.', 'point 2019-01-01 2019-12-31'],
  ['MRI today shows an old {infarct}.', undefined],
  ['{MI} with echo last month.', undefined],
  ['{eGFR fell from 58 in 2023 to 41}.', undefined],
  ['{eGFR 41} vs 58 in January.', undefined],
])('dates %j', (text, expected) => expect(dated(text)).toBe(expected));

it.each([
  ['Postmenopausal women (12 months of amenorrhea)', 'for at least 12 months'],
  ['A 15-year history of diabetes', 'for at least 15 years'],
  ['Use of antibiotics 30 days before screening', 'in the last 30 days'],
  ['Biologics stopped 8 weeks before baseline', 'at least 8 weeks ago'],
  ['Surgery at least 2 weeks but no more than 12 weeks before', '2 to 12 weeks ago'],
  ['Completed 6 weeks of radiation', ''],
  ['Unable to stop NSAIDs for 7 days before the biopsy', ''],
  ['Bleeding within 30 days after a previous operation', ''],
  ['Astigmatism > 1.50D', ''],
])('reads the window of %j', (text, expected) =>
  expect(readWindows(text).map(describeWindow).join('; ')).toBe(expected),
);

it.each([
  ['Last dose of rituximab was in March.', true],
  ['Rituximab, last infusion in March.', true],
  ['Rituximab was started in March.', undefined],
  ['Rituximab (last dose increase in March).', undefined],
])('says whether %j gives the last day', (text, isLast) => {
  const start = text.toLowerCase().indexOf('rituximab');
  expect(timeFor(text, readTimes(text), { start, end: start + 9 }, 'within').isLast).toBe(isLast);
});

it.each([
  'Further three months of oxybate supplied.',
  'Another 6 weeks of prednisolone.',
  'Dispensed 90 days of metformin.',
  'Sertraline x 90 days supply.',
  'Two months of apixaban were issued.',
  'Has 2 weeks of warfarin left.',
  'HIV 1/2 AG/AB NONREACTIVE',
  'If no improvement in 2 weeks start prednisone.',
  'No cough in 5 year old.',
])('finds no time in %j', (text) => expect(readTimes(text)).toEqual([]));

it.each(['Three weeks of left knee pain.', 'Given 3 weeks of cough, will image.'])(
  'takes the length in %j for that of a complaint',
  (text) => expect(readTimes(text)).toMatchObject([{ kind: 'since', daysBefore: [21, 24] }]),
);

it.each([
  ['No {shingles} recurrence in over ten years.', '2016-05-18'],
  ['No {shingles} recurrence in the past ten years.', '2016-05-19'],
  ['He has not had a {seizure} in 5 years.', '2021-05-19'],
  ['{AUD} in sustained remission, over five years sober.', '2021-05-18'],
  ['{AUD}, five years sober.', '2021-05-19'],
])('ends what has been absent: %s', (marked, latest) =>
  expect(dated(marked, 'within')).toMatch(new RegExp(`^point .* ${latest}$`)),
);
