import { DURATION, durationOf } from '../time/durations.ts';
import { readAmount } from './amounts.ts';
import { closed, mapInterval } from './intervals.ts';
import { NUMBER_WORD } from './numbers.ts';
import { RELATIVE } from './read-patient.ts';
import { after, allMatches, before, pattern, spanOf, withoutOverlaps } from './scan.ts';
import type { Quantity } from './types.ts';
import { unitFactor } from './units.ts';

const ALCOHOL = String.raw`(?:alcohol|etoh)(?: (?:use|intake|consumption))?`;
const OTHER_HABITS = String.raw`(?:(?:tobacco|smok(?:e|ing)|cigarettes|(?:illicit |recreational )?drugs?)(?: use)?(?:[,/]\s?|,? (?:n?or|and) ))*`;
const NO_ALCOHOL = pattern('g')`\b(?:
  teetotal\w*|non-?drinker|abstains from alcohol|sober (?:for |x\s?)?(?:over )?(?:[2-9]|\d\d)\+? (?:years|yrs?)|
  (?:(?:does not|doesn['’]?t|never) ${OTHER_HABITS}(?:drinks?|drank|(?:use|consume)[sd]? alcohol)(?: (?:any )?alcohol)?|
  (?:no|denies(?: any)?) ${OTHER_HABITS}${ALCOHOL}|
  ${ALCOHOL}\s?[:=-]?\s?(?:none|never|nil|denies|denied|no))
  (?=\s*(?:$|[.,;/)|]|(?:n?or|and) (?:\w+ ){0,2}(?:smok|tobacco|cigarette|drug|illicit|substance)|(?:at all|ever)\b|(?:in|for|x) (?:over )?\S+ (?:years|yrs?)\b)))`;
const NEVER_SMOKED = pattern('g')`\b(?:
  never[ -](?:a |been a )?smoker|never smoked(?! (?:mari|cann|crack|meth|weed|more|inside|in\b|heav|daily))|life-?long non-?smoker|
  never used tobacco|(?:tobacco|smoking)(?: (?:use|status|history))?\s?[:=-]\s?never)`;
/** Advice and a relative's ways are not the patient's habit, and "no alcohol or drug abuse" allows drinking. */
const NOT_THE_HABIT = pattern(
  '',
)`\b(?:advi[sc]\w+|counsel\w+|recommend\w*|instruct\w+|told|must|remind\w*|plan)\b|\b${RELATIVE} $|
  \b${RELATIVE} (?:died|passed|had|has|was)\b(?:(?!\b(?:patient|s?he)\b)[^;.])*$`;
const ONLY_MISUSE = /^[^.;]{0,25}\b(?:abuse|misuse|dependence|disorder|problems?|excess\w*)/i;

const SPIRITS =
  'margarita|martini|whiske?y|scotch|bourbon|brandy|vodka|gin and tonic|sherry|champagne|prosecco|tequila';
/** Standard drinks of 14 g in each. */
const SERVINGS: [string, number][] = [
  ['bottles? of (?:red |white )?wine', 5],
  ['(?:six|6)[ -]packs?(?: of beers?)?', 6],
  ['(?:twelve|12)[ -]packs?(?: of beers?)?', 12],
  ['pints? of (?:vodka|whiske?y|gin|rum|bourbon|liquor)', 8.5],
  ['fifths? of (?:vodka|whiske?y|gin|rum|bourbon|liquor)', 17],
  ['pints?(?: of (?:beer|lager|ale|cider|bitter))', 1.5],
  [
    `(?:standard |alcoholic |mixed )?drinks?|(?:light )?beers?|cocktails?|glass(?:es)? (?:of )?(?:red |white )?wine`,
    1,
  ],
  [
    `(?:glass(?:es)?|shots?|cans?|bottles?) of (?:beer|lager|cider)|(?:glass(?:es)?|shots?) of (?:${SPIRITS})|(?:${SPIRITS})(?:e?s)?|whiskies|sherries`,
    1,
  ],
];
const WEEKDAY = '(?:mon|tues|wednes|thurs|fri|satur|sun)day';
const COUNT = String.raw`(?:\d\d?(?:\.\d)?|${NUMBER_WORD})(?:\s?(?:-|–|to|or)\s?(?:\d\d?|${NUMBER_WORD}))?`;
/** Fewest and most occasions a week. */
const OCCASIONS: [string, [number, number]][] = [
  [`most (?:nights|days|evenings)`, [4, 7]],
  [`(?:(?:every|each|per|a) |/)(?:night|day|evening)|nightly|daily`, [7, 7]],
  [`(?:on )?${WEEKDAY}s? and ${WEEKDAY}s?|twice (?:a|per) week`, [2, 2]],
  [`(?:on |at |every )(?:the )?weekends?`, [1, 3]],
  [`on ${WEEKDAY}s|on ${WEEKDAY} nights|every ${WEEKDAY}|(?:once )?(?:a|per|each|every) week|weekly`, [1, 1]],
  [`twice (?:a|per) month|every (?:other|second) week`, [0.46, 0.5]],
  [`(?:once )?(?:a|per) month|monthly`, [0.23, 0.23]],
  [`(?:once |twice |a few times )?(?:a|per) year`, [0.02, 0.1]],
];
const anyOf = (rows: [string, unknown][], name: string): string =>
  rows.map(([form], place) => `(?<${name}${place}>${form})`).join('|');
const DRINKING = pattern(
  'g',
)`\b(?:(?<count>${COUNT})|(?<half>half an?)|an?)\s(?:${anyOf(SERVINGS, 'serving')})
  (?: (?:with|at|after) (?:dinner|supper|work|meals))?,?\s?
  (?:(?:(?:a|per) (?:night|day),? )?(?:on )?(?<times>${COUNT})\s?(?:x|times|nights|days)\s?(?:a |per |/)(?:week|wk)|${anyOf(OCCASIONS, 'occasion')})\b`;

const ANY_HABIT = pattern(
  '',
)`drink|drank|alcohol|etoh|teetot|sober|beer|wine|pack|pint|fifth|cocktail|smok|tobacco|lager|cider|whisk|sherr|${SPIRITS}`;

function rangeOf(words: string | undefined): [number, number] | undefined {
  const { low, high } = (words ? readAmount(words.replace(' or ', ' to '), 0)?.interval : undefined) ?? {};
  return low && high && [low.value, high.value];
}

function readDrinking(match: RegExpExecArray): Quantity {
  const groups = match.groups ?? {};
  const size = (SERVINGS.find((_, place) => groups[`serving${place}`])?.[1] ?? 1) * (groups.half ? 0.5 : 1);
  const [fewest, most] = rangeOf(groups.count) ?? [1, 1];
  const [rarest, oftenest] = rangeOf(groups.times) ??
    OCCASIONS.find((_, place) => groups[`occasion${place}`])?.[1] ?? [1, 1];
  const interval = closed(fewest * size * rarest, most * size * oftenest);
  return { ...spanOf(match), measure: 'drinks', interval, unit: 'drink/week' };
}

/** Drinking and smoking as people tell them: "a bottle of wine most nights", "teetotal", "never smoked". */
export function readHabits(text: string): Quantity[] {
  if (!ANY_HABIT.test(text)) return [];
  const none = (form: RegExp, measure: string, unit: string): Quantity[] =>
    allMatches(form, text)
      .map((match) => ({ ...spanOf(match), measure, interval: closed(0), unit }))
      .filter(
        ({ start, end }) => !NOT_THE_HABIT.test(before(text, start)) && !ONLY_MISUSE.test(after(text, end)),
      );
  // "More than 2 beers a day" is a bound, which is read like any other amount.
  const amounts = allMatches(DRINKING, text)
    .filter(({ index }) => !/(?:[<>≤≥]|than|least|most|up to|over|under)\s?$/i.test(before(text, index, 8)))
    .map(readDrinking);
  return withoutOverlaps([
    ...amounts,
    ...(amounts.length ? [] : none(NO_ALCOHOL, 'drinks', 'drink/week')),
    ...none(NEVER_SMOKED, 'pack-years', 'pack-year'),
  ]);
}

const SMOKED_FOR = pattern(
  '',
)`^[^\d;]{0,25}?(?:(?:\bfor|x|×)\s?(?:the (?:past|last) |about |approximately )?${DURATION}|
  \bfrom (?:age |the age of )?(?<first>\d{2,4}) (?:to|until) (?:age )?(?<last>\d{2,4})\b)`;

/** From a daily amount and the years after it: "1 ppd x 20 years", "a pack a day from age 18 to 48". */
export function packYears(text: string, smoking: Quantity): Quantity[] {
  const match = SMOKED_FOR.exec(after(text, smoking.end));
  const { count, first, last } = match?.groups ?? {};
  const years = String(Number(last) - Number(first));
  const { fewest, most, unit } = durationOf(first ? { count: years, unit: 'years' } : (match?.groups ?? {}));
  const packs = unitFactor(smoking.unit ?? '', 'pack/day');
  const { low, high } = smoking.interval;
  if (!match || !(count ?? first) || /quit|stop/i.test(match[0]) || unit !== 'year') return [];
  if (!packs || !low || !high || fewest <= 0 || most > 90) return [];
  const interval = mapInterval(closed(low.value * fewest, high.value * most), (value) => value * packs);
  const end = smoking.end + match[0].length;
  return [{ start: smoking.start, end, measure: 'pack-years', interval, unit: 'pack-year' }];
}
