import { before, pattern } from './scan.ts';

const NUMBER = String.raw`(?<![\d./])\d{1,4}(?:\.\d{1,3})?`;
const UNIT = String.raw`\s?(?:mg|mcg|units?)\b(?!/[dm]?l)`;
const SCHEDULE = String.raw`(?: (?:po|daily|nightly|weekly|[bt]id|bd|od|qd|qhs|(?:once|twice) (?:a day|daily))){0,2}`;
const NEW_DOSE = String.raw`(?=${NUMBER}${UNIT})`;
const CHANGED = String.raw`(?:increased|decreased|reduced|tapered|weaned|lowered|raised|(?:up|down)?titrated)`;
const FORMER_DOSE = pattern('g')`
  (?<=\b(?:${CHANGED}|increase|decrease|reduce|up|down)\b[^,;.\d]{0,30})from ${NUMBER}(?:${UNIT})?${SCHEDULE} (?:(?:up|down) )?to ${NEW_DOSE}|
  ${NUMBER}${UNIT}${SCHEDULE}\s?(?:-{1,2}>|→)\s?${NEW_DOSE}|
  ${NUMBER}${UNIT}${SCHEDULE},? (?:(?:since|now|was|and) )?(?:${CHANGED}(?: down| up)? to|now(?: on| at| down to)?) ${NEW_DOSE}(?=${NUMBER}${UNIT}(?:${SCHEDULE}\s?(?:$|[,;.)])| (?:daily|nightly|[bt]id|a day|since|on|in|for|with|and|last)\b))|
  (?<=\b${CHANGED}\b[^,;.\d]{0,30}to ${NUMBER}${UNIT}${SCHEDULE},? )\(?from ${NUMBER}${UNIT}${SCHEDULE}`;
const ONLY_PLANNED = /\b(?:will|may|could|can|consider\w*|plan\w*|if|then|taper|be)\b[^;]*$/i;

/** Blanks a dose that has been replaced, so that "prednisone 40 mg, tapered to 5 mg" is 5 mg. Offsets stay. */
export function withoutFormerDoses(text: string): string {
  if (!/\d\s?(?:mg|mcg|unit)/i.test(text) || !/from|>|→|ed\b|now/i.test(text)) return text;
  return text.replace(FORMER_DOSE, (former: string, position: number) =>
    ONLY_PLANNED.test(before(text, position)) ? former : ' '.repeat(former.length),
  );
}
