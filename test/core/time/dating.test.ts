import { expect, it } from 'vitest';
import { readNoteQuantities, readQuantities } from '../../../src/core/quantities/read-quantities.ts';
import { readNoteTimes } from '../../../src/core/time/note-times.ts';
import { readTimes } from '../../../src/core/time/read-times.ts';
import { resolveTime } from '../../../src/core/time/resolve-time.ts';
import { timeFor } from '../../../src/core/time/time-for.ts';

const WRITTEN = '2026-05-20';
const lastDay = (time) => (time ? resolveTime(time, WRITTEN)[1] : '-');

function timeOf(marked, asked = 'within') {
  const text = marked.replace(/[{}]/g, '');
  return timeFor(text, readTimes(text), { start: marked.indexOf('{'), end: marked.indexOf('}') - 1 }, asked);
}

it.each([
  ['No bloods since March, when creatinine was 130 and potassium 4.9.', '2026-03-31 2026-03-31'],
  ['The LDL has not been repeated since 2024, when it was 140.', '2024-12-31'],
  ['Admitted in January, when Hb was 7.1, and her ferritin is 40.', '2026-01-31 -'],
  ['We reviewed her March labs, notable for ALT 90 and AST 77.', '2026-03-31 2026-03-31'],
  ['Labs 1/15/26: Hgb 9.0 (10.2 in November); Cr 1.3', '2026-01-15 2026-01-15'],
  ['An echo in June 2025 showed mild MR and an EF of 40%.', '2025-06-30'],
  ['Echo in 2019 was normal, creatinine 1.2.', '-'],
  ['Cr 1.4 and K 5.0 in February.', '2026-02-28 2026-02-28'],
  ['Cr 1.2, A1c 7.1 in March.', '- 2026-03-31'],
  ['Pulse 70, LDL 70 on 3/14.', '- 2026-03-14'],
  ['This 70-year-old had a stroke in 2015.', '-'],
  ['TSH 2.1 (January: 9.4)', '-'],
  ['LDL 70, in 2022 it was 150.', '-'],
  ['His last bloods were at the hospital in February, ALT 44.', '2026-02-28'],
  ['Admitted in March with sepsis, creatinine 3.1.', '2026-03-31'],
  ['Diagnosed in 2012, A1c 7.2.', '-'],
  ['Addendum 9 June: potassium 4.1.', '-'],
])('dates the values of %j', (text, expected) => {
  const times = readQuantities(text).map((value) => timeFor(text, readTimes(text), value));
  expect(times.map(lastDay).join(' ')).toBe(expected);
  expect(times.map((time) => time?.kind)).not.toContain('since');
});

it.each([
  ['I did my last {Enbrel} shot 4/14.', '2026-04-14'],
  ['Her final {cisplatin} was on April 21.', '2026-04-21'],
  ['{Dupixent} was stopped; her last injection was in February.', '2026-02-28'],
  ['{Entyvio} was held for infection; last infusion 3/24.', '2026-03-24'],
  ['{Carboplatin}/paclitaxel, both finishing in early March.', '2026-03-31'],
  ['Has not had any {rituximab} since October.', '2025-10-31'],
  ['No {prednisone} since Christmas.', '2025-12-31'],
  ['She was on {tamoxifen} until March.', '2026-03-31'],
  ['{Melanoma}, no evidence of disease since excision in 2018.', '2018-12-31'],
  ['{Bladder cancer} with no recurrence since 2020.', '2020-12-31'],
])('finds the last occasion in %j', (text, day) => {
  expect(timeOf(text).isLast).toBe(true);
  expect(lastDay(timeOf(text))).toBe(day);
});

it.each([
  ['{Breast cancer}, stage II, ER positive, dx 2013.', '2013-12-31'],
  ['{PCI} (two stents, LAD and RCA) on 1/14/2026.', '2026-01-14'],
  ['{Stroke} with residual weakness, March 2024.', '2024-03-31'],
  ['{Colonoscopy} 14 May was clear.', '2026-05-14'],
  ['{Pacemaker} inserted 4/22.', '2026-04-22'],
  ['The February {CT} was stable.', '2026-02-28'],
  ["Hasn't taken {Eliquis} since 4/28.", '2026-04-28'],
  ['Well until January, when she had a {stroke}.', '2026-01-31'],
])('dates %j', (text, day) => expect(lastDay(timeOf(text))).toBe(day));

it.each([
  'On {methotrexate} with last rituximab infusion in March.',
  '{Apixaban} for DVT, most recent episode 2019.',
  'Continue {apixaban} through late July.',
  '{Hypertension}, 3 days of headache.',
  'The {nodule} is smaller than in January.',
  'Had six months of {FOLFOX}.',
  'Cystitis resolved with 7 days of {cephalexin}.',
  '{Ticagrelor} 90 x 12 months.',
  'Blood {cultures} 2/2 MSSA.',
  '{Pain} grade 2 may be treated at home.',
])('gives %j no time', (text) => expect(timeOf(text)).toBeUndefined());

it('does not end a drug that has only failed since a day', () =>
  expect(timeOf('Not controlled on {metformin} since January.').kind).toBe('since'));

it.each([
  ['{FOLFOX} from March to August 2024.', ['2024-03-01', '2024-08-31']],
  ['Nov - Feb 2025: {carboplatin}', ['2024-11-01', '2025-02-28']],
])('reads both ends of %j', (text, days) =>
  expect(resolveTime(timeOf(text, 'before'), WRITTEN)).toEqual(days),
);

it.each([
  [['Labs from 1/15/2026:', 'Hgb 9.1', 'Cr 1.2', 'BP 120/80', 'K 4.0'], '2026-01-15 2026-01-15 - -'],
  [['Echo (3/2025):', 'LVEF 35%.', 'She feels well.', 'Cr 1.2'], '2025-03-31 -'],
  [['Test   01/15/26   02/20/26', 'ALT   90   61', 'AST   70   44'], '2026-02-20 2026-02-20'],
  [['Stroke 1/15/2026', 'LDL 90'], '-'],
])('dates the results under the heading of %j', (lines, expected) => {
  const sentences = lines.map((text) => ({ text }));
  const values = readNoteQuantities(sentences);
  const days = readNoteTimes(sentences, values).flatMap((times, at) =>
    values[at].slice(0, 1).map((value) => lastDay(timeFor(lines[at], times, value))),
  );
  expect(days.join(' ')).toBe(expected);
});

it.each([
  ['Ferritin was 12 last fall.', '2025-12-31'],
  ['LDL 140 in the fall.', '2025-12-31'],
  ['Her last CMP was January, creatinine 1.4.', '2026-01-31'],
  ['Last A1c was November, 7.2.', '2025-11-30'],
  ['Last labs were 3/16, ALT 80.', '2026-03-16'],
  ['LDL 88 as of January.', '2026-01-31'],
  ['January: LDL 88', '2026-01-31'],
  ["January's LDL was 88.", '2026-01-31'],
  ['Her latest bloods are from January, potassium 4.4.', '2026-01-31'],
  ['No CMP since January (ALT 30).', '2026-01-31'],
  ['Last reviewed in January, MADRS was 22.', '2026-01-31'],
  ['Last reviewed in January, BMI 31.', '-'],
  ['At the January appointment, MADRS was 22.', '2026-01-31'],
  ['LDL 88 at his last visit.', '2026-05-13'],
  ['Last PFTs were January, FEV1 61% predicted.', '2026-01-31'],
  ['February LDL 88.', '2026-02-28'],
  ['The March ferritin was 20.', '2026-03-31'],
  ['Creatinine was 2.1 during the January stay.', '2026-01-31'],
  ['Statin held in 2023 because of an ALT of 210.', '2023-12-31'],
  ['Admitted in February with a flare, CRP 80 at the time.', '2026-02-28'],
  ['Seen in February, creatinine at that time was 1.9.', '2026-02-28'],
  ['Hgb 9.1, down from the April level.', '-'],
  ['Hgb 9.1 is lower than the April level.', '-'],
  ['April reports a weight of 80 kg.', '-'],
])('dates the older result in %j', (text, day) => {
  const time = timeFor(text, readTimes(text), readQuantities(text)[0]);
  expect(lastDay(time)).toBe(day);
  expect(time?.kind).not.toBe('since');
});

it.each([
  'Her last fall caused no injury.',
  'Last fall was at home.',
  'Two falls so far, last fall in the shower.',
  'He broke a rib in the fall.',
  'Last MoCA was 12/30.',
  'Cancel the August infusion.',
  'Hold aspirin before the July operation.',
  'She is nervous about the June surgery.',
  'The caller was April Jones.',
])('finds no past date in %j', (text) => {
  expect(readTimes(text)).toEqual([]);
});

it.each([
  ['Last {methotrexate} tablet was 4/17.', '2026-04-17'],
  ['Doing well, last {opioid} exposure was in January.', '2026-01-31'],
  ['Her last\n{rituximab} dose\nwas March 2023.', '2023-03-31'],
  ['The March course was his last {antibiotic}.', '2026-03-31'],
  ['No {steroids} since the January flare.', '2026-01-31'],
])('finds the last use in %j', (text, day) => {
  expect(timeOf(text).isLast).toBe(true);
  expect(lastDay(timeOf(text))).toBe(day);
});

it('takes "months old" for the age of a result', () => {
  const text = 'The LDL of 88 is nine months old.';
  const values = readQuantities(text);
  expect(values.map(({ measure }) => measure)).toEqual(['ldl']);
  expect(lastDay(timeFor(text, readTimes(text), values[0])).slice(0, 7)).toBe('2025-09');
});

it('gives a month to the event that it names, and not to what came after', () => {
  expect(timeOf('Two seizures since the January {craniotomy}.').kind).toBe('point');
  expect(timeOf('Two {seizures} since the January craniotomy.').kind).toBe('since');
  expect(timeOf('After the January craniotomy he had a {seizure}.').kind).toBe('since');
});

it.each([
  ['{Lymphoma} with a clear PET in April.', '-'],
  ['{Stroke} clinic last week.', '-'],
  ['{Asthma} since he was a boy.', '2021-05-19'],
  ['{Acne} since high school.', '2025-05-18'],
])('dates the illness in %j', (text, expected) => expect(lastDay(timeOf(text))).toBe(expected));

it.each([
  ['EF was 30%.', '2023-12-31'],
  ['EF is now 50%.', '-'],
  ['Creatinine 1.3.', '-'],
])('dates %j after a sentence that dates an echo', (text, expected) => {
  const sentences = [{ text: 'His only echo was done abroad in 2023.' }, { text }];
  expect(lastDay(readNoteTimes(sentences, readNoteQuantities(sentences))[1][0])).toBe(expected);
});

it.each([
  ['The three {infliximab} infusions last fall are the only biologic he has ever received.', true],
  ['Two {rituximab} doses this past winter were her only treatment.', true],
  ['The {prednisone} burst in March was his last.', true],
  ['{Methotrexate}, begun last fall, is the only drug she takes.', false],
  ['Started {infliximab} infusions last fall.', false],
])('takes dated doses for no start of a treatment: %s', (marked, isLast) => {
  expect(Boolean(timeOf(marked)?.isLast)).toBe(isLast);
});
