import type { SectionKind, Span } from '../text/types.ts';
import { findAmounts, type Amount } from './amounts.ts';
import { lowestOfScan, readTScore } from './bone-density.ts';
import { readCounts } from './counts.ts';
import { withoutFormerDoses } from './dose-changes.ts';
import { readBareDoses } from './doses.ts';
import { readHabits } from './habits.ts';
import { closed, exactValue, isBound, typicalValue } from './intervals.ts';
import { laterStart, withoutReplaced } from './later-values.ts';
import { MEASURES } from './measures.ts';
import { readNamed, readPaired, toQuantity } from './named-values.ts';
import { findNames, type NameMatch } from './names.ts';
import { NUMBER_WORD } from './numbers.ts';
import { presentValues } from './present-values.ts';
import { readWordedResults } from './qualitative.ts';
import { readAges, readOnsetAges } from './read-patient.ts';
import { withRetaken } from './retaken.ts';
import { allMatches, before, pattern, spanOf, unwrapped } from './scan.ts';
import { readColumns, singleResultRows, withCellBreaks, type Columns } from './table-rows.ts';
import { RESULT_IS } from '../time/durations.ts';
import type { DateOrder } from '../time/types.ts';
import { overlaps } from '../text/words.ts';
import type { Quantity } from './types.ts';
import { readUnnamed, withEquivalent } from './unnamed-values.ts';

const ANY_VALUE = pattern(
  '',
)`\d|\b(?:${NUMBER_WORD}|I{1,3}[a-d]?\b(?! [a-z])|IV|stage|class|nyha|child|pack|dr[ai]nk|beer|glass|wine|pint|fifth|cocktail|margarita|martini|whisk|scotch|sherry|brandy|vodka|alcohol|etoh|teetotal|smok|nonsmok|nondrink|tobacco|
  normal|wnl|nl\b|unremarkable|preserved|range|(?:un|non)?detect|tnd|\bud\b|[rd]na\b|afebrile|apyrexial|joints)`;
const PRESSURE = /(?<![\w/.])\d{2,3}\s?\/\s?\d{2,3}(?![\d/])(?<unit>\s?mm\s?Hg)?(?!\s?(?:mg|mcg))/gi;
const AGE_OF_RESULT = pattern('')`${RESULT_IS}(?:over |about |nearly |almost |more than )?$`;
const BEFORE_NAME = /^\s?(?:\/\s?10\s|out of 10\s)?(?:of (?:the |h(?:is|er) )?|on the )?$/i;
const SCORED_ON =
  /^(?:\s?(?:\/|out of )\d+)? (?:points )?on (?:(?:the|an?|h(?:is|er)|today['’]s|repeat) ){0,2}$/i;
const ALSO_GIVEN =
  /ium$|chloride|bicarbonate|phosphate|iron|folate|b12|vitamin|testosterone|estradiol|calcitonin|hcg|fsh|igg|albumin|urea$|^glucose/;

function withWrittenFlag(text: string, quantity: Quantity): Quantity {
  const words = before(text, quantity.start, 10) + text.slice(quantity.start, quantity.end);
  const flag = /\b(?:(?<high>elevated|raised|high)|low)\b(?![ -](?:normal|density|sensitivity|\d0s))/i.exec(
    words,
  );
  if (!flag || quantity.flag || /\bnot?\b|[,;]/i.test(words)) return quantity;
  return { ...quantity, flag: flag.groups?.high ? 'high' : 'low' };
}

/** A pressure that was taken again replaces the first reading. */
function withRepeat(text: string, pair: Quantity[]): Quantity[] {
  const [first] = pair;
  if (!first || pair.length < 2) return pair;
  const ids = pair.flatMap(({ measure }) => measure ?? []);
  const readAt = (start: number) => readPaired(text, first.start, start, ids);
  const start = laterStart(text, first.end, (position) => readAt(position)[0]?.end);
  return start === null ? pair : withRepeat(text, readAt(start));
}

function readNamedValues(text: string, names: NameMatch[]): Quantity[] {
  const values: Quantity[] = [];
  for (const [place, name] of names.entries()) {
    if (
      name.start < (values.at(-1)?.end ?? 0) ||
      (name.group && name.group !== 'paired') ||
      name.measures[0] === 'age'
    )
      continue;
    const chain = [name];
    for (const next of names.slice(place + 1, place + 4)) {
      if (!/^\s?(?:\/|and)\s?$/.test(text.slice(chain.at(-1)?.end, next.start))) break;
      chain.push(next);
    }
    const ids = chain.flatMap(({ measures, group }) => (group ? measures : measures.slice(0, 1)));
    const paired = ids.length > 1 ? readPaired(text, name.start, chain.at(-1)?.end ?? name.end, ids) : [];
    const [single, ...companions] = paired.length || name.group ? [] : readNamed(text, name);
    // A second bound for one measure is the row's reference range.
    const isRange =
      single && isBound(single.interval) && values.some(({ measure }) => measure === single.measure);
    values.push(
      ...withRepeat(text, paired),
      ...(single && !isRange ? [withWrittenFlag(text, single), ...companions] : []),
    );
  }
  return values;
}

/** "118/70" among other vital signs, or with its unit. */
function readBarePressures(text: string, amongVitals: boolean): Quantity[][] {
  return allMatches(PRESSURE, text).map((match) => {
    if (!amongVitals && !match.groups?.unit) return [];
    const pair = readPaired(text, match.index, match.index, ['systolic-pressure', 'diastolic-pressure']);
    const [systolic = 0, diastolic = 0] = pair.map(({ interval }) => typicalValue(interval));
    return systolic >= 70 && systolic > diastolic + 10
      ? withRepeat(
          text,
          pair.map((value) => ({ ...value, ...spanOf(match) })),
        )
      : [];
  });
}

/** "25% eosinophils", "7/10 pain", "32 weeks gestation", "scored 26 on the MADRS". */
function readValueBeforeName(text: string, amount: Amount, names: NameMatch[]): Quantity | null {
  const name = names.find(({ end }) => end > amount.end);
  const gap = name ? text.slice(amount.end, name.start) : '';
  if (!name || name.group) return null;
  const isScore = (amount.unit ?? MEASURES[name.measures[0] ?? '']?.score) && SCORED_ON.test(gap);
  const isShare = BEFORE_NAME.test(gap) && (amount.unit === '%' || amount.unit === 'week' || /10/.test(gap));
  if (!isScore && !isShare) return null;
  const quantity = name.measures.map((id) => toQuantity(text, amount.start, id, amount)).find(Boolean);
  return quantity && quantity.measure !== 'age' ? { ...quantity, end: name.end } : null;
}

/** In a list of drugs, "potassium 8", "Inderal LA 60" and "for cholesterol 80" give doses. */
function mayBeDose(text: string, { measure, start, end }: Quantity): boolean {
  if (MEASURES[measure ?? '']?.score || !/\d/.test(text.charAt(end - 1))) return false;
  return ALSO_GIVEN.test(measure ?? '') || /[a-z\d][ (]+$/i.test(before(text, start, 4));
}

function readValues(text: string, sectionKind?: SectionKind): Quantity[] {
  if (sectionKind === 'family-history' || !ANY_VALUE.test(text)) return [];
  const told = [...readHabits(text), ...readCounts(text), ...readOnsetAges(text), ...readTScore(text)];
  const names = findNames(text).filter((name) => !told.some((value) => overlaps(value, name)));
  const named = readNamedValues(text, names).filter(
    (value) => sectionKind !== 'medications' || !mayBeDose(text, value),
  );
  const found = [
    ...named,
    ...told,
    ...readAges(text).filter(
      (age) =>
        !named.some((value) => overlaps(value, age)) && !AGE_OF_RESULT.test(before(text, age.start, 40)),
    ),
  ];
  const amongVitals =
    sectionKind === 'vitals' ||
    /\b(?:vitals?|vs|o\/e|exam|obs)\b\s?:|^\W*(?:vs\b|o:)/i.test(text) ||
    named.some(({ measure }) => measure === 'heart-rate' || measure === 'bmi');
  for (const pair of readBarePressures(text, amongVitals)) {
    found.push(...pair.filter((value) => !found.some((other) => overlaps(other, value))));
  }

  const unvalued = names.filter((name) => !named.some((other) => overlaps(other, name)));
  const ranged = named.some(({ referenceRange }) => referenceRange);
  for (const amount of findAmounts(text, found)) {
    if (ranged && exactValue(amount.interval) === undefined) continue;
    const value = readValueBeforeName(text, amount, unvalued);
    found.push(...(value ? [value] : readUnnamed(text, amount, amongVitals)));
  }
  const isFree = (span: Span) => !found.some((other) => overlaps(other, span));
  const bareDoses = readBareDoses(text, sectionKind === 'medications').filter(isFree);
  found.push(...bareDoses.flatMap((dose) => withEquivalent(text, dose)));
  const worded = readWordedResults(text, unvalued.filter(isFree));
  found.push(...worded.filter(({ measure }) => !found.some((other) => other.measure === measure)));
  found.sort((a, b) => a.start - b.start);
  return withoutReplaced(text, presentValues(text, found));
}

/** Where nothing says which of a row's results is the present one, it settles only what all of them settle. */
function covering(quantity: Quantity, others: Quantity[]): Quantity {
  const same = [quantity, ...others.filter(({ measure }) => measure && measure === quantity.measure)];
  const values = same.map(({ interval }) => typicalValue(interval));
  const end = Math.max(...same.map((value) => value.end));
  if (end === quantity.end) return quantity;
  return { ...quantity, end, flag: undefined, interval: closed(Math.min(...values), Math.max(...values)) };
}

/** The values that a sentence of a note states for the patient, in order. */
export function readQuantities(sentence: string, sectionKind?: SectionKind, columns?: Columns): Quantity[] {
  const rows = singleResultRows(withCellBreaks(unwrapped(sentence)), columns);
  const [first = [], ...rest] = rows.map((row) => readValues(withoutFormerDoses(row), sectionKind));
  return first.map((quantity) => covering(quantity, rest.flat()));
}

/** The values of each sentence of a note. A table's rows are read under its header. */
export function readNoteQuantities(
  sentences: readonly { text: string; sectionKind?: SectionKind }[],
  order?: DateOrder,
): Quantity[][] {
  let columns: Columns | undefined;
  const values = sentences.map(({ text, sectionKind }) => {
    columns = readColumns(text, order) ?? columns;
    return readQuantities(text, sectionKind, columns);
  });
  return lowestOfScan(sentences, withRetaken(sentences, values));
}
