import type { PlacedSentence } from '../chart/place-sentences.ts';
import { limbFeature } from '../features/limbs.ts';
import { isSpelledOut, limbsOf, type Limb } from '../hypothesis/limbs.ts';
import { evaluateLogic, type Truth } from '../hypothesis/logic.ts';
import { checkDenial } from '../matching/timing.ts';
import type { ConditionMatch } from '../matching/types.ts';
import type { Query } from '../pipeline/system.ts';
import { isUntied, type Labelled } from './labelled.ts';
import { mayBeOfOneSite } from './narrow-denials.ts';

/** How sure the model must be of the limb, and that the sentence speaks against the whole at all. */
const [REFUTED_FROM, AGAINST_FROM] = [0.6, 0.1];

/** "Would not use another biologic" is read as a denial, though it may deny nothing that was. */
const isOfFuture = ({ start }: ConditionMatch, { sentence }: PlacedSentence): boolean =>
  sentence.analysis.mentions.some((mention) => mention.start === start && mention.assertion.hypothetical);

/**
 * No one sentence need refute "A, B or C": it is false once each limb has a sentence against it.
 * Labels those sentences, and says whether it found one for every limb.
 */
export function refuteEachLimb(items: readonly Labelled[], truths: readonly Truth[], query: Query): boolean {
  const { hypothesis, asOf } = query;
  const limbs = limbsOf(hypothesis);
  if (!limbs.length || items.some((item) => item.label === 'entails' && (item.judgment || !isUntied(item))))
    return false;

  const refutes = (
    { placed, match, features, prediction, judgment, setAside }: Labelled,
    limb: Limb,
    at: number,
  ) => {
    const own = match.matches.filter(({ condition }) => limb.conditions.includes(condition));
    const { window } = hypothesis.conditions[limb.conditions[0]!]!;
    const tooOld = window?.kind === 'within' && !checkDenial(window, placed, asOf).satisfied;
    if (judgment || setAside?.kind === 'date' || tooOld || own.some(({ stance }) => stance === 'supports'))
      return false;
    const denied = own.some(
      (one) =>
        one.stance === 'refutes' &&
        one.relation !== 'narrower' &&
        one.relation !== 'value' &&
        (!isOfFuture(one, placed) || prediction.scores.contradicts >= AGAINST_FROM) &&
        !mayBeOfOneSite(one, prediction),
    );
    return (
      denied ||
      ((features[limbFeature(at)] ?? 0) >= REFUTED_FROM &&
        prediction.scores.contradicts >= AGAINST_FROM &&
        own.every(
          ({ obstacle, relation, stance }) => !obstacle && (relation !== 'broader' || stance !== 'open'),
        ))
    );
  };
  const against = limbs.map((limb, at) => items.filter((item) => refutes(item, limb, at)));
  const isFalse = ({ logic }: Limb, at: number) =>
    (evaluateLogic(logic, (i) => truths[i]!) ?? !against[at]!.length) === false;
  if (!limbs.every((limb, at) => isFalse(limb, at) || isSpelledOut(limb, hypothesis))) return false;
  for (const item of against.flat()) Object.assign(item, { label: 'contradicts', setAside: undefined });
  return true;
}
