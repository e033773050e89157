import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Chart, Sex } from '../chart/types.ts';
import { readBirthDays, readSex } from '../quantities/read-patient.ts';
import type { Quantity } from '../quantities/types.ts';
import type { Span } from '../text/types.ts';
import { ageOn, daysBetween } from '../time/days.ts';
import type { Day } from '../time/types.ts';

const YEAR = 365.25;
/** A note this recent gives the age as it is. */
const FRESH_DAYS = 31;

function age(span: Span, low: number, high: number): Quantity {
  const interval = { low: { value: low, inclusive: true }, high: { value: high, inclusive: true } };
  return { start: span.start, end: span.end, measure: 'age', unit: 'year', interval };
}

export function ageFromBirth(birthDate: Day, asOf: Day, span: Span = { start: 0, end: 0 }): Quantity {
  const whole = ageOn(birthDate, asOf);
  // Infants' limits are in days and months.
  const years = whole < 2 ? daysBetween(birthDate, asOf) / YEAR : whole;
  return age(span, years, years);
}

/** The ages on the as-of date that a sentence allows: someone who was 64 half a year ago is 64 or 65. */
export function agesIn({ sentence, written }: PlacedSentence, asOf: Day): Quantity[] {
  const born = readBirthDays(sentence.text);
  const statesAge = sentence.analysis.quantities.some(({ measure }) => measure === 'age');
  if (born && (born[0] === born[1] || !statesAge)) {
    const oldest = ageFromBirth(born[0], asOf, { start: 0, end: sentence.text.length });
    return [{ ...oldest, interval: { ...oldest.interval, low: ageFromBirth(born[1], asOf).interval.low } }];
  }
  const elapsed = written ? daysBetween(written, asOf) : 0;
  return sentence.analysis.quantities
    .filter((quantity) => quantity.measure === 'age')
    .flatMap((stated) => {
      const { low, high } = stated.interval;
      if (!low || !high) return [];
      if (stated.unit === 'year') {
        if (elapsed <= FRESH_DAYS) return stated;
        return age(stated, low.value + Math.floor(elapsed / YEAR), high.value + Math.ceil(elapsed / YEAR));
      }
      const unit = { month: 12, week: 52.18 }[stated.unit ?? ''] ?? YEAR;
      return elapsed
        ? age(stated, low.value / unit + elapsed / YEAR, (high.value + 1) / unit + elapsed / YEAR)
        : stated;
    });
}

/** Reading every sentence is too slow to repeat for each mention. */
const femaleLeads = new WeakMap<Chart, { of: number; lead: number }>();

/** The source's own field, or else what most sentences say. */
export function sexOf(chart: Chart, sentences: readonly PlacedSentence[]): Sex | undefined {
  if (chart.sex) return chart.sex;
  // An earlier as-of date leaves fewer of the chart's sentences.
  if (femaleLeads.get(chart)?.of !== sentences.length) {
    const said = sentences.map(({ sentence }) => readSex(sentence.text));
    const times = (sex: Sex) => said.filter((one) => one === sex).length;
    femaleLeads.set(chart, { of: sentences.length, lead: times('female') - times('male') });
  }
  const { lead } = femaleLeads.get(chart)!;
  return lead === 0 ? undefined : lead > 0 ? 'female' : 'male';
}

export function ageOf(chart: Chart, sentences: readonly PlacedSentence[], asOf: Day): number | undefined {
  if (chart.birthDate) return ageOn(chart.birthDate, asOf);
  const stated = sentences.flatMap((placed) => agesIn(placed, asOf)).findLast(({ unit }) => unit === 'year');
  return stated?.interval.low?.value;
}
