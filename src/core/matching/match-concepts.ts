import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Mention } from '../chart/types.ts';
import type { ConceptCondition, Hypothesis } from '../hypothesis/types.ts';
import type { Reason } from '../pipeline/types.ts';
import { parentsOf } from '../terminology/kinds.ts';
import type { Concept, Terminology } from '../terminology/types.ts';
import { foldText } from '../text/words.ts';
import { withAllergiesAsAsked } from './drug-allergy.ts';
import { inContext } from './in-context.ts';
import { isLongOver } from './long-ago.ts';
import { isSpreadOfAnother } from './main-cancer.ts';
import { obstacleTo } from './obstacles.ts';
import { timeObstacle } from './other-time.ts';
import type { Relation, Stance, Subject, Undated } from './types.ts';

const MODIFIER_NAMES = {
  negated: 'denied',
  uncertain: 'uncertain',
  hypothetical: 'planned or conditional',
  historical: 'in the past',
  stopped: 'stopped',
  allergy: 'an allergy',
  otherPerson: 'about someone else',
};

function relationOf(mentioned: string, asked: string, terminology: Terminology): Relation | undefined {
  if (mentioned === asked) return 'same';
  if (terminology.ancestors(mentioned).has(asked)) return 'narrower';
  return terminology.ancestors(asked).has(mentioned) ? 'broader' : undefined;
}

const AND_ITS_LIKE =
  /^(?:,? (?:or|nor) \w+)?,? (?:or|nor) (?:any(?:thing| other)?|other|an?) (?:similar|related|like it|(?:\w+ ){0,2}?(?:in|of) (?:that|this|the same|its) (?:class|kind|family))/i;

/** "Never took apixaban or any similar drug" denies the class that it belongs to. */
const deniesClass = (mention: Mention, text: string, asked: Concept, terminology: Terminology): boolean =>
  asked.kind === 'drug' &&
  Boolean(mention.assertion.negated) &&
  AND_ITS_LIKE.test(text.slice(mention.end)) &&
  parentsOf(mention.concept, terminology).includes(asked.id);

/** A named drug that is not being taken is as good as stopped. */
const isOff = ({ assertion, concept }: Mention, { concept: asked }: ConceptCondition): boolean =>
  Boolean(
    assertion.stopped ||
    (assertion.negated && !assertion.hypothetical && asked.kind === 'drug' && concept !== asked.id),
  );

function stanceOf(
  relation: Relation,
  mention: Mention,
  condition: ConceptCondition,
  { asks, statement }: Hypothesis,
): Stance {
  // A "negative bone scan" was done, unless its result is what is asked.
  const isResult =
    condition.concept.kind === 'procedure' &&
    /^neg/i.test(mention.assertion.negated ?? '') &&
    !/\b(?:positive|negative|abnormal|normal|no)\b/i.test(statement);
  // What is "not taken any more" was taken.
  const wasSo = mention.assertion.stopped && !condition.current;
  const negated = !isResult && !wasSo && mention.assertion.negated;
  const ended = isOff(mention, condition) && condition.current && !asks.stopped && !condition.allergy;
  // No anticoagulant means no apixaban, and apixaban is an anticoagulant; neither holds the other way.
  if (negated ? relation === 'narrower' && !ended : relation === 'broader' && !ended) return 'open';
  return Boolean(negated || ended) === condition.negated ? 'supports' : 'refutes';
}

function explain(
  relation: Relation,
  mention: Mention,
  text: string,
  asked: string,
  terminology: Terminology,
): Reason[] {
  const span = { start: mention.start, end: mention.end };
  const words = text.slice(span.start, span.end).replace(/\s+/g, ' ');
  const path =
    relation === 'broader' ? [mention.concept] : (terminology.path(mention.concept, asked) ?? [asked]);
  const names = path
    .map((id) => terminology.concept(id)!.name)
    .filter((name) => foldText(name) !== foldText(words));
  const wider = relation === 'broader' ? `, which includes ${terminology.concept(asked)!.name}` : '';
  const cues = Object.entries(mention.assertion).map(([modifier, cue]): Reason => ({
    kind: 'cue',
    text: `${MODIFIER_NAMES[modifier as keyof typeof MODIFIER_NAMES]}: “${cue}”`,
  }));
  return [{ kind: 'concept', text: [words, ...names].join(' → ') + wider, span }, ...cues];
}

export function matchConcepts(
  condition: ConceptCondition,
  placed: PlacedSentence,
  subject: Subject,
  isExcepted: (mention: Mention) => boolean,
): Undated[] {
  const { sentence } = placed;
  const { hypothesis, terminology } = subject;
  return withAllergiesAsAsked(sentence, condition.concept, hypothesis, terminology).flatMap((said) => {
    const relation = deniesClass(said, sentence.text, condition.concept, terminology)
      ? 'same'
      : relationOf(said.concept, condition.concept.id, terminology);
    if (!relation) return [];
    const mention = inContext(said, sentence.text, condition, subject);
    const obstacle =
      obstacleTo(relation, mention, sentence.text, condition, subject) ??
      (isExcepted(mention) ? 'excepted' : undefined) ??
      (isSpreadOfAnother(condition, sentence, hypothesis, terminology) ? 'otherCancer' : undefined) ??
      timeObstacle(mention, sentence.text, condition, hypothesis) ??
      (isLongOver(mention, placed, condition, subject) ? 'otherTime' : undefined);
    return {
      start: mention.start,
      end: mention.end,
      relation,
      concept: mention.concept,
      stance: obstacle ? 'open' : stanceOf(relation, mention, condition, hypothesis),
      obstacle,
      stopped: isOff(mention, condition),
      historical: 'historical' in mention.assertion,
      reasons: explain(relation, mention, sentence.text, condition.concept.id, terminology),
    };
  });
}
