import { readAmount, type Amount } from './amounts.ts';
import { closed, exactValue, isBound, typicalValue } from './intervals.ts';
import { latestAmount } from './later-values.ts';
import { isPlausible, likelyUnits, MEASURES, scaleOf } from './measures.ts';
import type { NameMatch } from './names.ts';
import { after, matchAt, pattern, skip } from './scan.ts';
import { seekValue } from './seek-value.ts';
import type { Quantity } from './types.ts';
import { isMultiple, readUnit } from './units.ts';

/** Between the values of a dated series: "8.2% (3/2025), 7.1% (11/2025)". */
const DATED = String.raw`\s?(?:\(\d\d?(?:/\d{1,4}){1,2}\)|\((?:19|20)\d\d\)|(?:on|in) \d\d?(?:/\d{1,4}){1,2}|in (?:19|20)\d\d\b|in (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?: \d{4})?)`;
const ITS_DATE = pattern('y')`${DATED}`;
const NEXT_IN_SERIES = pattern('y')`${DATED}(?:[,;]| and|, and| -+>| →) `;
const EYE = String.raw`(?:(?:in |on )?(?:the )?(?:OD|OS|RE|LE|[Rr]ight|[Ll]eft|R|L)\b(?: eye)?)`;
const FIRST_EYE = new RegExp(String.raw`:? ${EYE}(?=:? \d)`, 'y');
const OTHER_EYE = new RegExp(String.raw`\s?(?:${EYE}(?!:))?\s?[,/]?\s?(?:and )?(?:${EYE}:?\s)?`, 'y');
const SCALE = /\s?(?:\/|(?:out )?of)\s?(\d+)/iy;
const GLEASON_SUM = /([1-5])\s?\+\s?([1-5])(?:\s?=\s?\d+)?/y;
const CELL_BREAK = /[ \t|,:()[\]]*/y;
const FLAG = /(?:(?<high>HH?|HI|[Hh]igh|HIGH|↑)|(?<low>LL?|LO|[Ll]ow|LOW|↓)|A|N|[*!]+)(?![\w/])/y;
const RANGE_LABEL =
  /(?:ref(?:erence)?|normal|nl|nr|range)\b\.?(?: (?:range|interval))?[\s:]*|(?<upper>ULN)[\s:=]*/iy;
const TO_SHARE = /(?:\s*m(?:l|mol)\/[\w/]+(?: ?hg)?)?(?:\s+[HL]\b)?[\s|,(]*(?:or |which is )?/iy;
const OLD_VALUE = /(?<=\[)[\d.]+ on [\d/]+\]/y;
const PROVOKED = /valsalva|exercis|provo[ck]|stress/i;
const NO_VALUE =
  /^(?:[/:]\d|[a-z]|\s(?:times|x\b|more\b|views?|tab|cap|daily|bid\b|tid\b|qd|qhs|po\b|prn\b|[ap]m\b|episodes?|of (?:the|\d)))/i;

type Cells = Pick<Quantity, 'flag' | 'referenceRange' | 'unit'>;

/** The flag, range and unit that follow a value, in any order. */
function readCells(text: string, from: number, id: string): Cells {
  const cells: Cells = { unit: null };
  for (let position = from, count = 0; count < 5; count++) {
    const start = skip(CELL_BREAK, text, position);
    const flag = matchAt(FLAG, text, start);
    const unit = readUnit(text, start);
    const label = matchAt(RANGE_LABEL, text, start);
    const range = readAmount(text, start + (label?.[0].length ?? 0));
    const setApart = label ?? /^[^,]*(?:[([|\t]|\s\s)|^ $/.exec(text.slice(position, start));
    const isRange = range && setApart && (label?.groups?.upper ?? exactValue(range.interval) === undefined);
    if (flag && !text.slice(position, start).includes(',')) {
      if (flag.groups?.high ?? flag.groups?.low) cells.flag = flag.groups.high ? 'high' : 'low';
      position = start + flag[0].length;
    } else if (unit && (unit.unit === '%' || (unit.end - start > 2 && scaleOf(id, unit.unit)))) {
      // A share is kept even where it does not fit, so that "Neutrophils  58  %" is no count.
      cells.unit ??= unit.unit;
      position = unit.end;
    } else if (isRange && !cells.referenceRange && (!range.unit || scaleOf(id, range.unit))) {
      const { low, high } = range.interval;
      cells.referenceRange = {
        ...(low && !label?.groups?.upper && { low: low.value }),
        ...(high && { high: high.value }),
      };
      cells.unit ??= range.unit;
      position = range.end;
    } else if (matchAt(OLD_VALUE, text, start)) position = OLD_VALUE.lastIndex;
    else break;
  }
  return cells;
}

/** Where a bare number fits several units, the stated range may tell them apart. */
function inferUnits(id: string, value: number, range: Quantity['referenceRange']): (string | null)[] {
  const units = likelyUnits(id, value);
  const usual = MEASURES[id]?.reference?.[1];
  const high = range?.high;
  if (units.length < 2 || !usual || !high) return units;
  const fitting = units.filter(
    (unit) => Math.abs(Math.log((high * (scaleOf(id, unit)?.factor ?? 1)) / usual)) < 0.5,
  );
  return fitting.length ? fitting : units;
}

/** The "H" of "61 H" is no hour, and the "L" of "44 L" no litre. */
function withoutFlagAsUnit(text: string, amount: Amount, id: string): Amount {
  const { unit, numberEnd, end, interval } = amount;
  const isWord = unit && !isMultiple(unit) && /^ (?:[HL]|in)$/.test(text.slice(numberEnd, end));
  return isWord && !isPlausible(id, typicalValue(interval), unit)
    ? { ...amount, unit: null, end: numberEnd }
    : amount;
}

/** The amount as a value of that measure, or null if it cannot be one. */
export function toQuantity(
  text: string,
  start: number,
  id: string,
  amount: Amount,
  paired = false,
): Quantity | null {
  const measure = MEASURES[id];
  const { unit, end: amountEnd } = withoutFlagAsUnit(text, amount, id);
  let end = amountEnd;
  const value = typicalValue(amount.interval);
  const scale = measure?.score || measure?.counted ? matchAt(SCALE, text, end) : null;
  if (
    scale
      ? !measure?.counted && Number(scale[1]) !== measure?.plausible[1]
      : measure?.needsScale && !/scor|scale|[A-Z]{3}/.test(text.slice(start, end))
  )
    return null;
  end += scale?.[0].length ?? 0;
  if (!unit && !paired && !measure?.perEye && NO_VALUE.test(after(text, end, 14))) return null;

  const cells = (measure?.reference ?? measure?.units) && !paired ? readCells(text, end, id) : { unit: null };
  const quantity: Quantity = {
    start,
    end,
    measure: id,
    interval: amount.interval,
    ...cells,
    unit: unit ?? cells.unit,
  };
  if (isMultiple(quantity.unit)) return quantity;
  if (quantity.unit) return isPlausible(id, value, quantity.unit, 4) ? quantity : null;
  const units = inferUnits(id, value, quantity.referenceRange);
  return units.length ? { ...quantity, unit: units.length === 1 ? (units[0] ?? null) : null } : null;
}

/** "AST/ALT 27/34", "BP 124/72". */
export function readPaired(text: string, start: number, from: number, ids: string[]): Quantity[] {
  const amounts = [seekValue(text, from, ids[0] ?? '')];
  for (let last = amounts[0]; last && amounts.length < ids.length; amounts.push(last)) {
    const slash = matchAt(/\s?(?:\/|over|and)\s?/y, text, last.end);
    last = slash && readAmount(text, last.end + slash[0].length);
  }
  const [first] = amounts;
  const last = amounts.at(-1);
  if (!first || !last || /^\/\d/.test(after(text, last.end, 2))) return [];
  const values = ids.flatMap((id, place) => {
    const amount = amounts[place];
    if (!amount) return [];
    // "< 140/90" bounds both.
    const { low, high } = first.interval;
    const value = typicalValue(amount.interval);
    const shared = { ...(low && { low: { ...low, value } }), ...(high && { high: { ...high, value } }) };
    const interval =
      isBound(first.interval) && !isBound(amount.interval) && ids[0] === 'systolic-pressure'
        ? shared
        : amount.interval;
    return toQuantity(text, start, id, { ...amount, interval }, true) ?? [];
  });
  return values.length === ids.length ? values.map((value) => ({ ...value, end: last.end })) : [];
}

/** The newest of the values after a name, and where its words start. */
function currentAmount(
  text: string,
  name: NameMatch,
  id: string,
): { amount: Amount; start: number; range?: Quantity['referenceRange'] } | null {
  const amount = seekValue(text, MEASURES[id]?.perEye ? skip(FIRST_EYE, text, name.end) : name.end, id);
  if (!amount) return null;
  const first = { amount, start: name.start };
  const sum = id === 'gleason' ? matchAt(GLEASON_SUM, text, amount.start) : null;
  if (sum) {
    const interval = closed(Number(sum[1]) + Number(sum[2]));
    return { ...first, amount: { ...amount, end: GLEASON_SUM.lastIndex, interval } };
  }
  if (MEASURES[id]?.ofPredicted && amount.unit !== '%') {
    const share = readAmount(text, skip(TO_SHARE, text, amount.numberEnd));
    if (share?.unit === '%') return { ...first, amount: share };
    if (/\.\d$|\.\d\d$/.test(text.slice(amount.start, amount.numberEnd))) return null;
  }
  // A table may put the range first.
  const cell =
    exactValue(amount.interval) === undefined &&
    matchAt(/[)\]]?(?:[ \t|]*\|[ \t]*| *\t[ \t]*| {2,})|[)\]](?:: ?| (?=[<>]?\d))/y, text, amount.end);
  const result = cell && readAmount(text, amount.end + cell[0].length, MEASURES[id]);
  if (result) {
    const own = withoutFlagAsUnit(text, result, id);
    const inBrackets = /^[)\]]/.test(cell[0]);
    const fits =
      (inBrackets || exactValue(own.interval) !== undefined) && (!own.unit || scaleOf(id, own.unit));
    const range = inBrackets
      ? { low: amount.interval.low?.value, high: amount.interval.high?.value }
      : undefined;
    if (fits) return { ...first, amount: { ...own, unit: own.unit ?? amount.unit }, range };
    return inBrackets ? null : first;
  }
  // A row with a range and no number has no result: "ALT (7-45 U/L)   pending".
  if (cell && /^[)\]]/.test(cell[0])) return null;
  const latest = latestAmount(text, amount, id);
  if (latest.from === undefined) return first;
  // The former value's date, or its being called former, must not pass to the new one.
  const passed = text.slice(name.end, latest.amount.start);
  const isDated = /\b(?:in|on|ago|last|nadir|peaked|diagnosis)\b|\(\d/i.test(passed);
  const isPeak = /(?:peak|nadir)\w*(?: at| of)? $/i.test(passed);
  const cue = /\b(?:now|currently|today)\b\D*$/i.exec(passed)?.[0].length ?? 0;
  return { amount: latest.amount, start: isDated && !isPeak ? latest.amount.start - cue : name.start };
}

/** The other eye's value, or the same result in another form: "FEV1 1.4 L (54% predicted)". */
function readCompanion(text: string, name: NameMatch, { measure, start, end }: Quantity): Quantity | null {
  const perEye = MEASURES[measure ?? '']?.perEye;
  const id = perEye ? measure : name.measures.find((other) => other !== measure);
  const from = skip(perEye ? OTHER_EYE : CELL_BREAK, text, end);
  const amount = id && from > end && readAmount(text, from, MEASURES[id]);
  return amount && (perEye ?? amount.unit) ? toQuantity(text, start, id, amount) : null;
}

/** "31 mmHg at rest and 92 with Valsalva". */
function readProvoked(text: string, { start, end }: Quantity, id: string): Quantity | null {
  const gap = MEASURES[id]?.provoked && matchAt(/[^\d.;]{1,60}(?=\d)/y, text, end)?.[0];
  const amount = gap && readAmount(text, end + gap.length, MEASURES[id]);
  if (!amount || !PROVOKED.test(gap + after(text, amount.end, 30).replace(/[,;].*/, ''))) return null;
  return toQuantity(text, start, id, amount);
}

function readSeries(text: string, last: Quantity, id: string): Quantity[] {
  const series: Quantity[] = [];
  for (let { end } = last; matchAt(NEXT_IN_SERIES, text, end);) {
    const amount = readAmount(text, NEXT_IN_SERIES.lastIndex, MEASURES[id]);
    const next = amount && matchAt(ITS_DATE, text, amount.end) && toQuantity(text, amount.start, id, amount);
    if (!next) break;
    series.push(next);
    ({ end } = next);
  }
  return series;
}

/** The current value that follows a name, with any that goes with it. */
export function readNamed(text: string, name: NameMatch): Quantity[] {
  for (const id of name.measures) {
    const current = currentAmount(text, name, id);
    const quantity = current && toQuantity(text, current.start, id, current.amount);
    if (quantity && current.range) quantity.referenceRange ??= current.range;
    if (!quantity) continue;
    const companion = readCompanion(text, name, quantity) ?? readProvoked(text, quantity, id);
    return [quantity, companion ?? [], readSeries(text, quantity, id)].flat();
  }
  return [];
}
