import { describe, expect, it } from 'vitest';
import { loadTerminology } from '../../../src/engine/terminology/load.ts';

const builtIn = loadTerminology('resources');
const idOf = (wording, terminology = builtIn) => terminology.match(wording)[0].concept;
const entails = (a, b, terminology = builtIn) =>
  terminology.ancestors(idOf(a, terminology)).has(idOf(b, terminology));

describe('is-a links', () => {
  it.each([
    ['Eliquis', 'anticoagulant'],
    ['Percocet', 'opioid'],
    ['Augmentin', 'amoxicillin'],
    ['NSTEMI', 'heart disease'],
    ['chondrosarcoma', 'cancer'],
    ['cancer', 'neoplasm'],
    ['Flovent', 'fluticasone'],
    ['thyroxine', 'thyroid hormone'],
    ['Microgynon', 'contraception'],
    ['enlarged spleen', 'organomegaly'],
    ['cocaine', 'rec. drugs'],
    ['polycystic kidneys', 'cystic renal disease'],
    ['mech AVR', 'prosthetic valve'],
    ['SOBAR', 'dyspnea'],
    ['recurrent thrombophlebitis', 'thrombophlebitis'],
  ])('%s entails %s, and not the reverse', (narrow, broad) => {
    expect(entails(narrow, broad)).toBe(true);
    expect(entails(broad, narrow)).toBe(false);
  });

  it.each([
    ['apixaban', 'warfarin'],
    ['type 1 diabetes', 'type 2 diabetes'],
    ['diabetes', 'gastrointestinal disease'],
    ['lipoma', 'cancer'],
    ['manic', 'bipolar disorder'],
    ['cystitis', 'bladder infection'],
    ['breast tumor', 'cancer'],
    ['pulmonary hypertension', 'hypertension'],
  ])('%s does not entail %s', (a, b) => {
    expect(entails(a, b)).toBe(false);
  });

  it('explains a link by its shortest chain', () => {
    expect(builtIn.path('atorvastatin', 'lipid-lowering drug')).toEqual([
      'atorvastatin',
      'statin',
      'lipid-lowering drug',
    ]);
    expect(builtIn.path('statin', 'atorvastatin')).toBeUndefined();
  });

  it('has no root above everything, and no cancer among the synonyms of a neoplasm', () => {
    for (const root of ['disease', 'human disease', 'phenotypic abnormality'])
      expect(builtIn.concept(root)).toBeUndefined();
    expect(builtIn.synonyms('neoplasm')[0]).toBe('neoplasm');
    expect(builtIn.synonyms('neoplasm').join()).not.toMatch(/cancer/i);
  });
});

describe('additions', () => {
  it('merges a synonym into a known concept, in that terminology only', () => {
    const extended = loadTerminology('resources', [{ name: 'Eliquis', synonyms: ['the pink oval'] }]);
    expect(idOf('takes the pink oval', extended)).toBe('apixaban');
    expect(extended.synonyms('apixaban')).toContain('the pink oval');
    expect(builtIn.match('takes the pink oval')).toEqual([]);
  });

  it('lets a physician settle an abbreviation', () => {
    const extended = loadTerminology('resources', [{ name: 'pleural effusion', synonyms: ['PE'] }]);
    expect(idOf('Small PE.', extended)).toBe('pleural effusion');
  });

  it('keeps the links of a pack concept that gains a synonym', () => {
    const extended = loadTerminology('resources', [{ name: 'chondrosarcoma', synonyms: ['chondrosarc'] }]);
    expect(extended.ancestors(idOf('chondrosarc', extended))).toEqual(builtIn.ancestors('chondrosarcoma'));
  });

  it('gives a new concept the kind of its parent', () => {
    const extended = loadTerminology('resources', [{ name: 'QX-204', parents: ['anticoagulants'] }]);
    expect(extended.concept(idOf('on QX204', extended))).toMatchObject({ kind: 'drug', usuallyNoted: true });
    expect(entails('QX-204', 'anticoagulant', extended)).toBe(true);
  });

  it('lets an ontology add classes, but not take wordings or relate what the lexicon keeps apart', () => {
    const extended = loadTerminology('resources', [
      {
        name: 'Asthma',
        synonyms: ['twitchy airways', 'emphysema'],
        parents: ['Ward nine condition', 'Cancer'],
        reference: true,
      },
      { name: 'Ward nine condition', parents: ['Audited condition'], reference: true },
      { name: 'Audited condition', parents: ['Ward nine condition'], reference: true },
    ]);
    expect(idOf('twitchy airways', extended)).toBe('asthma');
    expect(idOf('emphysema', extended)).toBe(idOf('emphysema'));
    expect(entails('asthma', 'audited condition', extended)).toBe(true);
    expect(entails('asthma', 'cancer', extended)).toBe(false);
  });

  it('has a version that follows the content', () => {
    const version = (synonym) =>
      loadTerminology('resources', [{ name: 'gout', synonyms: [synonym] }]).version;
    expect(version('hot toe')).toBe(version('hot toe'));
    expect(new Set([builtIn.version, version('hot toe'), version('sore toe')]).size).toBe(3);
  });
});

describe('search', () => {
  it.each([
    ['apix', 'apixaban'],
    ['Eliquis', 'apixaban'],
    ['atr fib', 'atrial fibrillation'],
    ['CKD', 'chronic kidney disease'],
    ['zollinger', 'zollinger-ellison syndrome'],
  ])('puts first for %j: %s', (query, id) => {
    expect(builtIn.search(query, 5)[0].id).toBe(id);
  });

  it('keeps to the limit, and finds nothing for nothing', () => {
    expect(builtIn.search('cancer', 3)).toHaveLength(3);
    expect(builtIn.search('  ', 3)).toEqual([]);
  });
});
