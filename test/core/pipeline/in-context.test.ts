import { expect, test } from 'vitest';
import { ask } from './ask.ts';
import { cases, RECENTLY } from './cases.ts';

cases('two values in one note', [
  ['Heart rate above 110', 'Pulse 124 on arrival.\nRepeat pulse 88.', 'contradicted'],
  ['Heart rate above 110', 'Pulse 124.\nPulse 88.', 'unknown'],
  ['Systolic pressure above 170 or diastolic above 105', 'BP 178/90.\nBP 130/80.', 'unknown'],
  [
    'LDL above 130 mg/dL',
    'PROBLEM LIST:\nHyperlipidemia, LDL 171\n\nASSESSMENT:\nLDL is 84.',
    'contradicted',
  ],
]);

const vitaminD = (earlier) => ({ '2030-01-05': earlier, [RECENTLY]: 'Vitamin D 31.' });

cases('a value with no unit', [
  ['Vitamin D at least 20 ng/mL', vitaminD('Vitamin D 14 ng/mL.'), 'entailed'],
  ['Vitamin D at least 20 ng/mL', vitaminD('Vitamin D 22 nmol/L.'), 'contradicted'],
  ['Vitamin D at least 20 ng/mL', vitaminD('Feels well.'), 'unknown'],
]);

const woman = 'A 70-year-old woman.\nShe is tired.\nHer knee hurts.\nShe cares for Tom.\n';

cases('a pronoun of the other sex', [
  ['History of stroke', `${woman}He had a stroke in the spring.`, 'unknown'],
  ['History of stroke', `${woman}She had a stroke in the spring.`, 'entailed'],
  ['Takes warfarin', `${woman}He has kept her on warfarin.`, 'not contradicted'],
]);

cases('a vaguer name for what is excepted', [
  [
    'History of cancer other than basal cell carcinoma',
    'Basal cell carcinoma of the ear.\nThe skin cancer was excised.',
    'not entailed',
  ],
  [
    'History of cancer other than basal cell carcinoma',
    'Melanoma of the ear.\nThe skin cancer was excised.',
    'entailed',
  ],
]);

cases('an event that is named only to date a denial', [
  ['Stroke within the last 3 months', 'No new stroke since 2027.', 'contradicted'],
  ['Radiotherapy within 4 weeks', 'No surgery since the radiotherapy.', 'not entailed'],
]);

cases('a list in brackets', [
  [
    'Structural lung disease (bronchiectasis or emphysema)',
    'No bronchiectasis or emphysema.',
    'contradicted',
  ],
]);

cases('an allowed dose with no daily total', [
  ['Current NSAID use (aspirin up to 100 mg daily is allowed)', 'Medications: aspirin 81 mg', 'not entailed'],
  [
    'Current NSAID use (aspirin up to 100 mg daily is allowed)',
    'Takes aspirin 650 mg every day.',
    'entailed',
  ],
]);

cases('a denial of the very drug that entails its class', [
  [
    'Prior anticoagulant or antiplatelet',
    { '2030-01-05': 'Apixaban from the pharmacy.', [RECENTLY]: 'She has never taken apixaban.' },
    'not entailed',
  ],
]);

test('a vaguer event inside the window is not silence', async () => {
  const finding = await ask('Hemorrhagic stroke within 6 months', 'She had a stroke last month.');
  expect(finding).toMatchObject({ verdict: 'unknown', presumedAbsent: false });
});

cases('a side of the body', [
  ['Fracture of the left hip', 'Right hip fracture in 2028.', 'unknown'],
  ['Fracture of the left hip', 'Left hip fracture in 2028.', 'entailed'],
]);

cases('what is only thought of', [
  ['Prior tirzepatide', 'Tirzepatide would be my first choice.', 'unknown'],
  ['Has a colostomy', 'We covered colostomy should he worsen.', 'unknown'],
  ['Has vasculitis', 'Would check ANCA for vasculitis.', 'unknown'],
  ['Has HIV', 'Needs HIV and syphilis serologies.', 'unknown'],
]);

cases('what is asked to be there now', [
  [
    'Presence of a colostomy',
    { '2027-01-05': 'Colostomy formed.', '2028-01-05': 'Colostomy taken down.' },
    'not entailed',
  ],
  ['Geriatric Depression Scale above 7', 'An 80-year-old man.', 'unknown'],
  [
    'Current immunosuppressant, other than oral corticosteroids',
    'Takes prednisolone 5 mg daily.',
    'not entailed',
  ],
  ['Current immunosuppressant, other than oral corticosteroids', 'Takes azathioprine.', 'entailed'],
]);

cases('a count of tablets before their strength', [
  ['Prednisone above 20 mg a day', 'Takes six 5 mg prednisone tablets each morning.', 'entailed'],
  ['Prednisone above 20 mg a day', 'Takes two 5 mg prednisone tablets each morning.', 'contradicted'],
]);

cases('a stone that is known by its place', [
  ['History of nephrolithiasis', 'CT shows a 3 mm stone at the right UPJ.', 'entailed'],
]);

const followedFor = (text) => ({ '2029-02-01': text, '2029-11-01': text, [RECENTLY]: text });
const OTHER_BONE = 'Other metabolic bone disease, such as osteomalacia';

cases('another disease than the one that the patient is followed for', [
  [OTHER_BONE, followedFor('Osteoporosis.'), 'not entailed'],
  [OTHER_BONE, followedFor('Osteomalacia.'), 'entailed'],
  [OTHER_BONE, { ...followedFor('Osteoporosis.'), '2030-01-05': 'She also has osteomalacia.' }, 'entailed'],
]);

cases('a predicted risk is no event', [
  ['History of hip fracture', 'Ten-year probability of hip fracture is 4%.', 'not entailed'],
]);
