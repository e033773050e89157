import { after, allMatches, before, pattern, spanOf } from '../quantities/scan.ts';
import { DURATION, durationOf, RESULT_IS, type Duration } from './durations.ts';
import type { TimeMention, TimeUnit } from './types.ts';
import { MONTH_NAME } from './written-dates.ts';

type When = Omit<TimeMention, 'start' | 'end'>;
/** `ago`: it happened then. `since`: it has lasted so long. `during`: at some time in that stretch. */
type Reading = 'ago' | 'since' | 'during' | 'ahead';

/** A month is taken long, so that "for 3 months" reaches three calendar months from any day. */
const DAYS_IN: Record<TimeUnit, number> = { hour: 1 / 24, day: 1, week: 7, month: 30.6, year: 365.25 };
const LONGEST = 36_525;

const HEDGE = String.raw`(?:(?<hedge>about|around|approximately|approx\.?|roughly|almost|the better part of|close to|going on|nearly|just over|over|more than|longer than|at least|less than|under|[~<>])\s?)?`;
const LENGTH = String.raw`${HEDGE}(?:${DURATION}|\b(?<bare>days|weeks|months|years)\b)`;
const RECENT = String.raw`(?:the )?(?:past|last|previous|preceding) (?:${DURATION}|(?<bare>day|week|month|year)\b)`;
/** British shorthand: 3/7 is three days, 2/52 two weeks, 6/12 six months. */
const SHORTHAND = String.raw`(?<![\d/.])(?<count>\d\d?)(?:-(?<upTo>\d\d?))?/(?<per>7|52|12)(?![\d/]|[.-]\d)`;
const SHORTHAND_UNITS: Record<string, string> = { 7: 'days', 52: 'weeks', 12: 'months' };

/** After a denial, "in ten years" looks back. A condition or a plan looks ahead: "if no better in a week". */
const DENIED = String.raw`(?<!\b(?:if|unless|when|will|should)\b[^,;]*)(?:\b(?:no|not|without)|n['’]t) (?:(?!and |but |so |need|due|repeat|re-?check|follow|f/u|review|return|rtc|see )[\w'’/-]+ ){1,6}`;
const RECURRENCE = String.raw`\b(?:no|without) (?:[\w-]+ ){0,3}(?:recurrence|relapse|flare|outbreak)s? (?:of (?:[\w-]+ ){1,3})?`;

const LENGTHS: [RegExp, Reading][] = [
  [
    pattern(
      'g',
    )`${LENGTH}\s(?:ago|pta|earlier|previously|back(?! pain)|prior(?! to)|(?:prior to|before) (?:\w+ )?(?:admission|presentation|arrival|visit))\b`,
    'ago',
  ],
  [pattern('g')`${SHORTHAND}\s?ago\b`, 'ago'],
  [pattern('g')`(?<=${RESULT_IS})${LENGTH} old\b`, 'ago'],
  [
    pattern(
      'g',
    )`(?<=^\W*|\b(?:now|is|currently) )${LENGTH}\s(?:s/p|status post|out from|post[ -]?op\w*|post-?partum|post)\b`,
    'ago',
  ],
  [pattern('g')`(?<=\b(?:been|now|is) )${LENGTH}\ssince\b`, 'ago'],
  [
    pattern('g')`(?<=^\W*|\b(?:now|is|currently) )${LENGTH}\s(?:into|on(?= [a-z]{3})(?! from| the))\b`,
    'since',
  ],
  [
    pattern('g')`(?<=\b(?:sober|abstinent|clean|free|remission) )${LENGTH}(?! (?:after|before|later))`,
    'since',
  ],
  [pattern('g')`${LENGTH}\s(?=sober|abstinent|clean\b|in remission|\w+-free)`, 'since'],
  [pattern('g')`\b(?:for|over|x) ${RECENT}`, 'since'],
  [pattern('g')`\bin (?<=${DENIED}in )${LENGTH}(?![ -]old)`, 'since'],
  [pattern('g')`\bin (?<=${RECURRENCE}in )${RECENT}`, 'since'],
  [pattern('g')`\b(?:in|within|during) ${RECENT}`, 'during'],
  [
    pattern(
      'g',
    )`(?:\bfor\s|(?<![a-z])[x×]\s?)${LENGTH}(?!\s?(?:a|per|each|every|/)\s?(?:day|night|week)|[ -]old| follow)`,
    'since',
  ],
  [
    pattern(
      'g',
    )`${DURATION}['’]?[ -](?=history|hx|h/o|duration|standing(?<=['’] standing)|of (?!age|gestation|life|sleep|pregnan))`,
    'since',
  ],
  [pattern('g')`\b(?:(?:for|past|last|over)\s|x\s?)${SHORTHAND}`, 'since'],
  [pattern('g')`${SHORTHAND}(?=\s?(?:history|hx|h/o|of)\b)`, 'since'],
  [
    pattern('g')`\b(?:in|rtc|f/u|review|r/v) (?:${HEDGE}${DURATION}|the next (?<bare>day|week|month|year)\b)`,
    'ahead',
  ],
  [pattern('g')`\b(?:in|review|r/v) ${SHORTHAND}(?<!\bin \d+/12)`, 'ahead'],
  [pattern('g')`${DURATION} from (?:now|today)`, 'ahead'],
  [pattern('g')`${SHORTHAND}(?<=52)`, 'since'],
];

/** Each of `LENGTHS` holds one of these, and most sentences do not. */
const ANY_LENGTH = pattern('')`${DURATION}|${SHORTHAND}|day|week|month|year`;

const PHRASES: [RegExp, Partial<When>][] = [
  [/\b(?:for|in) (?:over|more than) a decade\b/gi, { kind: 'since', daysBefore: [3654, LONGEST] }],
  [/\bfor (?:about |nearly )?a decade\b/gi, { kind: 'since', daysBefore: [2922, 4383] }],
  [/\b(?:over|more than) a decade ago\b/gi, { daysBefore: [3654, LONGEST] }],
  [/\ba decade ago\b/gi, { daysBefore: [2922, 4383] }],
  [/\bthe year before last\b/gi, { yearsBefore: 2 }],
  [/\bday before yesterday\b|\b(?:two|2) nights ago\b/gi, { daysBefore: [2, 2] }],
  [/\b(?:today|tonight|this (?:morning|afternoon|evening|am))\b/gi, { daysBefore: [0, 0] }],
  [/\ba fortnight ago\b/gi, { daysBefore: [11, 17] }],
  // Only after a value: it is not today's, and its age is not known.
  [
    /\b(?:(?:at|on) (?:the |h(?:is|er) |our )?)?(?:last (?:visit|check|time)|previous visit|a while (?:ago|back))\b(?<=\d\S* (?:\S+ )?(?:(?:at|on) (?:the |h(?:is|er) |our )?)?(?:last \w+|previous visit|a while \w+))(?=$|[.,;)])/gi,
    { daysBefore: [7, 366] },
  ],
  [/\bthe other day\b/gi, { daysBefore: [1, 10] }],
  [/\byesterday\b/gi, { daysBefore: [1, 1] }],
  [/\blast (?:night|evening)\b/gi, { daysBefore: [0, 1] }],
  [/\b(?:this week|(?:over|at) the weekend)\b/gi, { daysBefore: [0, 7] }],
  [
    /\b(?:on|since|this past) (?:mon|tues|wednes|thurs|fri|satur|sun)day\b(?!,? \d\d?\/\d)/gi,
    { daysBefore: [0, 7] },
  ],
  [/\blast (?:wk|week(?:end)?|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b/gi, { daysBefore: [1, 13] }],
  [/\bthis month\b/gi, { daysBefore: [0, 30] }],
  [/\blast month\b/gi, { daysBefore: [1, 61] }],
  [/\bthis (?:year|yr)\b/gi, { yearsBefore: 0 }],
  [/\blast (?:year|yr)\b|\bprevious year(?=['’]s)/gi, { yearsBefore: 1 }],
  [/\btomorrow\b/gi, { daysBefore: [-1, -1] }],
  [/\bnext (?:week|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b/gi, { daysBefore: [-13, -1] }],
  [/\bnext month\b/gi, { daysBefore: [-61, -1] }],
  [/\bnext year\b/gi, { yearsBefore: -1 }],
  [
    /\b(?:as an? (?:child|kid|teen(?:ager)?|infant|baby)|(?:in|since|during|from) (?:early |late )?(?:childhood|infancy|h(?:is|er) (?:early |late )?(?:teens|youth|childhood))|(?:since|when) s?he was an? (?:child|kid|baby|boy|girl|toddler)|decades ago)\b/gi,
    { daysBefore: [1827, LONGEST] },
  ],
  // The patient may still be young.
  [
    /\bsince (?:adolescence|puberty|(?:high|middle|grade|primary|secondary) school|s?he was a teen(?:ager)?)\b|\ball (?:of )?h(?:is|er) life\b|\blife-?long (?=history|hx)/gi,
    { kind: 'since', daysBefore: [367, LONGEST] },
  ],
];

/** Days counted from an operation or a transplant (day 0), or along a course (from day 1). */
const DAY_COUNT = pattern('g')`(?<=^\W*|\b(?:now|is|currently|today)[,:]? )
  (?:(?:POD|post-?op(?:erative)? day)\s?#?|day \+)(?<after>\d{1,3})\b(?: (?:after|s/p|from|post)\b)?|
  (?<=^\W*|\b(?:now|is|currently|today)[,:]? (?:on )?)day #?(?<along>\d\d?)(?:(?:/| of )\d\d?)? of\b(?! each| every)`;

function readDayCount(match: RegExpExecArray): TimeMention {
  const { after, along } = match.groups ?? {};
  const days = after ? Number(after) : Math.max(0, Number(along) - 1);
  return { ...spanOf(match), kind: after ? 'point' : 'since', daysBefore: [days, days] };
}

/** A course that is ordered, or one that is over, says nothing of when it began. */
const NOT_SO_FAR = pattern(
  '',
)`\b(?:will|start|begin|initiate|continue|take|prescribed?|recommend\w*|advised?|plan|hold|avoid|renewed|refill\w*|
  ordered|order|schedule\w*|lasted|lasts?|completed|took|received|treated|was on|was (?:stopped|held|paused)|used to|admitted|hospitali[sz]ed|
  finished|tried|failed|did well|respon(?:se|ded) to|must|should|lifting|precautions|(?:discharged|going home|sent home) on|prescription|halve|required|rx|smoked(?<!has smoked))\b[^,;]*$|\bwithin $`;
/** A length after a dose is the prescription's, unless the patient is said to be on the drug. */
const PRESCRIBED = /\b(?:bid|tid|qid|tds|bd|qds|od|daily)\b[^,;]*$|\d ?(?:mg|mcg)(?: \w+){0,3} $/i;
const BARE_DOSE = /[a-z]{6}(?<!fevers|sugars|ature) [\d.]+ $/i;
/** "Cleared with 5 days of Macrobid" and "had 16 months of palbociclib" tell of courses that are over. */
const COURSE_OVER =
  /\b(?:(?:cured|cleared|resolved|settled|covered)(?: \w+)? (?:with|after) |followed by [^;]*)$/i;
const HAD = /(?<!(?:has|have|['’]s|['’]ve)(?: \w+)? )\bhad $/i;
/** A length may measure out a supply: "another 6 weeks of", "three months of oxybate dispensed". */
const SUPPLIED = String.raw`supplied|dispensed|issued|prescribed|renewed|refilled|provided`;
const SUPPLY_BEFORE = pattern(
  '',
)`\b(?:further|another|additional|extra|enough(?: \w+)?|(?:${SUPPLIED}|supply|dispense|issue|renew|give|(?:was|were) given|gave|sent)(?: with| her| him)?:?) ?$`;
const SUPPLY_AFTER = pattern('')`^['’]? ?(?:supply|${SUPPLIED})\b|
  ^of (?:(?!(?:and|so|with|then)\b)[\w./-]+ ){1,5}(?:${SUPPLIED}|ordered|sent|given|remaining|left(?=$|[.,;]))\b`;
const TAKING = /\b(?:on|taking|takes|stable|unchanged|same)\b[^,;]*$/i;
/** A length that has a date of its own, or an outcome, does not reach up to the note. */
const OVER_THEN = pattern('')`^(?:(?!\b(?:and|since|with|after|who|which|that|began|start\w+)\b)[^,;.(]){0,35}
  \b(?:in (?:(?:19|20)\d\d|${MONTH_NAME})|last (?:year|spring|summer|autumn|winter)|made no|did nothing|did not help)\b|
  ^[,;]? \(?(?:(?:and|then|which) )?(?:was )?(?:completed|finished|ended|ending|stopped|discontinued|quit|until|sent|prescribed)\b|^,? (?:and )?then (?:stop|one|taper|reduce)`;
const AHEAD = pattern(
  '',
)`\b(?:will|follow|f/u|fu|return|rtc|review|r/v|re-?check|repeat|see|back|again|due|schedule\w*|call|appointment|appt|planned|labs)\b`;

function daysBefore({ fewest, most, unit }: Duration, reading: Reading, hedge = ''): [number, number] {
  const length = DAYS_IN[unit];
  if (reading === 'during' || /less|under|</i.test(hedge)) {
    // The shortest such stretch, so that "in the past 6 months" lies within 6 calendar months.
    return [0, Math.floor(most * (unit === 'month' ? 30 : Math.floor(length * 24) / 24))];
  }
  // People round: "3 weeks ago" may be 18 days or 24.
  const slack = length > 1 ? Math.min(0.5, fewest / 4) : 0;
  const open = /^(?:over|more|longer|at least|>|\+)/i.test(hedge);
  const shortest = (fewest - (open || (reading === 'since' && !hedge) ? 0 : slack)) * length;
  const low =
    unit === 'hour' ? Math.floor(shortest) : Math.ceil(shortest) + (open && !/least|\+/i.test(hedge) ? 1 : 0);
  const longest = (most + slack) * length;
  const high = open ? LONGEST : Math.max(low, unit === 'hour' ? Math.ceil(longest) : Math.floor(longest));
  return reading === 'ahead' ? [-high, -low] : [Math.min(low, LONGEST), Math.min(high, LONGEST)];
}

function readLength(text: string, match: RegExpExecArray, reading: Reading): When | null {
  const groups = match.groups ?? {};
  const lead = before(text, match.index);
  // "In 2019 a stroke, and two weeks earlier an MI" counts from the other date.
  if (/(?:earlier|previously|prior)$/i.test(match[0]) && /\b(?:in (?:19|20)\d\d|years? ago)\b/i.test(lead))
    return null;
  if (reading === 'ahead' && !/from/i.test(match[0]) && !AHEAD.test(lead + match[0])) return null;
  if (reading === 'since' && !/past|last|previous|preceding/i.test(match[0])) {
    const tail = after(text, match.index + match[0].length);
    if (SUPPLY_BEFORE.test(lead) || SUPPLY_AFTER.test(tail)) return null;
    const isCourse =
      tail.startsWith('of') && (COURSE_OVER.test(lead) || (/month|year/i.test(match[0]) && HAD.test(lead)));
    const isOver =
      NOT_SO_FAR.test(lead) ||
      isCourse ||
      ((PRESCRIBED.test(lead) || (BARE_DOSE.test(lead) && !/^y/i.test(groups.unit ?? ''))) &&
        !TAKING.test(lead)) ||
      OVER_THEN.test(tail);
    if (isOver && !/\b(?:has|have) been\b|\boff [^,;]*$/i.test(lead)) return null;
  }
  const duration = durationOf({ ...groups, unit: SHORTHAND_UNITS[groups.per ?? ''] ?? groups.unit });
  const days = daysBefore(duration, reading, groups.hedge ?? groups.plus);
  return { kind: reading === 'since' ? 'since' : 'point', daysBefore: days };
}

/** Times counted from the note's day, the preferred reading of any stretch of text first. */
export function readRelativeTimes(text: string): TimeMention[] {
  const lengths = (ANY_LENGTH.test(text) ? LENGTHS : []).flatMap(([form, reading]) =>
    allMatches(form, text).flatMap((match) => {
      const when = readLength(text, match, reading);
      return when ? [{ ...spanOf(match), ...when }] : [];
    }),
  );
  const phrases = PHRASES.flatMap(([form, when]) =>
    allMatches(form, text).map((match): TimeMention => ({ ...spanOf(match), kind: 'point', ...when })),
  );
  return [...lengths, ...allMatches(DAY_COUNT, text).map(readDayCount), ...phrases];
}
