// What rules a concept out without denying it.
import rules from '../../../resources/rules/incompatible.json' with { type: 'json' };
import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { ConceptCondition } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import { readConstraints } from '../quantities/read-constraints.ts';
import { affirms, chartAffirms } from './affirms.ts';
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
 * menopause), a denial of the sign that it always has, or a value that it cannot go with.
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
  // A test speaks only of its day, and a treated disease may show no sign.
  const signs = partners(rules.signs, concept.id, 1).filter((sign) => {
    const { kind } = terminology.concept(sign)!;
    const diseases = kind === 'disease' ? [concept.id, sign] : [concept.id];
    return !(asksEver && kind === 'lab') && !diseases.some((id) => chartAffirms([id], subject));
  });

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
    const signless = placed.sentence.analysis.mentions.flatMap((mention): Undated | [] => {
      const { start, end, assertion } = mention;
      if (
        !signs.includes(mention.concept) ||
        !assertion.negated ||
        assertion.otherPerson ||
        assertion.hypothetical
      )
        return [];
      const text = `no ${mention.concept}, so no ${concept.name}`;
      const reasons = [{ kind: 'concept' as const, text, span: { start, end } }];
      return { start, end, relation: 'rival', stance: 'refutes', reasons };
    });
    const values = needed ? matchValues(needed, placed, subject) : [];
    return [...named, ...signless, ...values.filter(({ stance }) => stance === 'refutes')];
  };
}
