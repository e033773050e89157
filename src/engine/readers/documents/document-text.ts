import { recognise, type Format } from '../input/formats.ts';
import { LIMITS } from '../input/limits.ts';
import { NoNote, Unreadable } from '../input/problems.ts';
import { decodeText } from '../decode.ts';
import type { SourcePatient } from '../types.ts';

export interface DocumentText {
  text: string;
  /** Says which part of the document gave no text. */
  unread?: string;
  /** Whom the document itself names. */
  patient?: SourcePatient | null;
}

export interface DocumentContext {
  /** How many documents this one is attached within. */
  depth?: number;
  signal?: AbortSignal | undefined;
}

/** Each library is loaded when its first file is met, which keeps start-up fast. */
export async function documentText(
  bytes: Buffer,
  format: Format,
  { depth = 0, signal }: DocumentContext,
): Promise<DocumentText> {
  switch (format) {
    case 'PDF':
      return (await import('./pdf.ts')).pdfText(bytes, signal);
    case 'ZIP':
      return { text: await (await import('./docx.ts')).docxText(bytes) };
    case 'RTF': {
      // A document that was saved as UTF-16 has its signature only once it is decoded.
      const rtf = bytes.includes('{\\rtf') ? bytes : decodeText(bytes);
      return { text: await (await import('./rtf.ts')).rtfText(rtf) };
    }
    case 'HTML':
      return { text: (await import('./html.ts')).htmlText(decodeText(bytes)) };
    case 'C-CDA':
      return (await import('../ccda/read-ccda.ts')).ccdaNote(bytes, (attached, mediaType) =>
        attachmentText(attached, mediaType, { depth, signal }),
      );
    case 'image':
      throw new NoNote(
        'It is a picture, with no text. Run text recognition (OCR) on it, and import the result.',
      );
    case 'bundle':
      throw new NoNote(
        'It is a bundle of a task or of judgments. Merge it under Team, Exchange ("judgments import" on the command line).',
      );
    case 'old Office':
      throw new Unreadable(
        'It is an old or password-protected Office file. Save it as DOCX or XLSX, without a password.',
      );
    case 'binary':
    case 'gzip':
      throw new Unreadable('It is damaged, or is not a kind of document that Chartproof reads.');
    case 'XML':
      throw new NoNote('It is XML, but not a C-CDA document.');
    default:
      return { text: decodeText(bytes) };
  }
}

/** A document carried within a FHIR resource, an HL7 message or a C-CDA document. */
export async function attachmentText(
  bytes: Buffer,
  mediaType: string,
  { depth = 0, signal }: DocumentContext,
): Promise<DocumentText> {
  if (depth >= LIMITS.attachmentDepth) {
    throw new Unreadable(`Its attachments are nested deeper than the limit of ${LIMITS.attachmentDepth}.`);
  }
  const found = recognise(bytes, /^text\/plain/i.test(mediaType));
  if (found === 'binary' && /^(?:image|audio|video)|dicom/i.test(mediaType)) {
    throw new NoNote('Its attachment is a picture or a recording, with no text.');
  }
  if (found === 'text' && /pdf/i.test(mediaType)) throw new Unreadable('Its attachment is not a valid PDF.');
  const format = (found === 'text' || found === 'XML') && /html/i.test(mediaType) ? 'HTML' : found;
  return documentText(bytes, format, { depth: depth + 1, signal });
}

/** Some systems put a whole RTF or HTML document where text is expected. */
export const isEmbedded = (text: string): boolean =>
  /^\s*(?:\{\\rtf|<(?:!doctype html|html|body|div|p)[\s>])/i.test(text);

export async function embeddedText(text: string): Promise<string> {
  if (!isEmbedded(text)) return text;
  if (text.trimStart().startsWith('<')) return (await import('./html.ts')).htmlText(text);
  return (await import('./rtf.ts')).rtfText(text);
}
