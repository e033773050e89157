import { readQuantities } from '../quantities/read-quantities.ts';
import { after, before, pattern, unwrapped, withoutOverlaps } from '../quantities/scan.ts';
import type { Quantity } from '../quantities/types.ts';
import { yearOf } from './days.ts';
import { readRelativeTimes } from './relative-times.ts';
import { inYear } from './resolve-time.ts';
import type { DateOrder, TimeMention } from './types.ts';
import { BIRTH_CUE, readWrittenDates } from './written-dates.ts';

/** Most sentences have none of these, and skip every other pattern. */
const ANY_TIME = pattern(
  '',
)`\d|day|night|week|month|year|hour|\b(?:yr|this|last|since|as an?|tomorrow|decade|a while|previous visit|childhood|infancy|life|s?he was an? |teens|youth|christmas|easter|thanksgiving|
  spring|summer|autumn|winter|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)`;
const SINCE = /\bsince (?:(?:about|around|approximately|early|late|mid|last|this|the|past)[ -]){0,3}$/i;
const ONSET =
  /\b(?:began|begun|started|starting|beginning|onset|first (?:noticed|noted|appeared))\b[^,;]{0,45}$/i;
const TO_COME = /\b(?:will|scheduled|planned|due|upcoming|next|re-?check|rtc|return|booked)\b[^,;]*$/i;
/** An order, with nothing after the date to say how it came out: "Repeat echo in August." */
const ORDER = /^(?:\W*|plan:\s*)(?:please|repeat|begin|start|resume|bring|follow[- ]?up|see)\b[^;]*$/i;
const OUTCOME = /\d|\b(?:was|were|had|shows|normal|negative|positive|stable|clear|with|\w+ed)\b/i;
/** What has been over since a day ended on that day: "off warfarin for a year". */
const OVER = pattern('')`
  (?:\b(?<!(?:on and|on &|side|time|days?|fell|fall|cut) )off (?!and on|work|school|label)|(?:\bnot|n['’]t) (?:taken|used|been on) )
  (?:(?!\b(?:and|on|but|with)\b)[^,;]){0,40}$`;
/** In "since the 2015 infarct" the date is the infarct's. */
const DATES_EVENT = /\bsince (?:the|his|her) $/i;

/** "The July operation" is still to come, unless the sentence looks back on it. */
const NAMES_EVENT = /\b(?:the|an?|my) $/i;
const LOOKS_BACK =
  /\b(?:since|after|following|during|from|was|were|had|did|gave|took|went|found|showed|shows|revealed|cleared|resolved|settled|missed|completed|finished|received|recover\w+)\b/i;
const AHEAD_OF =
  /\b(?:before|until|ahead of|prior to|await\w*|cancel\w*|postpon\w+|defer\w*|skip|keep|for|needs?)(?: \w+)? (?:the|an?|my) $/i;

const GOES_ON = /^\s?(?:-|–|to|until|through)\s?(?:the )?(?:present|date|now|current|ongoing)\b/i;

/** A day that an order runs to, or that of an addendum, lies after the note. It dates nothing. */
const AFTER_NOTE = pattern(
  '',
)`(?:\b(?:remains?|continues?|stays?|hold)\b[^,;]{0,40}\b(?:through|until)(?: at least)?|\bif\b[^,;]*\bby|\bmove\b[^,;]*\bto)
  (?: early| mid| late)?[ -]$|^\W*addendum\W*$`;
const RANGE = /^\.?\s?(?:-|–|to|until|through)\s?$/i;

/** "From January to July 2024" gives the year once. */
function withYearOf(first: TimeMention, { days }: TimeMention): TimeMention {
  const [[from, to] = [], other] = first.yearless ?? [];
  if (!days || !from || !to || other) return first;
  const year = yearOf(days[1]) - (from > days[1].slice(5) ? 1 : 0);
  return {
    ...first,
    yearless: undefined,
    days: [inYear(year, from), inYear(to < from ? year + 1 : year, to)],
  };
}

/** "In March of last year" is one time. */
function withTheirYears(text: string, mentions: TimeMention[]): TimeMention[] {
  const joined: TimeMention[] = [];
  for (const mention of mentions) {
    const last = joined.at(-1);
    const { yearsBefore, start, end } = mention;
    if (last?.yearless && yearsBefore !== undefined && /^(?:,| of)? $/i.test(text.slice(last.end, start)))
      joined.splice(-1, 1, { ...last, end, yearsBefore });
    else if (last?.yearless && RANGE.test(text.slice(last.end, start)))
      joined.splice(-1, 1, withYearOf(last, mention), mention);
    else joined.push(mention);
  }
  return joined;
}

/** The times that a sentence of a note speaks of. `order` is the note's, where known: see `dateOrderOf`. */
export function readTimes(sentence: string, order?: DateOrder): TimeMention[] {
  const text = unwrapped(sentence);
  if (!ANY_TIME.test(text)) return [];
  let values: Quantity[] | undefined;
  const isValue = (position: number) =>
    (values ??= readQuantities(text)).some(({ start, end }) => start <= position && position < end);
  const mentions = withoutOverlaps([...readRelativeTimes(text), ...readWrittenDates(text, order, isValue)]);
  return withTheirYears(text, mentions).flatMap((mention): TimeMention[] => {
    const lead = before(text, mention.start);
    if (BIRTH_CUE.test(lead) || (mention.yearless && AFTER_NOTE.test(lead))) return [];
    const words = text.slice(mention.start, mention.end);
    const tail = after(text, mention.end);
    const isEvent = mention.yearless && NAMES_EVENT.test(lead) && /^[a-z]+$/i.test(words);
    if (isEvent && !DATES_EVENT.test(lead) && (AHEAD_OF.test(lead) || !LOOKS_BACK.test(text))) return [];
    const isToCome =
      (TO_COME.test(lead) && !DATES_EVENT.test(lead)) ||
      (ORDER.test(lead) && !OUTCOME.test(tail) && !/\w+ed\b|since/.test(lead));
    if (((mention.yearless && mention.yearsBefore === undefined) || /^on /i.test(words)) && isToCome) {
      return [{ start: mention.start, end: mention.end, kind: 'point', daysBefore: [-366, 0] }];
    }
    if (isToCome && mention.eitherOrder) return [{ ...mention, eitherOrder: false }];
    if (OVER.test(lead) || (DATES_EVENT.test(lead) && /^(?:\d{4}|[a-z]+)$/i.test(words) && /^ \w/.test(tail)))
      return [{ ...mention, kind: 'point' }];
    return SINCE.test(lead) || /^since/i.test(words) || ONSET.test(lead) || GOES_ON.test(tail)
      ? [{ ...mention, kind: 'since' }]
      : [mention];
  });
}
