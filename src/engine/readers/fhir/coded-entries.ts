import type {
  AllergyIntolerance,
  Condition,
  Immunization,
  Medication,
  MedicationAdministration,
  MedicationDispense,
  MedicationRequest,
  MedicationStatement,
  Observation,
  Procedure,
  Resource,
} from '@medplum/fhirtypes';
import { NoNote } from '../input/problems.ts';
import type { Resolve } from './references.ts';
import {
  codeOf,
  comments,
  dated,
  nameOf,
  nameOrCode,
  observationLines,
  sentence,
  withoutTag,
} from './wording.ts';

/** Worded as a clinician would write it, so that its status is read like that of any other sentence. */
export interface CodedEntry {
  type: string;
  /** The first that gives a whole day dates the entry. */
  timestamps: (string | undefined)[];
  lines: string[];
}

type AnyMedication = MedicationRequest | MedicationStatement | MedicationAdministration | MedicationDispense;
/** By status. A "%" stands for the name. */
type Wordings = Record<string, string>;

const UNSURE: Wordings = { provisional: 'Possible %', differential: 'Possible %', unconfirmed: 'Possible %' };
const CONDITIONS: Wordings = {
  ...UNSURE,
  refuted: '% was ruled out',
  resolved: 'History of %, resolved',
  inactive: 'History of %, inactive',
  remission: 'History of %, in remission',
  active: '%, active',
  recurrence: '%, recurrence',
  relapse: '%, relapse',
};
const MEDICATIONS: Wordings = {
  active: 'Taking %',
  'in-progress': 'Receiving %',
  stopped: 'Discontinued %',
  'on-hold': 'Holding %',
  ...{
    cancelled: 'Not started on %',
    declined: 'Not started on %',
    'not-taken': 'Not taking %',
    'not-done': 'Did not receive %',
  },
  ...{ intended: 'Plan to start %', draft: 'Plan to start %', preparation: 'Plan to start %' },
};
const COMPLETED = {
  MedicationRequest: 'Stopped %, course completed',
  MedicationStatement: 'Stopped %, course completed',
  MedicationAdministration: 'Received %',
  MedicationDispense: 'Dispensed %',
};
const PROCEDURES: Wordings = {
  completed: 'Underwent %',
  'in-progress': 'Undergoing %',
  'not-done': 'Did not undergo %',
  preparation: 'Plan for %',
  'on-hold': 'Plan for %, on hold',
  stopped: 'Underwent %, stopped early',
};
const ALLERGIES: Wordings = {
  unconfirmed: 'Possible %',
  refuted: 'No %, ruled out',
  resolved: 'History of %, resolved',
  inactive: 'History of %, inactive',
};

function worded(
  name: string,
  wordings: Wordings,
  statuses: (string | undefined)[],
  otherwise: string,
): string {
  if (!name) throw new NoNote('The entry does not say what it is about.');
  const status = statuses.find((each = '') => Object.hasOwn(wordings, each));
  return (wordings[status ?? ''] ?? otherwise).replace('%', () => name);
}

function condition(entry: Condition): CodedEntry {
  const onset = entry.onsetDateTime ?? entry.onsetPeriod?.start;
  const end = entry.abatementDateTime ?? entry.abatementPeriod?.end;
  const statuses = [codeOf(entry.verificationStatus), codeOf(entry.clinicalStatus), end && 'resolved'];
  const statement = worded(nameOrCode(entry.code), CONDITIONS, statuses, '%');
  const stages = entry.stage?.map(({ summary }) => nameOf(summary)) ?? [];
  const line = sentence(
    statement,
    nameOf(entry.severity),
    ...stages,
    dated('onset', onset),
    dated('ended', end),
  );
  return {
    type: 'Condition',
    timestamps: [entry.recordedDate, onset, end],
    lines: [line, ...comments(entry.note)],
  };
}

function observation(entry: Observation): CodedEntry {
  const lines = [...observationLines(entry), ...comments(entry.note)];
  if (entry.status === 'cancelled' || lines.length === 0) throw new NoNote('The observation has no result.');
  const timestamps = [
    entry.effectiveDateTime,
    entry.effectivePeriod?.start,
    entry.effectiveInstant,
    entry.issued,
  ];
  return { type: 'Observation', timestamps, lines };
}

function medicationTimes(entry: AnyMedication): (string | undefined)[] {
  if (entry.resourceType === 'MedicationRequest') return [entry.authoredOn];
  if (entry.resourceType === 'MedicationDispense') return [entry.whenHandedOver, entry.whenPrepared];
  const asserted = entry.resourceType === 'MedicationStatement' ? entry.dateAsserted : undefined;
  return [asserted, entry.effectiveDateTime, entry.effectivePeriod?.start];
}

function medication(entry: AnyMedication, resolve: Resolve): CodedEntry {
  const referred = resolve(entry.medicationReference) as Medication | undefined;
  const name =
    nameOrCode(entry.medicationCodeableConcept ?? referred?.code) || entry.medicationReference?.display;
  if (!name) throw new NoNote('The drug is named in a Medication resource that is not in this import.');
  const request = entry.resourceType === 'MedicationRequest' ? entry : undefined;
  const wordings = { ...MEDICATIONS, completed: COMPLETED[entry.resourceType] };
  const statuses = [
    request?.doNotPerform ? 'not-taken' : request?.intent === 'proposal' ? 'intended' : entry.status,
  ];
  const dosages = [('dosage' in entry ? entry.dosage : request?.dosageInstruction) ?? []].flat();
  const end = 'effectivePeriod' in entry ? entry.effectivePeriod?.end : undefined;
  const statement = worded(name, wordings, statuses, 'Possibly taking %');
  const line = sentence(
    statement,
    ...dosages.map(({ text }) => withoutTag(text).replace(/\.$/, '')),
    dated('until', end),
  );
  return { type: 'Medication', timestamps: medicationTimes(entry), lines: [line, ...comments(entry.note)] };
}

function procedure(entry: Procedure): CodedEntry {
  const when = entry.performedDateTime ?? entry.performedPeriod?.start;
  const statement = worded(nameOrCode(entry.code), PROCEDURES, [entry.status], 'Possible %');
  const line = sentence(
    [statement, dated(' on', when)].join(''),
    entry.performedString,
    nameOf(entry.outcome),
  );
  return { type: 'Procedure', timestamps: [when], lines: [line, ...comments(entry.note)] };
}

function allergy(entry: AllergyIntolerance): CodedEntry {
  const substance = nameOrCode(entry.code ?? entry.reaction?.[0]?.substance);
  const kind = entry.type === 'intolerance' ? 'intolerance' : 'allergy';
  const name = !substance || /allerg|intoleran/i.test(substance) ? substance : `${kind} to ${substance}`;
  const statement = worded(
    name,
    ALLERGIES,
    [codeOf(entry.verificationStatus), codeOf(entry.clinicalStatus)],
    '%',
  );
  const reactions = entry.reaction
    ?.flatMap(({ manifestation }) => manifestation?.map(nameOf) ?? [])
    .filter(Boolean);
  const line = sentence(statement, !!reactions?.length && `reaction: ${reactions.join(', ')}`);
  const lines = ['ALLERGIES:', line.charAt(0).toUpperCase() + line.slice(1), ...comments(entry.note)];
  return { type: 'Allergy', timestamps: [entry.recordedDate, entry.onsetDateTime], lines };
}

function immunization(entry: Immunization): CodedEntry {
  const name = nameOrCode(entry.vaccineCode);
  const vaccine = !name || /vaccine/i.test(name) ? name : `${name} vaccine`;
  const statement = worded(vaccine, { 'not-done': 'Did not receive %' }, [entry.status], 'Received %');
  const line = sentence(statement + dated(' on', entry.occurrenceDateTime));
  return { type: 'Immunization', timestamps: [entry.occurrenceDateTime, entry.recorded], lines: [line] };
}

/** Undefined for a kind of resource that says nothing to search. */
export function codedEntryReader(resource: Resource, resolve: Resolve): (() => CodedEntry) | undefined {
  switch (resource.resourceType) {
    case 'Condition':
      return () => condition(resource);
    case 'Observation':
      return () => observation(resource);
    case 'MedicationRequest':
    case 'MedicationStatement':
    case 'MedicationAdministration':
    case 'MedicationDispense':
      return () => medication(resource, resolve);
    case 'Procedure':
      return () => procedure(resource);
    case 'AllergyIntolerance':
      return () => allergy(resource);
    case 'Immunization':
      return () => immunization(resource);
    default:
      return undefined;
  }
}
