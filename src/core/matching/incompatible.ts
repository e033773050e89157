// What rules a concept out without denying it.
import rules from '../../../resources/rules/incompatible.json' with { type: 'json' };
import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { ConceptCondition } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import { readConstraints } from '../quantities/read-constraints.ts';
import { affirms } from './affirms.ts';
import { matchValues } from './match-values.ts';
import type { Subject, Undated } from './types.ts';

const NEEDS = new Map(
  Object.entries(rules.needs).map(([concept, value]) => [concept, readConstraints(value)[0]!]),
);

/** A rival (HER2-negative for HER2-positive), or a value that the concept cannot go with. */
export function incompatibleMatcher(
  { concept, negated }: ConceptCondition,
  subject: Subject,
): (placed: PlacedSentence) => Undated[] {
  const { hypothesis, terminology } = subject;
  if (negated || hypothesis.relative) return () => [];
  const rivals = rules.rivals.flatMap((pair) =>
    pair.includes(concept.id) ? pair.filter((id) => id !== concept.id) : [],
  );
  // Today's value says nothing of the past.
  const needed = WORDING.ever.test(hypothesis.statement) ? undefined : NEEDS.get(concept.id);

  return (placed) => {
    const named = placed.sentence.analysis.mentions
      .filter((mention) => rivals.some((rival) => affirms(mention, rival, terminology)))
      .map(({ start, end, concept: said }): Undated => {
        const text = `${terminology.concept(said)!.name} rules out ${concept.name}`;
        return {
          start,
          end,
          relation: 'rival',
          stance: 'refutes',
          reasons: [{ kind: 'concept', text, span: { start, end } }],
        };
      });
    const values = needed ? matchValues(needed, placed, subject) : [];
    return [...named, ...values.filter(({ stance }) => stance === 'refutes')];
  };
}
