import { text } from 'node:stream/consumers';
import mammoth from 'mammoth';
import { checkUnpackedSize, LIMITS } from '../input/limits.ts';
import { Unreadable } from '../input/problems.ts';
import { openZip } from '../input/zip.ts';
import { htmlText } from './html.ts';
import { fromSymbolFont } from './symbol-font.ts';

interface WordElement {
  font?: string | null;
  value?: string;
  children?: WordElement[];
}

/** The start of a run's properties, where they hide it or strike it twice. */
const HIDDEN = /<w:rPr>(?=(?:(?!<\/?w:rPr)[^])*?<w:(?:vanish|dstrike)(?: w:val="(?:1|true|on)")? ?\/>)/g;

/** Mammoth would show hidden text, drop a field's text, and join the words around a page break. */
function simplified(xml: string): string {
  if (xml.includes('<w:altChunk')) {
    throw new Unreadable('Part of its text is in an embedded file. Open it in Word, and save it again.');
  }
  return xml
    .replace(HIDDEN, '$&<w:strike/>')
    .replace(/<(\/?)w:fldSimple\b/g, '<$1w:smartTag')
    .replace(/<w:(?:cr|br)\b[^<>]*\/>/g, '<w:br/>');
}

function withSymbols(element: WordElement): WordElement {
  for (const child of element.children ?? []) {
    if (element.font === 'Symbol' && child.value) child.value = fromSymbolFont(child.value);
    withSymbols(child);
  }
  return element;
}

export async function docxText(bytes: Buffer): Promise<string> {
  const zip = await openZip(bytes);
  if (!zip.members.some(({ name }) => name.startsWith('word/'))) {
    throw new Unreadable('It is an archive, not a document.');
  }
  const parts = zip.members.filter(({ name }) => /\.(?:xml|rels)$/i.test(name));
  checkUnpackedSize(
    parts.reduce((sum, { size }) => sum + size, 0),
    LIMITS.fileBytes,
  );
  const part = (name: string) => parts.find((each) => each.name === name);
  // In place of Mammoth's own unpacking, which trusts the sizes that the archive declares.
  const file = {
    exists: (name: string) => part(name) !== undefined,
    read: async (name: string) => simplified(await text(part(name)!.open())),
  };
  const convertImage = mammoth.images.imgElement(() => Promise.resolve({ src: '' }));
  const { value } = await mammoth.convertToHtml({ file } as unknown as { buffer: Buffer }, {
    convertImage,
    includeEmbeddedStyleMap: false,
    transformDocument: withSymbols,
  });
  return htmlText(value);
}
