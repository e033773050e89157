import { evaluateLogic } from '../hypothesis/logic.ts';
import type { ConditionMatch } from '../matching/types.ts';
import type { Query } from '../pipeline/system.ts';
import { isKindOf } from '../terminology/kinds.ts';
import { setAside, unjudged, type Labelled } from './labelled.ts';
import type { Standing } from './truths.ts';

/** Whether a sentence ends or denies only some things, and others that still stand are enough without them. */
function leavesOthers(
  { match: { matches } }: Labelled,
  standing: Standing,
  { hypothesis, terminology }: Query,
): boolean {
  const isOther = ({ condition, concept, relation }: ConditionMatch) =>
    matches.every(
      (own) =>
        own.condition !== condition ||
        (own.relation === 'narrower' &&
          relation === 'narrower' &&
          !isKindOf(concept!, own.concept!, terminology)),
    );
  const goesOn = (at: number) =>
    [...standing].some(
      ([other, { label }]) =>
        label === 'entails' && other.condition === at && other.stance === 'supports' && isOther(other),
    );
  const deniesMember = matches.some(({ relation }) => relation === 'narrower');
  if (!deniesMember || matches.some(({ concept }) => !concept)) return false;
  return (
    matches.every(({ condition }) => goesOn(condition)) || evaluateLogic(hypothesis.logic, goesOn) === true
  );
}

const WHOLE_BODY =
  /\b(?:PET|whole[- ]body|distant|CAP|TAP|abdomen,? (?:and |& )?pelvis)\b|^(?!.*\b(?:brain|head|spine|bone scan)\b).*staging\b/i;

/** A clear scan of the brain says nothing of metastases elsewhere. */
function clearsOneSite({ match, placed }: Labelled, { hypothesis, terminology }: Query): boolean {
  const namesSite = placed.sentence.analysis.mentions.some(({ concept }) =>
    ['anatomy', 'procedure'].includes(terminology.concept(concept)!.kind),
  );
  const deniesSpread = match.matches.some(
    ({ concept, relation }) => relation === 'same' && concept === 'metastatic cancer',
  );
  return deniesSpread && namesSite && !WHOLE_BODY.test(placed.sentence.text) && !hypothesis.sites.length;
}

/** Sets aside the denials that cover less than is asked. */
export function dropNarrowDenials(items: readonly Labelled[], standing: Standing, query: Query): void {
  for (const item of unjudged(items, 'contradicts')) {
    if (leavesOthers(item, standing, query)) setAside(item, 'concept', 'another of the same kind goes on');
    else if (clearsOneSite(item, query)) setAside(item, 'concept', 'speaks of one site only');
  }
}
