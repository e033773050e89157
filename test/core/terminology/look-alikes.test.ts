import { expect, it } from 'vitest';
import rules from '../../../resources/rules/terminology.json' with { type: 'json' };
import { names, terminology } from './built-in.ts';

it.each([
  ['stroke', 'Collapsed with heat stroke in July.', 'Had a stroke in July.'],
  ['stroke', 'Stroke volume is 62 mL.', 'Stroke in 2019.'],
  ['stroke', 'Two stroke-like episodes.', 'Two strokes.'],
  ['depression', 'There is 2 mm ST-T depression.', 'Her depression has lifted.'],
  ['depression', 'Respiratory depression after morphine.', 'Depression after a bereavement.'],
  ['hypertension', 'Echo suggests pulm HTN.', 'HTN, on two drugs.'],
  ['hypertension', 'Allow permissive hypertension.', 'Longstanding hypertension.'],
  ['cancer', 'Lakeside Cancer Center', 'Cancer was found in May.'],
  ['metastatic cancer', 'Reached 7 METs.', 'New liver mets.'],
  ['metastatic cancer', 'Managed 6 mets on the treadmill.', 'Scan shows mets.'],
  ['hiv infection', 'HIV test sent.', 'HIV test was positive.'],
  ['tuberculosis', 'TB exposure as a child.', 'Had TB as a child.'],
  ['hepatitis b', 'Hep B non-immune.', 'Hep B since birth.'],
  ['hepatitis b', 'She is immune to hepatitis B.', 'She is a hepatitis B carrier.'],
  ['herpes zoster', 'Shingles shot given.', 'Shingles last winter.'],
  ['systemic lupus erythematosus', 'Discoid lupus of the scalp.', 'Lupus since college.'],
  ['transplant', 'He is on the kidney transplant list.', 'Kidney transplant in 2018.'],
  ['dialysis', 'Pre-dialysis education.', 'Dialysis three times a week.'],
  ['anticoagulant', 'Heparin flush to the port.', 'Heparin drip started.'],
  ['testosterone', 'Testosterone 18 ng/dL.', 'He is on testosterone.'],
  ['alcohol use', 'Site prepped with alcohol.', 'Alcohol most evenings.'],
  ['accidental fall', 'She falls asleep at the wheel.', 'Two falls this year.'],
  ['accidental fall', 'The value falls within the normal range.', 'Falls within the past year.'],
  ['implantable cardioverter-defibrillator', 'Billed under ICD-10.', 'ICD placed in May.'],
  ['hypoglycemia', 'Her mood has highs and lows.', 'Two lows this week.'],
  ['hypoglycemia', 'A hypo-enhancing focus.', 'Frequent hypos.'],
  ['radiotherapy', 'Chest pain with radiation to the jaw.', 'Lumpectomy, then radiation.'],
  ['coronary artery disease', 'Started iHD.', 'Known IHD.'],
])('%s is not in "%s", but is in "%s"', (concept, lookAlike, real) => {
  expect([names(lookAlike, concept), names(real, concept)]).toEqual([false, true]);
});

it('keeps the cancer of one that is non-metastatic', () => {
  expect(terminology.match('non-metastatic breast cancer').map(({ concept }) => concept)).toEqual([
    'breast cancer',
  ]);
});

it('has rules only for concepts that exist', () => {
  const { lookAlikes, preparations, patterns } = rules;
  const ids = [
    ...lookAlikes.flatMap(({ concepts }) => concepts ?? []),
    ...preparations.of,
    ...preparations.onlySystemicByName,
    ...Object.keys(patterns),
  ];
  expect(ids.filter((id) => !terminology.concept(id))).toEqual([]);
});
