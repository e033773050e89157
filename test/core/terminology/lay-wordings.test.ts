import { expect, it } from 'vitest';
import { names, terminology } from './built-in.ts';

it.each([
  ['syncope', 'She had a faint at church.', 'There is a faint murmur.'],
  ['syncope', 'No fits or faints.', 'Never dizzy or faint.'],
  ['syncope', 'Two faints last year.', 'Pulses are absent or faint.'],
  ['seizure', 'A tonic-clonic fit on the bus.', 'The mask is a good fit.'],
  ['febrile seizure', 'A fit with a fever as a toddler.', 'A seizure with a fever last night.'],
  ['kidney stone', 'Admitted with ureteric colic.', 'Admitted with biliary colic.'],
  ['metastatic cancer', 'Widespread secondaries.', 'Cough secondary to reflux.'],
  ['lung metastasis', 'New pulmonary secondaries.', 'Scarring of the lung secondary to sarcoid.'],
  ['liver metastasis', 'Three hepatic deposits.', 'Hepatic deposits of iron.'],
  ['bone metastasis', 'Bony secondaries.', 'Pain in the bone secondary to a fall.'],
  ['gilbert syndrome', "Jaundice from Gilbert's.", "Seen at Dr Gilbert's."],
  ['wilson disease', "PMH: Wilson's, asthma", "Wilson's letter is on file."],
  ['hodgkin lymphoma', "Had Hodgkin's in 1998.", "Had non-Hodgkin's in 1998."],
  ['paget disease of bone', "Paget's of the pelvis.", "Nipple biopsy shows Paget's."],
  ['dexamethasone', 'Dex 4 mg each morning.', 'Sedated on a dex drip.'],
  ['postmenopausal', 'postmenopausal osteoporosis', 'osteoporosis'],
  ['braf inhibitor', 'BRAF or MEK inhibitors', 'BRAF mutation, MEK inhibitor'],
  ['carotid revascularization', 'left carotid stent', 'coronary revascularization'],
  ['non-plaque psoriasis', 'guttate psoriasis', 'plaque psoriasis'],
  ['secondary diabetes', 'type 3c diabetes', 'type 2 diabetes'],
  ['decompensated cirrhosis', 'decompensated liver cirrhosis', 'liver cirrhosis'],
  ['fragility fracture', 'osteoporotic wedge fracture', 'wedge fracture'],
  ['cardiac arrest', 'VF arrest', 'arrest of labour'],
  ['hepatitis b surface antigen', 'chronic hepatitis B', 'hepatitis B, resolved'],
  ['hepatitis c antibody', 'hepatitis C', 'hepatitis A'],
])('%s is named by "%s", but not by "%s"', (concept, wording, other) => {
  expect([names(wording, concept), names(other, concept)]).toEqual([true, false]);
});

it('reads both of a class and its look-alike class', () => {
  const concepts = terminology.match('thiazide or thiazide-like diuretic').map(({ concept }) => concept);
  expect(concepts).toEqual(['thiazide diuretic', 'thiazide-like diuretic']);
});
