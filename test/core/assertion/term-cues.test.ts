import { describe, expect, it } from 'vitest';
import { analyseNote } from '../../../src/core/chart/analysis.ts';
import { splitNote } from '../../../src/core/text/split-note.ts';
import { check, terminology } from './check-note.ts';

const KINDS = {
  'approved, and not yet given': [
    'Her insurer has authorized {Dupixent=hypothetical}.',
    '{Entyvio=hypothetical} was approved.',
    'Insurance has approved her {Humira} refill.',
    '{Skyrizi} was approved and started in May.',
  ],
  'avoided or ruled out': [
    '{Dialysis=negated,hypothetical} was avoided.',
    'Further {chemotherapy=hypothetical} was avoided.',
    'None of these tests rule out {lupus=uncertain}.',
    'He avoids {NSAIDs=negated}, {tramadol} only.',
    'She avoids {ibuprofen} when her stomach hurts.',
    'These results rule out {lupus=negated}.',
    'Admit, rule out {sepsis=uncertain}.',
    '{BRAF=negated}/{MEK inhibitor=negated}-naive.',
    'On {metformin} and {insulin=negated} naive.',
    'Unlike his father he has no {gout=negated}.',
    'Like her mother she has {asthma}.',
  ],
  'a dated last dose': [
    'Last {prednisone=stopped} pill was 4/2.',
    'Last {rituximab=stopped} infusion was June 2021.',
    'Last {apixaban} tablet was 4/2 at 8 pm.',
    'Last {adalimumab} dose was 4/2.',
    'The spring {prednisolone=stopped} course was his last.',
  ],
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
    'Had a {cancer=uncertain} scare.',
    '{Measles=hypothetical} booster at school.',
    'Exposed to {tuberculosis=hypothetical} at work.',
    'Daughter calls, worried because her own {breast cancer=otherPerson} has come back.',
    'Lost her husband to {lung cancer=otherPerson} last year.',
    'Wife read out the bottles: {tamsulosin}, {aspirin}.',
    '{HIV} test positive in 2012.',
  ],
  'the partners of a proposed treatment': [
    'The surgeons recommend {gastrectomy=hypothetical} with {splenectomy=hypothetical}.',
    'Proposed {radiotherapy=hypothetical} with concurrent {cisplatin=hypothetical} followed by {durvalumab=hypothetical}.',
    'Will get an {MRI=hypothetical} with {pacemaker} in place.',
    'Discussed risks of {surgery=hypothetical} with {warfarin}.',
  ],
  'planned, far off or unsuitable': [
    'Plan: {Knee replacement=hypothetical} in 2-3 months.',
    'Plan:\n- {TAVR=hypothetical} this summer\n- {CABG} follow-up this summer',
    'A busy year: {TAVR} this summer.',
    'He is nowhere near {dialysis=negated}.',
    'Lives far from {dialysis}.',
    'No plans for {colectomy=negated,hypothetical}.',
    'Unfit for {chemotherapy=hypothetical}.',
    '{Anticoagulation=hypothetical} is not warranted.',
    '{LVAD} placed as a bridge to {transplant=hypothetical}.',
    'Check a level before starting {lithium=hypothetical}.',
    'Had tremor before starting {lithium}.',
  ],
  'a state that has ended': [
    'Finished {breastfeeding=stopped} at Easter.',
    'The baby is now {weaned=negated}.',
    '{Syphilis=stopped}, adequately treated in 2011.',
    '{Hypertension}, adequately treated.',
    '{Cirrhosis} and {hepatitis C=stopped}, fully treated.',
    '{Pacemaker=stopped} was explanted in 2020.',
    '{Pacemaker} dressing removed.',
    '{Ileostomy=stopped} reversed in 2019.',
    'Outgrew {epilepsy=stopped}.',
    'No admissions since the 2009 {stroke=historical}.',
  ],
  'a drug that has ended, or must not': [
    'Failed {tocilizumab=stopped} and {tofacitinib=stopped}.',
    'Switch {warfarin=stopped} to {apixaban}.',
    'Changed {lisinopril} to 20 mg with {amlodipine}.',
    'Do not switch {warfarin} to {apixaban}.',
    'Never interrupt {ticagrelor}.',
    'Hopes to come off {prednisone}.',
    'Given {letrozole} and four cycles of {paclitaxel=stopped}, completed in May.',
    'Previous antidepressants: {sertraline=historical}, {bupropion=historical}.',
    'Opioid intolerance ({codeine=allergy}, {morphine=allergy}).',
  ],
  'tests and exceptions': [
    'Serology for {HIV=negated}, {syphilis=negated} and {hepatitis B=negated} was negative.',
    'The scan excludes {appendicitis=negated}.',
    'No {cancer=negated} with the exception of {melanoma}.',
    'No medications outside of {lisinopril}.',
    'No {fever=negated} or {cough=negated}, {pacemaker} in place.',
  ],
  'whose illness it is': [
    'Given his family history, {colonoscopy} was done and found a {tubular adenoma}.',
    'Discussed with patient and his wife: {pancreatic cancer}, stage IV.',
    'Her husband cares for her after her {stroke}.',
    'Cares for her husband after his {stroke=otherPerson}.',
    'Works as a {dialysis=otherPerson} nurse.',
    'The range is lower in people with {cirrhosis=otherPerson}.',
    'The picture resembled {lupus=uncertain}.',
  ],
  'a name that only modifies another noun': [
    '{DVT=hypothetical} ppx: {heparin}',
    'On {Truvada} for {HIV=hypothetical} PrEP.',
    '{Cirrhosis}, with {HCC=hypothetical} surveillance twice a year.',
    "{Barrett's} surveillance is up to date.",
    '{Glaucoma=uncertain} suspect.',
    'She is a {cystic fibrosis=uncertain} carrier.',
    '{Hepatitis B} carrier.',
    'Code {sepsis=uncertain} was called.',
    '{COVID=hypothetical} isolation precautions.',
    'Attends a {breast cancer=uncertain} support group.',
    'Here for a {high blood pressure} check.',
    '{Warfarin=hypothetical} alternatives were reviewed.',
    '{Hepatitis B=hypothetical}: immune',
    '{HIV=uncertain}: not tested',
  ],
  'teaching and general statements': [
    'Black stools can signal a {bleed=hypothetical}.',
    'Common side effects are {diarrhea=hypothetical} and {rash=hypothetical}.',
    'Known complications: {retinopathy}, {nephropathy}.',
    'She knows to report any {jaundice=hypothetical}.',
    'Calls to report {fever}.',
    'Seek emergency care for {chest pain=hypothetical} or {syncope=hypothetical}.',
    'Monitor closely for {bleeding=hypothetical}.',
    'Some people get a {rash=hypothetical} with it.',
    'Not safe in {pregnancy=hypothetical}.',
    'Metformin is contraindicated in view of {CKD}.',
    'Exclusion criteria include {HIV=hypothetical} and {hepatitis B=hypothetical}.',
    'Signs of a {stroke=hypothetical} include {facial droop=hypothetical}.',
    'Impending {fracture=hypothetical}, {metastatic breast cancer}.',
    'The isolate is resistant to {ciprofloxacin=hypothetical}.',
    'Depression resistant to {sertraline}.',
  ],
  'options and what did not happen': [
    'We went over {docetaxel=hypothetical} and {cabazitaxel=hypothetical}.',
    'We went over her {Eliquis}.',
    'He may ultimately require {dialysis=hypothetical}.',
    'An {ICD=hypothetical} would be reasonable.',
    'Pre-op visit for {hip replacement=hypothetical}.',
    'Consent obtained for {colonoscopy}, which found a polyp.',
    '{Surgery=hypothetical} was called off.',
    '{Dialysis=negated}: not yet',
  ],
  'a diagnosis in doubt, or not hers': [
    'Appearance favors {lymphoma=uncertain}.',
    'Treating empirically for {meningitis=uncertain}.',
    'Diagnosis revised from {bipolar disorder=uncertain} to {schizophrenia}.',
    'Donor was {CMV=otherPerson} positive.',
    'Wife has noticed {apnea}.',
    '{Penicillin=allergy} gives her hives.',
  ],
  'more ways to end a drug': [
    'Now two years off {tamoxifen=stopped}.',
    'He is better off on {warfarin}.',
    'Three weeks on, one week off {palbociclib}.',
    'Last {infliximab=stopped} infusion 14 months ago.',
    'Last year {metformin} was added.',
    'Progressed on {osimertinib=stopped}, now on {carboplatin}.',
    '{Prednisone=stopped} tapered to zero.',
    '{Alendronate=stopped} drug holiday since 2022.',
    'You exchanged {ramipril=stopped} for {candesartan}.',
  ],
};

describe('a negative pregnancy test', () => {
  const deniesPregnancy = (text) =>
    analyseNote(splitNote(text).sentences, terminology)[0].mentions.some(
      ({ concept, assertion }) => concept === 'pregnancy' && assertion.negated,
    );

  it.each(['Negative urine pregnancy test.', 'Pregnancy test: negative', 'Beta-hCG was neg.'])(
    'denies pregnancy: %s',
    (text) => expect(deniesPregnancy(text)).toBe(true),
  );

  it.each(['Needs a negative pregnancy test.', 'If hCG negative, start methotrexate.'])(
    'does not while it is awaited: %s',
    (text) => expect(deniesPregnancy(text)).toBe(false),
  );
});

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
    'To take home',
    'Regular tablets',
    'Medicines, checked against the packets',
    'Everything she takes',
    'Repeats (all he has)',
    'Currently taking only',
    'Doing well. All current meds',
  ])('opens under "%s:"', (label) => {
    for (const gap of [' ', '\n'])
      expect(splitNote(`${label}:${gap}amlodipine 5 mg`).sentences.at(-1).sectionKind).toBe('medications');
  });

  it.each([
    ['Current: ramipril 2.5 mg, aspirin, omeprazole.', 'medications'],
    ['Current: smoker, retired, lives alone.', 'other'],
    ['Not taking: ramipril 5 mg', 'other'],
  ])('in "%s" is %s', (note, sectionKind) => {
    expect(splitNote(note).sentences).toMatchObject([{ sectionKind }]);
  });

  it('is not opened by a remark on medications', () => {
    expect(splitNote('Meds reviewed with patient, no changes').sentences).toMatchObject([
      { sectionKind: 'other' },
    ]);
  });
});

it.each([
  'Potassium normalised off {spironolactone=stopped}.',
  'Seizure-free off {levetiracetam=stopped}.',
  'Improved off-label with {rituximab}.',
])('a state off a drug: %s', check);
