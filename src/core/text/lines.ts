import rules from '../../../resources/rules/sentence-abbreviations.json' with { type: 'json' };
import { knownHeading, labelsMedications } from './section-kinds.ts';
import type { Span } from './types.ts';

/** A line that is not blank, without the blanks around it. */
export interface Line extends Span {
  text: string;
  indent: number;
  /** A blank line or a ruled one comes before it. */
  startsParagraph: boolean;
}

export const BULLET = /^(?:[•·▪◦●○■□‣–—]|[-*](?![*-]|ve\b)|\(?(?:\d{1,2}|[a-z])\)\s|\d{1,2}\.(?!\d)|#\s?\d)/u;
export const FIELD = /^\p{L}[\p{L}\d /&'()-]{0,39}(?::(?!\d\d\b)|\? +(?:yes|no)\b)/iu;
/** The dots between a test and its result. An ellipsis is shorter, or hangs on a word. */
export const DOT_LEADER = /\.{5,}|(?<= )\.{4}|(?<= )\.(?: \.){3,}/;

const PHYSICAL_LINE = /([^\r\n\f\v\u2028\u2029]*)(?:\r\n|[^]|$)/g;
const RULED = /^[-=_*~─━═+| ]{3,}$/;
/** A label after a full stop or a gap: exports often flatten a whole note to one line. */
const LABEL_WITHIN_LINE = /(?<=[.;] | {2}|\t)\p{Lu}[\p{L} /&,()]{1,39}(?=:)/gu;

function cutsBeforeHeadings(text: string): number[] {
  return [...text.matchAll(LABEL_WITHIN_LINE)]
    .filter(
      ({ 0: label, index }) =>
        (knownHeading(label) ?? labelsMedications(label)) &&
        /\p{L}{2}/u.test(text.slice(Math.max(0, index - 80), index)),
    )
    .map(({ index }) => index);
}

export function readLines(note: string): Line[] {
  const lines: Line[] = [];
  let startsParagraph = true;
  for (const { 1: raw = '', index } of note.matchAll(PHYSICAL_LINE)) {
    const content = raw.trim();
    if (content === '' || RULED.test(content)) {
      startsParagraph = true;
      continue;
    }
    const margin = raw.length - raw.trimStart().length;
    const indent = raw.startsWith('\uFEFF') ? margin - 1 : margin;
    const cuts = [0, ...cutsBeforeHeadings(content)];
    for (const [position, cut] of cuts.entries()) {
      const text = content.slice(cut, cuts[position + 1]).trimEnd();
      const start = index + margin + cut;
      lines.push({ start, end: start + text.length, text, indent, startsParagraph });
      startsParagraph = false;
    }
  }
  return lines;
}

const DANGLING = new Set(rules.dangling);
const CONTINUING = new Set(rules.continuing);
const OPENERS = new Set(rules.openers);
const LIST_LEAD_IN = new RegExp(
  `\\b(?:${rules.listLeadIns.join('|')})(?: any)?(?: of)?(?: the following\\b.{0,20})?:$`,
  'i',
);
const COLUMNS = new RegExp(String.raw`[^\s.!?:](?:\t| {3}| {2}\S+ {2})|\||${DOT_LEADER.source}`);
const NAME_AND_NUMBER = /^\p{L}[\p{L}\d/-]+(?: [\p{L}/-]+)? +[<>]?\d/u;
const SENTENCE_END = /[.!?]["')\]]?(?:\s|$)/;
const AWAITS_NUMBER = / (?:stage|grade|class|ECOG|NYHA|Gleason|score of|aged)$/;
/** Too short to have been wrapped: "Smoker, no". */
const SHORT_ANSWER = /^[^,.]{1,28}, no$/i;
const NARROWEST_WRAP = 40;
const WIDEST_WRAP = 135;

const firstWord = (text: string): string => /^\S*/.exec(text)?.[0] ?? '';
const startsInLowerCase = (text: string): boolean => /^\p{Ll}+(?![\p{L}\d])/u.test(text);

/** Ends on a word or mark that cannot end a statement. A form's answer ("Smoker: no") can. */
function dangles(text: string): boolean {
  const ending = text.slice(-30);
  if (/[,(&]$/.test(ending)) return true;
  if (/(?:[:?=-]|\. ?\.)\s*no$/i.test(ending) || SHORT_ANSWER.test(text)) return false;
  const word = /\S+$/.exec(ending)?.[0] ?? '';
  const shouted = word.length > 1 && ending === ending.toUpperCase();
  return DANGLING.has(shouted || /[.;] \S+$/.test(ending) ? word.toLowerCase() : word);
}

/** The column at which the note was hard-wrapped, judged from lines that plainly run on. */
export function wrapWidthOf(lines: Line[]): number {
  const widths = lines
    .filter(({ text }, index) => {
      const next = lines[index + 1];
      if (!next || next.startsParagraph || text.length < NARROWEST_WRAP || text.length > WIDEST_WRAP)
        return false;
      return (
        dangles(text) || (!/[.:]$/.test(text) && startsInLowerCase(next.text) && SENTENCE_END.test(next.text))
      );
    })
    .map(({ text, indent }) => text.length + indent)
    .sort((a, b) => a - b);
  return widths[widths.length >> 1] ?? Infinity;
}

/** "Denies:" governs the list under it, so the two must be read as one sentence. */
export const leadsIntoList = (line: Line): boolean => LIST_LEAD_IN.test(line.text.slice(-80));

/** "… fibrosis stage" and "2. No fat": the number ends a wrapped sentence, and begins no item. */
const endsWithItsNumber = (line: Line, next: Line): boolean =>
  /^\d{1,2}\./.test(next.text) &&
  line.text.length >= NARROWEST_WRAP &&
  !BULLET.test(line.text) &&
  AWAITS_NUMBER.test(line.text.slice(-12));

/** Whether the break between two lines is only a hard wrap. */
export function wrapsOnto(line: Line, next: Line, wrapWidth: number): boolean {
  if (next.startsParagraph) return false;
  if (BULLET.test(next.text)) return endsWithItsNumber(line, next);
  const word = firstWord(next.text);
  const lowerCase = startsInLowerCase(next.text);
  if (OPENERS.has(word) || COLUMNS.test(next.text)) return false;
  if (FIELD.test(next.text)) return lowerCase && dangles(line.text);
  if (dangles(line.text)) return true;
  if (COLUMNS.test(line.text)) return false;

  const prose = SENTENCE_END.test(line.text) || SENTENCE_END.test(next.text);
  if (!prose && NAME_AND_NUMBER.test(line.text) && NAME_AND_NUMBER.test(next.text)) return false;
  const width = line.indent + line.text.length;
  const full = width <= wrapWidth * 1.2 && width + 1 + word.length >= wrapWidth * 0.93;
  if (!lowerCase) return full && (prose || !/^\p{Lu}\p{Ll}/u.test(word));
  const hangs = next.indent > line.indent && (BULLET.test(line.text) || width >= NARROWEST_WRAP);
  const unfinished =
    /^\p{Lu}/u.test(line.text) && line.text.split(' ', 4).length === 4 && !FIELD.test(line.text);
  return full || hangs || CONTINUING.has(word) || (prose && (width >= NARROWEST_WRAP || unfinished));
}
