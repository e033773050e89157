import { findNames } from '../quantities/names.ts';
import { after, allMatches, before, pattern, spanOf, withoutOverlaps } from '../quantities/scan.ts';
import { clampedDay, isDay } from './days.ts';
import type { DateOrder, Day, TimeMention } from './types.ts';

type When = Pick<TimeMention, 'days' | 'yearless' | 'eitherOrder' | 'orMonthAndYear'>;
type Groups = Record<string, string | undefined>;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
export const MONTH_NAME = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)`;
const MONTH = String.raw`(?<month>${MONTH_NAME})(?![a-z])`;
const YEAR = String.raw`(?:19|20)\d\d`;
const DAY_OF_MONTH = String.raw`(?<day>[0-3]?\d)(?:st|nd|rd|th)?`;
const START = String.raw`(?<![\w/.])`;
const END = String.raw`(?![\w/%]|[.,]\d)`;
const NO_UNIT = String.raw`(?!\s?(?:mg|mcg|g|ml|iu|units?|tabs?|mm|cm|days?|weeks?|months?|years?)\b)`;
/** First and last month, in the northern hemisphere, with room at the ends. */
const SEASONS: Record<string, [number, number]> = {
  spring: [3, 6],
  summer: [6, 9],
  fall: [9, 12],
  autumn: [9, 12],
  winter: [12, 3],
};
const SEASON = `(?<season>${Object.keys(SEASONS).join('|')})`;
const NO_VERB = String.raw`(?! (?:be|have|need|not|also|take|use|repeat|resume|return|continue|consider)\b)`;
/** Thanksgiving is Canada's or that of the United States. */
const HOLIDAYS: Record<string, [string, string]> = {
  christmas: ['12-20', '12-31'],
  'new year': ['12-30', '01-07'],
  easter: ['03-20', '04-27'],
  thanksgiving: ['10-08', '11-30'],
};
/** What may be called the last of its kind. A score or a pressure is not among them: "last MoCA was 12/30". */
const OCCASION = String.raw`(?:dose|tablet|pill|capsule|patch|shot|jab|injection|infusion|transfusion|cycle|treatment|fraction|session|use|exposure|
  drink|cigarette|seizure|attack|episode|flare|relapse|period|visit|labs|bloods|draw|cbc|fbc|cmp|bmp|panel|echo|ecg|ekg|scan|ct|mri)`;
const NUMERIC = pattern(
  'g',
)`${START}(?<first>\d\d?)(?<mark>[/.-])(?<second>\d\d?)\k<mark>(?<year>${YEAR}|\d\d)${END}${NO_UNIT}`;

/** Without a cue, "4/5" is far more often a score than a day. */
const CUED_DAY = pattern('g')`${START}(?=\d)
  (?<=\b(?:on|since|dated|drawn|labs?|as of|admitted|discharged|collected|done|(?:mon|tues|wednes|thurs|fri|satur|sun)day,?|
  (?:labs?|bloods|work|cultures?|cbc|cmp|bmp|chemistries|panel|results?|echo|ct|mri|scan) (?:of|from)|from \d\d?/\d\d? (?:until|through)) |
  \bfrom (?=\d+/\d+ (?:until|through) \d)|\d(?:\.\d+|%) \((?=\d+/\d+\)))
  (?<first>\d\d?)/(?<second>\d\d?)${END}${NO_UNIT}(?! (?:of|pain|strength|ago|hx)\b)`;
/** After an event, unless it counts something: "stopped 5/1", but "completed 4/6 cycles". */
const EVENT_DAY = pattern('g')`${START}(?=\d)
  (?<=(?:^from|\b(?:stopped|started|ended|completed|finished|discontinued|held|given|performed|results?|addendum|lmp|
  (?:last|final|most recent) (?:[\w-]+ ){0,3}${OCCASION}(?: (?:was|were)(?: given| taken| done| drawn)?|:)?|
  excised|resected|removed|path|pathology|dexa|dxa|implanted|placed|inserted|last (?:taken|took|checked|drink|used?)|ceased|imaging|bx|bcx|cultures?|cbc|cmp|bmp|lipids|lfts|tee|orif|op|
  (?:ct|mri) (?:brain|head|chest|abdomen|spine)|shot|pen|dose|infusion|injection|\w+scopy|scope|sig|egd|biopsy|echo|tte|ecg|ekg|ct|mri|pet|scan|ultrasound|cxr|cath|surgery)) \(?)
  (?<first>\d\d?)/(?<second>\d\d?)${END}${NO_UNIT}(?<!\b1/[24]|(?:cultures?|bcx) \(?[1-4]/[2-4])(?! (?:of|ago|hx|positive|planned|(?!was|shows|reveals|sinus)\w\w+s)\b)`;

const pad = (value: number) => String(value).padStart(2, '0');
const monthNumber = (name = '') => MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;

function fullYear(text = ''): number {
  const year = Number(text);
  return text.length > 2 ? year : year + (year < 45 ? 2000 : 1900);
}

function oneOf(year: number, readings: [number, number][]): When | null {
  const days = readings
    .map(([month, day]): Day => `${year}-${pad(month)}-${pad(day)}`)
    .filter(isDay)
    .sort();
  const [first, last = first] = days;
  return first && last ? { days: [first, last], ...(first !== last && { eitherOrder: true }) } : null;
}

function yearlessOneOf(readings: [number, number][]): When | null {
  const days = readings
    .map(([month, day]) => `${pad(month)}-${pad(day)}`)
    .filter((day) => isDay(`2000-${day}`));
  return days.length ? { yearless: days.map((day) => [day, day]) } : null;
}

function months(year: string | undefined, first: number, last: number): When | null {
  if (first < 1 || first > 12) return null;
  if (!year) return { yearless: [[`${pad(first)}-01`, `${pad(last)}-31`]] };
  // "Winter 2019" may be either end of that year.
  const [from, to] = first > last ? [0, 15] : [first, last];
  return { days: [clampedDay(fullYear(year), from, 1), clampedDay(fullYear(year), to, 31)] };
}

/** The month and day, each way round that the order allows. */
function readings({ first, second }: Groups, order?: DateOrder): [number, number][] {
  const [a, b] = [Number(first), Number(second)];
  if (a > 12 || (order === 'dmy' && b <= 12)) return [[b, a]];
  if (b > 12 || order === 'mdy') return [[a, b]];
  return [
    [a, b],
    [b, a],
  ];
}

function namedDay({ year, month, day }: Groups): When | null {
  const reading: [number, number][] = [[monthNumber(month), Number(day)]];
  return year ? oneOf(fullYear(year), reading) : yearlessOneOf(reading);
}

const namedMonth = ({ year, month }: Groups) => months(year, monthNumber(month), monthNumber(month));
/** "may", "dec" and "mar" are also a verb and shorthand, so without a firm cue they need their capital. */
const capitalised = (read: (groups: Groups) => When | null) => (groups: Groups) =>
  /^[A-Z][a-z]/.test(groups.month ?? '') ? read(groups) : null;
const season = ({ year, season: name = '' }: Groups) =>
  months(year, ...(SEASONS[name.toLowerCase()] ?? [0, 0]));
const numberedMonth = ({ year, first }: Groups) => months(year, Number(first), Number(first));

/** Most exact first. */
const FORMS: [RegExp, (groups: Groups, order?: DateOrder) => When | null][] = [
  [
    pattern('g')`${START}(?<year>${YEAR})[/.-](?<first>\d\d?)[/.-](?<second>\d\d?)(?!\d)`,
    (groups) => oneOf(Number(groups.year), readings(groups, 'mdy')),
  ],
  [NUMERIC, (groups, order) => oneOf(fullYear(groups.year), readings(groups, order))],
  [pattern('g')`\b${MONTH}\.?[\s-]${DAY_OF_MONTH},?[\s-](?<year>${YEAR})${END}`, namedDay],
  [
    pattern(
      'g',
    )`${START}${DAY_OF_MONTH}(?: of)?[\s/-]?${MONTH}\.?,?[\s/-]?(?<year>${YEAR}|(?<=[/-])\d\d)${END}`,
    namedDay,
  ],
  [
    pattern('g')`\b${MONTH}\.?(?:,| of)?[\s/-]?(?:['’]|(?=${YEAR}))(?<year>${YEAR}|\d\d)${END}${NO_UNIT}`,
    namedMonth,
  ],
  [pattern('g')`\b(?<!\ba )(?!fall \d)${SEASON}(?: of)? (?<year>${YEAR})${END}`, season],
  [pattern('g')`${START}(?<first>[01]?\d)/(?<year>(?!1:)${YEAR})${END}${NO_UNIT}`, numberedMonth],
  [
    pattern('g')`\b(?<year>19[3-9]0|20[0-2]0)['’]?s\b`,
    ({ year }) => ({ days: [`${year}-01-01`, `${Number(year) + 9}-12-31`] }),
  ],
  [pattern('g')`(?<=[a-z] )['’](?<year>\d\d)\b(?!['’"]|s\b)`, ({ year }) => months(year, 1, 12)],
  [pattern('g')`${START}(?<year>${YEAR})-(?<first>0[1-9]|1[0-2])${END}`, numberedMonth],
  [pattern('g')`\b${MONTH}(?<!dec|mar)\.? ${DAY_OF_MONTH}${END}${NO_UNIT}`, namedDay],
  [pattern('g')`\b(?<=(?:on|since) )${MONTH}\.? ${DAY_OF_MONTH}${END}`, namedDay],
  [pattern('g')`${START}${DAY_OF_MONTH}(?: of)? ${MONTH}(?<!(?<!(?:st|nd|rd|th|of) )may|dec|mar)`, namedDay],
  [pattern('g')`${START}${DAY_OF_MONTH} ${MONTH}${NO_VERB}`, capitalised(namedDay)],
  [pattern('g')`\b(?<=[a-z] \(?)${MONTH}\.? ${DAY_OF_MONTH}${END}${NO_UNIT}`, capitalised(namedDay)],
  [CUED_DAY, (groups, order) => yearlessOneOf(readings(groups, order))],
  [
    EVENT_DAY,
    (groups, order) => {
      const when = yearlessOneOf(readings(groups, order));
      return when && { ...when, orMonthAndYear: groups.second?.length === 2 };
    },
  ],
  [
    pattern(
      'g',
    )`\b(?<=\b(?:in|since|last|this|past|from|during|early|late|mid|his|her|(?:end|start|beginning|middle|week) of)[ -])${MONTH}(?<!this may)`,
    namedMonth,
  ],
  [
    pattern(
      'g',
    )`\b(?:last|this past|in the|over the|since(?: the| last)?|this(?! fall)) ${SEASON}\b(?<!(?:the|last) fall)`,
    season,
  ],
  // "Her last fall" and "last fall was in May" are about a tumble, and so is "hurt in the fall".
  [
    pattern('g')`\blast (?<season>fall)\b(?<!\b(?:h(?:is|er)|the|my|of|['’]s|\bfalls\b[^;]{0,40}) last fall)
      (?![ :,(-]+(?:was|is|occurred|happened|in|on|about|over|at home|\d|\w+ \w+ ago|yesterday|last|${MONTH_NAME})\b|:| \d)`,
    season,
  ],
  [
    pattern('g')`\bthe (?<season>fall)\b(?! (?:in|on|from|at|down|off|that|s?he)\b)
      (?:(?<=(?:\d\S{0,6}|\b(?:checked|drawn|done|measured|stopped|finished|completed|diagnosed|back)) in the fall)|(?= (?:labs|bloods|panel|draw)\b))`,
    season,
  ],
  [
    pattern(
      'g',
    )`\b${MONTH}(?<=\b(?:was|were|dated|as of|around|back to|labs|bloods|cbc|cmp|bmp|echo|\d\.\d+%?) \w+|(?:^|\()\w+(?=[:)]))(?=$|[.,;:)]| (?:and|with|when|at|but|so)\b)`,
    capitalised(namedMonth),
  ],
  // A month may name an event: "the December burst".
  [pattern('g')`\b${MONTH}(?<=\b(?:the|that|an?|my) \w+)(?= (?!of\b)[a-z])`, capitalised(namedMonth)],
  [
    pattern(
      'g',
    )`\b${MONTH}(?:(?<=(?:\b(?:given|taken|dose|shot|pen|injection|infusion|cycle|dx|[a-z]{3}ed) |\b(?:[a-z]{2}ed|took|was)\b[^,;]{0,40} until |\d%? \()\w+)(?=$|[.,;)])|
      (?<=\buntil \w+)(?=, when)|
      (?=\.? ?(?:-|–|to|through) ?${MONTH_NAME}\b)|
      (?<!^may)(?=(?:['’]s)? (?:ct|mri|pet|scan|echo|tte|ecg|ekg|labs|bloods|chest|x-?ray|biopsy|\w+scopy|admission|hospitali[sz]ation|
      de?xa|cysto|egd|pfts?|spirometry|fibroscan|ultrasound|mammogram|brain|cbc|fbc|cmp|bmp|lfts|lipids|panel|results|relapse|flare|infusion)\b))`,
    capitalised(namedMonth),
  ],
  [
    pattern(
      'g',
    )`\b(?<=\b(?:since|at|over|around|on|last|until) )(?<holiday>${Object.keys(HOLIDAYS).join('|')})\b(?! disease| factor| island| seals)`,
    ({ holiday = '' }) => ({ yearless: [HOLIDAYS[holiday.toLowerCase()]!] }),
  ],
];

const ANY_MONTH = pattern('')`(?<![a-z])${MONTH}`;
/** Most sentences can skip most forms. */
const GUARDED = FORMS.map(([form, read]) => ({
  form,
  read,
  named: form.source.includes('<month>'),
  numbered: form.source.includes('<first>'),
}));

const MONTH_FIRST = pattern('g')`\b${MONTH}(?:(?<!april|may|june|august)['’]s)?(?= [a-z])`;

const BARE_YEAR = pattern(
  'g',
)`(?<![\w/.,#$:-])(?<year>19[3-9]\d|20[0-4]\d)(?:\s?(?:-|–|to)\s?(?<last>${YEAR})|[-–](?<short>\d\d))?${END}(?!-\d)${NO_UNIT}
  (?!\s?(?:[a-zµ]{1,4}/|k?cal|cc\b|h(?:ou)?rs?\b|steps|feet|ft\b|daily|bid\b|guideline|criteria|ckd-epi))`;
const YEAR_CUE = /\b(?:in|since|circa|during|early|late|mid)[ -]$/i;
const NO_YEAR = /(?:\b(?:at|to|by|room|suite|ext|no\.?|mrn|id)|[@<>=≥≤]|\d[/.-]\d+)\s?$/i;

/** Four digits may as well be a dose, a result, a clock time or a house number. */
function readYears(text: string, isValue: (start: number) => boolean): TimeMention[] {
  return allMatches(BARE_YEAR, text).flatMap((match) => {
    const { year = '', short, last = short ? year.slice(0, 2) + short : year } = match.groups ?? {};
    const lead = before(text, match.index, 12);
    const cued = YEAR_CUE.test(lead);
    const address = /^ [A-Z]\w+ (?:St|Street|Ave|Avenue|Rd|Road|Dr|Drive|Blvd)\b/.test(
      after(text, match.index + 4),
    );
    if (last < year || (!cued && (year === '2000' || address || NO_YEAR.test(lead) || isValue(match.index))))
      return [];
    return { ...spanOf(match), kind: 'point', days: [`${year}-01-01`, `${last}-12-31`] };
  });
}

/** "April Hgb 11.9": a month in front of a measure's name. */
function readMonthsOfResults(text: string): TimeMention[] {
  return allMatches(MONTH_FIRST, text).flatMap((match): TimeMention[] => {
    const span = spanOf(match);
    const when = capitalised(namedMonth)(match.groups ?? {});
    const rest = after(text, span.end + 1, 40);
    const name = when ? findNames(rest)[0] : undefined;
    const isResult = name?.start === 0 && /^(?: was| of|:)? [<>]?\d/.test(rest.slice(name.end));
    return isResult && name.measures[0] !== 'age' ? [{ ...span, kind: 'point', ...when }] : [];
  });
}

/** The order that a text's unambiguous dates agree on, if they do. Give it a whole note. */
export function dateOrderOf(text: string): DateOrder | undefined {
  // "Since 3/19" may be a month and a year, but "on 3/19" is a day.
  const days = allMatches(CUED_DAY, text).filter(({ index }) => /\bon $/i.test(before(text, index, 4)));
  for (const matches of [allMatches(NUMERIC, text), days]) {
    const dates = matches.map(({ groups }) => [Number(groups?.first), Number(groups?.second)] as const);
    const dayFirst = dates.some(([first, second]) => first > 12 && first <= 31 && second <= 12);
    const monthFirst = dates.some(([first, second]) => second > 12 && second <= 31 && first <= 12);
    if (dayFirst || monthFirst) return dayFirst === monthFirst ? undefined : dayFirst ? 'dmy' : 'mdy';
  }
  return undefined;
}

/** Calendar dates, whole or partial. `isValue` says whether a number that looks like a year is a result. */
export function readWrittenDates(
  text: string,
  order: DateOrder | undefined = dateOrderOf(text),
  isValue: (start: number) => boolean = () => false,
): TimeMention[] {
  const hasMonth = ANY_MONTH.test(text);
  const hasNumbers = /\d[/.-]\d/.test(text);
  const forms = GUARDED.filter(({ named, numbered }) => (hasMonth || !named) && (hasNumbers || !numbered));
  const dates = forms.flatMap(({ form, read }) =>
    allMatches(form, text).flatMap((match): TimeMention[] => {
      const when = read(match.groups ?? {}, order);
      return when ? [{ ...spanOf(match), kind: 'point', ...when }] : [];
    }),
  );
  return withoutOverlaps([
    ...dates,
    ...(hasMonth ? readMonthsOfResults(text) : []),
    ...readYears(text, isValue),
  ]);
}

export const BIRTH_CUE = /\b(?:dob|d\.o\.b\.?|date of birth|birth ?date|born(?: on| in)?)[\s:=|-]*$/i;
