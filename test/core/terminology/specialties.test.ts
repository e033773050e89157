import { expect, it } from 'vitest';
import incompatible from '../../../resources/rules/incompatible.json' with { type: 'json' };
import { names, terminology } from './built-in.ts';

it.each([
  ['structural heart disease', 'severe aortic stenosis', 'atrial fibrillation'],
  ['cutaneous squamous cell carcinoma', 'SCC, skin of R volar wrist', 'SCC of the back of the tongue'],
  [
    'cutaneous squamous cell carcinoma',
    'Skin, left calf, punch: squamous cell carcinoma',
    'it came back SCC',
  ],
  ['skin cancer', 'scalp SCC', 'lung cancer, skin rash'],
  ['pancreatic adenocarcinoma', 'adenocarcinoma of the tail of the pancreas', 'carcinoma in the head'],
  ['small cell lung cancer', 'RUL small cell carcinoma', 'non-small cell carcinoma of the left lower lobe'],
  ['endometrioid ovarian cancer', 'endometrioid carcinoma of the left ovary', 'serous ovarian ca'],
  ['ulcerative colitis exacerbation', 'a flare of her ulcerative colitis', 'ulcerative colitis, quiet'],
  ['eczema exacerbation', 'atopic dermatitis flare', 'psoriasis flare'],
  ['gout flare', 'flare of gout', 'gout'],
  ['COPD exacerbation', 'COPD or asthma exacerbation', 'COPD, asthma exacerbation'],
  ['brain metastasis', 'metastasis in the left parietal lobe', 'pleural metastases'],
  ['gastrointestinal bleeding', 'bleeding from the duodenum', 'bleeding from the gums'],
  ['intracranial hemorrhage', 'brainstem bleed', 'scalp bleeding'],
  ['BTK inhibitor', "Bruton's tyrosine kinase (BTK) inhibitors", 'a kinase (BTK) assay'],
  ['COMT inhibitor', 'catechol-O-methyltransferase (COMT) inhibitors', 'selegiline'],
  ['thrombosis', 'pulmonary embolism', 'myocardial infarction'],
  ['arterial thromboembolic event', 'NSTEMI', 'DVT'],
  ['dopamine antagonist', 'Reglan', 'pimavanserin'],
  ['antibody-drug conjugate', 'ADC-naive', 'low ADC value on the prior MRI'],
  ['paracentesis', 'ascites, last tapped in May', 'finger taps are slow'],
  ['brain surgery', 'left pallidotomy', 'laminectomy'],
  ['high-grade AV block', 'complete heart block', 'Wenckebach'],
  ['infiltrative cardiomyopathy', 'cardiac amyloid', 'dilated cardiomyopathy'],
  ['ischemic stroke', 'left MCA territory infarct', 'subdural hematoma'],
  ['demyelinating disease', 'transverse myelitis', 'meningitis'],
  ['interstitial lung disease', 'checkpoint pneumonitis', 'asthma'],
  ['infection', 'lung abscess', 'cryptogenic organizing pneumonia'],
  ['severe cutaneous adverse reaction', 'Stevens-Johnson syndrome', 'hives'],
  ['hypoglycemia unawareness', 'impaired awareness of hypoglycaemia', 'hypoglycemia'],
  ['pituitary disorder', 'prolactinoma', 'goiter'],
  ['Clostridium difficile infection', 'C. Diff in March', 'C. diff PCR sent'],
  ['hepatobiliary disease', 'gallstones', 'pancreatitis'],
  ['glomerular disease', 'FSGS', 'kidney stones'],
  ['invasive fungal infection', 'candidemia', 'oral thrush'],
  ['helminth infection', 'strongyloidiasis', 'malaria'],
  ['anti-Ro antibody', 'SSA positive', 'SSA negative for dysplasia'],
  ['mitochondrial antibodies', 'AMA positive', 'Left AMA, troponin negative'],
  ['antinuclear antibody', 'anti-gp210', 'AMA-M2'],
  ["Sjögren's disease", 'pSS', 'PSS score 14'],
  ['systemic autoimmune disease', 'mixed connective tissue disease', 'Marfan syndrome'],
  ['dry eye', 'ocular dryness', 'oral dryness'],
  ['soft tissue sarcoma', 'metastatic LMS', 'high-grade LMS stenosis'],
  ['acute pancreatitis', 'two attacks of pancreatitis', 'alcoholic pancreatitis'],
  ['plasma cell dyscrasia', 'MGUS', 'CLL'],
  ['B-cell malignancy', 'CLL', 'breast cancer'],
  ['anemia', 'aplastic anemia', 'primary myelofibrosis'],
  ['allogeneic transplant', 'allo-HSCT', 'ASCT'],
  ['JAK inhibitor', 'JAK-naive', 'JAK2 V617F'],
  ['biliary tract cancer', 'gallbladder cancer', 'hepatocellular carcinoma'],
  ['endocrine therapy', 'adjuvant hormone therapy', 'hormone therapy for hot flashes'],
  ['non-squamous NSCLC', 'NSCLC (adenocarcinoma)', 'squamous NSCLC'],
  ['invasive breast cancer', 'invasive lobular carcinoma', 'DCIS'],
  ['neoplasm', 'carcinoid', 'epidural abscess'],
  ['immunodeficiency', 'IgA deficiency', 'aHUS'],
  ['alcohol dependence', 'alcohol or drug dependence', 'alcohol use'],
  ['GLP-1 receptor agonist', 'on a GLP-1', 'GLP-1 secretion'],
  ['neuromodulation', 'rTMS', 'CBT'],
  ['hypertensive disorders of pregnancy', 'HELLP', 'gestational diabetes'],
  ['uterine surgery', 'myomectomy', 'appendectomy'],
  ['topoisomerase I inhibitor', 'Trodelvy', 'Kadcyla'],
  ['HER2-directed antibody-drug conjugate', 'T-DM1', 'Herceptin'],
  ['multikinase inhibitor', 'Stivarga', 'osimertinib'],
  ['covalent BTK inhibitor', 'Calquence', 'pirtobrutinib'],
  ['second-generation H1 antihistamine', 'Allegra', 'hydroxyzine'],
  ['septal reduction therapy', 's/p myectomy', 'septoplasty'],
  ['lower limb amputation', 'left foot TMA', 'TMA with schistocytes'],
  ['retinal disease', 'wet AMD', 'cataract'],
  ['multidrug-resistant organism', 'ESBL in the urine', 'MSSA'],
  ['CNS involvement', 'brain mets', 'bone mets'],
  ['psychiatric disorder', 'no past psychiatric history', 'Psychiatric history: see the last letter'],
  ['immunosuppressant', 'remains on immunosuppression', 'HIV with immunosuppression'],
  ['celiac disease', 'PMH: asthma, coeliac, gout', 'The celiac and SMA are patent'],
  ['hepatitis B core antibody', 'hep B core positive', 'hep B vaccine'],
  ['systemic antibiotics', 'ceftriaxone', 'mupirocin'],
])('%s covers "%s", but not "%s"', (umbrella, member, other) => {
  const [{ concept, start, end }] = terminology.match(umbrella);
  expect(end - start).toBe(umbrella.length);
  expect([names(member, concept), names(other, concept)]).toEqual([true, false]);
});

it('knows every concept that rules out another', () => {
  const { rivals, successions, needs } = incompatible;
  const ids = [...rivals.flat(), ...successions.flat(), ...Object.keys(needs)];
  expect(ids.filter((id) => !terminology.concept(id))).toEqual([]);
});

it.each([
  ['No thoracic metastasis.', ['thoracic metastasis']],
  ['brain, pleural or skin metastases', ['brain metastasis', 'metastasis in pleura', 'metastasis in skin']],
  ['No metastases in the chest or abdomen.', ['metastatic cancer', 'chest', 'abdomen']],
  ['No bleeding from the ear or nose.', ['bleeding in ear', 'epistaxis']],
  ['bone marrow or solid organ transplant', ['hematopoietic stem cell transplant', 'organ transplant']],
  ['fallopian tube or ovarian cancer', ['fallopian tube cancer', 'ovarian cancer']],
  ['AQP4-IgG, anti-dsDNA', ['aquaporin-4 antibody', 'anti-dsdna antibody']],
  ['No acute exacerbation of IPF.', ['idiopathic pulmonary fibrosis exacerbation']],
  ['Negative TB interferon-gamma release assay', ['negative interferon-gamma release assay']],
  ['T-SPOT   Positive   Negative', ['positive interferon-gamma release assay']],
])('"%s" names no wider concept', (text, concepts) => {
  expect(terminology.match(text).map(({ concept }) => concept)).toEqual(concepts);
});
