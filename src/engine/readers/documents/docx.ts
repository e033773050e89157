import { buffer } from 'node:stream/consumers';
import mammoth from 'mammoth';
import { checkUnpackedSize, LIMITS } from '../input/limits.ts';
import { Unreadable } from '../input/problems.ts';
import { openZip } from '../input/zip.ts';
import { htmlText } from './html.ts';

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
  // Mammoth trusts the sizes that the archive declares, so they are proved first.
  for (const part of parts) await buffer(part.open());
  const convertImage = mammoth.images.imgElement(() => Promise.resolve({ src: '' }));
  const { value } = await mammoth.convertToHtml(
    { buffer: bytes },
    { convertImage, includeEmbeddedStyleMap: false },
  );
  return htmlText(value);
}
