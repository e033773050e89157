import { expect, test } from 'vitest';
import { ask } from './ask.ts';
import { cases } from './cases.ts';

cases('a name alone does not show its qualifier', [
  ['Uncontrolled hypertension', 'The patient has hypertension.', 'unknown'],
  ['Uncontrolled hypertension', 'Her hypertension remains uncontrolled.', 'entailed'],
  ['Tophaceous gout', 'He has gout.', 'unknown'],
  ['Severe COPD', 'COPD, on tiotropium since 2024.', 'unknown'],
  ['Severe COPD', 'He has very severe COPD.', 'entailed'],
  ['Fistulising or stricturing Crohn disease', 'He has Crohn disease.', 'unknown'],
  ['Fistulising or stricturing Crohn disease', 'Crohn disease with a stricture of the ileum.', 'entailed'],
  ['Uveal or mucosal primary melanoma', 'She has cutaneous melanoma.', 'not entailed'],
  ['Atrial fibrillation requiring cardioversion', 'Known atrial fibrillation.', 'unknown'],
  ['Renal failure on dialysis', 'She has renal failure.', 'unknown'],
  ['Osteoarthritis of the shoulder', 'She has osteoarthritis of the knee.', 'not entailed'],
  ['No severe asthma', 'She has asthma.', 'unknown'],
]);

cases('other words may show it', [
  ['Recurrent pancreatitis', 'This is her fourth attack of pancreatitis.', 'entailed'],
  ['Previous ocular surgery', 'Cataract extraction in 2020.', 'entailed'],
  ['Previous lung surgery', 'She had an appendectomy in 2011.', 'not entailed'],
]);

cases('a qualifier of another illness does not count', [
  ['Severe asthma', 'Problems: asthma, severe aortic stenosis.', 'unknown'],
  [
    'Secondary hypertension',
    'He has hypertension and takes aspirin for secondary prevention.',
    'not entailed',
  ],
]);

cases('words that ask for nothing are no qualifier', [
  ['Known underlying primary hypothyroidism', 'She has hypothyroidism.', 'entailed'],
  ['Active or uncontrolled infection', 'He has pneumonia, and started antibiotics today.', 'entailed'],
  ['The patient developed pneumonia', 'She has pneumonia.', 'entailed'],
]);

cases('an everyday illness is not a serious one of its class', [
  ['Clinically significant cardiovascular disease', 'She has hypertension.', 'unknown'],
  ['Severe hepatic, renal or gastrointestinal disease', 'She has GERD.', 'unknown'],
  ['Severe renal impairment', 'She has CKD stage 3a.', 'not entailed'],
  ['Chronic renal failure on dialysis', 'She has CKD stage 3a.', 'not entailed'],
  ['Severe renal disease', 'He has end-stage renal disease.', 'entailed'],
]);

cases('a qualifier reaches only the alternatives that may share it', [
  ['Uncontrolled hypertension or diabetes', 'She has diabetes.', 'unknown'],
  ['Uncontrolled hypertension or sarcoidosis', 'She has sarcoidosis.', 'entailed'],
  ['Severe asthma or cystic fibrosis', 'He has asthma and cystic fibrosis.', 'entailed'],
]);

cases('a name may be said in parts', [
  ['Decompensated cirrhosis', 'His cirrhosis has decompensated.', 'entailed'],
  ['Iron deficiency anaemia', 'Anaemia due to iron deficiency.', 'entailed'],
  ['Iron deficiency anaemia', 'Anaemia, with no iron deficiency.', 'not entailed'],
]);

const PENICILLIN = 'She is allergic to penicillin.';
cases('one allergy is not another', [
  ['Known allergy or hypersensitivity reaction to dexmedetomidine', PENICILLIN, 'not entailed'],
  ['Known hypersensitivity to ZX-4410 or any of its excipients', PENICILLIN, 'not entailed'],
  ['Allergy to any of the proposed medications', PENICILLIN, 'not entailed'],
  ['Aspirin or clopidogrel allergies', 'She takes aspirin.', 'not entailed'],
  ['Paraben allergy', PENICILLIN, 'not entailed'],
  ['Known allergy to parabens', 'She is allergic to parabens.', 'entailed'],
  ['Hypersensitivity to beta-lactams', PENICILLIN, 'entailed'],
  ['Allergy to any drug', PENICILLIN, 'entailed'],
]);

test.each([
  ['Severe asthma', 'She has asthma.'],
  ['History of severe hypoglycemia', 'History of hypoglycemia.'],
  ['Allergy to anesthetic agents', 'She is allergic to lidocaine.'],
])('%j is left to a person by %j, which is shown as related', async (hypothesis, note) => {
  expect(await ask(hypothesis, note)).toMatchObject({
    verdict: 'unknown',
    presumedAbsent: false,
    neutral: [
      {
        related: true,
        reasons: expect.arrayContaining([
          expect.objectContaining({ text: expect.stringContaining('kind or degree') }),
        ]),
      },
    ],
  });
});
