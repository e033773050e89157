import { cases } from './cases.ts';

cases('a bracket that narrows', [
  ['Type 2 diabetes (on insulin)', 'Type 2 diabetes on glargine.', 'entailed'],
  ['Type 2 diabetes (on insulin)', 'Type 2 diabetes, diet controlled.', 'not entailed'],
  ['Breast cancer (HER2-positive)', 'HER2-positive breast cancer.', 'entailed'],
  ['Breast cancer (HER2-positive)', 'She has breast cancer.', 'unknown'],
  ['Breast cancer (HER2-positive)', 'She has breast cancer, HER2 negative.', 'not entailed'],
]);

cases('a threshold in brackets', [
  ['Anemia (hemoglobin below 10 g/dL)', 'Hemoglobin 8.9 g/dL', 'entailed'],
  ['Anemia (hemoglobin below 10 g/dL)', 'Mild anemia, hemoglobin 11.2 g/dL.', 'contradicted'],
  ['Heart failure (LVEF below 40%)', 'Heart failure.\nLVEF 30%', 'entailed'],
  ['Heart failure (NYHA class III or IV)', 'NYHA class III.', 'entailed'],
  ['Heart failure (LVEF above 50%)', 'Echo: LVEF 62%.', 'unknown'],
  ['Hypertension (systolic pressure below 160)', 'BP 118/70', 'unknown'],
  ['Atrial fibrillation (heart rate above 100)', 'Heart rate 112.', 'unknown'],
]);

cases('how a diagnosis was proven', [
  ['Cirrhosis confirmed by biopsy', 'She has cirrhosis.', 'entailed'],
  ['Cirrhosis confirmed by biopsy', 'Cirrhosis on imaging, never biopsied.', 'not entailed'],
  ['Cirrhosis confirmed by biopsy', 'She had a liver biopsy.', 'unknown'],
]);

cases('a cancer and its spread', [
  ['Metastatic breast cancer', 'Breast cancer.\nCT shows liver metastases.', 'entailed'],
  ['Metastatic lung cancer', 'Lung adenocarcinoma.\nMetastatic adenocarcinoma in the liver.', 'entailed'],
  [
    'Metastatic triple-negative breast cancer',
    'Triple-negative breast cancer.\nInvasive ductal carcinoma with liver metastases.',
    'entailed',
  ],
  ['Metastatic breast cancer', 'Breast cancer.\nMetastatic lung cancer.', 'unknown'],
  ['Metastatic breast cancer', 'Early breast cancer.', 'not entailed'],
  ['Metastatic prostate cancer', 'Prostate cancer.\nMelanoma with brain metastases.', 'unknown'],
]);

cases('a count', [
  ['At least two prior lines of therapy', 'Progressed after three lines of therapy.', 'entailed'],
  ['At least three prior lines of therapy', 'Progressed after two lines of therapy.', 'not entailed'],
  ['At least two exacerbations in the past year', 'One exacerbation in the past year.', 'contradicted'],
  ['At least two falls in the past year', 'She had one fall last week.', 'unknown'],
]);

cases('an excepted cause', [
  ['Bilirubin above 1.5 mg/dL unless due to Gilbert syndrome', 'Bilirubin 2.1 mg/dL', 'entailed'],
  [
    'Bilirubin above 1.5 mg/dL unless due to Gilbert syndrome',
    'Bilirubin 2.1 mg/dL\nGilbert syndrome.',
    'unknown',
  ],
  ['Hemoglobin below 10 g/dL unless due to thalassemia', 'Hemoglobin 9.1 g/dL\nThalassemia.', 'unknown'],
  ['Hemoglobin at least 10 g/dL unless due to thalassemia', 'Hemoglobin 9.1 g/dL\nThalassemia.', 'unknown'],
  ['Hemoglobin at least 10 g/dL unless due to thalassemia', 'Hemoglobin 12 g/dL\nThalassemia.', 'entailed'],
]);

cases('an allowed treatment', [
  ['Current corticosteroids, except a short course', 'Takes prednisone for 5 days.', 'unknown'],
  ['Current corticosteroids, except a short course', 'Takes prednisone 20 mg daily.', 'entailed'],
  ['Hypothyroidism; levothyroxine is allowed', 'Hypothyroidism on levothyroxine.', 'unknown'],
  ['Hypothyroidism; levothyroxine is allowed', 'She has hypothyroidism.', 'entailed'],
]);
