// The model takes "has gout" to entail "tophaceous gout", since all else agrees. Asked only whether "it is
// tophaceous", it knows better.
import type { ChartSentence } from '../chart/types.ts';
import { QUALIFIER } from '../classifiers/calibrated.ts';
import type { Features } from '../classifiers/types.ts';
import { evaluateLogic } from '../hypothesis/logic.ts';
import type { Logic } from '../hypothesis/types.ts';
import { echoesOf } from '../matching/echoes.ts';
import { otherAllergenTest } from '../matching/other-allergen.ts';
import { type Demand, demandFinder } from '../matching/qualified.ts';
import type { ConditionMatch } from '../matching/types.ts';
import type { FeatureGroup } from '../pipeline/system.ts';
import type { TextPair } from '../pipeline/types.ts';
import { isCommonplace } from '../text/commonplace.ts';
import { blanked, contentWords } from '../text/words.ts';
import { type Odds, oddsOf } from './odds.ts';

/** To show a qualifier in other words, a sentence needs these log odds, and this much more than the name alone has. */
const SHOWN = { from: -3, gain: 1.2 };

interface Check {
  match: ConditionMatch;
  /** Undefined where it has no qualifier to show, or until the model has read the probes. */
  shown?: boolean;
  /** The sentence, and the name alone. */
  probes?: [TextPair, TextPair];
}

function checkOf(match: ConditionMatch, demand: Demand | undefined, sentence: ChartSentence): Check {
  if (!demand) return { match };
  const { qualifier, name, mayBeImplied } = demand;
  const { said, foreign } = echoesOf(qualifier, sentence, match);
  if (said.includes(true)) return { match, shown: true };
  const text = foreign.reduce(blanked, sentence.text);
  if (!mayBeImplied && contentWords(blanked(text, match)).every(isCommonplace))
    return { match, shown: false };
  const probe = (premise: string) => ({
    premise: premise.replace(/\s+/g, ' '),
    hypothesis: `It is ${qualifier}.`,
  });
  return { match, probes: [probe(text), probe(`${name}.`)] };
}

const isShown = (sentence: Odds, name: Odds): boolean =>
  sentence.entails >= Math.max(SHOWN.from, name.entails + SHOWN.gain, sentence.contradicts);

/** A sentence that fails one qualifier may still meet another alternative. */
function featuresOf(checks: readonly Check[], logic: Logic): Features {
  if (checks.every(({ shown }) => shown === undefined)) return {};
  const failing = checks.flatMap(({ match, shown }) => (shown === false ? match.condition : []));
  // A value that shows the disease does not show its qualifier.
  const standing = checks.flatMap(({ match: { condition, stance, concept }, shown }) =>
    (shown ?? (stance === 'supports' && (concept !== undefined || !failing.includes(condition))))
      ? condition
      : [],
  );
  const holds = (at: number, inPhrase: boolean) =>
    standing.includes(at) || (inPhrase && !failing.includes(at));
  const passes = !failing.length || (standing.length > 0 && evaluateLogic(logic, holds));
  return { [QUALIFIER]: passes ? 1 : -1 };
}

export const qualifierFeatures: FeatureGroup = {
  name: 'qualifiers',
  async compute(query, candidates) {
    const demandOn = demandFinder(
      query,
      query.sentences.flatMap((placed) => query.match(placed).matches),
    );
    const checks = candidates.map((placed) =>
      query
        .match(placed)
        .matches.map((match) => checkOf(match, demandOn(match, placed.sentence.text), placed.sentence)),
    );
    const probed = checks.flat().filter(({ probes }) => probes);
    const odds = (await query.neural.crossEncode(probed.flatMap(({ probes }) => probes!))).map(oddsOf);
    probed.forEach((check, at) => (check.shown = isShown(odds[2 * at]!, odds[2 * at + 1]!)));
    const isOtherAllergy = otherAllergenTest(query.hypothesis);
    return candidates.map((placed, i) =>
      isOtherAllergy(placed.sentence, query.match(placed).matches)
        ? { [QUALIFIER]: -1 }
        : featuresOf(checks[i]!, query.hypothesis.logic),
    );
  },
};
