import { rivalsOf } from '../matching/incompatible.ts';
import { isKindOf } from '../terminology/kinds.ts';
import type { Terminology } from '../terminology/types.ts';
import type { Labelled } from './labelled.ts';

const MISTAKEN =
  /\b(?:mis(?:diagnos|label|classif)|reclassif|in error|erroneous|incorrect|wrongly|turned out)/i;
const CORRECTS = /\b(?:diagnosis (?:is |was |has been )?revised|revised diagnosis|rather than)\b/i;
const CONTRAST = /,? (?:and )?not (?:an? )?$/i;
const NOT_THAT_TYPE = /^[^,;]{0,12}, not (?:type|[A-Z]{2})/;
/** What leads into the first half of "these are faints, not epilepsy". */
const EXPLAINS =
  /\b(?:(?:this|these|it|they|that|episodes?|events?|spells?|diagnosis|picture) (?:is|are|was|were|represents?)|in fact|actually)\b[^,;]*$/i;

/**
 * Whether a denial puts another diagnosis in the place of the one asked for, or calls it a mistake. Such a writer
 * knows of the earlier diagnosis, where a plain denial may just have missed it.
 */
export function revisesDiagnosis(
  { placed: { sentence }, match }: Labelled,
  terminology: Terminology,
): boolean {
  const { text, analysis } = sentence;
  return match.matches.some(({ start, end, concept, stance, relation }) => {
    if (stance !== 'refutes') return false;
    const lead = text.slice(0, start).split(';').at(-1)!;
    const clause = lead + text.slice(start, end) + text.slice(end).split(';')[0]!;
    if (MISTAKEN.test(clause) || CORRECTS.test(lead)) return true;
    if (relation === 'rival') return NOT_THAT_TYPE.test(text.slice(end));
    if (!concept || !CONTRAST.test(lead)) return false;
    const namesRival = analysis.mentions.some(
      (other) =>
        !other.assertion.negated &&
        rivalsOf(concept).some((rival) => isKindOf(other.concept, rival, terminology)),
    );
    return namesRival || EXPLAINS.test(lead.replace(CONTRAST, ''));
  });
}
