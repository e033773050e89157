import { describe, expect, it } from 'vitest';
import { checkWindow } from '../../../src/core/time/check-window.ts';
import { addToDay, ageOn, daysBetween, isDay } from '../../../src/core/time/days.ts';
import { readTimes } from '../../../src/core/time/read-times.ts';
import { describeWindow, readWindows } from '../../../src/core/time/read-windows.ts';
import { resolveTime } from '../../../src/core/time/resolve-time.ts';
import { timeFor } from '../../../src/core/time/time-for.ts';
import { dateOrderOf } from '../../../src/core/time/written-dates.ts';

const NOTE = '2026-02-10';

it('follows the calendar', () => {
  expect(addToDay('2024-01-31', 1, 'month')).toBe('2024-02-29');
  expect(addToDay('2024-02-29', -1, 'year')).toBe('2023-02-28');
  expect(daysBetween('2023-12-31', '2024-03-01')).toBe(61);
  expect([ageOn('1960-06-15', '2026-06-14'), ageOn('1960-06-15', '2026-06-15')]).toEqual([65, 66]);
  expect(['2024-02-29', '2025-02-29', '2025-2-1'].map(isDay)).toEqual([true, false, false]);
});

describe('readTimes', () => {
  it.each([
    ['Stent 10/2024', 'point 2024-10-01 2024-10-31'],
    ['Fell on 14 Jan 2026', 'point 2026-01-14 2026-01-14'],
    ['Seen 03/04/2025', 'point 2025-03-04 2025-04-03'],
    ['CABG 2017', 'point 2017-01-01 2017-12-31'],
    ['Admitted on 12/19', 'point 2025-12-19 2025-12-19'],
    ['Flu in November', 'point 2025-11-01 2025-11-30'],
    ['A flare last summer', 'point 2025-06-01 2025-09-30'],
    ['Vomited yesterday', 'point 2026-02-09 2026-02-09'],
    ['A bleed two weeks\nago', 'point 2026-01-24 2026-01-30'],
    ['4/7 hx of cough', 'since 2026-02-06 2026-02-06'],
    ['Wheeze for 2/52', 'since 2026-01-24 2026-01-27'],
    ['Diarrhea x 5 days', 'since 2026-02-05 2026-02-05'],
    ['On dialysis since 2021', 'since 2021-01-01 2021-12-31'],
    ["CABG '09", 'point 2009-01-01 2009-12-31'],
    ['Cr 1.4 (12/19)', 'point 2025-12-19 2025-12-19'],
    ['Now 6 weeks post-op', 'point 2025-12-27 2026-01-02'],
    ['It has been 10 days since her last seizure', 'point 2026-01-31 2026-01-31'],
    ['Day +30 after transplant', 'point 2026-01-11 2026-01-11'],
    ['Day 4 of cefazolin', 'since 2026-02-07 2026-02-07'],
    ['Ferritin 40 on 2/3', 'point 2026-02-03 2026-02-03'],
    ['Swab taken 02/05/2026', 'point 2026-02-05 2026-02-05'],
    ['Swab taken 01/09/2026', 'point 2026-01-09 2026-01-09'],
    ['Warfarin stopped 1/22', 'point 2026-01-22 2026-01-22'],
    ['Colonoscopy 6/19', 'point 1995-06-19 2025-06-19'],
    ['Sutures out on 2/17', 'point 2026-02-17 2026-02-17'],
    ['Repeat the scan in October', 'point 2026-02-10 2027-02-11'],
    ['Off lithium since 2021', 'point 2021-01-01 2021-12-31'],
    ['Has not taken lithium for 10 days', 'point 2026-01-31 2026-01-31'],
    ['Well since her 2018 bypass', 'point 2018-01-01 2018-12-31'],
    ['Three weeks of cefazolin in 2020', 'point 2020-01-01 2020-12-31'],
    ['Chemotherapy 2019-20', 'point 2019-01-01 2020-12-31'],
    ['On digoxin 125 mcg daily for 10 days', 'since 2026-01-31 2026-01-31'],
    ['Return in 10 days', 'point 2026-02-20 2026-02-20'],
  ])('dates %j', (text, expected) => {
    expect(readTimes(text).map((time) => [time.kind, ...resolveTime(time, NOTE)].join(' '))).toEqual([
      expected,
    ]);
  });

  it.each([
    'Pain 6/10, power 4/5, 3/6 murmur, BP 120/80',
    'Vision 6/12 on the left',
    'metformin 2000 mg',
    'Ferritin 2015',
    'DOB: 11/27/1971',
    'A 45 year old',
    'Start cephalexin for 7 days',
    'Doxycycline 100 mg for 10 days',
    'Finished four months of rifampin',
    'Completed 4/6 cycles',
    'She may improve',
    'eGFR (CKD-EPI 2021) 42',
    'Day 1 of each cycle',
  ])('finds no time in %j', (text) => expect(readTimes(text)).toEqual([]));
});

it('learns the order of dates from a day with no year', () => {
  expect(['Seen on 4/28', 'Seen on 28/4', 'Well since 4/19'].map(dateOrderOf)).toEqual([
    'mdy',
    'dmy',
    undefined,
  ]);
});

describe('timeFor', () => {
  it.each([
    ['Stroke in 2015, MI in 2022', 'MI', '2022'],
    ['Stroke in 2015, MI in 2022', 'Stroke', '2015'],
    ['Asthma, appendectomy 2004', 'Asthma', undefined],
    ['Gout; fell 3 days ago', 'Gout', undefined],
    ['In 2018 she had a DVT and a PE', 'PE', '2018'],
    ['Cough and fever for 4 days', 'Cough', 'for 4 days'],
    ['Here today for follow-up of melanoma', 'melanoma', undefined],
    ['Na 131 [140 on 10/22/25]', 'Na 131', undefined],
  ])('in %j, for %s', (text, thing, expected) => {
    const start = text.indexOf(thing);
    const time = timeFor(text, readTimes(text), { start, end: start + thing.length });
    expect(time && text.slice(time.start, time.end)).toBe(expected);
  });
});

describe('windows', () => {
  it.each([
    ['Stroke within 90 days before screening', 'in the last 90 days'],
    ['Cancer in the 5 previous years', 'in the last 5 years'],
    ['A fall in the past year', 'in the last year'],
    ['At least 4 weeks since surgery', 'at least 4 weeks ago'],
    ['Stable dose for ≥ 3 months', 'for at least 3 months'],
    ["Symptoms of less than 48 hours' duration", 'for less than 48 hours'],
    ['Onset within 5 days', 'for at most 5 days'],
    ['Age over 50 years', ''],
    ['At least 18 years old', ''],
    ['Life expectancy of more than 6 months', ''],
    ['Surgery planned within 3 months', ''],
  ])('reads %j', (text, expected) => expect(readWindows(text).map(describeWindow).join('; ')).toBe(expected));

  it.each([
    ['within 6 months', '2025-08-10', '2025-08-10', 'point', true, '2026-02-11'],
    ['within 6 months', '2025-08-09', '2025-08-09', 'point', false, null],
    ['within 6 months', '2025-08-01', '2025-08-31', 'point', null, null],
    ['within 6 months', '2020-01-01', '2020-12-31', 'since', null, null],
    ['within 6 months', '2026-03-01', '2026-03-01', 'point', null, null],
    ['within 24 hours', '2026-02-09', '2026-02-09', 'point', null, null],
    ['at least 4 weeks ago', '2026-02-01', '2026-02-01', 'point', false, '2026-03-01'],
    ['for at least 3 months', '2025-11-10', '2025-11-10', 'since', true, null],
    ['for more than 3 months', '2025-11-10', '2025-11-10', 'since', false, '2026-02-11'],
    ['for at least 3 months', '2026-02-10', '2026-02-10', 'point', null, null],
  ])('%s: %s to %s, %s', (text, first, last, kind, satisfied, changesOn) => {
    expect(checkWindow(readWindows(text)[0], [first, last], kind, NOTE)).toMatchObject({
      satisfied,
      changesOn,
    });
  });
});

describe('windows that are not counted back from today alone', () => {
  it.each([
    'No growth after at least 48 hours of incubation',
    'Progression within 6 months of completing platinum therapy',
  ])('finds none in %j', (text) => expect(readWindows(text)).toEqual([]));

  it.each([
    ['2025-08-01', true],
    ['2024-08-01', false],
    ['2026-01-20', null],
  ])('checks both edges for a stroke on %s', (day, satisfied) => {
    const [window] = readWindows('Stroke between 3 and 12 months before screening');
    expect(describeWindow(window)).toBe('3 to 12 months ago');
    expect(checkWindow(window, [day, day], 'point', NOTE).satisfied).toBe(satisfied);
  });
});
