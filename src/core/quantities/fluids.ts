import { after, before, pattern } from './scan.ts';
import type { Quantity } from './types.ts';

const ON_A_DIPSTICK = ['white-cells', 'red-cells', 'glucose', 'ph', 'ketones', 'bilirubin', 'total-protein'];
const IN_A_TAP = [
  ...ON_A_DIPSTICK,
  'neutrophils',
  'lymphocytes',
  'eosinophil-share',
  'albumin',
  'ldh',
  'amylase',
  'lactate',
  'triglycerides',
];
const IN_URINE = [
  ...ON_A_DIPSTICK,
  'sodium',
  'potassium',
  'chloride',
  'creatinine',
  'urea',
  'osmolality',
  'albumin',
  'calcium',
];

/** A specimen's name heads its results until the sentence turns to blood. */
const heading = (names: string) =>
  pattern('')`\b(?:${names})(?: (?:analysis|studies|results?|microscopy|lytes|electrolytes))?
    (?::| (?:showed|shows|with|revealed)\b| (?!output)[a-z]+ \d)(?:(?!\b(?:serum|blood(?! \d|,| neg| pos)|plasma|labs?|cbc|fbc|bmp|cmp|peripheral|[av]bg)\b)[^;])*$`;

const FLUIDS: [RegExp, string[]][] = [
  [heading('ua|u/a|urinalysis|(?:urine )?dip(?:stick)?'), ON_A_DIPSTICK],
  [heading('urine'), IN_URINE],
  [
    heading(
      'csf|lp|lumbar puncture|bal|(?:para|thora|arthro)centesis|(?:pleural|ascitic|peritoneal|synovial|joint|pericardial|drain) (?:fluid|tap|aspirate)',
    ),
    IN_A_TAP,
  ],
];

/** "CSF: WBC 120, glucose 30" says nothing of the blood. */
export function isOfOtherFluid(text: string, { measure, start, end }: Quantity): boolean {
  return (
    /^\s?(?:\/|per )[hl]pf/i.test(after(text, end, 9)) ||
    FLUIDS.some(([form, ids]) => ids.includes(measure ?? '') && form.test(before(text, start, 120)))
  );
}
