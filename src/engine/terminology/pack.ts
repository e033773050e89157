import { gunzipSync, gzipSync } from 'node:zlib';
import type { TerminologySources } from '../../core/terminology/entries.ts';

export const PACK_FILE = 'pack.txt.gz';

type PackContent = Pick<TerminologySources, 'pack' | 'englishWords'>;

/** Three blocks of lines, with a blank line between them. */
export const encodePack = ({ pack, englishWords }: PackContent): Buffer =>
  gzipSync([pack.terms, pack.wordings, englishWords].map((lines) => lines.join('\n')).join('\n\n'), {
    level: 9,
  });

export function decodePack(bytes: Buffer): PackContent {
  const blocks = gunzipSync(bytes, { chunkSize: 1 << 24 })
    .toString()
    .split('\n\n');
  const [terms, wordings, englishWords] = blocks.map((block) => block.split('\n'));
  if (!terms || !wordings || !englishWords) throw new Error('The pack lacks a block.');
  return { pack: { terms, wordings, builtIn: true }, englishWords };
}
