import type { Bundle, CodeableConcept, Reference, Resource } from '@medplum/fhirtypes';
import { dayOfTimestamp, firstDay } from '../input/dates.ts';
import { guarded, NoNote, Unreadable } from '../input/problems.ts';
import { versionOrder } from '../input/versions.ts';
import type { ReadItem, SourceNote } from '../types.ts';
import { codedEntryReader } from './coded-entries.ts';
import { keyOf, patientFrom, resolverFor, subjectOf, type Directory } from './references.ts';
import { diagnosticReport, documentReference, type Report } from './reports.ts';
import { codeOf } from './wording.ts';

/** The elements that the clinical resources have in common. */
interface Clinical {
  subject?: Reference;
  patient?: Reference;
  status?: string;
  docStatus?: string;
  verificationStatus?: CodeableConcept;
  issued?: string;
}

const STATUSES = new Map<string | undefined, SourceNote['status']>([
  ['registered', 'preliminary'],
  ['partial', 'preliminary'],
  ['preliminary', 'preliminary'],
  ['final', 'final'],
  ['amended', 'amended'],
  ['corrected', 'amended'],
  ['appended', 'amended'],
]);

export const isResource = (value: unknown): value is Resource =>
  typeof (value as Partial<Resource> | null)?.resourceType === 'string';

/** Bulk exports keep these in files of their own, for the other files to refer to. */
export function remember(resource: Resource, shared: Directory): void {
  if (resource.resourceType === 'Medication') shared.set(keyOf(resource), resource);
  if (resource.resourceType !== 'Patient') return;
  const { resourceType, id, identifier, name, gender, birthDate } = resource;
  const patient = { resourceType, id, identifier, name, gender, birthDate };
  const known = shared.get(keyOf(resource));
  const differs = known === null || (known?.resourceType === 'Patient' && known.birthDate !== birthDate);
  shared.set(keyOf(resource), differs ? null : patient);
}

/** The patient is kept all the same, since their notes are sound. */
function* unreadBirthDate(resource: Resource, path: string): Generator<ReadItem> {
  if (resource.resourceType !== 'Patient' || !resource.birthDate || dayOfTimestamp(resource.birthDate))
    return;
  // FHIR allows a year or a month alone.
  const isPartial = /^\d{4}(?:-(?:0[1-9]|1[0-2]))?$/.test(resource.birthDate);
  const fault = isPartial ? 'gives no day' : 'is not a real date written as YYYY-MM-DD';
  const reason = `The patient's birthDate ${fault}, so it was left out.`;
  yield { kind: isPartial ? 'skipped' : 'failed', path, reason };
}

function directoryOf(bundle: Bundle): Directory {
  const directory: Directory = new Map();
  for (const { fullUrl, resource } of bundle.entry?.filter(Boolean) ?? []) {
    if (!isResource(resource)) continue;
    for (const key of [fullUrl, resource.id && keyOf(resource)]) {
      if (!key) continue;
      const known = directory.get(key);
      const clash =
        resource.resourceType === 'Patient' &&
        known !== undefined &&
        JSON.stringify(known) !== JSON.stringify(resource);
      directory.set(key, clash ? null : resource);
    }
  }
  return directory;
}

/** Reads one file's resources, and counts those of kinds that hold nothing to search. */
export function createFhirReader(fileName: string, shared: Directory, signal: AbortSignal | undefined) {
  const passedOver = new Map<string, number>();

  async function* readResource(
    resource: Resource,
    path: string,
    directories: Directory[],
    fullUrl?: string,
  ): AsyncGenerator<ReadItem, void> {
    const resolve = resolverFor(resource, directories, fullUrl);
    const readCoded = codedEntryReader(resource, resolve);
    const kind = resource.resourceType;
    if (!readCoded && kind !== 'DocumentReference' && kind !== 'DiagnosticReport') {
      passedOver.set(kind, (passedOver.get(kind) ?? 0) + 1);
      return;
    }
    const clinical = resource as Clinical;
    const subject = clinical.subject ?? clinical.patient;
    const patient = subjectOf(subject, resolve);
    const contained = subject?.reference?.startsWith('#') && resolve(subject);
    if (contained) yield* unreadBirthDate(contained, path);
    // Ids are unique only on one server, and a merged chart may hold entries from two.
    const series = resource.id && `${keyOf(resource)} ${patient?.identifiers.at(-1)?.value}`;
    const marks = [clinical.status, clinical.docStatus, codeOf(clinical.verificationStatus)];
    if (
      marks.includes('entered-in-error') ||
      (kind === 'DiagnosticReport' && clinical.status === 'cancelled')
    ) {
      const reason =
        clinical.status === 'cancelled' ? 'The report was cancelled.' : 'It is marked as entered in error.';
      yield { kind: 'skipped', path, reason, ...(patient && series && { withdraws: { patient, series } }) };
      return;
    }
    const context = { path, patient, resolve, signal };
    const report: Partial<Report> | undefined =
      kind === 'DocumentReference'
        ? await documentReference(resource, context)
        : kind === 'DiagnosticReport'
          ? await diagnosticReport(resource, context)
          : readCoded?.();
    const { type = null, timestamps = [], lines = [], replaces = [], problems = [] } = report ?? {};
    yield* problems;
    const text = lines.join('\n').trim();
    if (!text && problems.length > 0) return;
    if (!text) throw new NoNote('It has no text.');
    const status = STATUSES.get(clinical.docStatus ?? clinical.status);
    const superseded = clinical.status === 'superseded';
    // Where the source does not say when it changed, the later export wins, unless it calls itself superseded.
    const order = versionOrder(
      status,
      resource.meta?.lastUpdated ?? clinical.issued,
      superseded ? '' : new Date().toISOString(),
    );
    const note: SourceNote = {
      patient,
      name: resource.id ?? fileName,
      sourceId: resource.id ?? null,
      date: firstDay(...timestamps),
      type,
      text,
      ...(status && { status }),
      ...(replaces.length > 0 && { replaces }),
      ...(series && { version: { series, order } }),
      ...(superseded && { superseded }),
      ...(readCoded && { coded: true }),
    };
    yield { kind: 'note', path, note };
  }

  async function* readAny(
    resource: unknown,
    path: string,
    directories: Directory[],
    fullUrl?: string,
  ): AsyncGenerator<ReadItem, void> {
    if (!isResource(resource)) throw new Unreadable('It is not a FHIR resource: it has no resourceType.');
    if (typeof (resource.id ?? '') !== 'string')
      throw new Unreadable('It is not valid FHIR: its id is not a string.');
    if (resource.resourceType === 'Patient') {
      const patient = patientFrom(resource);
      if (!patient) throw new NoNote('The Patient resource has no id or record number.');
      yield { kind: 'patient', path, patient };
      yield* unreadBirthDate(resource, path);
    } else if (resource.resourceType === 'Bundle') {
      if (!resource.entry?.length) throw new NoNote('The Bundle is empty.');
      const inner = [directoryOf(resource), ...directories];
      for (const [index, entry] of resource.entry.entries()) {
        signal?.throwIfAborted();
        const place = `${path}, entry ${index + 1}`;
        yield* guarded(place, 'FHIR', () => {
          if (!entry.resource) throw new NoNote('The entry holds no resource.');
          return readAny(entry.resource, place, inner, entry.fullUrl);
        });
      }
    } else yield* readResource(resource, path, directories, fullUrl);
  }

  return {
    read: (resource: unknown, path: string) => guarded(path, 'FHIR', () => readAny(resource, path, [shared])),

    *finish(path: string): Generator<ReadItem> {
      if (passedOver.size === 0) return;
      const kinds = [...passedOver].map(
        ([kind, count]) => `${count.toLocaleString('en-US')} ${kind.slice(0, 40)}`,
      );
      yield { kind: 'skipped', path, reason: `These resources hold no note: ${kinds.join(', ')}.` };
    },
  };
}
