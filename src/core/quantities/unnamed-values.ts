import type { Amount } from './amounts.ts';
import { doseEquivalent, dosesPerDay } from './doses.ts';
import { packYears } from './habits.ts';
import { typicalValue } from './intervals.ts';
import { isPlausible, measureOfUnit } from './measures.ts';
import { after, before } from './scan.ts';
import type { Quantity } from './types.ts';
import { dimensionOf, isMultiple } from './units.ts';

const ALCOHOL = /alcohol|etoh|drink|\b(?:wine|beers?|lager|cider|pints?|whiske?y|gin|vodka|sherry)\b/i;

/** What an unnamed amount is, going by its unit and its neighbours. */
function impliedMeasure(
  text: string,
  { unit, interval, start, end }: Amount,
  amongVitals: boolean,
): string | undefined {
  const tail = after(text, end, 30);
  const lead = before(text, start, 30);
  const changed = /\b(?:lost|los[se]|gain\w*|up|down|by|lift\w*)\b[^,;]*$/i.test(lead);
  // "BP 150/88, 212 lb." A smaller weight that stands alone may be a baby's or a change.
  const isAdultsWeight =
    typicalValue(interval) >= (unit === 'kg' ? 40 : 90) &&
    /^$|\d[^,;]{0,8}[,;] $/.test(lead) &&
    /^(?:$|[.,;]| today)/.test(tail);
  const candidates: [string, boolean][] = [
    ['temperature', unit === '°C' || (unit === '°F' && /°|deg|\./.test(text.slice(start, end)))],
    ['oxygen-saturation', unit === '%' && /^ (?:on )?(?:RA\b|room air|air\b|\dL)/i.test(tail)],
    [
      'weight',
      (unit === 'kg' || unit === 'lb') &&
        (amongVitals || isAdultsWeight) &&
        !changed &&
        !/^ (?:weight|loss|gain)/i.test(tail),
    ],
    [
      'height',
      /^(?:tall|in height)\b/i.test(tail.trim()) || /^[4-7]\s?['’]\s?\d/.test(text.slice(start, end)),
    ],
    ['alcohol-units', unit === 'U/week' && ALCOHOL.test(text)],
    ['sleep-latency', /^(?: or (?:so|more))? to (?:fall asleep|get (?:off )?to sleep|drop off)/i.test(tail)],
    [
      'wake-after-sleep',
      /\bawake (?:for )?(?:about |around |a total of )?$/i.test(lead) &&
        /^[a-z ]* (?:night|overnight)/i.test(after(text, end, 40)),
    ],
    ['off-time', /^ (?:of )?OFF\b/.test(tail)],
  ];
  return (
    measureOfUnit(unit) ??
    candidates.find(([id, fits]) => fits && isPlausible(id, typicalValue(interval), unit))?.[0]
  );
}

/** An amount with a unit and no name: a measure that the unit implies, or else a dose or a size. */
export function readUnnamed(text: string, amount: Amount, amongVitals: boolean): Quantity[] {
  const { start, end, interval } = amount;
  const smoked = amount.unit === '/day' && /\bsmok\w+[^.;\d]*$/i.test(before(text, start, 30));
  const drunk = amount.unit === 'U' && /^ weekly/i.test(after(text, end, 7)) && ALCOHOL.test(text);
  const unit = smoked ? 'cigarette/day' : drunk ? 'U/week' : amount.unit;
  if (!unit || isMultiple(unit)) return [];
  const measure = impliedMeasure(text, { ...amount, unit }, amongVitals) ?? null;
  const quantity: Quantity = { start, end, measure, interval, unit };
  if (measure) return [quantity, ...(measure === 'cigarettes' ? packYears(text, quantity) : [])];
  const dimension = dimensionOf(unit);
  if (
    /^(?:time$|celsius|fahrenheit)/.test(dimension) ||
    /\b(?:in|st)$|\d(?:st|m|M|")$/.test(text.slice(start, end))
  )
    return [];
  const perDay = /^(?:mass|activity|volume|equivalents)(?:\/mass)?$/.test(dimension)
    ? dosesPerDay(text, end)
    : undefined;
  return withEquivalent(text, perDay ? { ...quantity, perDay } : quantity);
}

export function withEquivalent(text: string, dose: Quantity): Quantity[] {
  const equivalent = doseEquivalent(text, dose);
  return equivalent ? [dose, equivalent] : [dose];
}
