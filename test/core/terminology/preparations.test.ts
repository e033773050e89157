import { expect, it } from 'vitest';
import { names, terminology } from './built-in.ts';

it.each([
  ['tacrolimus 0.1% ointment to the face', 'topical calcineurin inhibitor', 'immunosuppressant'],
  ['tacrolimus 0.03% ointment', 'topical tacrolimus', 'tacrolimus'],
  ['dexamethasone 0.1% eye drops', 'ophthalmic corticosteroid', 'systemic corticosteroid'],
  ['prednisolone 1 drop in the left eye', 'ophthalmic corticosteroid', 'immunosuppressant'],
  ['triamcinolone acetonide 0.1% cream', 'topical corticosteroid', 'systemic corticosteroid'],
  ['fluticasone 110 mcg 2 puffs', 'inhaled corticosteroid', 'systemic corticosteroid'],
  ['fluticasone 50 mcg nasal spray', 'intranasal corticosteroid', 'inhaled corticosteroid'],
  ['Depo-Medrol injected into the right knee', 'corticosteroid injection', 'systemic corticosteroid'],
  ['Voltaren gel', 'diclofenac', 'nonsteroidal anti-inflammatory drug'],
  ['clindamycin 1% lotion', 'topical antibiotic', 'antibiotic'],
  ['ketoconazole 2% shampoo', 'topical antifungal', 'strong cyp3a4 inhibitor'],
  ['timolol 0.5% ophthalmic solution', 'glaucoma medication', 'beta blocker'],
  ['timolol qAM OU', 'glaucoma medication', 'beta blocker'],
  ['prednisolone qid in the left eye', 'ophthalmic corticosteroid', 'immunosuppressant'],
  ['fluorouracil 5% cream', 'topical fluorouracil', 'chemotherapy'],
  ['intravitreal bevacizumab', 'vegf inhibitor', 'anticancer therapy'],
  ['Vagifem twice a week', 'vaginal estrogen', 'estrogen'],
])('"%s" is %s, but not %s', (text, local, systemic) => {
  expect([names(text, local), names(text, systemic)]).toEqual([true, false]);
});

it.each([
  ['ibuprofen gel caps', 'nonsteroidal anti-inflammatory drug'],
  ['amoxicillin drops', 'antibiotic'],
  ['oral or topical diclofenac', 'nonsteroidal anti-inflammatory drug'],
  ['oral or topical antibiotics', 'antibiotic'],
  ['testosterone 1% gel', 'androgen'],
  ['prednisone, inhaled albuterol', 'systemic corticosteroid'],
  ['prednisone inhaled albuterol', 'systemic corticosteroid'],
  ['methotrexate, topical steroids', 'immunosuppressant'],
  ['tacrolimus drops to 2 mg', 'immunosuppressant'],
])('"%s" is still %s', (text, systemic) => {
  expect(names(text, systemic)).toBe(true);
});

it('describes a preparation that no file lists', () => {
  expect(terminology.concept('topical diclofenac')).toMatchObject({ kind: 'drug' });
  expect(terminology.path('topical diclofenac', 'diclofenac')).toEqual(['topical diclofenac', 'diclofenac']);
  expect(terminology.concept('topical pneumonia')).toBeUndefined();
});
