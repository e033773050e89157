import type { Attachment, DiagnosticReport, DocumentReference } from '@medplum/fhirtypes';
import iconv from 'iconv-lite';
import { attachmentText, type DocumentText } from '../documents/document-text.ts';
import { fromBase64 } from '../input/base64.ts';
import { NoNote, problemAt, Unreadable } from '../input/problems.ts';
import type { ReadItem, SourcePatient } from '../types.ts';
import { withoutVersion, type Resolve } from './references.ts';
import { comments, nameOf, observationLines } from './wording.ts';

export interface ReportContext {
  path: string;
  patient: SourcePatient | null;
  resolve: Resolve;
  signal: AbortSignal | undefined;
}

export interface Report {
  type: string | null;
  timestamps: (string | undefined)[];
  lines: string[];
  replaces: string[];
  problems: ReadItem[];
}

function bytesOf({ data, url, contentType = '' }: Attachment, resolve: Resolve): Buffer {
  const binary = url ? resolve({ reference: url }) : undefined;
  const encoded = data ?? (binary?.resourceType === 'Binary' ? binary.data : undefined);
  if (!encoded) {
    throw new NoNote(
      url ? 'Its attachment is only a link, and links are never followed.' : 'Its attachment is empty.',
    );
  }
  const charset = /^text\/.*charset="?(utf-16\w*)/i.exec(contentType)?.[1];
  const bytes = fromBase64(encoded);
  return charset ? Buffer.from(`\uFEFF${iconv.decode(bytes, charset)}`) : bytes;
}

function checkSamePatient(outer: SourcePatient | null, inner: DocumentText['patient']): void {
  if (!outer || !inner) return;
  const bornApart = outer.birthDate && inner.birthDate && outer.birthDate !== inner.birthDate;
  const valuesFrom = (system: string | null) =>
    inner.identifiers.filter((each) => system && each.system === system);
  const comparable = outer.identifiers.filter(({ system }) => valuesFrom(system).length > 0);
  const agree = comparable.some(({ system, value }) =>
    valuesFrom(system).some((each) => each.value === value),
  );
  if (bornApart || (comparable.length > 0 && !agree)) {
    throw new Unreadable(
      'The attached document names a different patient from the resource that carries it.',
    );
  }
}

/** Attachments are often one report in several forms, so each wording is kept once. */
async function readAttachments(attachments: Attachment[], { path, patient, resolve, signal }: ReportContext) {
  const texts = new Map<string, string>();
  const problems: ReadItem[] = [];
  for (const [index, attachment] of attachments.entries()) {
    const place = attachments.length > 1 ? `${path}, attachment ${index + 1}` : path;
    try {
      const document = await attachmentText(bytesOf(attachment, resolve), attachment.contentType ?? '', {
        signal,
      });
      checkSamePatient(patient, document.patient);
      const wording = document.text.replace(/\W+/g, '');
      if (!texts.has(wording)) texts.set(wording, document.text);
      if (document.unread) problems.push({ kind: 'skipped', path: place, reason: document.unread });
    } catch (error) {
      signal?.throwIfAborted();
      problems.push(problemAt(place, error, 'an attached document'));
    }
  }
  return { texts: [...texts.values()].filter((text) => text.trim()), problems };
}

export async function documentReference(
  document: DocumentReference,
  context: ReportContext,
): Promise<Report> {
  const attachments = document.content?.map(({ attachment }) => attachment) ?? [];
  const { texts, problems } = await readAttachments(attachments, context);
  const replaces = (document.relatesTo ?? [])
    .filter(({ code }) => code === 'replaces')
    .flatMap(
      ({ target }) =>
        context.resolve(target)?.id ??
        withoutVersion(target.reference ?? '')
          .split(/[/:]/)
          .at(-1) ??
        [],
    );
  return {
    type: nameOf(document.type) || nameOf(document.category?.[0]) || null,
    // `date` is when the document was indexed, which may be years after it was written.
    timestamps: [
      attachments[0]?.creation,
      document.context?.period?.end,
      document.context?.period?.start,
      document.date,
    ],
    lines: [texts.join('\n\n')],
    replaces: replaces.filter(Boolean),
    problems,
  };
}

export async function diagnosticReport(report: DiagnosticReport, context: ReportContext): Promise<Report> {
  const { texts, problems } = await readAttachments(report.presentedForm ?? [], context);
  const conclusions = [report.conclusion ?? '', ...(report.conclusionCode ?? []).map(nameOf)].filter(
    (conclusion) => conclusion && !texts.some((text) => text.includes(conclusion)),
  );
  // These are found nowhere else in the export.
  const contained = (report.contained ?? []).flatMap((resource) =>
    resource.resourceType === 'Observation' && !['entered-in-error', 'cancelled'].includes(resource.status)
      ? [...observationLines(resource), ...comments(resource.note)]
      : [],
  );
  if (contained.length > 0) texts.push(['RESULTS:', ...contained].join('\n'));
  if (conclusions.length > 0) texts.push(['CONCLUSION:', ...conclusions].join('\n'));
  if (texts.length === 0 && problems.length === 0 && report.result?.length) {
    throw new NoNote('The report only lists its results, which are read from their Observation resources.');
  }
  return {
    type: nameOf(report.code) || null,
    timestamps: [report.effectiveDateTime, report.effectivePeriod?.start, report.issued],
    lines: [texts.join('\n\n')],
    replaces: [],
    problems,
  };
}
