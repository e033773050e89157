import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { concepts, terminology } from './built-in.ts';

const quoted = (text) => terminology.match(text).map(({ start, end }) => text.slice(start, end));

describe('wordings', () => {
  it.each(
    [
      ['Heart attacks in 2019 and 2022', 'myocardial infarction'],
      ['HAEMOPTYSIS', 'hemoptysis'],
      ['ankle oedema', 'ankle edema'],
      ['Crohn’s disease', 'crohn disease'],
      ['on an anti-coagulant', 'anticoagulant'],
      ['nonsmall cell lung cancer', 'non-small cell lung cancer'],
      ['Type II diabetes', 'type 2 diabetes mellitus'],
      ['diabetes mellitus, type 2', 'type 2 diabetes mellitus'],
      ['cancer of the left breast', 'breast cancer'],
      ['pain in her right knee', 'knee pain'],
      ['pancreatitis, chronic', 'chronic pancreatitis'],
      ['lung ca', 'lung cancer'],
      ['atrial\nfibrillation', 'atrial fibrillation'],
      ['recurrent UTIs', 'recurrent urinary tract infections'],
      ['Zollinger-Ellison syndrome', 'zollinger-ellison syndrome'],
    ].map(([text, name]) => [text, terminology.search(name, 1)[0].id]),
  )('reads %j as %s alone', (text, id) => {
    expect(concepts(text)).toEqual([id]);
  });

  it.each([
    ['Blood pressure was checked.', 'blood test'],
    ['Enrolled in a trial.', 'atrium'],
    ['Seen 48 hrs ago.', 'hepatorenal syndrome'],
    ['Wears hearing aids.', 'acquired immunodeficiency syndrome'],
    ['Seen by Dr. Parkinson.', 'parkinson disease'],
    ['NKDA', 'drug allergy'],
    ['Sensitive to light touch.', 'photophobia'],
    ['A hypo-echoic nodule.', 'hypoglycemia'],
    ['The hernia is incarcerated.', 'incarceration'],
    ['A long-winded account.', 'dyspnea'],
    ['Follows an anti-inflammatory diet.', 'nonsteroidal anti-inflammatory drug'],
    ['Thyroxine level 8.', 'levothyroxine'],
    ['Needs anti-nausea advice.', 'nausea'],
    ['Clear chest, pain controlled.', 'chest pain'],
    ['A benign tumor was removed.', 'cancer'],
  ])('does not read %j as %s', (text, id) => {
    expect(concepts(text)).not.toContain(id);
  });

  it.each([
    ['acute or chronic pancreatitis', ['acute pancreatitis', 'chronic pancreatitis']],
    ['hepatitis B or C', ['hepatitis b', 'hepatitis c']],
    ['breast, ovarian or lung cancer', ['breast cancer', 'ovarian cancer', 'lung cancer']],
    ['Denies nausea and vomiting.', ['nausea', 'vomiting']],
    ['type 1 or type 2 diabetes', ['type 1 diabetes mellitus', 'type 2 diabetes mellitus']],
    ['Type I or II diabetes', ['type 1 diabetes mellitus', 'type 2 diabetes mellitus']],
    ['CKD stage 4 or 5', ['chronic kidney disease stage 4', 'chronic kidney disease stage 5']],
    ['Denies N/V/D.', ['nausea', 'vomiting', 'diarrhea']],
  ])('finds each member of %j', (text, ids) => {
    expect(concepts(text)).toEqual(ids);
  });

  it('counts offsets in UTF-16 units', () => {
    expect(quoted('🙂🙂 has gout and takes allopurinol')).toEqual(['gout', 'allopurinol']);
  });

  it('gives matches in order, inside the text and never overlapping', () => {
    const piece = fc.constantFrom(
      ...'acute|or|chronic|pancreatitis|N/V|hepatitis|B|,|-|of the|breast|ca|LLE|pain|type|II|DM|(|🙂'.split(
        '|',
      ),
    );
    fc.assert(
      fc.property(fc.array(fc.oneof(piece, piece, fc.string())), (pieces) => {
        const text = pieces.join(' ');
        let reached = 0;
        for (const { start, end, concept } of terminology.match(text)) {
          expect(reached <= start && start < end && end <= text.length).toBe(true);
          expect(terminology.concept(concept)).toBeDefined();
          reached = end;
        }
      }),
      { seed: 1 },
    );
  });
});

describe('abbreviations', () => {
  it.each([
    ['ALL in second remission.', 'acute lymphoblastic leukemia', true],
    ['RELAPSED ALL, FOR SALVAGE.', 'acute lymphoblastic leukemia', true],
    ['History of ALL.', 'acute lymphoblastic leukemia', true],
    ['She finished all chemotherapy.', 'acute lymphoblastic leukemia', false],
    ['ALL RISKS OF CHEMOTHERAPY WERE EXPLAINED.', 'acute lymphoblastic leukemia', false],
    ['Bring ALL bottles.', 'acute lymphoblastic leukemia', false],
    ['HISTORY OF CAD AND GOUT.', 'coronary artery disease', true],
    ['Severe AS on echo.', 'aortic stenosis', true],
    ['PAIN DESCRIBED AS SEVERE.', 'aortic stenosis', false],
    ['Relapsing MS on ocrelizumab.', 'relapsing multiple sclerosis', true],
    ['Rheumatic MS with a diastolic murmur.', 'mitral stenosis', true],
    ['Ms Okoro came alone.', 'multiple sclerosis', false],
    ['Erosive RA.', 'rheumatoid arthritis', true],
    ['97% on RA', 'rheumatoid arthritis', false],
    ['ASA 81 mg daily', 'aspirin', true],
    ['ASA class III', 'aspirin', false],
    ['known copd', 'chronic obstructive pulmonary disease', true],
    ['walks 2 mi a day', 'myocardial infarction', false],
  ])('%j names %s: %s', (text, id, expected) => {
    expect(concepts(text).includes(id)).toBe(expected);
  });

  it('chooses a sense by the section', () => {
    expect(concepts('PE', 'assessment')).toEqual(['pulmonary embolism']);
    expect(concepts('PE', 'exam')).not.toContain('pulmonary embolism');
  });

  it('tells the kidney’s eGFR from the tumor’s EGFR', () => {
    expect(concepts('eGFR 48')).toHaveLength(1);
    expect(concepts('EGFR 48 mL/min')).toEqual(concepts('eGFR 48'));
    expect(concepts('EGFR exon 21 variant')).not.toContain(concepts('eGFR 48')[0]);
  });
});

describe('drugs', () => {
  it.each([
    ['Xarelto with supper', ['rivaroxaban']],
    ['atorva 40 mg', ['atorvastatin']],
    ['metforman', ['metformin']],
    ['lisinipril', ['lisinopril']],
    ['Sonata 5 mg at night', ['zaleplon']],
    ['plays a sonata', []],
    ['Atorva called.', []],
  ])('reads %j as %j', (text, ids) => {
    expect(concepts(text)).toEqual(ids);
  });

  it('makes an unlisted drug a member of the class that its name ends in', () => {
    expect(concepts('Started quorvagliflozin.')).toEqual(['quorvagliflozin']);
    expect(terminology.concept('quorvagliflozin').kind).toBe('drug');
    expect(terminology.ancestors('quorvagliflozin')).toContain('sglt2 inhibitor');
    expect(terminology.ancestors('empagliflozin')).not.toContain('quorvagliflozin');
  });

  it('tells a level from a dose', () => {
    const kind = (text) => terminology.concept(concepts(text)[0]).kind;
    expect(kind('Magnesium 1.4 mg/dL')).toBe('lab');
    expect(kind('Magnesium 400 mg daily')).toBe('drug');
  });
});
