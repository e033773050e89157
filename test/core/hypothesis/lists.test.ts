import { expect, test } from 'vitest';
import { omitsEvent } from '../../../src/core/hypothesis/events.ts';
import { evaluateLogic } from '../../../src/core/hypothesis/logic.ts';
import { read, treeOf } from './show.ts';

test.each([
  ['Embolism (provoked or unprovoked) or gout', 'Embolism or gout'],
  ['Gallstones, whether painful, silent, or incidental', 'Gallstones'],
  ['Insomnia, treated or not with zolpidem', 'Insomnia'],
  ['Taking a statin, alone or together with ezetimibe', 'Taking a statin'],
  ['On a thiazide or thiazide-type diuretic', 'On a thiazide diuretic or thiazide-type diuretic'],
  [
    'Any of the following drugs that lower sodium: oxcarbazepine',
    'Any of the following drugs: oxcarbazepine',
  ],
  ['Prior minimal-trauma fracture', 'Prior fragility fracture'],
  ['Prior poly(ADP-ribose) polymerase inhibitor', 'Prior PARP inhibitor'],
  ['Recent vaccination against measles or mumps', 'Recent measles vaccination or mumps vaccination'],
  ['Lymphedema (primary or due to surgery)', 'Lymphedema'],
  ['Colon polyp, benign or malignant, within a year', 'Colon polyp within a year'],
  ['Prior partial or total nephrectomy', 'Prior nephrectomy'],
  ['Asthma, controlled or uncontrolled', 'Asthma'],
  ['Partial or complete response', 'Partial or complete response'],
  ['Prior oseltamivir, for treatment or for prophylaxis', 'Prior oseltamivir'],
  ['Heart failure with preserved or reduced EF', 'Heart failure'],
  ['Prior CGRP antagonist (antibody or small molecule)', 'Prior CGRP antagonist'],
  ['Prior trastuzumab or a biosimilar', 'Prior trastuzumab'],
  ['A mutation in KRAS or NRAS', 'A KRAS or NRAS mutation'],
  ['Immunization against rabies', 'rabies Immunization'],
  ['Prior surgery for weight loss', 'Prior bariatric surgery'],
  ['Low-grade serous or low-grade mucinous epithelial tumor', 'Low-grade serous or mucinous tumor'],
  ['Ovarian or primary peritoneal cancer', 'Ovarian cancer or primary peritoneal cancer'],
  ['Person living with HIV', 'Has HIV infection'],
])('%j is reworded', (text, statement) => {
  expect(read(text).statement).toBe(statement);
});

test.each([
  ['Knee pain or swelling', 'any(knee pain, knee swelling)'],
  ['Liver disease or cancer', 'any(liver disease, cancer)'],
  ['Osteoarthritis of the hand or hip', 'any(hand osteoarthritis, hip osteoarthritis)'],
  ['Metastatic disease involving the lung or liver', 'any(lung metastasis, liver metastasis)'],
  ['Fragility fracture of the wrist or a vertebra', 'any(wrist fracture, vertebral fracture)'],
  ['Infection with syphilis or HIV', 'any(syphilis, hiv infection)'],
  ['Any of these complications of diabetes: retinopathy or neuropathy', 'any(retinopathy, neuropathy)'],
  ['Drugs that can cause hyponatremia (e.g., carbamazepine)', 'carbamazepine'],
  ['Medications for gout: allopurinol, febuxostat', 'any(allopurinol, febuxostat)'],
  ['LVEF under 45% by MUGA, echocardiogram, or cardiac MRI', 'lvef'],
  ['Prophylaxis against malaria with doxycycline', 'doxycycline'],
  ['Marrow infiltration by lymphoma, or anemia', 'anemia'],
  ['Sickle cell disease (HbS beta-plus thalassemia)', 'sickle cell disease'],
  ['Morphine or oxycodone at a dose above 60 mg/day', 'phrase(any(morphine, oxycodone), null)'],
  ['Clopidogrel or aspirin above 100 mg/day', 'any(clopidogrel, phrase(aspirin, null))'],
  ['Pneumonia or sepsis resulting in hospitalization', 'phrase(any(pneumonia, sepsis), hospitalization)'],
  ['Metformin plus a second agent (glipizide or sitagliptin)', 'all(metformin, any(glipizide, sitagliptin))'],
  ['A biologic, either adalimumab or infliximab', 'phrase(biologic, any(adalimumab, infliximab))'],
  ['Medication for insomnia (e.g., zolpidem, temazepam)', 'any(zolpidem, temazepam)'],
  ['Emphysema or zorvexia on a CT scan', 'emphysema'],
  ['Negative interferon-gamma release assay for TB', 'negative interferon-gamma release assay'],
  ['Exposure to measles', 'phrase()'],
  ['Contact with a person who has measles', 'phrase()'],
  ['Cirrhosis, with ascites or jaundice', 'phrase(cirrhosis, any(ascites, jaundice))'],
  [
    'Current or former smoker with a smoking history of 30 pack-years or more',
    'phrase(any(current smoker, former smoker), pack-years)',
  ],
])('%j asks for %s', (text, tree) => {
  expect(treeOf(text)).toBe(tree);
});

test('"non-" before a drug leaves that kind out, unless it is asked for too', () => {
  const exceptionsOf = (text) => read(text).exceptions.map(({ id }) => id);
  expect(treeOf('On a non-insulin antidiabetic drug')).toBe('glucose-lowering drug');
  expect(exceptionsOf('On a non-insulin antidiabetic drug')).toEqual(['insulin']);
  expect(exceptionsOf('Prednisone or a non-steroid immunosuppressant')).toEqual([]);
});

test('a drug that failed need not be current', () => {
  expect(read('Steroid-resistant asthma').conditions[0]).toMatchObject({ current: false });
});

test.each([
  'Aged 21 or older on Day 1',
  'Positive serology for HIV',
  'Gout with onset at least 2 years before screening',
  'Regimen contains lithium',
  'Sodium below 130 mmol/L, recorded within 7 days',
  'Primary biliary cholangitis, formerly primary biliary cirrhosis',
])('%j is read whole', (text) => {
  expect(read(text).unread).toEqual([]);
});

test('a family history that is only one item lets the patient count too', () => {
  expect(read('Syncope, or a family history of sudden death').relative.orSelf).toBe(true);
  expect(read('A parent with glaucoma or a family history of blindness').relative.orSelf).toBe(false);
});

test('the sites of one condition are no alternatives to it', () => {
  expect(read('Cellulitis of a finger, hip, wrist, or ankle').unreadAlternative).toEqual([]);
});

test.each([
  ['Gout, tophaceous or erosive', []],
  ['Poor response, loss of response, or intolerance to infliximab', []],
  ['Cryptogenic or autoimmune hepatitis', ['Cryptogenic']],
])('%j leaves open %j', (text, words) => {
  expect(read(text).unreadAlternative.map((word) => word.text)).toEqual(words);
});

test.each([
  ['Lung disease, including asthma, emphysema, or gout', false],
  ['Lung disease, including asthma, psoriasis, or gout', null],
  ['Lung disease (e.g., asthma, emphysema) or gout', null],
])('a denial of the first item alone makes %j %s', (text, truth) => {
  expect(evaluateLogic(read(text).logic, (i) => (i === 0 ? false : null))).toBe(truth);
});

test.each([
  ['Revision of a knee replacement', 'Knee replacement in 2019.', [true]],
  ['Revision of a knee replacement', 'Knee replacement, revised in 2021.', [false]],
  ['Resistance to rifampin or isoniazid', 'Takes isoniazid.', [true, true]],
  ['Recurrence of melanoma, or gout', 'Melanoma and gout.', [true, false]],
  ['Diagnosis or recurrence of melanoma', 'Melanoma.', [false]],
])('for %j, %j omits the event: %j', (text, sentence, omitted) => {
  expect(read(text).conditions.map((condition) => omitsEvent(condition, sentence))).toEqual(omitted);
});

test('treatment that was completed is a proviso', () => {
  expect(read('Syphilis, unless therapy was completed').proviso).not.toBeNull();
});
