import { QUALIFIER, UNSHOWN } from '../classifiers/calibrated.ts';
import { affirms } from '../matching/affirms.ts';
import { isMarked, leftOutOf } from '../matching/qualified.ts';
import type { Query } from '../pipeline/system.ts';
import { parentsOf } from '../terminology/kinds.ts';
import { isDirect, type Labelled } from './labelled.ts';
import { isLong, isStray } from './strays.ts';
import { isTooWide } from './vetoes.ts';

/** A sentence this close to entailing is not silence. */
const NEAR_MISS = { inShortChart: 0.2, inLongChart: 0.35 };
/** With no more unread words than this, a mention of what was read may well be the thing asked for. */
const FEW_WORDS = 2;
const LIKELY = 0.7;

/** A mention that might be the thing asked for, had it a date, were it certain or not paused, is not silence. */
const leavesDoubt = ({ match, judgment }: Labelled) =>
  !judgment &&
  match.matches.some(
    ({ relation, stance, obstacle, window, stopped, concept }) =>
      (relation === 'same' || relation === 'narrower') &&
      window?.satisfied !== false &&
      (stance === 'supports' ||
        obstacle === 'uncertain' ||
        obstacle === 'noMore' ||
        // Whoever has had "no flares of colitis" has colitis.
        (relation === 'narrower' && !obstacle && concept!.endsWith(' exacerbation')) ||
        (obstacle === 'otherTime' && stopped)),
  );

/** Nor is "on a blood thinner" silence about warfarin. */
const mayBeIt = (item: Labelled) =>
  isTooWide(item) &&
  item.prediction.scores.entails >= LIKELY &&
  item.match.matches.some(({ obstacle, window }) => !obstacle && window?.satisfied !== false);

/** Nor is "has asthma" silence about severe asthma, or "asthma with high eosinophils" about the eosinophilic kind. */
function turnsOnQualifier(item: Labelled, query: Query): boolean {
  const { features, judgment, match, prediction } = item;
  if (judgment || !(QUALIFIER in features)) return false;
  const isLikely = features[QUALIFIER] === 1 || prediction.scores.entails >= LIKELY * UNSHOWN;
  const wider = match.matches.filter(
    ({ relation, stance, obstacle, window }) =>
      relation === 'broader' && stance === 'open' && !obstacle && window?.satisfied !== false,
  );
  // An allergen that the terminology cannot place may be the one asked for.
  if (!match.matches.length) return isLikely;
  return leavesDoubt(item) || wider.some((one) => isLikely || isMarked(leftOutOf(one, query) ?? ''));
}

/** Nor is the very name of one alternative, however many words of the others are unread. */
function namesLimb(item: Labelled, { hypothesis: { logic } }: Query): boolean {
  const limbs = typeof logic !== 'number' && logic.operator === 'any' ? logic.parts : [];
  const matches = item.match.matches.filter(
    ({ condition, relation }) => relation === 'same' && limbs.includes(condition),
  );
  return leavesDoubt({ ...item, match: { matches } });
}

/** Nor is "passed out last month" silence about syncope, unless the chart says what else it was. */
function namesParent({ match, judgment }: Labelled, query: Query): boolean {
  const { hypothesis, sentences, terminology } = query;
  return match.matches.some(({ relation, stance, obstacle, window, concept, condition }) => {
    const asked = hypothesis.conditions[condition]!;
    if (judgment || relation !== 'broader' || stance !== 'open' || obstacle || !window?.satisfied)
      return false;
    if (asked.kind !== 'concept' || !parentsOf(asked.concept.id, terminology).includes(concept!))
      return false;
    return !sentences.some(({ sentence }) =>
      sentence.analysis.mentions.some(
        (other) => other.concept !== concept && affirms(other, concept!, terminology),
      ),
    );
  });
}

/** Too weak for a verdict, yet likelier than not, or naming what is asked. */
const isHint = (item: Labelled) =>
  isStray(item) &&
  (item.prediction.scores.entails >= 0.5 ||
    item.match.matches.some((m) => isDirect(m) && m.stance === 'supports'));

/** How near the model comes to finding an entailing sentence that no rule explains away. */
export const nearestMiss = (items: readonly Labelled[]): number =>
  Math.max(
    0,
    ...items
      .filter(({ judgment, setAside }) => !judgment && !setAside)
      .filter(
        ({ match: { matches } }) =>
          !matches.length ||
          matches.some(({ obstacle }) => obstacle !== 'excepted' && obstacle !== 'otherPerson'),
      )
      .map(({ prediction }) => prediction.scores.entails),
  );

/** Whether a chart that settles nothing also has no hint of what is asked. `nearest` is its `nearestMiss`. */
export function isSilence(items: readonly Labelled[], nearest: number, query: Query): boolean {
  const { unread, conditions, proviso } = query.hypothesis;
  const isPlain = (unread.length <= FEW_WORDS && conditions.length > 0) || proviso !== null;
  return (
    nearest < (isLong(query) ? NEAR_MISS.inLongChart : NEAR_MISS.inShortChart) &&
    !items.some(
      (item) =>
        isHint(item) ||
        mayBeIt(item) ||
        turnsOnQualifier(item, query) ||
        namesLimb(item, query) ||
        (isPlain && (leavesDoubt(item) || namesParent(item, query))),
    )
  );
}
