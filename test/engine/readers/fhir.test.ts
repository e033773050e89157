import { expect, test } from 'vitest';
import { ccda, fhir, pdf, section } from './samples.ts';
import { idOf, read } from './support.ts';

const { patient, document, entry, code, bundle, lines } = fhir;

test('attachments of every kind are read, on the day that the author saw', async () => {
  const { notes, failed } = await read({
    'a.json': bundle(
      document('a', 'Plain.'),
      document('b', 'Some <b>HTML</b>.', {}, 'text/html'),
      document('c', pdf(['A PDF.']), {}, 'application/pdf'),
      document('d', '{\\rtf1 RTF.}', {}, 'text/rtf'),
      document('e', ccda(section('Plan', 'Rest.')), {}, 'application/xml'),
      document('f', ccda(section('Plan', 'Not hers.'), { born: '19990101' }), {}, 'application/xml'),
      patient('p1', '0042'),
    ),
  });
  expect(notes.map(({ text }) => text)).toEqual(['Plain.', 'Some HTML.', 'A PDF.', 'RTF.', 'PLAN:\nRest.']);
  expect(notes[0]).toMatchObject({
    date: '2024-03-05',
    type: 'Progress note',
    patient: { birthDate: '1958-02-14', sex: 'female' },
  });
  expect(idOf(notes[0])).toBe('0042');
  expect(failed).toMatchObject([
    { path: 'a.json, entry 6', reason: expect.stringContaining('different patient') },
  ]);
});

test('a bulk export finds its patients and drugs in other files, past a damaged line', async () => {
  const request = {
    resourceType: 'MedicationRequest',
    status: 'active',
    subject: { reference: 'Patient/p1' },
    medicationReference: { reference: 'Medication/m' },
  };
  const { notes, failed } = await read({
    'DocumentReference.ndjson': `${lines(document('a', 'One.'))}{"resourceType": "Doc\n${lines(document('b', 'Two.'))}`,
    'MedicationRequest.ndjson': lines(request),
    'Medication.ndjson': lines({ resourceType: 'Medication', id: 'm', code: { text: 'apixaban' } }),
    'Patient.ndjson': lines(patient('p1', '0042')),
  });
  expect(notes.map((note) => [idOf(note), note.text])).toEqual([
    ['0042', 'One.'],
    ['0042', 'Two.'],
    ['0042', 'Taking apixaban.'],
  ]);
  expect(failed).toMatchObject([{ path: 'DocumentReference.ndjson, line 2' }]);
});

test('two bundles that both have a Patient/p1 keep their own', async () => {
  const { notes } = await read({
    'a.json': bundle(patient('p1', '0042'), document('a', 'Hers.')),
    'b.json': bundle(document('a', 'His.'), patient('p1', '0099')),
  });
  expect(notes.map(idOf)).toEqual(['0042', '0099']);
});

test('links, errors and resources with no note are each listed', async () => {
  const { notes, skipped, failed } = await read({
    'a.json': bundle(
      document('a', '', { content: [{ attachment: { url: 'Binary/elsewhere' } }] }),
      document('b', 'Wrong chart.', { status: 'entered-in-error' }),
      entry('Condition', 'Gout', { verificationStatus: code('entered-in-error') }),
      { resourceType: 'Encounter' },
      document('c', 'x', { content: 7 }),
    ),
  });
  expect(notes).toEqual([]);
  expect(skipped.map(({ reason }) => /link|in error|1 Encounter/.exec(reason)?.[0])).toEqual([
    'link',
    'in error',
    'in error',
    '1 Encounter',
  ]);
  expect(failed).toMatchObject([{ path: 'a.json, entry 5' }]);
});

test('results that a report holds within itself are read', async () => {
  const result = (value, status) => entry('Observation', 'INR', { status, valueQuantity: { value } });
  const report = entry('DiagnosticReport', 'Clotting', {
    contained: [result(2.4, 'final'), result(9, 'entered-in-error')],
    result: [{ reference: '#INR' }],
  });
  expect((await read({ 'a.json': JSON.stringify(report) })).texts).toEqual(['RESULTS:\nINR: 2.4.']);
});

test.each([
  [
    entry('Condition', 'Asthma (disorder)', { clinicalStatus: code('active'), onsetDateTime: '2019' }),
    'Asthma, active, onset 2019.',
  ],
  [entry('Condition', 'Gout', { clinicalStatus: code('resolved') }), 'History of Gout, resolved.'],
  [
    entry('Condition', 'Lupus', { clinicalStatus: code('active'), verificationStatus: code('refuted') }),
    'Lupus was ruled out.',
  ],
  [entry('MedicationStatement', 'warfarin', { status: 'stopped' }), 'Discontinued warfarin.'],
  [entry('MedicationRequest', 'aspirin', { status: 'active', doNotPerform: true }), 'Not taking aspirin.'],
  [
    entry('MedicationRequest', 'senna', {
      status: 'active',
      dosageInstruction: [{ text: 'At night (qualifier value)' }, { text: 'With water.\n' }],
    }),
    'Taking senna, At night, With water.',
  ],
  [entry('MedicationDispense', 'senna', { status: 'completed' }), 'Dispensed senna.'],
  [entry('Observation', 'Weight', { valueQuantity: { value: 150, code: '[lb_av]' } }), 'Weight: 150 lb.'],
  [entry('Procedure', 'Colectomy', { status: 'not-done' }), 'Did not undergo Colectomy.'],
  [entry('AllergyIntolerance', 'Penicillin'), 'ALLERGIES:\nAllergy to Penicillin.'],
  [
    entry('Observation', 'Platelets [#/volume] in Blood by Automated count', {
      valueQuantity: { value: 88, unit: '10*3/uL' },
      referenceRange: [{ low: { value: 150 }, high: { value: 400 } }],
    }),
    'Platelets: 88 x10^3/uL (reference range 150-400).',
  ],
  [entry('Observation', 'eGFR', { valueQuantity: { comparator: '>', value: 60 } }), 'eGFR: >60.'],
])('coded entry %#', async (resource, text) => {
  expect((await read({ 'a.json': JSON.stringify(resource) })).notes).toMatchObject([{ text, coded: true }]);
});

test('a birth date that cannot be used is reported, and the notes are kept', async () => {
  const contained = [patient('c', '3', { birthDate: '1950-02-30' })];
  const { texts, skipped, failed } = await read({
    'a.json': bundle(
      patient('p1', '1', { birthDate: '03/04/1950' }),
      patient('p2', '2', { birthDate: '1950' }),
      document('a', 'One.'),
      document('b', 'Three.', { contained, subject: { reference: '#c' } }),
    ),
  });
  expect(texts).toEqual(['One.', 'Three.']);
  expect(skipped).toMatchObject([{ path: 'a.json, entry 2', reason: expect.stringContaining('no day') }]);
  expect(failed).toMatchObject(
    [1, 4].map((at) => ({ path: `a.json, entry ${at}`, reason: expect.stringContaining('YYYY-MM-DD') })),
  );
  expect(failed.map(({ reason }) => reason).join()).not.toContain('1950');
});

test('a plain attachment that opens with emphasis stays text', async () => {
  const { texts } = await read({ 'a.json': bundle(document('a', '<b>Plan</b>\nRest.')) });
  expect(texts).toEqual(['<b>Plan</b>\nRest.']);
});
