import { readAssertions } from '../assertion/read-assertions.ts';
import type { Span } from '../text/types.ts';
import { WORDING } from './wording.ts';

/** In a note this denies a disease. In a criterion it is said of the patient. */
const EXCLUDED = /(?<=\b(?:be|are) (?:also )?)excluded\b/gi;
/** "No relapse after surgery" does not deny the surgery. */
const ONLY_DATES_IT =
  /\b(?:after|since|despite|(?:at|by) the (?:end|completion) of) (?:(?!no |not |without |or |and )[\w-]+ ){0,3}$/i;
const ENDS_IN_TEST = /^[^;.()]*\b(?:serolog\w+|tests?|testing|screens?|results?)\b/i;

/** Tells whether a statement asks for the absence of what a span names. */
export function denialTest(main: string): (span: Span) => boolean {
  const assertionOf = readAssertions(main.replace(EXCLUDED, (word) => ' '.repeat(word.length)));
  return (span) => {
    const [lead, tail] = [main.slice(0, span.start), main.slice(span.end)];
    return (
      ('negated' in assertionOf(span) && !ONLY_DATES_IT.test(lead)) ||
      WORDING.notUsing.test(lead) ||
      (WORDING.testedNegative.test(tail) &&
        !/^ (?:of|for|in)\b/i.test(tail) &&
        !/\bpositive\b/i.test(lead)) ||
      // "Negative HIV, syphilis and hepatitis B tests".
      (WORDING.inNegativeList.test(lead) && ENDS_IN_TEST.test(tail))
    );
  };
}
