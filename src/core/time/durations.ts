import { NUMBER_WORD, parseNumber } from '../quantities/numbers.ts';
import type { TimeUnit } from './types.ts';

const COUNT = String.raw`(?:\d{1,3}(?:\.\d{1,2})?|${NUMBER_WORD})`;

const TIME_UNIT = String.raw`(?:hours?|hrs?|h|days?|d|weeks?|wks?|w|months?|mths?|mos?|years?|yrs?|y)(?![a-z]|/[a-z])`;
/** A pattern's source, which captures what `durationOf` reads. */
export const DURATION = String.raw`(?<![\d./])(?:(?<count>${COUNT})(?:\s?\(\d{1,3}\))?(?<half> and a half| 1/2)?(?:\s?(?:-|–|to|or)\s?(?<upTo>${COUNT}))?(?<plus>\+)?[\s-]{0,2}|\b(?<vague>(?:a )?couple(?: of)?|(?:a )?few|several|many|half an?|an?)\s)(?:consecutive |calendar |full |more |previous |last )?(?<unit>${TIME_UNIT})(?<andHalf> and a half)?`;

const UNITS: Record<string, TimeUnit> = { h: 'hour', d: 'day', w: 'week', m: 'month', y: 'year' };
const VAGUE: [RegExp, [number, number]][] = [
  [/couple/i, [2, 3]],
  [/few/i, [2, 5]],
  [/several/i, [3, 9]],
  [/many/i, [4, 50]],
  [/half/i, [0.5, 0.5]],
];

export interface Duration {
  fewest: number;
  most: number;
  unit: TimeUnit;
}

/** With no count ("the past year") it is one unit, and a bare plural ("for years") is two or more. */
export function durationOf(groups: Record<string, string | undefined>): Duration {
  const { count, upTo, vague = '' } = groups;
  const half = (groups.half ?? groups.andHalf) ? 0.5 : 0;
  const word = (groups.unit ?? groups.bare ?? '').toLowerCase();
  const unit = UNITS[word.charAt(0)] ?? 'day';
  if (count) {
    const fewest = parseNumber(count) + half;
    return { fewest, most: upTo ? Math.max(fewest, parseNumber(upTo)) : fewest, unit };
  }
  const [fewest, most] =
    VAGUE.find(([cue]) => cue.test(vague))?.[1] ?? (word.endsWith('s') ? [2, 30] : [1, 1]);
  return { fewest: fewest + half, most: most + half, unit };
}

/** After these, "six months old" is the age of a result and not the patient's. */
export const RESULT_IS = String.raw`\b(?:labs|bloods|results?|values?|levels?|scan|echo|ecg|ekg|biopsy|mri|ct|dxa|cbc|a1c|of [\d.]+%?) (?:is|are)(?: now| already)? `;
