import { describe, expect, it } from 'vitest';
import { relativeOf, relativesIn } from '../../../src/core/assertion/relatives.ts';
import { check } from './check-note.ts';

describe('relativesIn', () => {
  it.each([
    ['Mum had gout', 'Mum', 'mother', 1],
    ['in a first-degree relative', 'first-degree relative', 'first-degree relative', 1],
    ['maternal grandfather', 'grandfather', 'grandfather', 2],
    ["her mother's sister", "mother's sister", 'aunt', 2],
    ['a half-brother', 'half-brother', 'half-sibling', 2],
    ['two cousins', 'cousins', 'cousin', 3],
    ['his father-in-law', 'father-in-law', 'relative by marriage or adoption', null],
    ["her son's wife", "son's wife", 'relative by marriage or adoption', null],
    ["his wife's aunt", "wife's aunt", 'relative by marriage or adoption', null],
    ["her son's daughter", "son's daughter", 'relative', 2],
    ['an aunt by marriage', 'aunt', 'relative by marriage or adoption', null],
    ['here with wife', 'wife', 'spouse', null],
  ])('%s', (text, words, relation, degree) => {
    const start = text.indexOf(words);
    expect(relativesIn(text)).toEqual([{ span: { start, end: start + words.length }, relation, degree }]);
  });

  it('finds nobody in words that only look like relatives', () => {
    expect(relativesIn('Child-Pugh A, relative risk, twin pregnancy')).toEqual([]);
  });
});

describe('relativeOf', () => {
  it.each([
    ['FH: sister asthma; uncle d. lung ca', 'asthma', 'sister'],
    ['FH: sister asthma; uncle d. lung ca', 'lung ca', 'uncle'],
    ['Aunt with lupus, father with gout and psoriasis', 'psoriasis', 'father'],
    ['Aunt with lupus, father with gout and psoriasis', 'lupus', 'aunt'],
    ['Stroke in her grandmother and melanoma in her son', 'melanoma', 'son'],
    ['Stroke in her grandmother and melanoma in her son', 'Stroke', 'grandmother'],
    ['gout (father), lupus (aunt)', 'lupus', 'aunt'],
    ['gout (father), lupus (aunt)', 'gout', 'father'],
    ['A cousin and her mother have epilepsy', 'epilepsy', 'mother'],
    ['Mother MI at 50, brother colitis', 'MI', 'mother'],
    ["She says her mother (pt's late wife) had lupus", 'lupus', 'spouse'],
    ["Her father, the patient's husband, has gout", 'gout', 'spouse'],
    ["Her daughter's husband has gout", 'gout', 'relative by marriage or adoption'],
    ['Son says she has fallen', 'fallen', undefined],
  ])('%s: %s', (text, words, relation) => {
    const start = text.indexOf(words);
    expect(relativeOf(text, { start, end: start + words.length })?.relation).toBe(relation);
  });
});

it.each([
  'Her sister recovered, although she is on {apixaban=otherPerson}.',
  'His sister recovered, although he is on {apixaban}.',
  'Her sister visits her, although she is on {apixaban}.',
  'Her sister recovered, although she herself is on {apixaban}.',
])('whom a pronoun means: %s', check);
