import type { Span } from '../text/types.ts';
import { clauseAt, itemAt, type Clause } from './clauses.ts';
import { asksNow, WORDING } from './wording.ts';

type Tense = 'current' | 'ever';

const SEPARATORS = /[,;]|\b(?:or|and)\b/gi;
const OWN_WINDOW = /\b(?:within|(?:in|during) the (?:past|last|previous))\b/i;
const NOW_OR_EVER = new RegExp(WORDING.nowOrEver, 'gi');

function tenseOf(text: string): Tense | undefined {
  if (asksNow(text)) return 'current';
  return WORDING.ever.test(text.replace(/\b(?:the|in) past \w/gi, '')) ? 'ever' : undefined;
}

/** Whether a clause asks about now or about ever. One that says neither follows the one before. */
export function tenseOfClause(span: Span, main: string, clauses: readonly Clause[]): Tense | undefined {
  return clauses
    .filter(({ start }) => start <= span.start)
    .map(({ start, end }) => tenseOf(main.slice(start, end)))
    .findLast(Boolean);
}

/** In "a history of A or current B", each item has its own tense. One that has none follows the one before. */
export function tenseOfItem(span: Span, main: string, clauses: readonly Clause[]): Tense | undefined {
  const text = main.replace(NOW_OR_EVER, (words) => 'prior'.padEnd(words.length));
  const item = itemAt(span, text, SEPARATORS);
  const own = tenseOf(text.slice(item.start, item.end));
  if (own) return own;
  // In "active cancer, or cancer in the last year", the window says when.
  if (OWN_WINDOW.test(text.slice(span.end, item.end))) return undefined;

  // In "HIV, active hepatitis B, or cirrhosis", the adjective is of its own item.
  const lead = text.slice(0, item.start).replace(/(?<=(?:,|\bor) )active\b(?= \w[^,]*,)/gi, '');
  const { start, end } = clauseAt(clauses, span);
  const earlier = lead.split(SEPARATORS).map(tenseOf).findLast(Boolean);
  // "A or B at screening" closes the list, but "A or current B" says nothing of A.
  const later = text.slice(item.end, end).split(SEPARATORS);
  const afresh = later.findIndex((words) => WORDING.freshItem.test(words));
  const closing = tenseOf(
    later
      .slice(0, afresh < 0 ? undefined : afresh)
      .join(',')
      .replace(/\bactive (?=\w)/gi, ''),
  );
  return tenseOf(text.slice(start, item.start)) ? (earlier ?? closing) : (closing ?? earlier);
}
