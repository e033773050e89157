import { describe, expect, it } from 'vitest';
import { MODIFIERS } from '../../../src/core/assertion/types.ts';
import { analyseNote } from '../../../src/core/chart/analysis.ts';
import { splitNote } from '../../../src/core/text/split-note.ts';
import { findResources } from '../../../src/engine/resources.ts';
import { loadTerminology } from '../../../src/engine/terminology/load.ts';

const terminology = loadTerminology(findResources());
const SPAN = /\{([^{}=]+)(?:=([^{}]+))?\}/g;

/** Checks each `{term=modifier,modifier}` of a note. A bare `{term}` must be affirmed. */
function check(marked) {
  const { sentences } = splitNote(marked.replace(SPAN, '$1'));
  const mentions = analyseNote(sentences, terminology).flatMap(({ mentions }, index) =>
    mentions.map(({ start, assertion }) => ({ start: sentences[index].start + start, assertion })),
  );
  const found = marked.replace(SPAN, (_, words, __, index) => {
    const start = marked.slice(0, index).replace(SPAN, '$1').length;
    const { assertion } = mentions.find((mention) => mention.start === start);
    const modifiers = MODIFIERS.filter((modifier) => modifier in assertion).join();
    return modifiers ? `{${words}=${modifiers}}` : `{${words}}`;
  });
  expect(found).toBe(marked);
}

const KINDS = {
  'only discussed': [
    'Her choices: {clozapine=hypothetical}, {ECT=hypothetical}.',
    '{Cisplatin=hypothetical} with {etoposide=hypothetical} was raised, but the board chose otherwise.',
    'Next step would be {irinotecan=hypothetical} with {cetuximab=hypothetical}.',
    'She is curious about {ketamine=hypothetical}.',
    'PA for {Humira=hypothetical} is pending.',
    '{Clozapine=hypothetical} remains an option.',
    '{CABG=hypothetical} next week.',
    '{Rituximab=hypothetical} if she relapses.',
    'Options:\n1. {Docetaxel=hypothetical}\n2. {Gemcitabine=hypothetical}',
    'Avoid {ibuprofen=hypothetical} with {warfarin}.',
    'Asked about her {Eliquis} refill.',
    '{Sertraline} was raised to 100 mg but he feels no better.',
    'He has talked about his {depression} openly.',
  ],
  'never had': [
    '{Ozempic=negated,hypothetical} was prescribed in March but never filled.',
    '{Asthma=negated} was a misdiagnosis.',
    'Problem list says {COPD=negated}, but this is incorrect.',
    'Outside records mention {lupus=negated}, which she does not have.',
    '{Lisinopril} 10 mg, dietitian referral offered, declined.',
    '{Metformin} dose is incorrect on the list.',
    'No {hydroxychloroquine} {retinopathy=negated}.',
    'No {aspirin=negated,allergy} allergy.',
  ],
  stopped: [
    'Failed {methotrexate=stopped} and {sulfasalazine=stopped}, now on {adalimumab}.',
    'Completed 6 cycles of {FOLFOX=stopped} in 2021.',
    '{Lisinopril=stopped} replaced by {losartan}.',
    '{Ramipril=stopped} caused a cough so was switched to {candesartan}.',
    'Last dose of {rituximab=stopped} was in March.',
    '{Topiramate=stopped} 50 mg for a month, no benefit, stopped in June.',
    'The rash faded after {allopurinol=stopped} was withdrawn.',
    'Discontinued medications:\n- {glipizide=stopped} 5 mg\n\nCurrent medications:\n- {metformin} 500 mg',
    'Meds on hold:\n- {metformin=stopped}\nContinue {lisinopril}.',
    '{Lantus} changed to 20 units.',
    'IV {Lasix} switched to PO {furosemide}.',
    'Last dose of {apixaban} was this morning.',
    '{Denosumab} every 6 months, last dose in March.',
    'Completed cycle 2 of {FOLFOX} today.',
    '{Warfarin} teaching completed.',
    'On {metformin}, stopped smoking in 2010.',
  ],
  'no diagnosis of the patient': [
    'Seen by the {stroke=uncertain} team.',
    '{Hepatitis B=hypothetical} serologies sent.',
    'Exposed to {tuberculosis=hypothetical} at work.',
    'Daughter calls, worried because her own {breast cancer=otherPerson} has come back.',
    'Lost her husband to {lung cancer=otherPerson} last year.',
    'Wife read out the bottles: {tamsulosin}, {aspirin}.',
    '{HIV} test positive in 2012.',
  ],
};

describe.each(Object.entries(KINDS))('%s', (_, notes) => {
  it.each(notes)('%s', (note) => check(note));
});

describe('a medication list', () => {
  it.each([
    'Complete med list',
    'Meds (reconciled)',
    'All current meds',
    'Full inpatient med list',
    'MAR, complete',
    'Everything she takes',
    'Doing well. All current meds',
  ])('opens under "%s:"', (label) => {
    for (const gap of [' ', '\n'])
      expect(splitNote(`${label}:${gap}amlodipine 5 mg`).sentences.at(-1).sectionKind).toBe('medications');
  });

  it('is not opened by a remark on medications', () => {
    expect(splitNote('Meds reviewed with patient, no changes').sentences).toMatchObject([
      { sectionKind: 'other' },
    ]);
  });
});
