import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Mention } from '../chart/types.ts';
import type { ConceptCondition } from '../hypothesis/types.ts';
import { isKindOf } from '../terminology/kinds.ts';
import { daysBetween } from '../time/days.ts';
import type { Subject } from './types.ts';

const RECENT_DAYS = 90;
const TREATMENT = String.raw`(?:\w+ ){0,2}(?:therap(?:y|ies)|treatments?|drugs?|chemo\w*|lines?)`;
const WHOLE = new RegExp(
  [
    String.raw`\b(?:only|sole) ${TREATMENT} (?:(?:s?he has had )?(?:to date|ever|so far)|ha(?:s|ve) been)`,
    String.raw`\b(?:all|one) (?:line of )?${TREATMENT} (?:to date|ever|so far)`,
    String.raw`\b(?:complete|full|entire) ${TREATMENT} history|${TREATMENT} history,? \(?(?:complete|in full)`,
  ].join('|'),
  'i',
);

/**
 * "Her only therapy has been carboplatin" refutes a taxane. It must be recent and name a drug of a class that also
 * holds the one asked for, and the chart must nowhere have the patient on that one.
 */
export function historiesWithout(
  { concept, current, planned }: ConceptCondition,
  { hypothesis, sentences, terminology, asOf }: Subject,
): Set<PlacedSentence> {
  const asksUse =
    !current && !planned && !hypothesis.relative && !Object.values(hypothesis.asks).includes(true);
  if (concept.kind !== 'drug' || !asksUse || hypothesis.unreadAlternative.length) return new Set();
  const taken = ({ sentence }: PlacedSentence): Mention[] =>
    sentence.analysis.mentions.filter(
      ({ assertion }) => !assertion.negated && !assertion.otherPerson && !assertion.hypothetical,
    );
  const classes = [...terminology.ancestors(concept.id)];
  const isAlike = (mention: Mention) => classes.some((id) => terminology.ancestors(mention.concept).has(id));
  const histories = sentences.filter(
    (placed) =>
      placed.written &&
      daysBetween(placed.written, asOf) <= RECENT_DAYS &&
      WHOLE.test(placed.sentence.text) &&
      taken(placed).some(isAlike),
  );
  const wasTaken = (placed: PlacedSentence) =>
    taken(placed).some((mention) => isKindOf(mention.concept, concept.id, terminology));
  return new Set(histories.length && !sentences.some(wasTaken) ? histories : []);
}
