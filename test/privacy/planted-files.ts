import { gzipSync } from 'node:zlib';
import { isReserved } from '../../src/core/learning/set-aside.ts';
import { termsOf } from '../../src/core/learning/terms.ts';
import { foldText } from '../../src/core/text/words.ts';
import { ccda, docx, fhir, hl7, pdf, section, xlsx, zip } from '../engine/readers/samples.ts';
import { PLANTED } from './planted.ts';

const { patient, otherPatient, name, fileName, word, drug, question, criterion } = PLANTED;

export const HYPOTHESIS = `The patient takes an anticoagulant for ${question}`;

/** A sentence that learning sets aside as a check, or one that it learns from. */
const sentenceOn = (subject, setAside) =>
  Array.from({ length: 100 }, (_, at) => `${subject} ${'zu'.repeat(at + 2)}q.`).find((text) => {
    const terms = termsOf({ text, sectionKind: 'other', analysis: { mentions: [] } }, { matches: [] });
    return isReserved(foldText(HYPOTHESIS), terms) === setAside;
  });

/** One note each: enough answers, and enough of them set aside, for self-training to run. */
export const ANSWERS = [
  ...Array(4).fill([sentenceOn(drug, false), 'entails']),
  ...Array(8).fill([sentenceOn(drug, true), 'entails']),
  ...Array(12).fill([sentenceOn(name, true), 'neutral']),
].map(([text, label], at) => ({ patient: `${patient}-taught-${at}`, text, label }));

const HEADER = ['patient_id', 'date', 'text'];
const sentence = (format) => `The ${format} says that ${name} has ${word}.`;
const inChart = (day, ending) => `notes/${patient}/2024-06-${day}_${fileName}.${ending}`;
const renamed = (record) => record.replaceAll('Invented', name);
const resources = (id) => [
  fhir.patient('p1', `${patient}-${id}`, { name: [{ family: name }] }),
  fhir.document(id, sentence(id)),
];

/** Each gives one note. */
export const READABLE = {
  [`notes/${patient}/2025-01-05_${fileName}.txt`]: `Mrs ${name} takes apixaban for ${word}.\nNo fever.`,
  [inChart('01', 'html')]: `<p>${sentence('page')}</p>`,
  [inChart('02', 'pdf')]: pdf([sentence('PDF')]),
  [inChart('03', 'docx')]: docx(`<w:p><w:r><w:t>${sentence('letter')}</w:t></w:r></w:p>`),
  [inChart('04', 'rtf')]: `{\\rtf1\\ansi ${sentence('RTF')}\\par}`,
  [inChart('05', 'txt.gz')]: gzipSync(sentence('gzip')),
  [inChart('06', 'md')]: Buffer.from(`\uFEFF${sentence('UTF-16')}`, 'utf16le'),
  'notes/table.csv': `${HEADER}\n${otherPatient},2025-02-01,He has no ${word}.\n`,
  'notes/table.xlsx': xlsx([HEADER, [`${patient}-xlsx`, '2025-02-02', sentence('workbook')]]),
  'notes/rows.json': JSON.stringify([
    { patient_id: `${patient}-json`, date: '2025-02-03', text: sentence('row') },
  ]),
  'notes/archive.zip': zip({ [`${patient}-zip/2025-02-04_${fileName}.txt`]: sentence('archive') }),
  'notes/bundle.json': fhir.bundle(...resources('bundle')),
  'notes/bulk.ndjson': fhir.lines(...resources('bulk')),
  'notes/summary.xml': renamed(ccda(section('Problems', sentence('summary')))).replace(
    '0042',
    `${patient}-cda`,
  ),
  'notes/message.hl7': renamed(
    hl7.message('ORU^R01', hl7.pid(`${patient}-hl7^^^NORTH^MR`), hl7.obr(), hl7.text(sentence('message'))),
  ),
  ...Object.fromEntries(
    ANSWERS.map((answer) => [`notes/${answer.patient}/2024-01-10_${fileName}.txt`, answer.text]),
  ),
};

/** A reader's complaint could quote them. */
export const DAMAGED = {
  [inChart('07', 'pdf')]: `%PDF-1.4 cut short ${word}`,
  'notes/cut.json': `{"resourceType": "Bundle", "entry": [${word}`,
  'notes/cut.xml': ccda(section('Problems', `${word}</${name}>`)).slice(0, -40),
};

export const OTHERS = {
  'terms.csv': `name,synonyms,kind\n${criterion} disease,${criterion}itis,disease\n`,
  'questions.txt': `Does the patient have ${question}?\n`,
  'trial.txt': `Inclusion Criteria:\n1. Takes an anticoagulant\nExclusion Criteria:\n1. ${criterion}`,
};
