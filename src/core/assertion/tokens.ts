import { allMatches } from '../quantities/scan.ts';
import { DOT_LEADER } from '../text/lines.ts';
import type { Span } from '../text/types.ts';

export interface Token extends Span {
  /** Lower case, with contractions spelled out and every number as "#". */
  key: string;
  isWord: boolean;
}

/** Half-open, in tokens. */
export interface Range {
  from: number;
  to: number;
}

const TOKEN = new RegExp(
  [
    /(?<bullet>\n[ \t]*(?:[-*•]|\d{1,2}[.)](?= )))/,
    // "HER2-," and "-ve" are results; "HTN- continue" is a dash.
    /(?<minus>-ve\b|(?<=[A-Z\d])-(?=[,/;).]|$))/,
    /(?<word>\+ve\b|\d+(?:[.,/:]\d+)*(?![\p{L}\d])|\p{L}+?(?=n['’]t\b)|n['’]t\b|['’][sd]\b|[\p{L}\d]+)/u,
    DOT_LEADER,
    /(?<joiner>(?<=[\p{L}\d])[-‑](?=[\p{L}\d])|(?<=\b\p{L})\.|\.(?=\S)|["“”*_'’])/u,
    /\S/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);
const SPELLINGS = new Map([
  ["n't", 'not'],
  ['wo', 'will'],
  ['–', '-'],
  ['—', '-'],
  ['&', 'and'],
  ...'two three four five six seven eight nine ten'.split(' ').map((word) => [word, '#'] as const),
]);

function keyOf(written: string, text: string, end: number): string {
  const lower = written.toLowerCase().replace('’', "'");
  if (/^\d[\d.,/:]*$/.test(lower)) return '#';
  // A leader stands where a colon would.
  if (lower.length > 1 && lower.startsWith('.')) return ':';
  const contracted = /^n['’]t/i.test(text.slice(end, end + 3));
  if (lower === 'ca' && contracted) return 'can';
  if (lower === 'wo' && !contracted) return 'without';
  return SPELLINGS.get(lower) ?? lower;
}

/** Words and punctuation, without the hyphens inside words and the dots inside abbreviations. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: written, index: start, groups = {} } of allMatches(TOKEN, text)) {
    if (groups['joiner']) continue;
    const end = start + written.length;
    const key = groups['bullet'] ? ',' : groups['minus'] ? '-ve' : keyOf(written, text, end);
    tokens.push({ start, end, key, isWord: groups['word'] !== undefined });
  }
  return tokens;
}
