import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { counted } from '../../../contract/counted.ts';
import { LIMITS } from '../input/limits.ts';
import { NoNote, Unreadable } from '../input/problems.ts';
import type { DocumentText } from './document-text.ts';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Page = Awaited<ReturnType<Pdf['getPage']>>;

/** In line heights. A wider gap ends a paragraph. */
const PARAGRAPH_GAP = 1.9;
/** A scan may carry a stamp or a page number as real text. */
const LONGEST_STAMP = 40;

async function pageText(page: Page): Promise<string> {
  let text = '';
  let last: { y: number; height: number } | undefined;
  for (const item of (await page.getTextContent()).items) {
    if (!('str' in item)) continue;
    if (item.str.trim()) {
      const [a = 1, b = 0, , , x = 0, top = 0] = item.transform as number[];
      // Measured across the line of writing, so that a rotated page reads like any other.
      const y = (top * a - x * b) / (Math.hypot(a, b) || 1);
      const drop = last ? (last.y - y) / Math.max(last.height, item.height, 1) : 0;
      const raised = last && drop < -0.2 && item.height < last.height * 0.85;
      if (Math.abs(drop) > 0.7) text += drop > PARAGRAPH_GAP || drop < 0 ? '\n\n' : '\n';
      else if (raised && /^\d+$/.test(item.str)) text += '^';
      last = { y, height: item.height };
    }
    text += item.str + (item.hasEOL ? ' ' : '');
  }
  return text
    .replace(/ +/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .trim();
}

async function hasPicture(page: Page): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray } = await page.getOperatorList();
  return [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject].some((operator) =>
    fnArray.includes(operator),
  );
}

async function open(bytes: Buffer): Promise<Pdf> {
  try {
    return await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  } catch (error) {
    const locked = (error as Error).name === 'PasswordException';
    throw new Unreadable(
      locked
        ? 'The PDF is protected by a password. Save a copy without one.'
        : 'The PDF is damaged or cut short.',
    );
  }
}

export async function pdfText(bytes: Buffer, signal?: AbortSignal): Promise<DocumentText> {
  const pdf = await open(bytes);
  try {
    if (pdf.numPages > LIMITS.pdfPages) {
      throw new Unreadable(
        `The PDF has more than the limit of ${counted(LIMITS.pdfPages, 'page')}. Split it.`,
      );
    }
    const pages: string[] = [];
    const scanned: number[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      signal?.throwIfAborted();
      const page = await pdf.getPage(number);
      const text = await pageText(page);
      if (text === '' || (text.length < LONGEST_STAMP && (await hasPicture(page)))) scanned.push(number);
      if (text) pages.push(text);
      page.cleanup();
    }
    const advice = 'Run text recognition (OCR) on it, and import it again.';
    if (scanned.length === pdf.numPages)
      throw new NoNote(`The PDF is scanned or blank: it has no text. ${advice}`);
    const unread = `No text on ${scanned.length === 1 ? 'page' : 'pages'} ${scanned.join(', ')}: scanned or blank. The other pages were read.`;
    return { text: pages.join('\n\n'), ...(scanned.length > 0 && { unread }) };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
