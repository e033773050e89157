import { cases } from './cases.ts';

cases('a denial that the sentence limits', [
  ['Currently on a vasopressor', 'Off vasopressin, still on norepinephrine.', 'not contradicted'],
  ['Currently on norepinephrine', 'Off norepinephrine, still on vasopressin.', 'contradicted'],
  ['Allergy to penicillin', 'No allergies other than penicillin.', 'not contradicted'],
  ['Allergy to metformin', 'No allergies other than metformin.', 'not contradicted'],
  ['Allergy to penicillin', 'No known drug allergies.', 'contradicted'],
]);

cases('an allergy in either form', [
  ['Allergy to penicillin', 'ALLERGIES:\nAmoxicillin (hives)', 'entailed'],
  ['Allergy to a penicillin', 'Allergic to penicillin.', 'entailed'],
  ['Allergy to penicillin', 'Takes amoxicillin.', 'not entailed'],
  ['Allergy to metformin', 'Allergic to penicillin.\nTakes metformin.', 'not entailed'],
]);

cases('a second reading', [
  ['Has asthma', 'She has asthma, no wheeze today.', 'entailed'],
  ['Stroke, myocardial infarction or cirrhosis', 'No fever, and has cirrhosis from alcohol.', 'entailed'],
  ['Has diabetes', 'No fever, chills, diabetes or gout.', 'contradicted'],
  ['Has lupus', 'Referred with lupus, negative for ANA and dsDNA, diagnosis withdrawn.', 'not entailed'],
  ['Has asthma', 'Asthma, no, that was her sister.', 'not entailed'],
]);

cases('what a denial takes for granted', [
  ['History of stroke', 'No headaches since her stroke.', 'entailed'],
  ['Has diabetes', 'Screened yearly given her diabetes risk.', 'unknown'],
]);

cases('a clear scan', [
  ['Metastatic cancer', 'Staging CT shows no metastases.', 'contradicted'],
  ['Metastatic cancer', 'Staging MRI of the brain shows no metastases.', 'unknown'],
]);

cases('a denial of others of the kind', [
  ['Known liver metastases', 'Colon cancer.\nNo history of any other cancer.', 'unknown'],
  ['Takes apixaban', 'Takes apixaban 5 mg twice daily.\nHe is on no other anticoagulant.', 'entailed'],
  [
    'Receiving antiplatelet therapy with aspirin or a P2Y12 inhibitor',
    'Continue aspirin.\nTicagrelor was stopped.',
    'entailed',
  ],
  [
    'Currently takes aspirin and a P2Y12 inhibitor',
    'Continue aspirin.\nTicagrelor was stopped.',
    'contradicted',
  ],
]);

cases('"the only one" denies any other', [
  ['Bowel resection within 6 months', 'His only bowel resection was in 2011.', 'contradicted'],
  ['Bowel resection within 6 months', 'His only bowel resection was last month.', 'entailed'],
]);

cases('a denial of something wider', [
  ['History of hemorrhagic stroke or subdural hematoma', 'Wound clean, no bleeding.', 'unknown'],
  [
    'Homozygous familial hypercholesterolemia',
    'Familial hypercholesterolemia is possible, not tested.',
    'unknown',
  ],
]);

cases('a denial of the sign of a disease', [
  ['History of epilepsy or seizures', 'No seizure history.', 'contradicted'],
  ['Active hepatitis B', 'HBsAg nonreactive.', 'contradicted'],
  ['History of epilepsy', 'Epilepsy, on lamotrigine.\nDenies seizures.', 'not contradicted'],
]);

cases('a denial of a drug and its like', [
  ['Prior use of a statin', 'Never took simvastatin or anything in that class.', 'contradicted'],
  ['Prior use of a statin', 'Never took simvastatin.', 'not contradicted'],
]);

cases('a denial that is one of the alternatives', [
  ['KRAS status is known', 'KRAS negative.', 'not contradicted'],
]);

cases('a wide denial of a tumour', [
  ['History of myelodysplastic syndrome or leukemia', 'Tumor BRCA1/BRCA2: negative.', 'not contradicted'],
]);

cases('a denial of what is to come', [
  [
    'Intolerance to a TNF antagonist (e.g., infliximab or adalimumab)',
    'His plan will not cover two biologics.',
    'not contradicted',
  ],
]);
