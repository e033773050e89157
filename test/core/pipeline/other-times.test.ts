import { expect, test } from 'vitest';
import { ask } from './ask.ts';
import { cases, LONG_AGO, once, RECENTLY } from './cases.ts';

cases('a planned treatment', [
  ['Planned surgery', 'Knee replacement is scheduled for next month.', 'entailed'],
  ['Planned surgery', 'She is awaiting a hip replacement.', 'entailed'],
  ['Awaiting kidney transplant', 'Listed for kidney transplant.', 'entailed'],
  ['Planned surgery', 'No surgery is planned.', 'contradicted'],
  ['Planned surgery', 'Had a knee replacement due to arthritis.', 'unknown'],
  ['Planned surgery', 'Underwent appendectomy yesterday and will go home tomorrow.', 'unknown'],
  ['Planned surgery', 'The planned cholecystectomy was performed without complications.', 'unknown'],
  ['Planned surgery', 'Cholecystectomy, scheduled for July.', 'entailed'],
  ['Planned surgery', 'Status post CABG, follow-up scheduled in July.', 'unknown'],
  ['Planned surgery', 'She had been scheduled for surgery but it was cancelled.', 'not entailed'],
  ['Planned surgery', 'No prior surgery.', 'unknown'],
  ['Planned surgery', once('Hip replacement is scheduled.'), 'unknown'],
  ['Planned chemotherapy', 'She is not on chemotherapy.', 'unknown'],
]);

cases('a denial of only some of the time', [
  ['History of bleeding', 'No history of bleeding.', 'contradicted'],
  ['History of bleeding', 'No acute bleeding.', 'unknown'],
  ['History of seizures', 'No further seizures.', 'not contradicted'],
  ['Falls within the last 12 months', 'No falls since March.', 'unknown'],
  ['Stroke within the last 6 months', 'No stroke since 2020.', 'contradicted'],
]);

test('a paused drug is neither given up nor absent', async () => {
  const finding = await ask('Currently takes apixaban', 'Apixaban is on hold, will resume on Monday.');
  expect(finding).toMatchObject({ verdict: 'unknown', presumedAbsent: false });
});

cases('a drug that was stopped', [
  ['Currently takes apixaban', 'Apixaban was stopped for good.', 'contradicted'],
  ['Prednisone within the last 30 days', 'Prednisone was stopped last week.', 'entailed'],
  ['Prednisone within the last 30 days', 'Prednisone was stopped in 2021.', 'not entailed'],
  ['Warfarin within the last 30 days', 'Her blood thinner was stopped last week.', 'unknown'],
]);

cases('a stage that may have advanced', [
  ['Stage IV cancer', 'Stage II colon cancer.', 'contradicted'],
  ['Stage IV cancer', once('Stage II colon cancer.'), 'unknown'],
]);

cases('a pregnancy rules out the menopause only while it lasts', [
  ['Postmenopausal', 'She is 20 weeks pregnant.', 'contradicted'],
  ['Postmenopausal', 'Two pregnancies, both vaginal deliveries.', 'unknown'],
  ['History of hysterectomy', 'Pregnancy in 1998.', 'unknown'],
]);

cases('a state that passes', [
  ['Currently pregnant', once('She is pregnant.', '2030-04-01'), 'entailed'],
  ['Currently pregnant', once('She is pregnant.'), 'unknown'],
  ['Current infection', once('She has pneumonia.'), 'unknown'],
  ['Current HIV infection', once('She has HIV infection.'), 'entailed'],
]);

const afterStroke = (text, day = LONG_AGO) => ({ [day]: 'Admitted with a stroke.', [RECENTLY]: text });

cases('an event that is retold', [
  ['Stroke within the last 3 months', afterStroke('Follow-up for his stroke.'), 'unknown'],
  ['Stroke within the last 3 months', afterStroke('Admitted with a new stroke.'), 'entailed'],
]);

cases('a later denial', [
  [
    'History of pneumothorax',
    { [LONG_AGO]: 'Large pneumothorax.', [RECENTLY]: 'No pneumothorax.' },
    'entailed',
  ],
  ['History of stroke', afterStroke('Stroke was ruled out.'), 'entailed'],
  ['History of stroke', afterStroke('Stroke was ruled out.', '2030-05-30'), 'not entailed'],
  ['History of stroke', afterStroke('He has never had a stroke.'), 'unknown'],
  [
    'History of epilepsy',
    { [LONG_AGO]: 'She has epilepsy.', [RECENTLY]: 'She does not have epilepsy.' },
    'unknown',
  ],
]);

cases('a revised diagnosis', [
  ['History of stroke', afterStroke('This is a migraine, not a stroke.', '2030-05-30'), 'contradicted'],
  ['History of stroke', afterStroke('This is a migraine, not a stroke.'), 'entailed'],
  ['History of stroke', afterStroke('The weakness turned out to be hypoglycemia, no stroke.'), 'entailed'],
  [
    'Has asthma',
    { [LONG_AGO]: 'She has asthma.', [RECENTLY]: 'She was misdiagnosed and has no asthma.' },
    'contradicted',
  ],
  [
    'Has asthma',
    { [LONG_AGO]: 'She has asthma.', [RECENTLY]: 'Inhaler used incorrectly, no asthma.' },
    'unknown',
  ],
]);

const afterStopping = (text) => ({ '2030-01-10': 'Etanercept was discontinued.', [RECENTLY]: text });

cases('a drug that is named again after it was stopped', [
  [
    'TNF inhibitor within 8 weeks',
    afterStopping('Etanercept is the one injection she has tried.'),
    'not entailed',
  ],
  ['TNF inhibitor within 8 weeks', afterStopping('She restarted etanercept.'), 'entailed'],
  ['TNF inhibitor within 8 weeks', afterStopping('She is on infliximab.'), 'entailed'],
]);

cases('an illness with no date', [
  ['Cancer within the past 5 years', 'No sign of colon cancer recurrence.', 'not contradicted'],
]);

cases('a drug with a span of years', [
  ['Prior tamoxifen', 'Tamoxifen 2019-2024.', 'entailed'],
  ['Currently takes tamoxifen', 'Tamoxifen 2019-2024.', 'contradicted'],
  ['Currently takes tamoxifen', 'Tamoxifen 1994-99.', 'contradicted'],
  ['Currently takes anastrozole', 'Anastrozole 2028-2033.', 'entailed'],
  ['Currently takes anastrozole', 'Anastrozole 2025-2030.', 'unknown'],
]);

test.each([2024, 2027, 2035])('a date meets a window in the year %i too', async (year) => {
  const notes = { [`${year}-06-01`]: `NSTEMI in March ${year}.` };
  const { verdict } = await ask('Myocardial infarction within 6 months', notes, { asOf: `${year}-06-15` });
  expect(verdict).toBe('entailed');
});

cases('an episode before the window', [
  ['Myocardial infarction within 6 months', 'NSTEMI in May 2026.', 'unknown'],
  ['Seizure within the past year', 'Last seizure was in February 2026.', 'contradicted'],
]);

cases('a date inside the window, in a chart of several notes', [
  [
    'Malignancy within the last 5 years, except non-melanoma skin cancer',
    { ...once('Well.'), '2029-01-10': 'Well.', '2030-02-02': 'Sigmoid carcinoma resected September 2027.' },
    'entailed',
  ],
]);

cases('what is recalled or quoted is not current', [
  [
    'Currently takes a diuretic',
    once('Furosemide for five days, then review.', '2030-01-05'),
    'not entailed',
  ],
  [
    'Currently pregnant',
    { [LONG_AGO]: 'She is 20 weeks pregnant.', [RECENTLY]: 'OB hx: pregnant with twins.' },
    'not entailed',
  ],
  [
    'Pleural effusion within the last 8 weeks',
    { [LONG_AGO]: 'Well.', [RECENTLY]: 'No pleural effusion (from prior note).' },
    'unknown',
  ],
  [
    'Current use of a zorbinase blocker',
    once('She takes her zorbinase blocker daily.', '2029-08-01'),
    'not entailed',
  ],
  [
    'Current use of a zorbinase blocker',
    once('She takes her zorbinase blocker daily.', '2030-04-01'),
    'entailed',
  ],
  [
    'Current treatment with a statin (e.g., atorvastatin)',
    { '2030-01-10': 'Takes atorvastatin.', [RECENTLY]: 'Atorvastatin was stopped.' },
    'contradicted',
  ],
]);

const WASHOUT = 'Treatment with a TNF inhibitor within the last 12 weeks';

cases('a dose that was given on a day does not go on', [
  [WASHOUT, 'She had infliximab last fall.', 'not entailed'],
  [WASHOUT, 'Received two doses of infliximab in March 2029.', 'not entailed'],
  [WASHOUT, 'Received infliximab in May 2030.', 'entailed'],
  [WASHOUT, 'Started infliximab last fall.', 'entailed'],
  [WASHOUT, 'Was given adalimumab in 2027 and still takes it.', 'entailed'],
]);

cases('a course shares the date of the old illness that it treated', [
  ['Chemotherapy within 4 weeks', 'Lymphoma in 2012, treated with chemotherapy.', 'not entailed'],
  ['Surgery within 4 weeks', 'She had breast cancer in 2012, treated with lumpectomy.', 'not entailed'],
  ['Prior chemotherapy', 'Lymphoma in 2012, treated with chemotherapy.', 'entailed'],
  ['Chemotherapy within 4 weeks', 'Lymphoma diagnosed in April 2030, treated with chemotherapy.', 'entailed'],
  ['Metformin within 4 weeks', 'Diabetes diagnosed in 2012, treated with metformin.', 'entailed'],
]);

cases('what is long over is neither recent nor active', [
  ['Recent stroke or heart attack', 'She had a myocardial infarction in 2015.', 'not entailed'],
  ['Recent stroke or heart attack', 'NSTEMI three weeks ago.', 'entailed'],
  ['Recent stroke or history of heart attack', 'She had a myocardial infarction in 2015.', 'entailed'],
  ['Active infection', 'She was hospitalized for pneumonia in 2021.', 'not entailed'],
  ['Active HIV infection', 'She acquired HIV in 2021.', 'entailed'],
]);
