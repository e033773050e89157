import { expect, test } from 'vitest';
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
