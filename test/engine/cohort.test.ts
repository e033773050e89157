import { expect, test } from 'vitest';
import { describeCohort } from '../../src/cli/findings.ts';
import { importNotes } from '../../src/engine/import/import-notes.ts';
import { ensurePatient } from '../../src/engine/patients/identify.ts';
import { findPatient } from '../../src/engine/patients/patients.ts';
import { FRUITLESS_CHARTS, searchCohort } from '../../src/engine/search/cohort.ts';
import { newSession } from '../support/engine.ts';
import { temporaryFolder } from '../support/folders.ts';

const AS_OF = '2026-06-01';

const charts = (prefix, count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${prefix}${at}/2026-05-01_note.txt`, text]));

/** A clinic in which more charts are beside the point than a search would try. */
async function clinicWith(files) {
  const { session } = await newSession();
  const control = { signal: session.signal, report() {} };
  const add = (more, given = control) => importNotes(session, { paths: [temporaryFolder(more)] }, given);
  await add({ ...charts('filler', FRUITLESS_CHARTS + 10, 'He sprained his ankle.'), ...files });
  async function search(hypothesis) {
    const { patients } = await searchCohort(session, hypothesis, AS_OF, control);
    const having = (wanted) =>
      patients
        .filter(({ verdict }) => verdict === wanted)
        .map(({ patient }) => patient)
        .sort();
    return { patients, entailed: having('entailed'), contradicted: having('contradicted') };
  }
  return { session, add, search };
}

test('every mention and every paraphrase is read, and the charts that are passed over say so', async () => {
  const many = FRUITLESS_CHARTS + 5;
  const { search } = await clinicWith({
    ...charts('brand', 2, 'She takes Eliquis.'),
    ...charts('denial', many, 'He is not on any anticoagulant.'),
    ...charts('alone', many, 'She lives by herself.'),
  });
  const { patients, entailed, contradicted } = await search('The patient takes an anticoagulant');
  expect(entailed).toEqual(['brand0', 'brand1']);
  expect(contradicted).toHaveLength(many);
  expect(patients.slice(0, 2).map(({ patient }) => patient)).toEqual(entailed);
  const unread = patients.filter(({ read }) => !read);
  expect(unread).toHaveLength(many + 10);
  expect(unread[0]).toMatchObject({
    verdict: 'unknown',
    presumedAbsent: false,
    missing: [expect.stringContaining('did not read')],
  });
  const lines = describeCohort({ patients });
  expect(lines.slice(-unread.length - 1)).toEqual([
    expect.stringContaining(`${unread.length} charts were not read`),
    ...unread.map(({ patient }) => `${patient}: not read`),
  ]);
  expect(lines).not.toContain(`${unread[0].patient}: unknown`);

  const paraphrased = (await search('The patient lives alone')).patients;
  expect(paraphrased.filter(({ patient, read }) => read && patient.startsWith('alone'))).toHaveLength(many);
});

test('what no word shows is found too: worked-out values, ages, and a list that lacks a drug', async () => {
  // These are nearer to each hypothesis than the charts that settle it, so only exact logic can find those.
  const decoys = 'We talked about the body mass index.\n\nShe asked at what age people take warfarin.';
  const { search } = await clinicWith({
    ...charts('decoy', FRUITLESS_CHARTS + 1, decoys),
    'z-heavy/2026-05-01_note.txt': 'Weight 120 kg. Height 160 cm.',
    'z-old/2026-05-01_note.txt': 'DOB: 1940-03-15',
    'z-list/2026-05-01_note.txt':
      'MEDICATIONS:\nmetformin 500 mg daily\nlisinopril 10 mg daily\natorvastatin 20 mg daily',
  });
  expect((await search('BMI over 40')).entailed).toEqual(['z-heavy']);
  expect((await search('Age over 80 years')).entailed).toEqual(['z-old']);
  expect((await search('The patient is not currently taking warfarin')).entailed).toContain('z-list');
});

test('a chart that the index lacks is read', async () => {
  const { session, add, search } = await clinicWith({});
  const stop = new AbortController();
  await add(
    { 'z-new/2026-05-01_note.txt': 'She takes Eliquis.' },
    { signal: stop.signal, report: () => stop.abort() },
  );
  expect(await session.indexer.mayHold([])).toEqual(new Set([findPatient(session.store, 'z-new').number]));
  expect((await search('The patient takes an anticoagulant')).entailed).toEqual(['z-new']);
});

test('a birth date that arrives during a long search is not hidden from later ones', async () => {
  const { session } = await newSession();
  const identifiers = [{ system: null, value: 'P1' }];
  const listed = ensurePatient(session.store, { identifiers });
  const described = ensurePatient(session.store, { identifiers, birthDate: '1930-01-01' });
  session.changed('patients');
  session.charts.of(listed);
  expect(session.charts.of(described).birthDate).toBe('1930-01-01');
});
