import equivalents from '../../../resources/rules/dose-equivalents.json' with { type: 'json' };
import type { Span } from '../text/types.ts';
import { closed, mapInterval } from './intervals.ts';
import { NUMBER_WORD, parseNumber } from './numbers.ts';
import { after, allMatches, before, pattern, spanOf } from './scan.ts';
import type { Quantity } from './types.ts';
import { unitFactor } from './units.ts';

const COUNT = String.raw`(\d\d?|${NUMBER_WORD})`;
const EACH = String.raw`\s?(?:a |per |each |every |/)?`;
const MEAL = String.raw`(?:the |h(?:is|er) )?(?:breakfast|lunch|dinner|supper|(?:evening|main) meal)`;
const TIME_OF_DAY = String.raw`(?:with ${MEAL}|(?:in the|every|each) (?:morning|evening)|at (?:night|bedtime)|q?[ap]m|q?hs|mane|nocte)\b`;
/** Times a day, the more specific wording first. */
const FREQUENCIES: [RegExp, (count: number) => number][] = [
  [pattern('')`\b(?:every other day|alternate days|qod)\b`, () => 0.5],
  [pattern('')`\btwice${EACH}week`, () => 2 / 7],
  [pattern('')`\b${COUNT}\s?(?:times|x)${EACH}week`, (count) => count / 7],
  [pattern('')`\b${COUNT}\s?(?:times|x)${EACH}(?:day|daily)`, (count) => count],
  [pattern('')`\b(?:every |q\.?\s?)${COUNT}\s?(?:h|hrs?|hours?)\b`, (count) => 24 / count],
  [
    pattern(
      '',
    )`\b(?:twice${EACH}(?:day|daily)|b\.?i\.?d|bd|morning and (?:night|evening)|with ${MEAL} and ${MEAL})\b`,
    () => 2,
  ],
  [pattern('')`\b(?:t\.?i\.?d|tds)\b`, () => 3],
  [pattern('')`\b(?:q\.?i\.?d|qds)\b`, () => 4],
  [pattern('')`\b(?:weekly|wkly|(?<!(?:for|in|after|within|x) )(?:a|per|every|each) week)\b`, () => 1 / 7],
  [
    pattern(
      '',
    )`\b(?:daily|nightly|(?:a|per|every|each) (?:day|morning|evening|night)|q\.?d|qday|od|q?hs|q[ap]m|mane|nocte|at (?:bedtime|night)|with ${MEAL}(?!,? (?:and )?${MEAL}))\b`,
    () => 1,
  ],
];
const INSTRUCTION_END = pattern(
  '',
)`[;\n]|\.\s+[a-z]{3}|\d\s?(?:mg|mcg|g|units?)\b|\b(?:and(?! night| evening| ${MEAL})|then|with(?! ${MEAL})|plus)\b|,(?!\s?(?:${MEAL}|take|\d|one|two|once|twice|daily|every|po|by mouth|[bt]id|as needed|prn))`;
const TABLETS = pattern('')`(?<![\d/-])\b${COUNT} (?:tab|cap|pill|puff)`;

/** "Eight 5 mg tablets", "2 x 500 mg". */
const TABLETS_FIRST = pattern('')`\b(?:(${NUMBER_WORD}) |(\d\d?) ?[x×] ?)[\d.]+ ?(?:mg|mcg)$`;

const NO_DAILY_TOTAL =
  /\b(?:prn|as needed|as required|when required|if needed|half)\b|\d[-/]\d (?:tab|cap|pill)/i;
const NOT_ONGOING =
  /\b(?:was|were|had|off|stop\w*|discontinu\w+|complet\w+|finish\w+|once|single|given|gave|course|burst)\b|x ?\d/i;
const BARE_DOSE = pattern('g')`(?<=\b(?<drug>[a-z]{3,})\s)\d{1,4}(?:\.\d{1,3})?
  (?=(?<schedule>\s(?:po\s)?(?:daily|nightly|weekly|[bt]id|qid|bd|tds|qd|od|qhs|q[ap]m|mane|nocte|(?:once|twice) (?:a day|daily))\b)|\s?(?:$|[,;)]|\.(?!\d)|and\b))`;
const NO_DRUG =
  /^(?:takes?|taking|took|uses?|using|give|and|then|about|around|than|times|day|week|cycle|type|stage|refills?|qty|since|until|for|from|smokes|drinks)$/i;

const SPLIT_DOSE = pattern(
  'g',
)`(?<![\d.,/])(?<first>\d+(?:\.\d+)?) ?(?<unit>mg|mcg|g|units) ${TIME_OF_DAY}(?:,|,? and| plus| \+) (?<second>\d+(?:\.\d+)?)(?: ?\k<unit>)? ${TIME_OF_DAY}`;

/** In "500 mg with breakfast and 1000 mg at night", the day's total is three of the first dose. */
function splitDosesPerDay(text: string, end: number): number | undefined {
  const lead = before(text, end);
  const split = allMatches(SPLIT_DOSE, lead + after(text, end, 70)).find(
    (match) => match.index < lead.length && lead.length < spanOf(match).end,
  );
  if (!split) return undefined;
  const [first, second] = [Number(split.groups?.first), Number(split.groups?.second)];
  const own = /[a-z].*\d/i.test(lead.slice(split.index)) ? second : first;
  return own ? (first + second) / own : undefined;
}

const instructionAfter = (text: string, end: number): string =>
  after(text, end, 70).split(INSTRUCTION_END)[0] ?? '';

/** How many times the dose ending at `end` is taken in a day. What is taken as needed has no daily total. */
export function dosesPerDay(text: string, end: number): number | undefined {
  const instruction = instructionAfter(text, end);
  if (NO_DAILY_TOTAL.test(instruction)) return undefined;
  if (/\bdivided\b/i.test(instruction)) return 1;
  const lead = TABLETS_FIRST.exec(before(text, end, 30));
  const tablets = TABLETS.exec(instruction)?.[1] ?? lead?.[1] ?? lead?.[2] ?? '1';
  for (const [form, perDay] of FREQUENCIES) {
    const match = form.exec(instruction);
    const times = match && perDay(parseNumber(match[1] ?? '1')) * parseNumber(tablets);
    if (times && Number.isFinite(times)) return (times === 1 && splitDosesPerDay(text, end)) || times;
  }
  return undefined;
}

const DRUGS = Object.entries(equivalents).flatMap(([measure, { drugs, classNames }]) =>
  [...drugs, { factor: 1, names: classNames }].flatMap(({ names, ...drug }) =>
    names.map((name) => ({ usuallyDaily: false, ...drug, name, measure, isClass: names === classNames })),
  ),
);
const DRUG = pattern('g')`\b(?:${DRUGS.map(({ name }) => name).join('|')})\b`;
const DRUG_FIRST =
  /^(?:[\s:(),-]|\b(?:its|dose|doses|dosage|daily|total|of|at|an?|to|is|was|oral|po|er|ir|sr|mr|cr|sulfate|hcl|use|therapy|treatment|or|equivalent|increased|reduced|decreased|tapered|weaned|lowered|raised|cut|(?:down|back|(?<=is |now )up) (?:to|at)|now|currently|taper(?=,? (?:is )?(?:now|currently|at|down)\b)|still|remains|stays|continues|maintained|unchanged|stable|has been|only|just)\b)*$/i;
const DOSE_FIRST = /^(?:\s|\b(?:of|daily|per|a|day|oral)\b)*$/i;

/** The steroid or opioid that a dose is of. A drug that is named outranks its class. */
export function drugOfDose(text: string, dose: Span): ((typeof DRUGS)[number] & Span) | undefined {
  const offset = Math.max(0, dose.start - 60);
  return [...text.slice(offset, dose.end + 40).matchAll(DRUG)]
    .flatMap((match) => {
      const start = offset + match.index;
      const end = start + match[0].length;
      const beside =
        end <= dose.start
          ? DRUG_FIRST.test(text.slice(end, dose.start))
          : DOSE_FIRST.test(text.slice(dose.end, start));
      const drug = beside && DRUGS.find(({ name }) => name === match[0].toLowerCase());
      return drug ? { ...drug, start: Math.min(start, dose.start), end: Math.max(end, dose.end) } : [];
    })
    .sort((a, b) => Number(a.isClass) - Number(b.isClass))[0];
}

/** Doses without their unit: "metformin 500 bid" anywhere, "lisinopril 10" in a list of drugs. */
export function readBareDoses(text: string, inDrugList: boolean): Quantity[] {
  return allMatches(BARE_DOSE, text).flatMap((match) => {
    const { drug = '', schedule } = match.groups ?? {};
    const span = spanOf(match);
    const value = Number(match[0]);
    const known = DRUGS.some(({ name, isClass }) => !isClass && name === drug.toLowerCase());
    // A small whole number may count tablets or puffs, and "2019" is a year.
    const isAmount =
      (known || !/^[1-4]$/.test(match[0])) && !/^(?:19|20(?!00))\d\d$/.test(match[0]) && !NO_DRUG.test(drug);
    if (!isAmount || !(known || schedule || inDrugList)) return [];
    const perDay = dosesPerDay(text, span.end);
    return {
      ...span,
      measure: null,
      interval: closed(value),
      unit: known ? 'mg' : null,
      ...(perDay && { perDay }),
    };
  });
}

/** A daily dose as prednisone or as oral morphine (CDC 2022 factors). */
export function doseEquivalent(text: string, dose: Quantity): Quantity | null {
  const drug = dose.unit ? drugOfDose(text, dose) : undefined;
  if (!dose.unit || !drug || drug.isClass) return null;
  const isDaily =
    dose.perDay ??
    (drug.usuallyDaily &&
      !NOT_ONGOING.test(before(text, drug.start, 30) + after(text, dose.end, 40)) &&
      !NO_DAILY_TOTAL.test(instructionAfter(text, dose.end)));
  const milligrams = unitFactor(dose.unit, 'mg/day') ?? (isDaily ? unitFactor(dose.unit, 'mg') : null);
  if (!milligrams) return null;
  const route = before(text, drug.start, 15) + text.slice(drug.start, drug.end + 20);
  if (/\b(?:topical|cream|ointment|drops|inhaled|nasal)\b/i.test(route)) return null;
  if (drug.measure === 'morphine-equivalent' && /\b(?:iv|im|sc|subcut\w*|intra\w+)\b/i.test(route))
    return null;
  const interval = mapInterval(
    dose.interval,
    (value) => value * milligrams * (dose.perDay ?? 1) * drug.factor,
  );
  return { start: drug.start, end: drug.end, measure: drug.measure, interval, unit: 'mg/day' };
}
