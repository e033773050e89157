// An allergy is one concept in "penicillin allergy", and a drug with a modifier in "Allergies: amoxicillin".
import type { ChartSentence, Mention } from '../chart/types.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import { isKindOf } from '../terminology/kinds.ts';
import type { Concept, Terminology } from '../terminology/types.ts';

const NO_OTHER =
  /\b(?:allergies|NKDA),? (?:other than|except(?: for)?|apart from|besides)(?: to)? (?:[\w-]+(?:,| and) )*$/i;

function allergenOf(id: string, terminology: Terminology): string | undefined {
  const drug = /^(.+) allergy$/.exec(id)?.[1];
  return drug && drug !== 'drug' && terminology.concept(drug)?.kind === 'drug' ? drug : undefined;
}

/** The sentence's mentions, with each allergy to a drug in the form in which it is asked for. */
export function withAllergiesAsAsked(
  { text, analysis }: ChartSentence,
  asked: Concept,
  { asks }: Hypothesis,
  terminology: Terminology,
): readonly Mention[] {
  if (!asks.allergy) return analysis.mentions;
  const askedAllergen = allergenOf(asked.id, terminology);
  return analysis.mentions.map((mention) => {
    const { concept, start } = mention;
    const isLeftOver = !mention.assertion.allergy && NO_OTHER.test(text.slice(0, start));
    const { allergy, ...others } = isLeftOver ? { allergy: 'allergies' } : mention.assertion;
    if (askedAllergen)
      return allergy && isKindOf(concept, askedAllergen, terminology)
        ? { ...mention, concept: asked.id, assertion: others }
        : mention;
    const allergen = asked.kind === 'drug' ? allergenOf(concept, terminology) : undefined;
    return allergen || isLeftOver
      ? { ...mention, concept: allergen ?? concept, assertion: { ...others, allergy: allergy ?? 'allergy' } }
      : mention;
  });
}
