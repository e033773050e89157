import { expect, test } from 'vitest';
import { ask } from './ask.ts';
import { cases } from './cases.ts';

const KINDS = {
  'a copula or a label before the cue': [
    ['Repeat swabs were free of MRSA.', 'The patient has MRSA', 'contradicted'],
    [
      'CARDIAC COURSE: Without further chest pain since arrival.',
      'The patient has chest pain',
      'contradicted',
    ],
    ['The second film was negative for pneumothorax.', 'Pneumothorax', 'contradicted'],
  ],
  'answers on a form': [
    [
      'Stoma: No\nWarfarin: Yes\nHome oxygen:none\nBreastfeeding: unknown',
      'The patient has a stoma',
      'contradicted',
    ],
    ['Stoma: No\nWarfarin: Yes\nHome oxygen:none\nBreastfeeding: unknown', 'Takes warfarin', 'entailed'],
    [
      'Stoma: No\nWarfarin: Yes\nHome oxygen:none\nBreastfeeding: unknown',
      'Uses home oxygen',
      'contradicted',
    ],
    ['Stoma: No\nWarfarin: Yes\nHome oxygen:none\nBreastfeeding: unknown', 'Is breastfeeding', 'unknown'],
    ['Pacemaker: No\nDialysis: Yes', 'Has a pacemaker', 'contradicted'],
    ['Pacemaker: No\nDialysis: Yes', 'On dialysis', 'entailed'],
  ],
  'a negation that is about something else': [
    ['He has never skipped a dose of levetiracetam for his epilepsy.', 'Takes levetiracetam', 'entailed'],
    ['He has never skipped a dose of levetiracetam for his epilepsy.', 'Has epilepsy', 'entailed'],
    ['No change in the thyroid nodule.', 'Has a thyroid nodule', 'entailed'],
  ],
  'doubt and plans': [
    ['She has rheumatoid arthritis.', 'Prior rituximab or abatacept for rheumatoid arthritis', 'unknown'],
    ['With this much bowel gas, appendicitis cannot be ruled out.', 'Has appendicitis', 'unknown'],
    ['Possible pulmonary embolism.', 'Pulmonary embolism', 'unknown'],
    ['If the rate stays high we will consider amiodarone.', 'The patient takes amiodarone', 'unknown'],
  ],
  'other people and allergies': [
    ['FAMILY HISTORY:\nUncle with psoriasis.', 'Has psoriasis', 'unknown'],
    ['Her sister was treated for melanoma.', 'History of melanoma', 'unknown'],
    ['Her sister was treated for melanoma.', 'Skin cancer in a first-degree relative', 'entailed'],
    ['Her cousin was treated for melanoma.', 'Skin cancer in a first-degree relative', 'unknown'],
    ['She was treated for melanoma.', 'Family history of melanoma', 'unknown'],
    ['ALLERGIES:\nAmoxicillin (hives)', 'The patient takes an antibiotic', 'unknown'],
    ['ALLERGIES:\nAmoxicillin (hives)', 'Allergy to a penicillin', 'entailed'],
    ['Here today with cholangitis despite a history of appendectomy.', 'Prior appendectomy', 'entailed'],
  ],
  'the direction of is-a': [
    ['She takes Eliquis twice a day.', 'The patient takes an anticoagulant', 'entailed'],
    ['She takes an anticoagulant.', 'The patient takes apixaban', 'unknown'],
    ['She takes Xarelto every evening.', 'The patient takes apixaban', 'unknown'],
    ['She is not on any anticoagulant.', 'The patient takes apixaban', 'contradicted'],
    ['He has no history of melanoma.', 'History of cancer', 'unknown'],
  ],
  'acronyms that are also words': [
    ['ALL in second remission, on maintenance.', 'Has acute lymphoblastic leukemia', 'entailed'],
    ['I went over all of the results.', 'Has acute lymphoblastic leukemia', 'unknown'],
    ['ALL CONCERNS WERE ADDRESSED.', 'Has acute lymphoblastic leukemia', 'unknown'],
  ],
  'values, units and bounds': [
    ['AST 61 (ULN 35)', 'AST > 3 x ULN', 'contradicted'],
    ['AST 161 (ULN 35)', 'AST > 3 x ULN', 'entailed'],
    ['ECG shows a QTc of 410 ms.', 'QTc > 480 ms on the most recent electrocardiogram', 'contradicted'],
    ['Bilirubin 2.9 mg/dL (0.2-1.1)', 'Bilirubin <= 1.5 x ULN', 'contradicted'],
    ['Creatinine 212 µmol/L', 'Creatinine above 1.5 mg/dL', 'entailed'],
    ['eGFR >60 mL/min', 'eGFR >= 50', 'entailed'],
    ['eGFR >60 mL/min', 'eGFR >= 80', 'unknown'],
    ['Platelets 64,000/uL', 'Platelets >= 75 x 10^9/L', 'contradicted'],
    ['Height 160 cm, weight 90 kg.', 'BMI of 30 kg/m2 or more', 'entailed'],
    ['The patient has diabetes.', 'HbA1c above 7%', 'unknown'],
  ],
  'and, or and except': [
    ['ALT 31 U/L.', 'ALT or AST > 3 x ULN', 'unknown'],
    ['ALT 31 U/L.\nAST 25 U/L.', 'ALT or AST > 3 x ULN', 'contradicted'],
    ['ALT 31 U/L.\nAST 250 U/L.', 'ALT or AST > 3 x ULN', 'entailed'],
    ['She has asthma.', 'The patient has asthma and gout', 'unknown'],
    ['She has asthma.\nShe has gout.', 'The patient has asthma and gout', 'entailed'],
    ['She has never had a stroke.', 'History of stroke or myocardial infarction', 'unknown'],
    [
      'She has never had a stroke.\nShe had a heart attack in 2021.',
      'History of stroke or myocardial infarction',
      'entailed',
    ],
    [
      'Basal cell carcinoma was excised from the ear.',
      'History of cancer, except basal cell carcinoma',
      'unknown',
    ],
    ['A 52-year-old man with a cough.', 'Woman aged 18 to 65 years', 'contradicted'],
  ],
  'hypotheses that deny': [
    ['She completed six cycles of carboplatin in 2027.', 'No prior chemotherapy', 'contradicted'],
    ['She has never had chemotherapy.', 'No prior chemotherapy', 'entailed'],
    ['She enjoys gardening.', 'No prior chemotherapy', 'unknown'],
  ],
};

for (const [kind, rows] of Object.entries(KINDS))
  cases(
    kind,
    rows.map(([note, hypothesis, verdict]) => [hypothesis, note, verdict]),
  );

test('a suspicion is shown as related, and is no presumed absence', async () => {
  const finding = await ask('Has liver metastases', 'Small liver metastases cannot be excluded.');
  expect(finding).toMatchObject({ verdict: 'unknown', presumedAbsent: false, neutral: [{ related: true }] });
});

test('silence presumes a transplant absent, but never a lab value', async () => {
  const note = 'Seen for a sprained wrist.';
  expect(await ask('History of organ transplant', note)).toMatchObject({
    verdict: 'unknown',
    presumedAbsent: true,
  });
  expect(await ask('Hemoglobin below 9 g/dL', note)).toMatchObject({
    verdict: 'unknown',
    presumedAbsent: false,
  });
});

test('evidence says why it is there', async () => {
  const reasons = async (hypothesis, note) =>
    (await ask(hypothesis, note)).evidence[0].reasons.map((r) => r.text).join('\n');
  expect(await reasons('Takes an anticoagulant', 'Continues Eliquis.')).toMatch(
    /^Eliquis → apixaban →.* anticoagulant$/m,
  );
  expect(await reasons('Has a fever', 'He denies fever.')).toContain('“denies”');
  expect(await reasons('Creatinine <= 1.5 x ULN', 'Creatinine 2.6 mg/dL (0.6-1.2)')).toContain('2.6 > 1.8');
});
