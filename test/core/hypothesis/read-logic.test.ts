import { expect, test } from 'vitest';
import { limbsOf } from '../../../src/core/hypothesis/limbs.ts';
import { read, treeOf } from './show.ts';

test.each([
  ['An anticoagulant (warfarin, apixaban)', 'any(anticoagulant, warfarin, apixaban)'],
  ['Anemia (hemoglobin below 10 g/dL) and gout', 'all(phrase(anemia, hemoglobin), gout)'],
  ['Heart failure (NYHA class III or IV) or stroke', 'any(phrase(heart failure, nyha), stroke)'],
  ['Cirrhosis (with ascites)', 'phrase(cirrhosis, ascites)'],
  ['Prior chemotherapy (for breast cancer)', 'phrase(chemotherapy, breast cancer)'],
  ['Breast cancer (HER2-positive)', 'all(breast cancer, her2-positive)'],
  ['Cirrhosis confirmed by biopsy', 'cirrhosis'],
  ['Metastatic breast cancer', 'phrase(metastatic cancer, breast cancer)'],
  ['Locally advanced or metastatic breast cancer', 'breast cancer'],
  ['Prior antibody against PD-1 or CTLA-4', 'any(pd-1 inhibitor, ctla-4 inhibitor)'],
])('%s is %s', (text, tree) => {
  expect(treeOf(text)).toBe(tree);
});

test.each(['Positive for antibodies against TNF', 'Prior antibody against ZQX-9'])(
  'no class of drugs is made of %j',
  (text) => {
    expect(read(text).statement).toBe(text);
  },
);

test.each([
  ['Planned surgery', ['surgery']],
  ['Surgery is planned', ['surgery']],
  ['On warfarin with a planned colonoscopy', ['colonoscopy']],
  ['Taking metformin, scheduled for surgery', ['surgery']],
  ['Recent or planned surgery', []],
])('%j asks that %j be still to come', (text, ids) => {
  const planned = read(text).conditions.filter((condition) => condition.planned);
  expect(planned.map(({ concept }) => concept.id)).toEqual(ids);
});

test('a limb can stand for the whole list', () => {
  expect(
    limbsOf(read('History of gout or asthma in the last year')).map(({ statement }) => statement),
  ).toEqual(['History of gout in the last year', 'History of asthma in the last year']);
});

test('an unknown alternative is kept, unless it is only an example', () => {
  const unknownIn = (text) => read(text).unreadAlternative.map((word) => word.text);
  expect(unknownIn('Psoriasis or zorvexia')).toEqual(['zorvexia']);
  expect(unknownIn('Skin disease, such as psoriasis or zorvexia')).toEqual([]);
});
