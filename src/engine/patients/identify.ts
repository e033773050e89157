import { ChartproofError } from '../../contract/errors.ts';
import type { PatientIdentifier, SourcePatient } from '../readers/types.ts';
import { patientKey } from '../store/identities.ts';
import type { Store } from '../store/store.ts';
import { patientById, patientByNumber, type StoredPatient } from './patients.ts';

const WEAK_HOLDERS = `
  SELECT patient AS number, EXISTS (
    SELECT system, value FROM patient_identifiers WHERE patient = held.patient
    EXCEPT SELECT system, value FROM weak_identifiers WHERE patient = held.patient
  ) AS numbered
  FROM weak_identifiers AS held WHERE system = ? AND value = ?`;

/**
 * A weak identifier may be another export's. It counts only where at most one side has a record number, and
 * nothing that both sides know disagrees.
 */
function byWeakIdentifier(store: Store, source: SourcePatient): StoredPatient | undefined {
  const numbered = source.identifiers.some(({ weak }) => !weak);
  const holders = source.identifiers.flatMap(({ system, value, weak }) =>
    weak ? store.all<{ number: number; numbered: number }>(WEAK_HOLDERS, system ?? '', value) : [],
  );
  const numbers = holders.filter((holder) => !(numbered && holder.numbered)).map(({ number }) => number);
  const [patient, other] = [...new Set(numbers)]
    .map((number) => patientByNumber(store, number))
    .filter((known) => {
      const differs = (field: 'birthDate' | 'sex' | 'name') =>
        known[field] && source[field] && known[field].toLowerCase() !== source[field].toLowerCase();
      // Only a full description's name is compared: a reference's may be worded in any way.
      return (
        !differs('birthDate') && !differs('sex') && !(known.birthDate && source.birthDate && differs('name'))
      );
    });
  if (patient && other) {
    throw new ChartproofError(
      'invalid-input',
      `It could be about "${patient.id}" or "${other.id}". Import it together with its Patient resource.`,
    );
  }
  return patient;
}

/** The stored patient whom a source means, if any. Refuses rather than risk the wrong chart. */
export function identifyPatient(
  store: Store,
  source: SourcePatient,
  typedId?: string,
): StoredPatient | undefined {
  const numbers = new Set<number>();
  for (const { system, value } of source.identifiers.filter(({ weak }) => !weak)) {
    // An id that the user typed means the patient listed under it, whoever issued it.
    const listed = !system && value === typedId ? patientById(store, value) : undefined;
    const known =
      listed ??
      store.get<{ number: number }>(
        'SELECT patient AS number FROM patient_identifiers WHERE system = ? AND value = ?',
        system ?? '',
        value,
      );
    if (known) numbers.add(known.number);
  }
  const [patient, other] = [...numbers].map((number) => patientByNumber(store, number));
  if (patient && other) {
    throw new ChartproofError(
      'invalid-input',
      `Its identifiers belong to two patients, "${patient.id}" and "${other.id}".`,
    );
  }
  if (!patient) return byWeakIdentifier(store, source);
  if (patient.birthDate && source.birthDate && patient.birthDate !== source.birthDate) {
    throw new ChartproofError(
      'invalid-input',
      `It gives the birth date ${source.birthDate}, but patient "${patient.id}" was born on ${patient.birthDate}.`,
    );
  }
  return patient;
}

/** The id under which a new patient is listed. */
export function freeId(store: Store, { system, value }: PatientIdentifier): string {
  if (!patientById(store, value)) return value;
  const qualified = `${value} (${system ?? 'no issuer'})`;
  let id = qualified;
  for (let copy = 2; patientById(store, id); copy++) id = `${qualified} ${copy}`;
  return id;
}

/** A new patient whose only identifier is someone else's too needs one of their own, to derive a key from. */
function toldApart(store: Store, { identifiers, birthDate, sex, name }: SourcePatient): PatientIdentifier[] {
  const first = identifiers[0]!;
  const taken = first.weak && store.get(WEAK_HOLDERS, first.system ?? '', first.value);
  const system = [first.system, name, birthDate, sex].filter(Boolean).join(', ');
  return taken ? [{ ...first, system }, ...identifiers] : identifiers;
}

/** Adds the patient if new, and otherwise what the source knows and the workspace does not. */
export function ensurePatient(store: Store, source: SourcePatient, typedId?: string): StoredPatient {
  const known = identifyPatient(store, source, typedId);
  const identifiers = known ? source.identifiers : toldApart(store, source);
  const first = identifiers[0]!;
  const number =
    known?.number ??
    store.run(
      'INSERT INTO patients (key, id, record_number) VALUES (?, ?, ?)',
      patientKey(first),
      freeId(store, first),
      first.value,
    ).number;
  let { changes } = store.run(
    `UPDATE patients SET name = coalesce(name, :name), birth_date = coalesce(birth_date, :birthDate), sex = coalesce(sex, :sex)
     WHERE number = :number AND (name, birth_date, sex) IS NOT
       (coalesce(name, :name), coalesce(birth_date, :birthDate), coalesce(sex, :sex))`,
    { number, name: source.name ?? null, birthDate: source.birthDate ?? null, sex: source.sex ?? null },
  );
  for (const { system, value, weak } of identifiers) {
    if (known && !system && value === typedId) continue;
    const row = [system ?? '', value, number];
    if (weak) changes += store.run('INSERT OR IGNORE INTO weak_identifiers VALUES (?, ?, ?)', ...row).changes;
    changes += store.run('INSERT OR IGNORE INTO patient_identifiers VALUES (?, ?, ?)', ...row).changes;
  }
  if (changes > 0) store.audit(known ? 'patient.updated' : 'patient.added', { patient: number });
  return patientByNumber(store, number);
}
