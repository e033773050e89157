// What rules a concept out without denying it.
import rules from '../../../resources/rules/incompatible.json' with { type: 'json' };
import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { ConceptCondition } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import { readConstraints } from '../quantities/read-constraints.ts';
import { affirms } from './affirms.ts';
import { matchValues } from './match-values.ts';
import { isRecent } from './other-time.ts';
import type { Subject, Undated } from './types.ts';

const NEEDS = new Map(
  Object.entries(rules.needs).map(([concept, value]) => [concept, readConstraints(value)[0]!]),
);

/** "Two pregnancies" may lie decades back. */
const UNDER_WAY = /\b(?:pregnant|current(?:ly)?|now|weeks|trimester|(?:is|still) breast-?feeding)\b/i;

const partners = (pairs: string[][], id: string, place: 0 | 1) =>
  pairs.flatMap((pair) => (pair[1 - place] === id ? pair[place]! : []));

export const rivalsOf = (id: string): string[] => [
  ...partners(rules.rivals, id, 0),
  ...partners(rules.rivals, id, 1),
];

/**
 * A rival (HER2-negative for HER2-positive), a state that comes before or after it (the two sides of the
 * menopause), or a value that the concept cannot go with.
 */
export function incompatibleMatcher(
  { concept, negated, window }: ConceptCondition,
  subject: Subject,
): (placed: PlacedSentence) => Undated[] {
  const { hypothesis, terminology, asOf } = subject;
  if (negated || hypothesis.relative) return () => [];
  // What holds today says nothing of the past.
  const asksEver = WORDING.ever.test(hypothesis.statement);
  const needed = asksEver ? undefined : NEEDS.get(concept.id);
  const [earlier, later] = ([0, 1] as const).map((place) => partners(rules.successions, concept.id, place));
  const rivals = rivalsOf(concept.id);

  return (placed) => {
    const named = placed.sentence.analysis.mentions.flatMap((mention): Undated | [] => {
      const isAmong = (ids: string[] = []) => ids.some((id) => affirms(mention, id, terminology));
      if (!isAmong(rivals) && !isAmong(earlier) && !isAmong(later)) return [];
      const isRecalled = isAmong(['pregnancy', 'breastfeeding']) && !UNDER_WAY.test(placed.sentence.text);
      const isOld = !isRecent(placed, asOf) || isRecalled || mention.assertion.historical;
      const span = { start: mention.start, end: mention.end };
      const names = [terminology.concept(mention.concept)!.name, concept.name];
      const isOtherTime = isAmong(earlier) ? isOld : isAmong(later) && (asksEver || window);
      return {
        ...span,
        relation: 'rival',
        ...(isOtherTime ? { stance: 'open', obstacle: 'otherTime' } : { stance: 'refutes' }),
        reasons: isOtherTime ? [] : [{ kind: 'concept', text: names.join(' rules out '), span }],
      };
    });
    const values = needed ? matchValues(needed, placed, subject) : [];
    return [...named, ...values.filter(({ stance }) => stance === 'refutes')];
  };
}
