// "HER2 status is known" is met by either result, so both are spelled out. Else a negative test would refute it.
import type { Terminology } from '../terminology/types.ts';

const KNOWN = String.raw`(?:known|determined|documented|available|assessed|established)`;
const STATUS = new RegExp(
  String.raw`^(?:(?:has|must have) )?(?:an? )?(?<known>(?:known|documented) )?(?:tumou?r )?(?<markers>[^;.:]{2,70}?)(?: (?:gene )?mutation(?:al)?)? status` +
    String.raw`(?<isKnown> (?:is |has been |must be |must have been )?${KNOWN})?(?: (?:before|prior to|at|by) [\w ]+)?\.?$`,
  'i',
);
const REPAIR = /^(?:mismatch[- ]repair|MMR|microsatellite(?: instability)?|MSI)$/i;

function resultsOf(marker: string, terminology: Terminology): string | undefined {
  if (REPAIR.test(marker)) return 'MMR deficient or MMR proficient';
  const isNamed = (wording: string) =>
    terminology.match(wording).some(({ start, end }) => end - start === wording.length);
  if (isNamed(`${marker}-negative`)) return `${marker}-positive or ${marker}-negative`;
  return isNamed(`${marker} mutation`) ? `${marker} mutation positive or ${marker} wild-type` : undefined;
}

export function withEitherResult(text: string, terminology: Terminology): string {
  const { known, markers, isKnown } = STATUS.exec(text)?.groups ?? {};
  if (!markers || !(known ?? isKnown)) return text;
  const results = markers
    .replace(/ \([\w-]+\)/g, '')
    .split(/ or |\//)
    .map((marker) => resultsOf(marker, terminology));
  return results.includes(undefined) ? text : `Tumor is ${[...new Set(results)].join(' or ')}.`;
}
