import { expect, it } from 'vitest';
import rules from '../../../resources/rules/terminology.json' with { type: 'json' };
import { concepts, terminology } from './built-in.ts';

it.each([
  ['ER 95%, PR-, HER2 1+', ['estrogen receptor-positive', 'progesterone receptor-negative', 'her2-negative']],
  ['ER/PR positive', ['estrogen receptor-positive', 'progesterone receptor-positive']],
  ['HER2 IHC 2+, FISH amplified', ['her2-positive']],
  ['HER2 IHC 2+', []],
  ['hormone receptor-positive breast cancer', ['hormone receptor-positive', 'breast cancer']],
  ['troponin in ER negative', ['troponin']],
  ['EGFR or ALK genomic tumor aberrations', ['egfr mutation', 'alk rearrangement']],
  ['EGFR: exon 19 deletion', ['egfr mutation']],
  ['KRAS G12C mutation', ['kras g12c']],
  ['KRAS G12D', ['kras mutation']],
  ['strong inhibitors or inducers of CYP3A4', ['strong cyp3a4 inhibitor', 'strong cyp3a4 inducer']],
  ['strong inhibitor or strong inducer of CYP3A', ['strong cyp3a4 inhibitor', 'strong cyp3a4 inducer']],
  ['alcohol or other substance use disorder', ['alcohol use disorder', 'substance use disorder']],
  ['the isolate is methicillin-susceptible', []],
  ['She had a fit in 2019', ['seizure']],
  ['a fit man', []],
  ['Denies IV drugs', ['injection drug use']],
  ['switch IV drugs to tablets', []],
  ['MSI status: high', ['mismatch repair deficiency']],
  ['loss of MSH2 and MSH6, MLH1 retained', ['mismatch repair deficiency']],
  ['preserved staining for MLH1, MSH2, MSH6 and PMS2', ['microsatellite stable']],
  ['MMR proteins intact except PMS2', []],
  ['T-SPOT.TB came back positive', ['positive interferon-gamma release assay']],
  ['negative QFT', ['negative interferon-gamma release assay']],
  ['IGRA drawn', ['interferon-gamma release assay']],
  ['positive PPD or IGRA', ['positive tuberculosis test', 'positive interferon-gamma release assay']],
  ['PD-L1 TPS 70%', ['pd-l1-positive']],
  ['PD-L1 TPS <1%', ['pd-l1-negative']],
  ['PD-L1 TPS of 50% or more', []],
  ['Ph+ ALL', ['philadelphia chromosome-positive', 'acute lymphoblastic leukemia']],
  ['a TNF, IL-17 or IL-23 inhibitor', ['tnf inhibitor', 'il-17 inhibitor', 'il-23 inhibitor']],
  ['numbness and tingling in both feet', ['foot numbness', 'foot paresthesia']],
  ['tingling of the fingers or toes', ['hand paresthesia', 'foot paresthesia']],
  ['her hands go numb', ['hand numbness']],
  ['given lytics', ['thrombolytic']],
  ['Division of Stroke Medicine', []],
  ['Station Road Surgery', []],
  ['low potassium foods', []],
  ['SWI shows old blood products', []],
])('reads %j', (text, expected) => expect(concepts(text)).toEqual(expected));

it.each([
  ['Spravato', 'ketamine'],
  ['TAVR', 'prosthetic heart valve'],
  ['Taltz', 'interleukin inhibitor'],
  ['anti-TNF', 'biologic'],
  ['interleukin inhibitor', 'biologic'],
  ['NRAS Q61R', 'ras mutation'],
  ['TNBC', 'her2-negative'],
  ['BRCA2 carrier', 'brca mutation'],
  ['AC x4 cycles', 'anthracycline'],
  ['brain mets', 'brain lesion'],
  ['CRT-D', 'implantable cardioverter-defibrillator'],
  ['steroid burst', 'systemic corticosteroid'],
])('knows that %j entails %s', (text, ancestor) => {
  expect([...terminology.ancestors(concepts(text)[0])]).toContain(ancestor);
});

it('has a concept for every pattern and marker', () => {
  const ids = rules.markers.flatMap(({ positive, negative, altered, blocked }) =>
    [positive, negative, altered, blocked].filter(Boolean),
  );
  expect([...ids, ...Object.keys(rules.patterns)].filter((id) => !terminology.concept(id))).toEqual([]);
});
