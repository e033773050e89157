/* eslint-disable no-control-regex -- File signatures are made of control characters. */
import { decodeText } from '../decode.ts';

const SIGNATURES = [
  ['ZIP', /^PK(?:\x03\x04|\x05\x06)/],
  ['gzip', /^\x1f\x8b/],
  ['PDF', /^[^]{0,8}%PDF-/],
  ['bundle', /^CHARTPROOF BUNDLE/],
  ['old Office', /^\xd0\xcf\x11\xe0/],
  ['image', /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|[^]{128}DICM)/],
] as const;

const OPENINGS = [
  ['RTF', /^\{\\rtf/],
  ['HL7 v2', /^(?:MSH|FHS|BHS)[^\w\s]{4}|^(?:.{1,200}[\r\n]+){1,3}\v?MSH\|\^~\\&/],
  ['JSON', /^(?:\[\s*)?\{\s*"/],
  ['C-CDA', /^<(?:\w+:)?(?:ClinicalDocument[\s>]|section[\s>][^]{0,2000}<(?:\w+:)?templateId)/],
  ['HTML', /^<(?:html|head|body|meta|style|div|p|h[1-6]|table|pre|span|section|ul|b|br|font)[\s>/]/i],
  ['XML', /^<[\w:-]+(?:>\s*<|\s+[\w:-]+=["'])/],
] as const;

export type Format = (typeof SIGNATURES | typeof OPENINGS)[number][0] | 'binary' | 'text';

/** An XML declaration, a style sheet, a comment or a document type. */
const PROLOGUE = /^(?:\s*(?:<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^>[]*(?:\[[^]*?\]\s*)?>))+/i;
/** Plain text may have a few of these in it. Read as HTML, it would lose its lines and all after a "<". */
const INLINE_TAG = /^\s*<(?:b|i|u|em|strong|br|font|span)[\s>/]/i;
const CONTROL_CHARACTERS = /[\0-\x08\x0e-\x19]/g;

/** By content, since exports often give a file the wrong name. `isCalledText` settles only what that leaves open. */
export function recognise(bytes: Buffer, isCalledText = false): Format {
  const head = bytes.subarray(0, 64 * 1024);
  const start = head.toString('latin1', 0, 256);
  const signed = SIGNATURES.find(([, signature]) => signature.test(start));
  if (signed) return signed[0];
  const text = decodeText(head);
  const opening = text.replace(PROLOGUE, '').trimStart();
  const opened = OPENINGS.find(([, pattern]) => pattern.test(opening));
  if (/^\s*<!DOCTYPE html/i.test(text)) return 'HTML';
  if (opened && !(isCalledText && INLINE_TAG.test(text))) return opened[0];
  const controls = text.match(CONTROL_CHARACTERS)?.length ?? 0;
  return controls > text.length / 50 ? 'binary' : 'text';
}
