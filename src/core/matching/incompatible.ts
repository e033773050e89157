// What rules a concept out without denying it.
import rules from '../../../resources/rules/incompatible.json' with { type: 'json' };
import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { ConceptCondition } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import { readConstraints } from '../quantities/read-constraints.ts';
import { matchValues } from './match-values.ts';
import type { Subject, Undated } from './types.ts';

const NEEDS = new Map(
  Object.entries(rules.needs).map(([concept, value]) => [concept, readConstraints(value)[0]!]),
);

/** A rival (HER2-negative for HER2-positive), or a value that the concept cannot go with. */
export function matchIncompatible(
  { concept, negated }: ConceptCondition,
  placed: PlacedSentence,
  subject: Subject,
): Undated[] {
  const { hypothesis, terminology } = subject;
  if (negated || hypothesis.relative) return [];
  const rivals = rules.rivals.flatMap((pair) =>
    pair.includes(concept.id) ? pair.filter((id) => id !== concept.id) : [],
  );
  const named = placed.sentence.analysis.mentions.flatMap(
    ({ start, end, concept: said, assertion }): Undated | [] => {
      const isRival = rivals.some((id) => id === said || terminology.ancestors(said).has(id));
      if (!isRival || Object.keys(assertion).some((modifier) => modifier !== 'historical')) return [];
      const text = `${terminology.concept(said)!.name} rules out ${concept.name}`;
      return {
        start,
        end,
        relation: 'rival',
        stance: 'refutes',
        reasons: [{ kind: 'concept', text, span: { start, end } }],
      };
    },
  );
  // Today's value says nothing of the past.
  const needed = NEEDS.get(concept.id);
  const values =
    needed && !WORDING.ever.test(hypothesis.statement) ? matchValues(needed, placed, subject) : [];
  return [...named, ...values.filter(({ stance }) => stance === 'refutes')];
}
