import { describe, expect, it } from 'vitest';
import { concepts, names, terminology } from './built-in.ts';

describe('drug classes named by their target', () => {
  it.each([
    ['IL-5', 'Nucala'],
    ['IL-5R', 'benralizumab'],
    ['IL-4Rα', 'Dupixent'],
    ['IgE', 'omalizumab'],
    ['TSLP', 'tezepelumab'],
    ['IL-23', 'guselkumab'],
    ['IL-12/23', 'Stelara'],
    ['IL-17', 'ixekizumab'],
    ['IL-6', 'sarilumab'],
    ['TNF', 'adalimumab'],
    ['CD20', 'ocrelizumab'],
    ['CD38', 'daratumumab'],
    ['BCMA', 'teclistamab'],
    ['VEGF', 'bevacizumab'],
    ['PD-1', 'nivolumab'],
    ['CGRP', 'erenumab'],
    ['PCSK9', 'Repatha'],
  ])('every wording of %s covers %s', (target, drug) => {
    for (const form of ['anti-# antibody', '# inhibitor', '# monoclonal antibody', '#-directed therapy']) {
      const wording = form.replace('#', target);
      expect(terminology.match(wording)).toMatchObject([{ start: 0, end: wording.length }]);
      expect(names(drug, concepts(wording)[0])).toBe(true);
    }
  });

  it.each([
    ['PCSK9', 'inclisiran'],
    ['CGRP', 'atogepant'],
    ['EGFR', 'osimertinib'],
    ['BCMA', 'Carvykti'],
  ])('an inhibitor of %s, %s, is no antibody', (target, drug) => {
    expect(names(drug, concepts(`${target} inhibitor`)[0])).toBe(true);
    expect(names(drug, concepts(`anti-${target} antibody`)[0])).toBe(false);
  });
});

it.each([
  ['Right thalamic ICH two years ago', 'hemorrhagic stroke'],
  ['He survived a brain bleed', 'hemorrhagic stroke'],
  ['Watchman in place', 'left atrial appendage closure'],
  ['AtriClip at the time of bypass', 'left atrial appendage closure'],
  ['Mounjaro', 'dual gip/glp-1 receptor agonist'],
  ['four doses of 177Lu-PSMA-617', 'radiopharmaceutical'],
  ['He wears 2 L of oxygen', 'home oxygen'],
  ['now needs O2', 'oxygen therapy'],
  ['pregnant or nursing', 'breastfeeding'],
  ['is nursing a 3-month-old', 'breastfeeding'],
  ['TAVI', 'bioprosthetic heart valve'],
  ['kidneys enlarged by polycystic disease', 'polycystic kidney disease'],
  ['oesophageal cancer', 'esophageal cancer'],
  ['HCV, untreated', 'hepatitis c'],
  ['melanoma metastatic to lung, liver and bone', 'bone metastasis'],
  ['SCC excised from the left temple', 'non-melanoma skin cancer'],
  ['stent to the proximal RCA', 'percutaneous coronary intervention'],
  ['atrial fibrillation or flutter', 'atrial flutter'],
  ['LHRH agonists or antagonists', 'gnrh antagonist'],
])('%j names %s', (text, concept) => expect(names(text, concept)).toBe(true));

it.each([
  ['ICH after a fall from a ladder', 'stroke'],
  ['traumatic intracerebral hemorrhage', 'stroke'],
  ['a retired night watchman', 'left atrial appendage closure'],
  ['stable on O2 sat monitoring', 'oxygen therapy'],
  ['She is pregnant and nursing staff were told', 'breastfeeding'],
  ['still nursing a sore knee', 'breastfeeding'],
  ['bipolar cautery', 'bipolar disorder'],
  ['colon cancer to the liver', 'liver cancer'],
  ['liver disease or cancer', 'liver cancer'],
  ['SCC of the back of the tongue', 'skin cancer'],
  ['the course of her disease', 'metabolic disorder'],
  ['cherry angiomas', 'anticoagulant'],
  ['a dose of 200 mCi', 'cognitive impairment'],
  ['CAP 290 dB/m', 'pneumonia'],
  ['sensory aura', 'seizure'],
  ['weekly methotrexate', 'chemotherapy'],
  ['Efudex', 'chemotherapy'],
  ['ketoconazole shampoo', 'cyp3a4 inhibitor'],
  ['hairy cell leukemia', 'acute leukemia'],
  ['liposarcoma', 'connective tissue disease'],
  ['proctitis', 'inflammatory bowel disease'],
  ['pulmonary bullae', 'chronic obstructive pulmonary disease'],
  ['allergic contact dermatitis', 'atopic dermatitis'],
  ['vestibular schwannoma', 'glioma'],
])('%j does not name %s', (text, concept) => {
  expect(terminology.concept(concept)).toBeDefined();
  expect(names(text, concept)).toBe(false);
});

it('reads a denied ICH as the wider of its two senses', () => {
  expect(concepts('No ICH.')).toEqual(['intracranial hemorrhage']);
});

it.each([
  ['prednisolone 5 mg', 'oral corticosteroid', true],
  ['IM prednisolone', 'oral corticosteroid', false],
  ['IV prednisolone', 'prednisolone', true],
  ['prednisolone enema', 'oral corticosteroid', false],
  ['prednisolone injection into the knee', 'systemic corticosteroid', false],
  ['cortisone shot in the R knee', 'intra-articular corticosteroid injection', true],
  ['steroid injection into the knee bursa', 'corticosteroid injection', true],
  ['MPO-positive vasculitis', 'mpo antibody', true],
  ['MPO-positive blasts', 'mpo antibody', false],
  ['shocked by an AED', 'anticonvulsant', false],
])('%j names %s: %s', (text, wanted, expected) => {
  expect(names(text, wanted)).toBe(expected);
});
