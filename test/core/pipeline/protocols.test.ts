import { describe, expect, test } from 'vitest';
import { ask, verdictOf } from './ask.ts';

describe('a list of alternatives', () => {
  const criterion = 'History of pancreatitis, gastroparesis or cirrhosis';

  test('is refuted by a denial of each, wherever they stand', async () => {
    const finding = await ask(criterion, {
      '2030-01-05': 'No pancreatitis.',
      '2030-03-05': 'There is no gastroparesis.\nShe has no liver disease.',
    });
    expect(finding.verdict).toBe('contradicted');
    expect(finding.evidence).toHaveLength(3);
  });

  test('stays unknown while the chart is silent on one', async () => {
    expect(await verdictOf(criterion, 'No pancreatitis.\nNo gastroparesis.')).toBe('unknown');
  });

  test('counts a value that a limb cannot go with', async () => {
    expect(await verdictOf('eGFR below 30 or on dialysis', 'eGFR 81')).toBe('contradicted');
    expect(await verdictOf('eGFR below 30 or any history of dialysis', 'eGFR 81')).toBe('unknown');
  });
});

describe('a proviso', () => {
  const state = 'Spinal metastases, unless irradiated and stable';
  const dose = 'Current immunosuppressant use, except prednisone of at most 7.5 mg a day';

  test('leaves the criterion to a person once there is a sign of it', async () => {
    const finding = await ask(state, 'Known spinal metastases.\nThe spinal metastases are stable.');
    expect(finding.verdict).not.toBe('entailed');
    expect(finding.presumedAbsent).toBe(false);
    expect(await verdictOf(state, 'MRI shows new spinal metastases.')).toBe('entailed');
  });

  test('on a dose goes by the newest dose, and covers no other drug', async () => {
    const [high, low] = ['Takes prednisone 30 mg daily.', 'Takes prednisone 5 mg daily.'];
    expect(await verdictOf(dose, { '2030-02-01': high, '2030-06-01': low })).not.toBe('entailed');
    expect(await verdictOf(dose, { '2030-02-01': low, '2030-06-01': high })).toBe('entailed');
    expect(await verdictOf(dose, `${low}\nTakes azathioprine.`)).toBe('entailed');
  });
});

test('an excepted kind that is the only one refutes the rest', async () => {
  const criterion = 'History of cancer other than basal cell carcinoma';
  expect(await verdictOf(criterion, 'A basal cell carcinoma in 2021 is her only cancer.')).toBe(
    'contradicted',
  );
  expect(await verdictOf(criterion, 'Basal cell carcinoma in 2021, no further treatment.')).toBe('unknown');
});

test('"another malignancy" is not the one under treatment', async () => {
  const main = 'Pancreatic cancer with liver metastases.\nHer pancreatic cancer is responding.';
  expect(await verdictOf('History of another malignancy', main)).toBe('unknown');
  expect(await verdictOf('History of another malignancy', `${main}\nHistory of melanoma.`)).toBe('entailed');
});

test('a short course lapses, and a long-term drug does not so soon', async () => {
  const after = (text) => ({ '2029-11-01': text, '2030-06-01': 'Feels well.' });
  const course = after('Taking ciprofloxacin 500 mg twice daily for 7 days.');
  expect(await verdictOf('Currently takes an antibiotic', course)).toBe('unknown');
  expect(await verdictOf('Currently takes a statin', after('Takes simvastatin.'))).toBe('entailed');
});

test('a list that says it is complete refutes a drug, as-needed entries and all', async () => {
  const criterion = 'Currently takes an anticoagulant';
  expect(await verdictOf(criterion, 'She takes only ramipril and paracetamol prn.')).toBe('contradicted');
  expect(await verdictOf(criterion, 'Nothing else helps, so she only takes ibuprofen.')).toBe('unknown');
  expect(await verdictOf(criterion, 'New medications: ramipril, senna, omeprazole.')).toBe('unknown');
});

test('a threshold by sex takes the patient’s', async () => {
  const criterion = 'Hemoglobin below 13 g/dL in men or below 12 g/dL in women';
  const of = (sex) => verdictOf(criterion, 'Hemoglobin 12.5 g/dL', { fields: { sex } });
  expect([await of('male'), await of('female'), await of(undefined)]).toEqual([
    'entailed',
    'contradicted',
    'unknown',
  ]);
});

test('a dose belongs to its own drug', async () => {
  const note = 'Takes metoprolol 100 mg daily and simvastatin 10 mg daily.';
  expect(await verdictOf('Takes simvastatin at 40 mg daily or more', note)).toBe('contradicted');
});

test('an allergy to one drug is none to another', async () => {
  expect(await verdictOf('Known allergy to metformin', 'Drug allergy: codeine (rash).')).not.toBe('entailed');
  expect(await verdictOf('Known allergy to metformin', 'NKDA')).toBe('contradicted');
});

test('a rival refutes', async () => {
  expect(await verdictOf('HER2-positive tumor', 'The tumour is HER2 negative.')).toBe('contradicted');
});

test('a diagnosis that is expressly revised gives way', async () => {
  const notes = { '2026-01-01': 'She has epilepsy.', '2030-05-01': 'These are faints, not epilepsy.' };
  expect(await verdictOf('Diagnosis of epilepsy', notes)).toBe('contradicted');
});

test('both sides are not shown by one', async () => {
  expect(await verdictOf('Pain in both ankles', 'Reports left ankle pain.')).toBe('unknown');
});

test('a special case replaces the threshold for patients who are that case', async () => {
  const criterion = 'ALT at most 3 x ULN (≤ 5 x ULN with liver metastases)';
  expect(await verdictOf(criterion, 'ALT 160 U/L (7-40)')).toBe('contradicted');
  expect(await verdictOf(criterion, 'ALT 160 U/L (7-40)\nKnown liver metastases.')).toBe('entailed');
});

test('an allowed dose of one drug excuses no other', async () => {
  const criterion = 'Currently takes an antiplatelet, other than aspirin up to 100 mg daily';
  expect(await verdictOf(criterion, 'Takes aspirin 75 mg daily.')).not.toBe('entailed');
  expect(await verdictOf(criterion, 'Takes clopidogrel 75 mg daily.')).toBe('entailed');
});

test('a personal or family history is met by either', async () => {
  for (const note of ['She has had a melanoma.', 'Her father had a melanoma.'])
    expect(await verdictOf('Personal or family history of melanoma', note)).toBe('entailed');
});

test('text that says it was carried over is as old as it says', async () => {
  const notes = {
    '2029-03-01': 'Digoxin was stopped today.',
    '2030-06-01': 'Problem list (last updated 2027): AF, on digoxin 125 mcg.',
  };
  expect(await verdictOf('Currently takes digoxin', notes)).toBe('contradicted');
});

test('"current or prior" is not refuted by stopping', async () => {
  const notes = { '2028-01-01': 'Takes amiodarone.', '2030-06-01': 'Amiodarone was stopped today.' };
  expect(await verdictOf('Current or prior use of amiodarone', notes)).toBe('entailed');
});

test('an alternative that is not understood is not refuted with the others', async () => {
  expect(await verdictOf('Psoriasis or a zorvexial eruption', 'No psoriasis.')).toBe('unknown');
});

test('adjuvant treatment is none for metastatic disease', async () => {
  const criterion = 'Prior oxaliplatin for metastatic disease';
  expect(await verdictOf(criterion, 'Metastatic colon cancer.\nHad adjuvant oxaliplatin in 2024.')).not.toBe(
    'entailed',
  );
  expect(await verdictOf(criterion, 'Received oxaliplatin for her liver metastases.')).toBe('entailed');
});

test('a clear scan of one site does not refute metastases', async () => {
  const notes = { '2030-01-01': 'Liver metastases.', '2030-06-01': 'CT of the brain shows no metastases.' };
  expect(await verdictOf('Metastatic cancer', notes)).toBe('entailed');
});

test('a clear scan of the whole body does', async () => {
  expect(await verdictOf('Metastatic cancer', 'PET-CT shows no metastases.')).toBe('contradicted');
});

test.each([
  'No history of stroke, not diabetic.',
  'Has hypertension, not stroke.',
  'List revised; no stroke.',
])('a plain denial revises no diagnosis: %s', async (denial) => {
  const notes = { '2025-01-01': 'Admitted with an ischemic stroke.', '2030-06-01': denial };
  expect(await verdictOf('History of stroke', notes)).not.toBe('contradicted');
});

describe('states that follow one another', () => {
  const once = (text) => ({ '2021-01-01': text, '2030-06-01': 'Feels well.' });

  test('the earlier refutes the later only while it is recent', async () => {
    expect(await verdictOf('Postmenopausal', 'She is premenopausal.')).toBe('contradicted');
    expect(await verdictOf('Postmenopausal', once('She is premenopausal.'))).toBe('unknown');
    expect(await verdictOf('Proliferative diabetic retinopathy', once('Mild NPDR.'))).toBe('unknown');
  });

  test('the later refutes the earlier for good, but not its history', async () => {
    expect(await verdictOf('Pregnant', once('She is postmenopausal.'))).toBe('contradicted');
    expect(await verdictOf('History of pregnancy', 'She is postmenopausal.')).toBe('unknown');
  });
});

test('"up to" a dose is a bound', async () => {
  const criterion = 'Takes prednisone up to 10 mg daily';
  expect(await verdictOf(criterion, 'Takes prednisone 5 mg daily.')).toBe('entailed');
  expect(await verdictOf(criterion, 'Prednisone was titrated up to 20 mg daily.')).toBe('contradicted');
});
