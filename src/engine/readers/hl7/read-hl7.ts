import { Hl7Message, type Hl7Segment } from '@medplum/core';
import { dayOfTimestamp, firstDay } from '../input/dates.ts';
import { inMegabytes, LIMITS } from '../input/limits.ts';
import { sourcePatient } from '../input/people.ts';
import { guarded, NoNote, Unreadable } from '../input/problems.ts';
import { linesOf, type Source } from '../input/source.ts';
import { versionOrder } from '../input/versions.ts';
import type { ReadItem, ReadOptions, SourceNote, SourcePatient } from '../types.ts';
import { repetitions, unescape, value, wording } from './fields.ts';
import { bodyOf } from './observations.ts';

/** A TXA or OBR segment, with the observations and comments under it. */
interface Report {
  pid: Hl7Segment | undefined;
  head: Hl7Segment;
  segments: Hl7Segment[];
}

type Description = Omit<SourceNote, 'patient' | 'name' | 'text'> & { withdrawn: boolean };
type Statuses = Record<string, SourceNote['status']>;

const RESULT_STATUSES: Statuses = {
  P: 'preliminary',
  A: 'preliminary',
  R: 'preliminary',
  I: 'preliminary',
  F: 'final',
  C: 'amended',
  M: 'amended',
};
const DOCUMENT_STATUSES: Statuses = {
  DI: 'preliminary',
  DO: 'preliminary',
  IP: 'preliminary',
  IN: 'preliminary',
  PA: 'preliminary',
  AU: 'final',
  LA: 'final',
};
/** HL7's table 0270. */
const DOCUMENT_TYPES: Record<string, string> = {
  ...{ AR: 'Autopsy report', CD: 'Cardiodiagnostics', CN: 'Consultation', DI: 'Diagnostic imaging' },
  ...{ DS: 'Discharge summary', ED: 'Emergency department report', HP: 'History and physical' },
  ...{ OP: 'Operative report', PC: 'Psychiatric consultation', PN: 'Procedure note', PR: 'Progress note' },
  ...{ SP: 'Surgical pathology', TS: 'Transfer summary' },
};

async function* messagesOf(source: Source): AsyncGenerator<{ line: number; text: string }> {
  let [line, text] = [0, ''];
  for await (const { text: raw, number } of linesOf(source)) {
    // eslint-disable-next-line no-control-regex -- Captured feeds keep the framing of their transport.
    const unframed = raw.replace(/[\x0b\x1a\x1c\uFEFF]/g, '');
    const segment = unframed.trimStart();
    // The separator tells a batch's header from a line of text such as "FHS: 140".
    if (!segment || (/^(?:FHS|BHS|BTS|FTS)/.test(segment) && segment[3] === text[3])) continue;
    if (/^MSH[^\w\s]{4}/.test(segment)) {
      if (text) yield { line, text };
      [line, text] = [number, segment];
    } else if (text) {
      const isSegment = /^[A-Z][A-Z\d]{2}/.test(segment) && segment[3] === text[3];
      // ADD continues the segment before it. A line that is no segment is a raw line break in that one's text.
      if (isSegment) text += segment.startsWith('ADD') ? segment.slice(4) : `\r${segment}`;
      else text += `\\.br\\${unframed}`;
    }
    if (text.length > LIMITS.recordCharacters) {
      throw new Unreadable(
        `The message on line ${line} is over the limit of ${inMegabytes(LIMITS.recordCharacters)}.`,
      );
    }
  }
  if (text) yield { line, text };
}

function patientOf(pid: Hl7Segment | undefined, msh: Hl7Segment): SourcePatient | null {
  if (!pid) return null;
  const listed = repetitions(pid, value(pid, 3) ? 3 : 2);
  const identifiers = listed.flatMap(([id = '', , , authority = '', type]) => {
    const [namespace, universal] = authority.split(pid.context.subcomponentSeparator);
    const named = [universal, namespace].filter((issuer) => issuer && !/^MRN?$/i.test(issuer));
    // A number with no issuer, or one called just "MRN", is the sending facility's own.
    const systems = named.length > 0 ? named : [value(msh, 4)];
    return systems.map((system = '') => ({ system, value: unescape(id, pid), type }));
  });
  const family = value(pid, 5).split(pid.context.subcomponentSeparator)[0];
  return sourcePatient(identifiers, {
    name: [value(pid, 5, 2), value(pid, 5, 3), family].join(' '),
    birthDate: dayOfTimestamp(value(pid, 7)),
    sex: value(pid, 8),
  });
}

function describeDocument(txa: Hl7Segment, msh: Hl7Segment): Description {
  const event = value(msh, 9, 2);
  const [id, parent] = [12, 13].map((field) => value(txa, field) || value(txa, field, 3));
  const isAddendum = event === 'T05' || event === 'T06';
  const isReplacement = event === 'T09' || event === 'T10';
  const completion = DOCUMENT_STATUSES[value(txa, 17)];
  const edited = isReplacement || event === 'T07' || event === 'T08';
  const status = edited && completion !== 'preliminary' ? 'amended' : completion;
  const type = wording(repetitions(txa, 2)[0], txa);
  const version = { series: `TXA ${value(msh, 4)} ${id}`, order: versionOrder(status, value(msh, 7)) };
  return {
    sourceId: id || null,
    date: firstDay(value(txa, 4), value(txa, 6), value(txa, 7), value(msh, 7)),
    type: (DOCUMENT_TYPES[type] ?? type) || null,
    ...(status && { status }),
    // An addendum adds to its parent, even where it is sent under the same number.
    ...(id && !isAddendum && { version }),
    ...(isReplacement && parent && { replaces: [parent] }),
    ...(value(txa, 19) === 'OB' && { superseded: true }),
    withdrawn: event === 'T11' || value(txa, 19) === 'CA',
  };
}

/** One order may hold several panels, and a culture one susceptibility panel for each organism. */
function panelOf(obr: Hl7Segment): string {
  return [value(obr, 3) || value(obr, 2), value(obr, 4), value(obr, 7), value(obr, 26, 2)].join(' ');
}

function describeResult(obr: Hl7Segment, msh: Hl7Segment): Description {
  const id = value(obr, 3) || value(obr, 2);
  const status = RESULT_STATUSES[value(obr, 25)];
  const order = versionOrder(status, value(obr, 22), value(msh, 7));
  return {
    sourceId: id || null,
    date: firstDay(value(obr, 7), value(obr, 22), value(msh, 7)),
    type: wording(repetitions(obr, 4)[0], obr) || null,
    ...(status && { status }),
    ...(id && { version: { series: `OBR ${value(msh, 4)} ${panelOf(obr)}`, order } }),
    withdrawn: value(obr, 25) === 'X',
  };
}

/** Each report belongs to the PID above it: one message may carry several patients. */
function reportsOf({ segments }: Hl7Message, isDocument: boolean) {
  const reports: Report[] = [];
  /** For each PID, and first for the part above them all, the segments that no report has taken up. */
  const loose: Hl7Segment[][] = [[]];
  let pid: Hl7Segment | undefined;
  let report: Report | undefined;
  for (const segment of segments) {
    const early = loose.at(-1)!;
    if (segment.name === 'PID') {
      [pid, report] = [segment, undefined];
      loose.push([]);
    } else if (segment.name === 'OBX' || segment.name === 'NTE') (report?.segments ?? early).push(segment);
    else if (segment.name === (isDocument ? 'TXA' : 'OBR')) {
      report = reports.find(
        (other) => !isDocument && other.pid === pid && panelOf(other.head) === panelOf(segment),
      );
      if (!report) reports.push((report = { pid, head: segment, segments: [] }));
      report.segments.push(...early.splice(0));
    }
  }
  return { reports, loose };
}

async function* readMessage(
  text: string,
  path: string,
  name: string,
  { signal }: ReadOptions,
): AsyncGenerator<ReadItem, void> {
  const message = Hl7Message.parse(text);
  const msh = message.header;
  const kind = value(msh, 9);
  if (!/^[A-Z\d]{3}$/.test(kind)) throw new Unreadable('The message does not give its type in MSH-9.');
  if (!['MDM', 'ORU', 'OUL'].includes(kind)) {
    throw new NoNote(`The message's type is ${kind}. Notes and results come in MDM and ORU messages.`);
  }
  const { reports, loose } = reportsOf(message, kind === 'MDM');
  const heading = kind === 'MDM' ? 'TXA' : 'OBR';
  if (reports.length === 0) throw new Unreadable(`The ${kind} message has no ${heading} segment.`);
  for (const [number, segments] of loose.entries()) {
    if (!segments.some((segment) => segment.name === 'OBX')) continue;
    const reason = `Its OBX segments have no ${number ? heading : 'PID'} segment above them, so they were not read.`;
    yield { kind: 'failed', path: number ? `${path}, PID ${number}` : path, reason };
  }
  for (const { pid, head, segments } of reports) {
    const place = reports.length > 1 ? `${path}, ${head.name} ${value(head, 1)}`.trim() : path;
    const patient = patientOf(pid, msh);
    const { withdrawn, ...note } = (kind === 'MDM' ? describeDocument : describeResult)(head, msh);
    const withdraws = patient && note.version && { withdraws: { patient, series: note.version.series } };
    const observations = segments.filter((segment) => segment.name === 'OBX');
    const allWrong = observations.length > 0 && observations.every((obx) => /^[DW]$/.test(value(obx, 11)));
    if (withdrawn || allWrong) {
      yield {
        kind: 'skipped',
        path: place,
        reason: 'The report was cancelled or sent in error.',
        ...withdraws,
      };
      continue;
    }
    const { text, narrative, problems } = await bodyOf(segments, place, { signal });
    yield* problems;
    if (text) {
      const coded = !narrative && observations.length > 0 && kind !== 'MDM';
      yield {
        kind: 'note',
        path: place,
        note: { ...note, patient, name: note.sourceId ?? name, text, coded },
      };
    } else if (problems.length === 0)
      yield { kind: 'skipped', path: place, reason: 'The report has no text or results.' };
  }
}

export async function* readHl7(source: Source, options: ReadOptions): AsyncGenerator<ReadItem, void> {
  for await (const { line, text } of messagesOf(source)) {
    const path = line > 1 ? `${source.path}, line ${line}` : source.path;
    yield* guarded(path, 'HL7 v2', () => readMessage(text, path, source.name, options));
  }
}
