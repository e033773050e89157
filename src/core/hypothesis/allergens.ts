import type { Span } from '../text/types.ts';
import { clauseAt, type Clause } from './clauses.ts';
import type { Condition } from './types.ts';
import { WORDING } from './wording.ts';

/** In characters: the length of a short list of drugs. */
const REACH = 40;
const CUES = new RegExp(WORDING.allergy, 'gi');
const SEPARATOR = /[,;]|\bor\b/i;

/** Whether a thing is asked to be one that the patient does not tolerate, rather than one that they take. */
export function isAllergen(span: Span, main: string, clauses: readonly Clause[]): boolean {
  return [...main.matchAll(CUES)].some(({ 0: cue, index }) => {
    if (index <= span.start) {
      // "Allergy to aspirin, or current use of warfarin".
      const items = main.slice(index, span.end).split(SEPARATOR).slice(1);
      return !items.some((item) => WORDING.freshItem.test(item) && !/^\s*(?:any |an? )?known/i.test(item));
    }
    // "On warfarin, or allergic to heparin" names its own allergen.
    const hasObject = /\bto (?!it\b|them\b|th[eo]se\b|either\b)/i.test(
      main.slice(index, index + cue.length + 10),
    );
    if (hasObject && SEPARATOR.test(main.slice(span.end, index))) return false;
    return index < Math.min(span.end + REACH, clauseAt(clauses, span).end);
  });
}

/** The allergy itself, as against what it is to. */
export const isAllergy = (condition: Condition): boolean =>
  condition.kind === 'concept' && /^(?:(?:drug )?allergy|allergic reaction)$/.test(condition.concept.id);
