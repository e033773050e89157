import { describe, expect, test } from 'vitest';
import { read, treeOf } from './show.ts';

test.each([
  ['Neuropathy of grade 3 or worse (per CTCAE v4.03)', 'Neuropathy of grade 3 or worse'],
  ['Platelets below 50,000/uL, even with transfusion', 'Platelets below 50,000/uL'],
  ['Scheduled hip replacement which has not yet been done', 'Scheduled hip replacement'],
  ['Pneumonia, defined as needing antibiotics', 'Pneumonia needing antibiotics'],
  ['Intravenous or oral steroids', 'systemic steroids'],
  ['TIA with symptom onset less than 7 days before entry', 'TIA within 7 days before entry'],
  ['Warfarin in the month before entry', 'Warfarin within 1 month before entry'],
  ['Took a biologic that selectively targets interleukin-23', 'Took an IL-23 inhibitor'],
  ['Known sensitivity to heparin', 'Known hypersensitivity to heparin'],
  ['Subjects will be excluded if they have gout', 'Subjects who have gout'],
  ['Systemic therapy for advanced melanoma', 'systemic anticancer therapy for advanced melanoma'],
  ['Recent major surgery. A colonoscopy is not considered major surgery.', 'Recent major surgery.'],
])('%j is reworded', (text, statement) => {
  expect(read(text).statement).toBe(statement);
});

test.each([
  ['No opioids for at least 10 days', 'Opioids within 10 days'],
  ['Off lithium for 2 months', 'Lithium within 2 months'],
  ['Naive to statins', 'Prior treatment with statins'],
  ['No steroids for more than 14 days', 'Steroids for more than 14 days'],
  ['Not on a stable dose for 3 months', 'On a stable dose for 3 months'],
])('%j denies %j', (text, statement) => {
  expect(read(text)).toMatchObject({ statement, negated: true });
});

describe('what is only mentioned is no condition', () => {
  test.each([
    ['Melanoma not amenable to surgery and/or radiotherapy', 'melanoma'],
    ['Tremor that would interfere with an MRI', 'tremor'],
    ['Cirrhosis with a high risk of bleeding', 'cirrhosis'],
    ['Gout and unable to take allopurinol', 'gout'],
    ['Pulmonary embolism. If on warfarin, the dose must be stable.', 'pulmonary embolism'],
    ['Delirium (as judged by palliative care)', 'delirium'],
    ['Transfusion within 3 months before vaccination', 'transfusion'],
    ['Cirrhosis seen on ultrasound or CT', 'cirrhosis'],
    ['Stroke proven by imaging (MRI or CT)', 'stroke'],
    ['Pregnant or lactating females', 'any(pregnancy, breastfeeding)'],
    ['KRAS mutation or a HER2-positive tumor', 'any(kras mutation, her2-positive)'],
    ['An antidepressant that is sedating (e.g., mirtazapine)', 'mirtazapine'],
    ['Melanoma with unresectable or metastatic disease', 'melanoma'],
    ['Taking lisinopril and no other antihypertensive', 'lisinopril'],
  ])('%s', (text, tree) => {
    expect(treeOf(text)).toBe(tree);
  });
});

test.each([
  ['NYHA class IV heart failure, stroke or gout', 'any(phrase(nyha, heart failure), stroke, gout)'],
  ['Gout requiring allopurinol, asthma, or epilepsy', 'any(phrase(gout, allopurinol), asthma, epilepsy)'],
  ['Surgery or radiotherapy for melanoma', 'phrase(any(surgery, radiotherapy), melanoma)'],
  ['Gout, asthma, or zorvexia', 'any(gout, asthma)'],
  ['Adults with early or late syphilis', /^phrase\(age, /],
  ['Cirrhosis with recurrent or refractory ascites', 'phrase(cirrhosis, ascites)'],
  ['Allergy to aspirin and clopidogrel', /any\(aspirin.*clopidogrel\)/],
  ['Allergy to heparin or cirrhosis', 'any(phrase(drug allergy, heparin), cirrhosis)'],
  ['Allergy to any of the study medications', 'phrase(drug allergy, investigational drug)'],
  ['Use of warfarin and other anticoagulants', 'any(warfarin, anticoagulant)'],
  ['Gout and one or more of the following: asthma, stroke', 'all(gout, any(asthma, stroke))'],
  ['Gout and either asthma or stroke', 'all(gout, any(asthma, stroke))'],
  ['BMI over 35, or over 30 with gout or asthma', /^any\(bmi, \w+\(bmi, any\(gout, asthma/],
  ['BMI ≥ 35 or BMI ≥ 30 and gout', 'any(bmi, all(bmi, gout))'],
  ['Two prior regimens, including docetaxel and cisplatin', 'all(docetaxel, cisplatin)'],
  ['Colitis that needed treatment (such as prednisone)', 'phrase(colitis, prednisone)'],
  ['Asthma, or hospitalization for asthma', 'any(asthma, phrase(hospitalization, asthma))'],
  ['Two seizures requiring lorazepam, or one requiring intubation', /any\(lorazepam, intubation\)\)$/],
  ['ALT/AST above 3 x ULN', 'any(alt, ast)'],
  ['ALT/AST below 3 x ULN', 'all(alt, ast)'],
  ['Neuropathy not caused by diabetes', 'neuropathy'],
  ['Women must have a urine or serum pregnancy test', 'phrase(female, pregnancy test)'],
  ['No gout and asthma', 'any(gout, asthma)'],
  ['No concurrent aspirin and warfarin', 'all(aspirin, warfarin)'],
  ['Negative syphilis and hepatitis C tests', 'all(!syphilis, !hepatitis c)'],
  ['Syphilis serology must be negative', '!syphilis'],
  ['Pregnant or not using reliable forms of contraception', 'any(pregnancy, !contraception)'],
  ['People with gout or asthma are excluded', 'any(gout, asthma)'],
])('%s', (text, tree) => {
  if (typeof tree === 'string') expect(treeOf(text)).toBe(tree);
  else expect(treeOf(text)).toMatch(tree);
});

test.each([
  ['Gout, a stroke within 1 year, or asthma', [false, true, false]],
  ['Stroke within 1 year or dementia', [true, false]],
  ['Epilepsy or a history of syncope within 1 year', [false, true]],
  ['Hysterectomy, oophorectomy, or 12 months of amenorrhea', [false, false, true]],
  ['Treatment within 4 weeks with warfarin or heparin', [true, true]],
  ['Hospitalization within 1 year for asthma or pneumonia', [true, true, true]],
  ['Hemoglobin above 9 g/dL. The test must be done within 14 days.', [true]],
])('the window of %j covers %j', (text, covered) => {
  expect(read(text).conditions.map(({ window }) => window !== null)).toEqual(covered);
});

test.each([
  ['History of epilepsy or current use of lithium', [false, true]],
  ['Current smoking or prior stroke', [true, false]],
  ['Gout or taking allopurinol', [false, true]],
  ['Current or recent use of lithium', [false]],
  ['Current asthma, or a history of asthma in childhood', [true, false]],
])('in %j, what is current is %j', (text, current) => {
  expect(read(text).conditions.map((one) => one.current)).toEqual(current);
});

test('an allergy covers its own drugs only', () => {
  const allergens = (text) =>
    read(text).conditions.flatMap(({ allergy, concept }) =>
      allergy && concept.kind === 'drug' ? concept.id : [],
    );
  expect(allergens('Allergy to heparin, or current use of warfarin')).toEqual(['heparin']);
  expect(allergens('On warfarin, or hypersensitivity to heparin')).toEqual(['heparin']);
});

test('a plan with a time limit is still a plan', () => {
  expect(read('Planned colonoscopy within 2 months').conditions).toMatchObject([{ planned: true }]);
});

test('where a value comes from is read, but not what changes its meaning', () => {
  const unreadIn = (text) => read(text).unread.map((word) => word.text);
  expect(unreadIn('Sodium below 130 mmol/L on the latest chemistry panel')).toEqual([]);
  expect(unreadIn('Resting oxygen saturation below 90%')).toEqual(['Resting']);
  expect(unreadIn('Prior treatment for gout')).toEqual(['treatment']);
});

test('an unknown item before an "or" is an alternative, unless it is an adjective', () => {
  const unknownIn = (text) => read(text).unreadAlternative.map((word) => word.text);
  expect(unknownIn('Zorvexia, gout or asthma')).toEqual(['Zorvexia']);
  expect(unknownIn('Zorvexic or chronic asthma')).toEqual([]);
});

describe('an exception', () => {
  test('leaves out the examples of what counts', () => {
    const { exceptions } = read('Arthritis other than gout (e.g., rheumatoid arthritis)');
    expect(exceptions.map(({ id }) => id)).toEqual(['gout']);
  });

  test('for one kind while it is stable is a proviso', () => {
    expect(read('Thyroid disease. Those with hypothyroidism may enroll if stable.')).toMatchObject({
      exceptions: [],
      proviso: { limits: [] },
    });
  });
});

test.each([
  ['Known HER2 status', 'any(her2-positive, her2-negative)'],
  ['MSI status must be available', 'any(mismatch repair deficiency, microsatellite stable)'],
  ['KRAS mutation status is documented', /^any\(kras mutation, !kras/],
  ['Chemotherapy that included cisplatin', 'phrase(chemotherapy, cisplatin)'],
  ['Familial or sporadic Parkinson disease', 'parkinson disease'],
  ['Relapse confirmed by biopsy or imaging in a patient with melanoma', 'melanoma'],
  ['Liver metastases on ultrasound, CT or MRI', 'liver metastasis'],
  [
    'A disorder that mimics asthma, such as bronchiectasis or sarcoidosis',
    'any(bronchiectasis, sarcoidosis)',
  ],
  ['Contraindication to lumbar puncture (e.g., coagulopathy)', /^[^(]+$/],
  ['Other causes of anemia, such as thalassemia', 'thalassemia'],
  ['Prior rituximab, including for rheumatoid arthritis', 'rituximab'],
  ['Uveal melanoma or zorvexoid melanoma', 'uveal melanoma'],
  ['Hepatic impairment with bilirubin above 3 mg/dL', 'bilirubin'],
  ['Melanoma without relapse after radiotherapy', 'all(melanoma, radiotherapy)'],
  ['Red cell or platelet transfusion', 'any(red blood cell transfusion, platelet transfusion)'],
  ['Asthma or zorvexia despite prednisone', 'phrase(asthma, prednisone)'],
  ['Gout or currently treated with allopurinol', 'any(gout, allopurinol)'],
  ['Any of these: (1) hospitalization for asthma; (2) gout', 'any(phrase(hospitalization, asthma), gout)'],
  [
    'Two seizures (treated with lorazepam) or one long one (requiring intubation)',
    'phrase(seizure, any(lorazepam, intubation))',
  ],
])('%s', (text, tree) => {
  if (typeof tree === 'string') expect(treeOf(text)).toBe(tree);
  else expect(treeOf(text)).toMatch(tree);
});

test.each([
  ['Active gout, or gout in the past 2 years', [true, false]],
  ['Asthma that was active in the last year', [false]],
  ['Taking tacrolimus, or recipient of a liver transplant', [true, false]],
  ['FIGO stage II at diagnosis', [false]],
])('in %j, what is asked of today is %j', (text, current) => {
  expect(read(text).conditions.map((one) => one.current)).toEqual(current);
});

test.each([
  'Sodium below 130 mmol/L on a sample drawn within 7 days',
  'Sodium below 130 mmol/L on the latest test, which must be less than 7 days old',
  'Potassium below 5 mmol/L (diuretics may be used to achieve this)',
  'One or more of the following: gout, asthma',
  'Arthritis (gout excepted)',
])('all of %j is read', (text) => {
  expect(read(text).unread).toEqual([]);
});

test.each([
  ['Antibodies against myeloperoxidase (MPO) or proteinase 3 (PR3)', 'any(mpo antibody, pr3 antibody)'],
  ['On an atypical (second-generation) antipsychotic, depot or oral', 'atypical antipsychotic'],
  ['Urothelial cancer of the renal pelvis, ureter, or bladder', 'urothelial carcinoma'],
  ['Urothelial carcinoma of the bladder', 'bladder urothelial carcinoma'],
  ['On maintenance ASMs (benzodiazepines are not counted)', 'anticonvulsant'],
])('%j asks for %s', (text, tree) => {
  expect(treeOf(text)).toBe(tree);
});
