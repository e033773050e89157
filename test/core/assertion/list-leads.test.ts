import { describe, it } from 'vitest';
import { check } from './check-note.ts';

const KINDS = {
  'a lead speaks for its items': [
    'Call your doctor if you have:\n- {fever=hypothetical}\n- {chest pain=hypothetical}',
    'Risks discussed:\n1. {Bleeding=hypothetical}\n2. {Stroke=hypothetical}',
    'Differential diagnosis:\n1. {Lymphoma=uncertain}\n2. {Sarcoidosis=uncertain}',
    'Immunizations:\n{Influenza=hypothetical} 10/2024\n{Shingles=hypothetical} 2021',
    'Immunizations: {influenza=hypothetical}, {shingles=hypothetical}.',
    'Medications to avoid:\n- {ibuprofen=hypothetical}',
    'Pertinent negatives:\n- {diabetes=negated}\n- {stroke=negated}',
    'Resolved problems:\n- {Pneumonia=stopped}',
    'Medications (not reconciled):\n- {warfarin=uncertain} 5 mg',
    'Home meds (imported from the pharmacy): {warfarin=uncertain}, {digoxin=uncertain}.',
  ],
  'and for no more': [
    'Call us if you have:\n- {fever=hypothetical}\nYou were treated for {pneumonia}.\n- {diabetes}',
    '1. Health maintenance:\n- {Colon cancer=hypothetical}: {colonoscopy} 2020\n2. {Hypertension}',
    'Resolved problems:\n- {AKI=stopped}\n\nAssessment:\n- {Diabetes}',
    'Meds (imported, verified with the patient): {warfarin}, {digoxin}.',
    'Return visit for:\n- {diabetes}',
    'Prophylaxis: none because of {cirrhosis}.',
    'Screening:\n- {Hepatitis C=negated}: negative',
    'Ruled out:\n{Appendicitis=uncertain}',
  ],
};

describe.each(Object.entries(KINDS))('%s', (_, notes) => {
  it.each(notes)('%j', (note) => check(note));
});
