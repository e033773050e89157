import type { Hl7Segment } from '@medplum/core';
import {
  attachmentText,
  embeddedText,
  isEmbedded,
  type DocumentContext,
} from '../documents/document-text.ts';
import { fromBase64 } from '../input/base64.ts';
import { NoNote, problemAt } from '../input/problems.ts';
import { plainUnit, resultLine } from '../input/result-line.ts';
import type { ReadItem } from '../types.ts';
import { freeText, repetitions, unescape, value, wording } from './fields.ts';

const NARRATIVE = new Set(['TX', 'FT', 'ST', '']);
const CODED = new Set(['CE', 'CWE', 'CNE', 'CF']);
/** Deleted, posted in error (such as for the wrong patient), or not obtained. */
const VOID = new Set(['D', 'W', 'X']);
/** Radiology's suffixes to an observation's code. */
const PARTS: Record<string, string> = {
  IMP: 'IMPRESSION',
  GDT: 'FINDINGS',
  ADT: 'ADDENDUM',
  REC: 'RECOMMENDATIONS',
};

const codeOf = (obx: Hl7Segment): string => value(obx, 3) || value(obx, 3, 4);

function resultOf(obx: Hl7Segment): string {
  const type = value(obx, 2);
  const values = repetitions(obx, 5).map((parts) => {
    if (CODED.has(type)) return wording(parts, obx);
    return unescape(parts.join(type === 'SN' ? '' : ' '), obx).trim();
  });
  const result = values.filter((text) => text && text !== '""').join(', ');
  if (!result) return '';
  // "10^9/L" is often sent with its caret unescaped.
  const unit = value(obx, 6) + (/^x?10$/.test(value(obx, 6)) ? `^${value(obx, 6, 2)}` : '');
  return resultLine({
    name: wording(repetitions(obx, 3)[0], obx),
    value: `${result} ${plainUnit(unit || value(obx, 6, 2))}`.trim(),
    range: freeText(obx, 7).trim(),
    flag: value(obx, 8),
    preliminary: value(obx, 11) === 'P',
  });
}

/** Long attachments are cut over several segments, and only the first begins a document. */
function attachmentParts(segments: Hl7Segment[], start: number): Hl7Segment[] {
  const key = (obx: Hl7Segment) => [obx.name, value(obx, 2), codeOf(obx)].join();
  const [first, ...rest] = segments.slice(start);
  if (!first) return [];
  const opening = value(first, 5, 5).slice(0, 5);
  const end = rest.findIndex((next) => key(next) !== key(first) || value(next, 5, 5).startsWith(opening));
  return [first, ...(end < 0 ? rest : rest.slice(0, end))];
}

function attachmentBytes(parts: Hl7Segment[]): Buffer {
  const data = parts.map((obx) => value(obx, 5, 5)).join('');
  if (!data) throw new NoNote('Its attachment is empty.');
  const encoding = value(parts[0], 5, 4).toLowerCase();
  if (encoding === 'a') return Buffer.from(`\uFEFF${data}`);
  return encoding === 'hex' ? Buffer.from(data, 'hex') : fromBase64(data);
}

export interface Body {
  text: string;
  /** Some of it was written by a person. */
  narrative: boolean;
  problems: ReadItem[];
}

/** The text of a report's OBX and NTE segments, in their order. */
export async function bodyOf(segments: Hl7Segment[], path: string, context: DocumentContext): Promise<Body> {
  /** Runs of lines from one kind of source. Each may be an RTF or HTML document of its own. */
  const runs: { source: string; lines: string[] }[] = [];
  function add(source: string, ...lines: string[]): void {
    if (runs.at(-1)?.source !== source) runs.push({ source, lines: [] });
    runs.at(-1)?.lines.push(...lines);
  }
  const problems: ReadItem[] = [];
  const observations = segments.filter(({ name }) => name === 'OBX');
  const codes = Map.groupBy(observations, codeOf);
  const skip = (place: string, reason: string) => problems.push({ kind: 'skipped', path: place, reason });
  let [label, narrative, voided, resume] = ['', false, false, 0];
  for (const [index, segment] of segments.entries()) {
    if (index < resume) continue;
    if (segment.name === 'NTE') {
      if (!voided) add('comment', freeText(segment, 3));
      continue;
    }
    const type = value(segment, 2);
    const place = `${path}, OBX ${value(segment, 1)}`.trim();
    const name =
      PARTS[value(segment, 3).split('&')[1] ?? ''] ?? (value(segment, 3, 2) || value(segment, 3, 5));
    const text = freeText(segment, 5);
    const alone = codes.get(codeOf(segment))?.length === 1;
    const isAnswer =
      alone && name && text.length < 80 && !text.includes('\n') && (type === 'ST' || codes.size > 1);
    voided = VOID.has(value(segment, 11));
    if (voided) skip(place, 'The result is marked as deleted, wrong or not obtained.');
    else if (type === 'RP') skip(place, 'It is only a link, and links are never followed.');
    else if (type === 'ED') {
      const parts = attachmentParts(segments, index);
      resume = index + parts.length;
      try {
        const mediaType = `${value(segment, 5, 2)}/${value(segment, 5, 3)}`;
        const { text, unread } = await attachmentText(attachmentBytes(parts), mediaType, context);
        add('attachment', '', text, '');
        narrative = true;
        if (unread) skip(place, unread);
      } catch (error) {
        context.signal?.throwIfAborted();
        problems.push(problemAt(place, error, 'an attached document'));
      }
    } else if (NARRATIVE.has(type) && (isEmbedded(text) || (!isAnswer && !value(segment, 6)))) {
      if (text && name && name !== label && codes.size > 1) add('label', '', `${(label = name)}:`);
      // A comment may stand between two pieces of one document.
      const before = runs.at(-1)?.source === 'comment' ? runs.at(-2) : undefined;
      if (before?.source === 'narrative' && isEmbedded(before.lines.join('')) && !isEmbedded(text))
        before.lines.push(text);
      else add('narrative', text);
      narrative ||= text !== '';
    } else if (type !== 'HD') {
      label = '';
      const result = resultOf(segment);
      if (result) add('result', result);
    }
  }
  const texts = await Promise.all(runs.map(({ lines }) => embeddedText(lines.join('\n'))));
  return { text: texts.join('\n').trim(), narrative, problems };
}
