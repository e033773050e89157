import iconv from 'iconv-lite';
import rtfParser from 'rtf-stream-parser';
import { Unreadable } from '../input/problems.ts';
import { markupText } from './markup-text.ts';
import { element, type Element } from './markup.ts';
import { fromSymbolFont } from './symbol-font.ts';

interface Token {
  type: number;
  word?: string;
  param?: number;
  data?: Buffer;
}

/** What a group inherits from the one around it. */
interface Format {
  ignored: boolean;
  inFontTable: boolean;
  /** The control words in force that strike text out or hide it. */
  hiddenBy: string[];
  raised: boolean;
  inTable: boolean;
  symbols: boolean;
  /** How many characters stand in for a Unicode one, for old readers. */
  fallbackLength: number;
}

const [GROUP_START, GROUP_END, CONTROL] = [0, 1, 2];
const NOT_THE_BODY =
  /^(?:\*|fonttbl|colortbl|stylesheet|info|pict|objdata|fldinst|list(?:override)?table|revtbl|nonesttables|sp|shprslt|(?:header|footer)[lrf]?)$/;
const HIDING = new Set(['strike', 'striked', 'deleted', 'v']);
const CHARACTERS = new Map(
  Object.entries({
    ...{ par: '\n', line: '\n', page: '\n\n', sect: '\n\n', '\n': '\n', '\r': '\n', tab: '\t' },
    shptxt: '\n',
    ...{ nestcell: ', ', nestrow: '\n', emdash: '—', endash: '–', bullet: '•', emspace: ' ', enspace: ' ' },
    ...{ lquote: '‘', rquote: '’', ldblquote: '“', rdblquote: '”', '~': ' ', _: '-' },
    ...{ '\\': '\\', '{': '{', '}': '}' },
  }),
);

/** Gathers text into paragraphs and tables. */
function createBody() {
  const body = element('pre');
  let [table, row, cell]: [Element | undefined, Element, string] = [undefined, element('tr'), ''];
  return {
    write(text: string, inTable: boolean): void {
      if (inTable) cell += text;
      else if (!table || text.trim()) {
        table = undefined;
        body.children.push(text);
      }
    },
    endCell(): void {
      row.children.push(element('td', [element('pre', [cell])]));
      cell = '';
    },
    endRow(): void {
      if (!table) body.children.push((table = element('table')));
      table.children.push(row);
      row = element('tr');
    },
    text: (): string => markupText(element('root', [body, row, element('pre', [cell])])),
  };
}

/** Where the document that opens at `start` closes, or the end if it never does. */
function endOfDocument(source: string, start: number): number {
  const marks = /\\bin(\d+) ?|\\[^]|[{}]/g;
  marks.lastIndex = start;
  let depth = 0;
  for (let mark; (mark = marks.exec(source));) {
    if (mark[1]) marks.lastIndex += Number(mark[1]);
    else if (mark[0] === '{') depth++;
    else if (mark[0] === '}' && --depth === 0) return marks.lastIndex;
  }
  return source.length;
}

/** What follows a document is a plain addendum, unless a stray brace closed the document early. */
function afterDocument(rest: string): string {
  // eslint-disable-next-line no-control-regex -- Editors end a file with one of these, then leave any bytes.
  const text = rest.replace(/[\0\x1a][^]*/, '').trim();
  if (text.endsWith('}') && /^\}|\\[a-z]/.test(text)) return rest.slice(0, rest.lastIndexOf('}') + 1);
  return text.replace(/[\\{}]/g, '\\$&').replace(/\r\n?|\n/g, '\\line ');
}

/** One or more documents, and the text between them, all as RTF. */
function allAsRtf(source: string): string {
  let rtf = '';
  for (let start = source.indexOf('{\\rtf'); start >= 0;) {
    const end = endOfDocument(source, start);
    const next = source.indexOf('{\\rtf', end);
    const rest = afterDocument(source.slice(end, next < 0 ? undefined : next));
    rtf += `${source.slice(start, end)}\\line ${rest}\\line `;
    start = next;
  }
  return rtf;
}

/** A string has been decoded already, so the document's code page does not apply to its letters. */
export async function rtfText(input: Buffer | string): Promise<string> {
  const source =
    typeof input === 'string'
      ? allAsRtf(input).replace(/[^\0-\x7f]/g, (letter) => `{\\uc0\\u${letter.charCodeAt(0)}}`)
      : allAsRtf(input.toString('latin1'));
  const symbolFonts = new Set<number | undefined>();
  const codePage = `cp${/\\ansicpg(\d+)/.exec(source)?.[1]}`;
  const decoder = iconv.getDecoder(iconv.encodingExists(codePage) ? codePage : 'cp1252');
  const body = createBody();
  const outer: Format[] = [];
  let format: Format = {
    ignored: false,
    inFontTable: false,
    hiddenBy: [],
    raised: false,
    inTable: false,
    fallbackLength: 1,
    symbols: false,
  };
  let toSkip = 0;
  let listedFont: number | undefined;

  function write(text: string): void {
    if (format.hiddenBy.length > 0 && text !== '\n') return;
    const shown = format.symbols ? fromSymbolFont(text) : text;
    body.write(format.raised && /^-?\d+$/.test(shown) ? `^${shown}` : shown, format.inTable);
  }

  function obey(word: string, param: number | undefined): void {
    const character = CHARACTERS.get(word);
    if (character) write(character);
    else if (NOT_THE_BODY.test(word))
      Object.assign(format, { ignored: true, inFontTable: word === 'fonttbl' });
    else if (HIDING.has(word)) {
      format.hiddenBy = [
        ...format.hiddenBy.filter((other) => other !== word),
        ...(param === 0 ? [] : [word]),
      ];
    } else if (word === 'plain') Object.assign(format, { hiddenBy: [], raised: false, symbols: false });
    else if (word === 'super' || word === 'nosupersub') format.raised = word === 'super' && param !== 0;
    else if (word === 'intbl' || word === 'trowd' || word === 'pard') format.inTable = word !== 'pard';
    else if (word === 'f') format.symbols = symbolFonts.has(param);
    else if (word === 'cell') body.endCell();
    else if (word === 'row') body.endRow();
    else if (word === 'uc') format.fallbackLength = param ?? 1;
    else if (word === 'u') {
      const code = (param ?? 0) & 0xffff;
      write(String.fromCharCode(code >> 8 === 0xf0 ? code & 0xff : code));
      toSkip = format.fallbackLength;
    }
  }

  function passOver({ word, param, data }: Token): void {
    // A shape is marked as optional, but its text box is part of the page.
    if (word === 'shpinst') format.ignored = outer.at(-1)?.ignored ?? true;
    else if (!format.inFontTable) return;
    // A font's optional groups may name its stand-in, which says nothing of the font itself.
    else if (word === '*') format.inFontTable = false;
    else if (word === 'f') symbolFonts.delete((listedFont = param));
    else if (/^ ?Symbol(?:;|$)/.test(data?.toString('latin1') ?? '')) symbolFonts.add(listedFont);
  }

  const tokens = new rtfParser.Tokenize().end(Buffer.from(source, 'latin1'));
  for await (const token of tokens as AsyncIterable<Token>) {
    const { type, word = '', param, data } = token;
    if (type === GROUP_START) outer.push({ ...format });
    else if (type === GROUP_END) {
      format = outer.pop() ?? format;
      toSkip = 0;
    } else if (format.ignored) passOver(token);
    else if (word === 'bin') continue;
    else if (data) {
      write(decoder.write(data.subarray(toSkip)));
      toSkip = Math.max(0, toSkip - data.length);
    } else if (type === CONTROL) obey(word, param);
  }
  if (outer.length > 0)
    throw new Unreadable('The RTF document stops before its end, so part of it is missing.');
  return body.text();
}
