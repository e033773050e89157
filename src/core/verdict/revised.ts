import { rivalsOf } from '../matching/incompatible.ts';
import { isKindOf } from '../terminology/kinds.ts';
import type { Terminology } from '../terminology/types.ts';
import type { Day } from '../time/types.ts';
import { isEpisodic, isSoonAfter } from './episodes.ts';
import type { Labelled } from './labelled.ts';

const MISTAKEN =
  /\b(?:mis(?:diagnos|label|classif)|reclassif|in error|erroneous|(?:incorrect|wrong)(?:ly)? (?:diagnos|label|list|record|cod|document|enter)|(?:is|was) incorrect\b|diagnosis (?:is |was |has been )?revised|revised diagnosis)/i;
const CORRECTS = /\b(?:turned out|rather than)\b/i;
const CONTRAST = /,? (?:and )?not (?:an? )?$/i;
const NOT_THAT_TYPE = /^[^,;]{0,12}, not (?:type|[A-Z]{2})/;
/** What leads into the first half of "these are faints, not epilepsy". */
const EXPLAINS =
  /\b(?:(?:this|these|it|they|that|episodes?|events?|spells?|diagnosis|picture) (?:is|are|was|were|represents?)|in fact|actually)\b[^,;]*$/i;

/**
 * Whether a denial puts another diagnosis in the place of the one asked for, or calls it a mistake. Such a writer
 * knows of the earlier diagnosis, where a plain denial may just have missed it. But "this is a migraine, not a
 * stroke" revises only a stroke that was stated just before, on `statedOn`.
 */
export function revisesDiagnosis(item: Labelled, statedOn: Day, terminology: Terminology): boolean {
  const { text, analysis } = item.placed.sentence;
  const isOtherEpisode = isEpisodic(item, terminology) && !isSoonAfter(item, statedOn);
  return item.match.matches.some(({ start, end, concept, stance, relation }) => {
    if (stance !== 'refutes') return false;
    const lead = text.slice(0, start).split(';').at(-1)!;
    const clause = lead + text.slice(start, end) + text.slice(end).split(';')[0]!;
    if (MISTAKEN.test(clause)) return true;
    if (isOtherEpisode) return false;
    if (CORRECTS.test(lead)) return true;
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
