import { cases, RECENTLY } from './cases.ts';

const TWO =
  'Current immunosuppressant. Hydroxychloroquine is allowed. Prednisone up to 10 mg daily is permitted.';

cases('each of two exceptions counts', [
  [TWO, 'Takes prednisone 5 mg daily.', 'not entailed'],
  [TWO, 'Takes hydroxychloroquine.', 'not entailed'],
  [TWO, 'Takes azathioprine 100 mg daily.', 'entailed'],
]);

const TYPE_1 = 'Type 1 diabetes. Type 2 diabetes, including insulin-treated, is allowed.';

cases('an allowance with examples of its own', [
  [TYPE_1, 'Type 2 diabetes, on insulin glargine.', 'contradicted'],
  [TYPE_1, 'Type 1 diabetes, well controlled on insulin.', 'entailed'],
]);

const ANEMIA = 'Anemia, unless mild (hemoglobin above 10 g/dL)';

cases('a proviso on a value goes by the newest', [
  [ANEMIA, { '2030-02-01': 'Anemia. Hb 8.1 g/dL.', [RECENTLY]: 'Hb 10.9 g/dL.' }, 'not entailed'],
  [ANEMIA, { '2030-02-01': 'Hb 10.9 g/dL.', [RECENTLY]: 'She has anemia. Hb 8.1 g/dL.' }, 'entailed'],
]);

const SECONDARY = 'Osteoporosis caused by another disease, such as hyperparathyroidism or Cushing syndrome';

cases('examples of a cause are no alternatives to what they cause', [
  [SECONDARY, 'She has osteoporosis.', 'not entailed'],
  [SECONDARY, 'Osteoporosis due to hyperparathyroidism.', 'entailed'],
  ['Anemia due to other causes (e.g., myeloma, thalassemia)', 'Known anemia.', 'not entailed'],
]);

cases('a denial in other words than the criterion’s', [
  ['Central nervous system metastases', 'MRI shows no brain metastases.', 'contradicted'],
  ['Central nervous system metastases', 'Leptomeningeal metastases.\nNo brain metastases.', 'entailed'],
  ['Positive hepatitis B surface antigen', 'Hepatitis B testing was negative.', 'contradicted'],
  ['Brain metastases', 'MRI brain negative for mets.', 'contradicted'],
]);

cases('an organ is taken out only once', [
  ['Splenectomy within the last 6 months', 'Splenectomy in 2019.', 'contradicted'],
  ['Splenectomy within the last 6 months', 'Splenectomy in April 2030.', 'entailed'],
]);

cases('a reaction is to one thing', [
  [
    'Anaphylaxis to a vaccine',
    'Anaphylaxis to peanuts as a child.\nDeclined further flu vaccine.',
    'not entailed',
  ],
  [
    'Anaphylaxis to a biologic',
    'Anaphylaxis to wasp stings.\nStopped adalimumab for lack of benefit.',
    'not entailed',
  ],
  ['Anaphylaxis to a biologic', 'She had anaphylaxis to infliximab.', 'entailed'],
  ['Inadequate response or intolerance to a statin', 'Could not tolerate atorvastatin.', 'entailed'],
]);

cases('an infection is with one germ', [
  ['Infection with hepatitis B virus or hepatitis C virus', 'No wound infection.', 'unknown'],
  ['Infection with hepatitis B virus or hepatitis C virus', 'Chronic hepatitis C, untreated.', 'entailed'],
]);

const PARENTERAL = 'Current intravenous or subcutaneous opioid. Oral agents are permitted.';

cases('a drug that is allowed by mouth', [
  [PARENTERAL, 'Takes morphine 10 mg twice daily.', 'unknown'],
  [PARENTERAL, 'She is on a subcutaneous morphine infusion.', 'entailed'],
]);

const PRESSURES = 'IOP OD 17, OS 29';

cases('two eyes that disagree', [
  ['IOP above 24 mmHg in at least one eye', PRESSURES, 'entailed'],
  ['IOP above 24 mmHg in both eyes', PRESSURES, 'contradicted'],
  ['IOP above 24 mmHg in the study eye', PRESSURES, 'unknown'],
]);

cases('a denial reaches no further than its words', [
  ['HER2-negative', 'HER2 1+ (negative).', 'entailed'],
  ['Sickle cell disease', 'No sickle crisis this year.', 'not contradicted'],
]);

cases('a metastasis is placed by a part of the brain', [
  ['Known CNS metastases', 'Radiosurgery to two left parietal metastases.', 'entailed'],
  ['Known CNS metastases', 'MRI shows a new pontine metastasis.', 'entailed'],
  ['Known CNS metastases', 'Frontal bone metastasis.', 'not entailed'],
]);
