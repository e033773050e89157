import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import rules from '../../../resources/rules/assertion-cues.json' with { type: 'json' };
import { expand } from '../../../src/core/assertion/phrases.ts';
import { readAssertions } from '../../../src/core/assertion/read-assertions.ts';
import { MODIFIERS } from '../../../src/core/assertion/types.ts';

const SPAN = /\{([^{}=]+)(?:=([^{}]+))?\}/g;

/** Checks each `{span=modifier,modifier}` of a sentence. A bare `{span}` must be affirmed. */
function check(marked, sectionKind) {
  const text = marked.replace(SPAN, '$1');
  const read = readAssertions(text, sectionKind);
  const found = marked.replace(SPAN, (_, words, __, index) => {
    const start = marked.slice(0, index).replace(SPAN, '$1').length;
    const assertion = read({ start, end: start + words.length });
    const modifiers = MODIFIERS.filter((modifier) => modifier in assertion).join();
    return modifiers ? `{${words}=${modifiers}}` : `{${words}}`;
  });
  expect(found).toBe(marked);
}

const KINDS = {
  'negation and its end': [
    'The swab was free of {MRSA=negated}/{VRE=negated}.',
    'RENAL COURSE: Without further {oliguria=negated} today.',
    'Denies {fever=negated}, chills, decreased appetite, blurred vision, severe headache, or {rash=negated}.',
    'Denies the following:\n- {cough=negated}\n- {wheeze=negated}',
    'No {rash=negated} but has {pruritus}.',
    'No {rash=negated}; {pruritus} at night.',
    'Denies {angina=negated} and reports {palpitations}.',
    'No {vomiting=negated} and her {diarrhea} is better.',
    'No {edema=negated}, mild {jaundice}.',
    'No {murmur=negated}, {pulse} 72.',
    'No {effusion=negated}, {pneumothorax=negated}, or {mass=negated} is seen.',
    "He doesn't {smoke=negated} or {drink=negated}, takes {aspirin}.",
    'She has never been diagnosed with {asthma=negated}.',
    'Never started on {insulin=negated}.',
    'He denies at this time any {dyspnea=negated}.',
    'Not on {warfarin=negated}.',
    'CT without contrast shows an {abscess}.',
    'Mild {anemia} (no {bleeding=negated}) and {gout}.',
    'Denies {pain=negated} with {walking}, {cramps=negated} or swelling.',
    'Denies change in {bowel habit}, {melena=negated} or weight loss.',
    'No findings to suggest {appendicitis=negated}.',
    '{Exam} negative for {clubbing=negated}.',
  ],
  'answers after the term': [
    '{Defibrillator=negated}: No\n{Oxygen}: Yes\n{Stoma=negated}:none\n{Breastfeeding=uncertain}: unknown',
    '{Perineural invasion=negated}: not identified',
    '{Smoker=negated}? No',
    '{Smoker}? Yes',
    '{Tobacco use=negated}: never {smoker=negated}',
    '{Asthma}: never {smoker=negated}',
    '{Smoker=negated} [ ] Yes [x] No',
    '[ ] {Gout=negated} [x] {Asthma}',
    '{Alcohol=negated} - nil',
    '{Lungs}: no {crackles=negated}',
    '{HCV Ab=negated} negative',
    '{HIV=negated}, {HCV=negated}, {ANA=negated} all neg',
    '{Pancreatitis=negated}, ever: No',
    '{Gout}, {HIV=negated} negative',
    '{HIV=negated}, {HBV=negated} and {HCV=negated} were negative.',
    'She has {dysuria} and the {dipstick=negated} was negative.',
    '(-) {fever=negated}, (+) {cough}',
    '{Troponin=negated} -ve',
    '{ER}+, {HER2=negated}-, grade 2',
    '{HER2=negated}-negative {breast cancer}',
    'Nil {haemoptysis=negated}.',
    'Negative {Murphy sign=negated}.',
    'Screening for {chlamydia=negated} was negative.',
    '{Sepsis=negated} was considered and ruled out.',
    '{Seizure=negated} free since May.',
  ],
  'words that take the negation themselves': [
    'He has not skipped any {levetiracetam} for his {epilepsy}.',
    'No {change=negated} in the {thyroid nodule}.',
    '{Headache} not relieved by {paracetamol}.',
    'No {side effects=negated} from {tamoxifen}.',
    '{Asthma} is not controlled on {budesonide}.',
    'Never treated for her {hepatitis}.',
    'No {bleeding=negated} on {rivaroxaban}.',
    'She has not quit {smoking}.',
    'The {cough} has not resolved.',
    'Do not stop {ticagrelor}.',
    'Not only {gout} but also {psoriasis}.',
    'Gram negative {bacteremia}.',
    'MRI with and without {gadolinium}.',
    '{No acute distress}, {non-tender}.',
    'Non-{tender=negated} {hernia}.',
  ],
  doubt: [
    'A small {infarct=uncertain} cannot be ruled out.',
    "Can't exclude {osteomyelitis=uncertain}.",
    '{Abscess=uncertain} is not excluded.',
    'Possible {pneumonia=uncertain}, known {COPD}.',
    '?{PE=uncertain}',
    '{Gout=uncertain} vs {cellulitis=uncertain}',
    '{Anemia}, likely due to {iron deficiency=uncertain}.',
    'Findings consistent with {cirrhosis}.',
    'No concern for {sepsis=negated}.',
    'Seen in May for {eczema}.',
  ],
  'what has not happened': [
    'Will order an {MRI=hypothetical} for her {sciatica}.',
    'If the {rash=hypothetical} continues, then {prednisone=hypothetical}.',
    'Consider {methotrexate=hypothetical}.',
    'Referred for {colonoscopy=hypothetical}.',
    'Referred for evaluation of {anemia}.',
    'I recommended {carboplatin=hypothetical}, {pemetrexed=hypothetical} and {bevacizumab=hypothetical}.',
    '{Ultrasound} to rule out {DVT=hypothetical}.',
    'Call for {fever=hypothetical}, {vomiting=hypothetical} or {confusion=hypothetical}.',
    'We discussed the risks of {stroke=hypothetical} and {death=hypothetical}.',
    'We discussed her {diabetes}.',
    '{Echo=hypothetical} ordered.',
    'Will continue {metformin} and increase {lisinopril}.',
    'Start {ramipril=hypothetical} 5 mg and {atorvastatin=hypothetical} 20 mg for {hypertension}.',
    'Started {ramipril} in June.',
    '{DVT=hypothetical} prophylaxis with {enoxaparin}.',
  ],
  'stopping and resuming': [
    'Stopped {edoxaban=stopped} for her {AF}.',
    '{Edoxaban=stopped} for {AF} was discontinued because of {bleeding}.',
    'Stop {aspirin=stopped} 81 mg and {clopidogrel=stopped} 75 mg, continue {atenolol}.',
    'Switched from {warfarin=stopped} to {dabigatran}.',
    'She tried {sertraline=stopped} but stopped it.',
    'Former {smoker=stopped} with {COPD}.',

    '{Tobacco=stopped}: quit in 2004.',
    'The {nausea=stopped} and {vomiting=stopped} have resolved.',
    'No longer on {oxygen=stopped}.',
    'No longer takes {lithium=stopped}.',
    '{Warfarin} was held and has been resumed.',
    'Hold {digoxin} if the pulse is slow.',
    'Consider stopping {omeprazole}.',
  ],
  allergy: [
    'Allergic to {codeine=allergy} and {latex=allergy}, takes {tramadol}.',
    '{Penicillin=allergy} allergy, on {doxycycline}.',
    'A {latex=allergy} allergy was recorded.',
    'Did not tolerate {simvastatin=allergy}.',
    'No allergy to {contrast=negated,allergy}.',
    'Allergic {rhinitis}.',
    'Takes {cetirizine} for allergies.',
    'Allergies: {sulfa=allergy}; tolerates {furosemide}',
  ],
  history: [
    'Here with {cholangitis} despite a history of {sphincterotomy=historical}.',
    'A three-day history of {fever}.',
    'S/p {CABG=historical} 2011, {AVR=historical} 2015, now with {dyspnea}.',
    'A 70-year-old {smoker}.',
    '{Chest pain} in the past 2 weeks.',
    'Had {malaria=historical} in the past.',
    'No recurrence of {melanoma=negated,historical}.',
  ],
  'other people': [
    'Uncle with {sarcoidosis=otherPerson}.',
    'Her father had an {MI=otherPerson} when he was 50, and she has {angina}.',
    '{Glaucoma=otherPerson} in her mother.',
    '{Asthma}; {bowel cancer=otherPerson} (brother).',
    'Mother reports he has {asthma}.',
    'Here with wife for {back pain}.',
    'Per daughter, more {confused} lately.',
    'Lives with her husband, who has {dementia=otherPerson}.',
    'A 40-year-old mother of two with {migraine}.',
    'Married, 2 sons, {smokes} daily.',
    'No family history of {diabetes=negated,otherPerson}.',
    'No personal or family history of {thrombosis=negated,historical}.',
    'FHx: {stroke=otherPerson}, {gout=otherPerson}',
    'Child-Pugh B {cirrhosis}.',
  ],
  criteria: [
    'No prior {chemotherapy=negated,historical} for {metastatic disease}',
    'Family history of {long QT syndrome=otherPerson}',
    'Must not have {active infection=negated} or {ascites=negated}',
    'Absence of {brain metastases=negated}',
    '{Insulin=negated}-naive adults with {diabetes}',
    'Naive to {biologics=negated}',
    '{Sudden death=otherPerson} in at least one first-degree relative',
    'Known or suspected {pregnancy}',
    'Patients should have {measurable disease}',
    'No more than two {lines of therapy}',
    'The patient does not have {heart failure=negated}.',
  ],
};

describe.each(Object.entries(KINDS))('%s', (_, sentences) => {
  it.each(sentences)('%s', (sentence) => check(sentence));
});

describe('sections', () => {
  it.each([
    ['family-history', '{Hypertension=otherPerson}, {stroke=otherPerson}.'],
    ['family-history', 'The patient reports {diabetes=otherPerson}.'],
    ['family-history', 'Sister had {lupus=otherPerson}; the patient has {Raynaud} herself.'],
    ['allergies', '{Amoxicillin=allergy} (rash)'],
    ['past-history', '{Asthma=historical}'],
    ['surgical-history', '{Appendectomy=historical}'],
    ['history', '{Asthma}'],
  ])('%s: %s', (kind, sentence) => check(sentence, kind));
});

describe('cues', () => {
  it('quotes the words of the sentence, or names the section', () => {
    expect(readAssertions('She DENIES cough')({ start: 11, end: 16 })).toEqual({ negated: 'DENIES' });
    expect(readAssertions('Stoma: No')({ start: 0, end: 5 })).toEqual({ negated: 'No' });
    expect(readAssertions('Start insulin')({ start: 6, end: 13 })).toEqual({ hypothetical: 'Start' });
    expect(readAssertions('Gout', 'family-history')({ start: 0, end: 4 })).toEqual({
      otherPerson: 'Family history',
    });
  });

  it('works for every forward denial, whatever stands in front of it', () => {
    const phrases = rules.cues
      .filter(
        ({ modifier, direction, scope }) =>
          modifier === 'negated' && direction === 'forward' && /denial|review/.test(scope),
      )
      .flatMap((rule) => rule.phrases.flatMap(expand));
    expect(phrases.length).toBeGreaterThan(30);
    for (const phrase of phrases)
      for (const lead of ['Screen', 'The second screen was', 'ID COURSE:'])
        check(`${lead} ${phrase} {MRSA=negated}/{VRE=negated}.`);
  });
});

describe('any input', () => {
  const pieces = [
    'no',
    'mother',
    'in',
    '(',
    ')',
    ',',
    ':',
    '?',
    'stopped',
    'and',
    'pain',
    '-',
    '\n',
    'negative',
    '😀',
  ];
  const sentences = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((words) => words.join(' ')),
  );

  it('never modifies a span by a cue that it holds', () => {
    fc.assert(
      fc.property(sentences, (text) => {
        expect(readAssertions(text)({ start: 0, end: text.length })).toEqual({});
      }),
      { seed: 7, numRuns: 1000 },
    );
  });

  it.each(['no ', 'stopped, ', '( mother ', 'a'])('reads a very long run of "%s"', (piece) => {
    expect(
      readAssertions(`${piece.repeat(3000)}; no fever`)({ start: piece.length * 3000 + 5, end: Infinity }),
    ).toHaveProperty('negated', 'no');
  });
});
