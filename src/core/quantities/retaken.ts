import { readAmount } from './amounts.ts';
import { MEASURES } from './measures.ts';
import { readPaired, toQuantity } from './named-values.ts';
import { findNames } from './names.ts';
import { matchAt, pattern, unwrapped } from './scan.ts';
import type { Quantity } from './types.ts';

const PRESSURES = ['systolic-pressure', 'diastolic-pressure'];
const AGAIN = String.raw`^\W*(?:(?:on|a|the|my|when|I) )?(?:repeat(?:ed)?|re-?check(?:ed)?|retaken|redraw|manual(?:ly)?|second reading)\b`;
const OPENS_AGAIN = pattern('')`${AGAIN}`;
const WAIT = String.raw`\w+ (?:min(?:ute)?s?|h(?:ou)?rs?)\b`;
/** Any other word may name another test, or order one. */
const TO_VALUE = pattern(
  'y',
)`${AGAIN}(?:[\s,:]|${WAIT}|\b(?:seated|sitting|manual(?:ly)?|cuff|large|left|right|other|arm|later|after|rest(?:ing)?|of|by|me|with|a|the|
  (?:at|by) (?:the )?end of (?:the )?visit|repeat|recheck|reading|value|level|sample|today|it|was|is|came|back|down to)\b)*(?=\d)`;
const ENDS = pattern('y')`\s*(?:$|[,;(]|\.(?!\d)|(?:after|on|in the|seated|sitting|today|manual|mmHg))`;

/** "Repeat seated 132/78" is of what the sentence before it measured. */
function readRetaken(text: string, previous: string, earlier: Quantity[]): Quantity[] {
  if (!matchAt(TO_VALUE, text, 0)) return [];
  const start = TO_VALUE.lastIndex;
  // A value that was disowned has left only its name.
  const named = earlier.length
    ? earlier.flatMap(({ measure }) => measure ?? [])
    : findNames(previous).flatMap(({ measures }) => measures);
  const ids = [...new Set(named)];
  const [id] = ids;
  const amount = id && ids.length === 1 && id !== 'age' && readAmount(text, start, MEASURES[id]);
  const values = ids.includes('systolic-pressure')
    ? readPaired(text, 0, start, PRESSURES)
    : [(amount && toQuantity(text, 0, id, amount)) || []].flat();
  return values.filter(({ end }) => matchAt(ENDS, text, end));
}

/** A measurement that the next sentence repeats gives way to the repeat. `values` are those of each sentence. */
export function withRetaken(sentences: readonly { text: string }[], values: Quantity[][]): Quantity[][] {
  const kept = [...values];
  for (const [at, { text }] of sentences.entries()) {
    const [earlier, own = []] = [kept[at - 1], kept[at]];
    if (!earlier || !OPENS_AGAIN.test(text)) continue;
    const isKnown = (one: Quantity, among: Quantity[]) =>
      among.some(({ measure }) => measure && measure === one.measure);
    const retaken = readRetaken(unwrapped(text), sentences[at - 1]!.text, earlier).filter(
      (value) => !isKnown(value, own),
    );
    const all = [...retaken, ...own.filter(({ start }) => start >= (retaken[0]?.end ?? 0))];
    kept[at] = all;
    // A dated value may still meet a window.
    if (!/\b(?:19|20)\d\d\b|\b(?:on \d|in [A-Z])|\d\/\d+\/\d/.test(sentences[at - 1]!.text + text))
      kept[at - 1] = earlier.filter((value) => !isKnown(value, all));
  }
  return kept;
}
