import type { Prediction } from '../classifiers/types.ts';
import { conceptsOf } from '../hypothesis/condition-kinds.ts';
import { evaluateLogic } from '../hypothesis/logic.ts';
import type { ConditionMatch } from '../matching/types.ts';
import type { Query } from '../pipeline/system.ts';
import { isKindOf } from '../terminology/kinds.ts';
import { stemsIn } from '../text/words.ts';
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

const OF_ONE_SITE = new Set<string | undefined>([
  'bleeding',
  'infection',
  'neoplasm',
  'cancer',
  'metastatic cancer',
]);
const OF_ALL_SITES_FROM = 0.7;

/** "No bleeding" may be said of a wound, so only the model can say that it denies a bleed elsewhere. */
export const mayBeOfOneSite = (
  { relation, stance, concept }: ConditionMatch,
  { scores }: Prediction,
): boolean =>
  relation === 'broader' &&
  stance === 'refutes' &&
  OF_ONE_SITE.has(concept) &&
  scores.contradicts < OF_ALL_SITES_FROM;

/** "Liver ultrasound: no metastases" is of the very site that "liver metastases" asks about. */
function namesSiteAsked({ match, placed }: Labelled, { hypothesis }: Query): boolean {
  const said = stemsIn(placed.sentence.text);
  return match.matches.some(({ condition, concept }) => {
    const [asked] = conceptsOf([hypothesis.conditions[condition]!]);
    const denied = stemsIn(concept ?? '');
    const site = [...stemsIn(asked?.name ?? '')].filter(
      (stem) => !denied.has(stem) && !/^metasta/.test(stem),
    );
    return site.length > 0 && site.every((stem) => said.has(stem));
  });
}

function isOfOneSite(item: Labelled, query: Query): boolean {
  const { match, prediction } = item;
  const isBare = match.matches.length > 0 && match.matches.every((one) => mayBeOfOneSite(one, prediction));
  return (isBare && !namesSiteAsked(item, query)) || clearsOneSite(item, query);
}

const LIMIT = /^ (?:(?:that|which|to)\b(?! s?he\b| date\b)|this\b|since\b|in the (?:last|past)\b)/i;

/** "The only antibiotic that helped" was one of several. */
const limitsOnly = ({ match, placed: { sentence } }: Labelled): boolean =>
  match.matches.length > 0 &&
  match.matches.every(
    ({ relation, start, end }) =>
      relation === 'broader' &&
      /\bonly $/i.test(sentence.text.slice(0, start)) &&
      LIMIT.test(sentence.text.slice(end)),
  );

/** Sets aside the denials that cover less than is asked. */
export function dropNarrowDenials(items: readonly Labelled[], standing: Standing, query: Query): void {
  for (const item of unjudged(items, 'contradicts')) {
    if (leavesOthers(item, standing, query)) setAside(item, 'concept', 'another of the same kind goes on');
    else if (isOfOneSite(item, query)) setAside(item, 'concept', 'speaks of one site only');
    else if (limitsOnly(item)) setAside(item, 'concept', 'does not say that there was no other');
  }
}
