import { describe, expect, it } from 'vitest';
import rules from '../../../resources/rules/assertion-corrections.json' with { type: 'json' };
import { correctAssertions } from '../../../src/core/assertion/corrections.ts';
import { patternOf } from '../../../src/core/assertion/patterns.ts';
import { readAssertions } from '../../../src/core/assertion/read-assertions.ts';
import { check, terminology } from './check-note.ts';

const KINDS = {
  'one result for several tests': [
    '{Syphilis=negated} and {HIV=negated} serology was negative.',
    'Has {gout} and {HIV=negated} testing was negative.',
  ],
  'an end with words after it': [
    '{Ticagrelor=stopped} was discontinued indefinitely.',
    '{Digoxin=stopped} was stopped March 2021.',
    'He has not gone back on {lithium=stopped}.',
    'We replaced it with {losartan}.',
  ],
  'a wish or an opinion': [
    'I feel she needs {methotrexate=hypothetical}.',
    'I feel she needs more {methotrexate}.',
    'He ought to be on {warfarin=hypothetical}.',
    '{Rituximab=hypothetical} has no place here.',
    'Discussed {dialysis=negated}, which he has never had.',
  ],
  'a reference column': [
    '{HBsAg}   Reactive   Nonreactive',
    '{SARS-CoV-2}   DETECTED   Not Detected',
    '{Syphilis=uncertain} screen   Pending   Negative',
    '{HBsAg=negated}   Negative   Negative',
  ],
  'a denial and the list after it': [
    'No response to {infliximab}, {adalimumab} or {vedolizumab}.',
    'No {bleeding=negated} on {aspirin}, {clopidogrel} or {warfarin}.',
    'No experience with {adalimumab=negated}, {infliximab=negated} or {vedolizumab=negated}.',
    'No mutations were detected in {EGFR=negated}, {ALK=negated} or {KRAS=negated}.',
    'Potassium not rechecked since {spironolactone} was added.',
  ],
  'a denial or an end that is not one': [
    '{Lymphoma=uncertain} needs to be ruled out.',
    '{Sepsis=uncertain} is being ruled out.',
    'She is not {seizure=uncertain} free.',
    '{HIV=uncertain} (undetectable).',
    'Takes nothing for {gout}.',
    'He asked about stopping {aspirin=uncertain}.',
  ],
  'a mention that affirms nothing': [
    'The registrar queried {sarcoidosis=uncertain}.',
    'Correlate clinically for {cholecystitis=uncertain}.',
    'He is not known to have {diabetes=negated}.',
    '{Seizures=uncertain} have not been a problem.',
    'On the {kidney transplant=uncertain} waiting list.',
    '{Renal transplant}, listed for a hernia repair.',
  ],
  'a relative in a clause of their own': [
    'Came alone, as her husband is recovering from a {stroke=otherPerson}.',
    'Tired since his wife began treatment for {lymphoma=otherPerson}.',
    'Came in as her daughter noticed {jaundice}.',
    'She and her partner report no {seizures=negated}.',
  ],
  'a denial of something else': [
    'No {asthma=uncertain} symptoms.',
    'No new {brain metastases=uncertain}.',
    'No {pacemaker} malfunction.',
    'No contraindication to {anticoagulation=hypothetical}.',
    'He does not like the {metformin=uncertain}.',
    'Never had her {hernia} repaired.',
    'Neither {metformin} nor {glipizide} has controlled her sugars.',
    'Declines {cancer=hypothetical} screening.',
    'No documentation of {hepatitis B=uncertain} status.',
    '{HIV=uncertain} undetectable on {Biktarvy}.',
    'No evidence of {breast cancer=historical} recurrence.',
    'No {stroke=uncertain,historical} recurrence.',
    'Not surprisingly, the biopsy confirmed {lymphoma}.',
  ],
  'a denial that runs on into a list': [
    'MRI w/o contrast demonstrating {glioblastoma}.',
    'Never smoker, {lung adenocarcinoma}.',
    '{Hypertension}, no {diabetes=negated}, {COPD=uncertain}.',
    'No acute distress, {jaundice=uncertain}.',
    'No {fever=negated}, {cough} persists.',
  ],
  'an instruction, a condition or a missed dose': [
    'Do not become {pregnant=hypothetical} on this drug.',
    'Make sure she is not {pregnant=hypothetical}.',
    'Did not take {metoprolol=uncertain} this morning.',
    'Does not always take her {insulin=uncertain}.',
  ],
  'a true denial': [
    'He has {hypertension}, no {diabetes=negated}, {stroke=negated}, or {MI=negated}.',
    'No {diabetes=negated}, {CKD=negated}, {stroke=negated}.',
    'Without complications, {fever=negated}, or {bleeding=negated}.',
    '{HIV=negated} screen negative.',
    '{Hepatitis C=negated} RNA undetectable.',
    'CT does not disclose {metastases=negated}.',
    'Do not see any {pneumonia=negated}.',
    'She has not to her knowledge had {hepatitis=negated}.',
    'Neither {warfarin=negated} nor {aspirin=negated} is being taken.',
  ],
  'what has not ended': [
    '{Metoprolol} 25 mg bid, hold for SBP < 100.',
    'Hold {apixaban} 2 days before surgery.',
    'Discontinue {Plavix} in 6 months.',
    'She has not been off {prednisone} since 2019.',
    'No longer controlled on {metformin} alone.',
    'Stopped {Humira} in March but went back on it in June.',
    '{Cellulitis} has nearly resolved.',
    'After stopping {methotrexate=stopped} her {psoriasis} flared.',
    'On {acyclovir} prophylaxis.',
  ],
  'what is still to come, or only asked': [
    'Resume {warfarin} the day after the {biopsy=hypothetical}.',
    'He will need {warfarin=hypothetical} for life after his {valve replacement}.',
    'She will stay on {aspirin} after the {colonoscopy}.',
    'Duplex for {DVT=uncertain} showed no clot.',
    'CT positive for {pulmonary embolism}, no strain.',
    'He heard an advert for {Ozempic=hypothetical} and asks if he should be taking it.',
    'We discussed {nausea=hypothetical}, {rash=hypothetical} and other side effects.',
    'Outside the window for {thrombolysis=hypothetical}.',
    'DDx {pericarditis=uncertain}, {GERD=uncertain}.',
  ],
  'a test with its result': [
    '{Hepatitis C antibody=negated} | Non-reactive',
    '{HBsAg} | Positive | Negative',
    '{HIV=uncertain} RNA | Not detected',
    '{Hep B core Ab=negated}, total Nonreactive',
    'The patch did not capture {atrial fibrillation=negated}.',
  ],
  'no new cancer': [
    'No new {cancer=negated} or {cancer treatment=negated} since 2015.',
    'No new {cancer=uncertain} since the spring.',
  ],
  "someone else's": [
    "Sleeping badly since her father's {stroke=otherPerson}.",
    "Came at his wife's urging for {chest pain}.",
    'His aunt was told she has {lupus=otherPerson}.',
    'Her sister should have a {mammogram=otherPerson}.',
  ],
  'a span of years': [
    '{Exemestane=historical} 2024-2029.',
    'On {exemestane} 2024-2029.',
    'Received {exemestane=stopped} (2014-2019).',
  ],
  'what has ended': [
    'Stop these for now: {ramipril=stopped}, {metformin=stopped}.',
    '{Sulfasalazine=stopped} no use after a year - stop.',
    'Hold {lisinopril=stopped} until creatinine recovers.',
    'Stop {lisinopril=stopped} after 3 days of cough.',
    '{Abemaciclib=stopped}/{anastrozole=stopped}, 9/2022 to 6/2025.',
    '{Metformin} 2000 - 2050 mg.',
    '{Lymphoma=historical} treated with {rituximab=stopped}, off all treatment since 2018.',
  ],
};

describe.each(Object.entries(KINDS))('%s', (_, notes) => {
  it.each(notes)('%s', (note) => check(note));
});

function readBothWays(text) {
  const terms = terminology
    .match(text)
    .map((match) => ({ ...match, kind: terminology.concept(match.concept).kind }));
  const read = readAssertions(text, 'other', terms);
  return { byCues: terms.map(read), corrected: correctAssertions(text, terms, read) };
}

describe('a correction', () => {
  it.each(rules.map(({ example }) => example))('changes the reading of its example: %s', (example) => {
    const { byCues, corrected } = readBothWays(example);
    expect(corrected).not.toEqual(byCues);
  });

  it('quotes the words behind it, across a wrapped line', () => {
    expect(readBothWays('No asthma\nsymptoms.').corrected).toEqual([{ uncertain: 'symptoms' }]);
  });
});

describe('a shared pattern', () => {
  it('is spelled out after an optional group, and a lookbehind is left alone', () => {
    expect(patternOf('(?<=tamoxifen )(?:from )?<year>').exec('Tamoxifen from May 2012')[0]).toBe(
      'from May 2012',
    );
  });

  it('must exist', () => {
    expect(() => patternOf('<nothing>')).toThrow('No pattern is named nothing.');
  });
});
