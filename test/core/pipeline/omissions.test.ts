import { cases, LONG_AGO, RECENTLY } from './cases.ts';

cases('a whole history of treatment refutes what it lacks', [
  ['Prior taxane', 'Her only therapy to date has been carboplatin.', 'contradicted'],
  ['Prior docetaxel', 'One line of treatment ever, cisplatin and pemetrexed.', 'contradicted'],
]);

cases(
  'a partial history does not',
  [
    'Her only therapy to date has been carboplatin and Zorvatax.',
    'Her only hormone therapy has been letrozole.',
    'Since the relapse her only therapy has been capecitabine.',
    'Her only therapy has been capecitabine for metastatic disease.',
    'She tolerated all treatment so far, most recently carboplatin.',
    'Full treatment history is unavailable but includes carboplatin.',
    { [LONG_AGO]: 'Completed adjuvant chemotherapy.', [RECENTLY]: 'Her only treatment has been letrozole.' },
    { [LONG_AGO]: 'Her only therapy to date has been carboplatin.' },
  ].map((notes) => ['Prior taxane', notes, 'unknown']),
);

cases('nor one of an unlike drug', [
  ['Prior clarithromycin', 'Sole treatment to date is ribociclib.', 'unknown'],
]);

const LIST = 'Medications: ramipril, metformin, atorvastatin.';

cases('a medication list speaks for a short window', [
  ['Warfarin within the last 30 days', LIST, 'contradicted'],
  ['Warfarin within the last year', LIST, 'unknown'],
  ['Warfarin within the last 30 days', { '2030-04-01': 'Takes warfarin.', [RECENTLY]: LIST }, 'unknown'],
  ['Warfarin within the last 30 days', `${LIST}\nHer blood thinner was stopped last week.`, 'unknown'],
]);

cases('but not for a course, nor for what a clinic gives', [
  ['Currently takes an antibiotic', LIST, 'contradicted'],
  ['Antibiotics within the last 3 months', LIST, 'unknown'],
  ['Systemic corticosteroids within the last 4 weeks', LIST, 'unknown'],
  ['Currently receiving cisplatin', LIST, 'unknown'],
]);

const ADMITTED = 'Hospitalization for heart failure';
const noteOf = (type, text) => ({ [`${RECENTLY} ${type}`]: text });

cases('the main diagnosis of a stay is its reason', [
  [ADMITTED, noteOf('discharge summary', 'Principal diagnosis: heart failure'), 'entailed'],
  [ADMITTED, noteOf('discharge summary', 'Chronic diagnoses: heart failure'), 'unknown'],
  [ADMITTED, noteOf('ED discharge', 'Principal diagnosis: heart failure'), 'unknown'],
  [ADMITTED, noteOf('clinic note', 'Principal diagnosis: heart failure'), 'unknown'],
  [
    ADMITTED,
    noteOf('discharge summary', 'Principal diagnosis: gout\nSecondary diagnosis: heart failure'),
    'not entailed',
  ],
]);

cases('a list with another kind of the wider class', [
  [
    'Currently takes a loop diuretic',
    'Medications: chlorthalidone 25 mg, ramipril 5 mg, metformin 1 g',
    'contradicted',
  ],
  ['Currently takes a loop diuretic', 'Medications: a diuretic, ramipril 5 mg, metformin 1 g', 'unknown'],
]);

cases('a list that says in its own words that it is whole', [
  [
    'Prior JAK inhibitor',
    'Advanced therapies to date: adalimumab and methotrexate, nothing else.',
    'contradicted',
  ],
  ['Prior taxane', 'She has had two lines only, carboplatin and then topotecan.', 'contradicted'],
  ['Currently taking a statin', 'Taking only: ramipril 5 mg.', 'contradicted'],
  ['Currently taking a statin', 'She is taking only when needed her ibuprofen.', 'unknown'],
]);

const THREE = 'ramipril 5 mg, metformin 1 g and sertraline 50 mg.';

cases('any known words may lead a whole list', [
  ...['Her medicines are now', 'Brought in all her bottles:', 'Drugs (verified, no others):'].map((lead) => [
    'Currently taking a statin',
    `${lead} ${THREE}`,
    'contradicted',
  ]),
  ...['Her morning medicines are', 'Her other medicines are', 'Her tablets include'].map((lead) => [
    'Currently taking a statin',
    `${lead} ${THREE}`,
    'unknown',
  ]),
  ['Currently taking a statin', 'Full regimen: carboplatin, paclitaxel and pembrolizumab.', 'unknown'],
]);

cases('a list may hold what does not count', [
  ['Currently on systemic corticosteroids', `Medications: Symbicort, ${THREE}`, 'contradicted'],
  ['Currently on systemic corticosteroids', `Medications: budesonide 9 mg, ${THREE}`, 'not contradicted'],
  [
    'Current NSAID use (aspirin up to 100 mg daily is allowed)',
    `Medications: aspirin 650 mg qid, ${THREE}`,
    'not contradicted',
  ],
]);

cases('a list speaks for a long window once the drug has ended', [
  [
    'Warfarin within the last 6 months',
    { [LONG_AGO]: 'Warfarin was stopped.', [RECENTLY]: LIST },
    'contradicted',
  ],
  [
    'Warfarin within the last 6 months',
    { [LONG_AGO]: 'Takes warfarin.', [RECENTLY]: LIST },
    'not contradicted',
  ],
]);

cases('the only one of a class refutes the others', [
  ['Prior etanercept', 'Adalimumab is the only TNF inhibitor she has ever had.', 'contradicted'],
  ['Prior etanercept', 'Adalimumab is the only TNF inhibitor that helped.', 'not contradicted'],
  ['Prior etanercept', 'Adalimumab is the only TNF inhibitor she takes.', 'not contradicted'],
  ['Prior bariatric surgery', 'His only surgery was an appendectomy.', 'contradicted'],
  ['Prior bariatric surgery', 'His only surgery this year was an appendectomy.', 'not contradicted'],
  ['Allergy to etanercept', 'Adalimumab is the only TNF inhibitor she takes.', 'not contradicted'],
]);
