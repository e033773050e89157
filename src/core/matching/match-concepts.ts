import { relativeOf } from '../assertion/relatives.ts';
import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Mention } from '../chart/types.ts';
import { settingsIn } from '../hypothesis/exception.ts';
import type { ConceptCondition, Hypothesis } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import type { Reason } from '../pipeline/types.ts';
import { isKindOf } from '../terminology/kinds.ts';
import type { Concept, Terminology } from '../terminology/types.ts';
import { foldText } from '../text/words.ts';
import { affirms } from './affirms.ts';
import { withAllergiesAsAsked } from './drug-allergy.ts';
import { isSpreadOfAnother } from './main-cancer.ts';
import { asOfYear, timeObstacle } from './other-time.ts';
import type { Obstacle, Relation, Stance, Subject, Undated } from './types.ts';

const MODIFIER_NAMES = {
  negated: 'denied',
  uncertain: 'uncertain',
  hypothetical: 'planned or conditional',
  historical: 'in the past',
  stopped: 'stopped',
  allergy: 'an allergy',
  otherPerson: 'about someone else',
};

const OTHER = /\b(?:other|second|additional) (?:\w+ )?$/i;

function relationOf(mentioned: string, asked: string, terminology: Terminology): Relation | undefined {
  if (mentioned === asked) return 'same';
  if (terminology.ancestors(mentioned).has(asked)) return 'narrower';
  return terminology.ancestors(asked).has(mentioned) ? 'broader' : undefined;
}

/** The one side of the body that a text names, if it names only one. */
export function sideOf(text: string): 'left' | 'right' | undefined {
  if (/\b(?:both|bilateral\w*|either)\b/i.test(text)) return undefined;
  const [left, right] = [
    /\bleft\b(?![- ](?:ventric|atri))/i.test(text),
    /\bright\b(?![- ](?:ventric|atri))/i.test(text),
  ];
  return left === right ? undefined : left ? 'left' : 'right';
}

function isRightPerson({ relative }: Hypothesis, text: string, mention: Mention): boolean {
  if (!relative || !mention.assertion.otherPerson)
    return (!relative || relative.orSelf) && !mention.assertion.otherPerson;
  const found = relativeOf(text, mention);
  // "No family history of it" covers every relative; "family history of it" names none.
  if (!found?.degree)
    return Boolean(mention.assertion.negated) || !(relative.degree || relative.relations.length);
  if (relative.relations.length)
    return relative.relations.includes(found.relation) || relative.degree === found.degree;
  return found.degree <= (relative.degree ?? Infinity);
}

function obstacleTo(
  relation: Relation,
  mention: Mention,
  text: string,
  condition: ConceptCondition,
  { hypothesis, terminology }: Pick<Subject, 'hypothesis' | 'terminology'>,
): Obstacle | undefined {
  const { assertion } = mention;
  const { asks, exceptions } = hypothesis;
  const { kind } = terminology.concept(mention.concept)!;
  if (!isRightPerson(hypothesis, text, mention)) return 'otherPerson';
  // A "febrile seizure" may well be the excepted "simple febrile seizure".
  const isExcepted = ({ id }: Concept) =>
    isKindOf(mention.concept, id, terminology) ||
    (relation === 'narrower' && id.endsWith(` ${mention.concept}`) && !assertion.negated);
  if (exceptions.some(isExcepted)) return 'excepted';
  if (kind === 'drug' && !assertion.negated && hypothesis.exceptedSettings.length) {
    const lead = text
      .slice(0, mention.end)
      .split(/[;,]|\b(?:then|now|later|but)\b/i)
      .at(-1)!;
    if (settingsIn(lead).some((setting) => hypothesis.exceptedSettings.includes(setting))) return 'excepted';
  }
  if (assertion.uncertain && !asks.uncertain) return 'uncertain';
  if (assertion.hypothetical && !asks.hypothetical && !condition.planned && !assertion.negated)
    return 'hypothetical';
  // Whoever did not tolerate a drug has tried it.
  const wasTried =
    assertion.stopped ?? (/toler/i.test(assertion.allergy ?? '') && WORDING.ever.test(hypothesis.statement));
  if (kind === 'drug' && Boolean(assertion.allergy) !== condition.allergy && !wasTried) return 'allergy';
  const [asked, said] = [sideOf(hypothesis.statement), sideOf(text)];
  return asked && said && asked !== said ? 'otherSide' : undefined;
}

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

/** "No other cancer" denies neither the one that the chart names nor its spread. */
function leavesAsked(mention: Mention, text: string, asked: string, { sentences, terminology }: Subject) {
  if (!mention.assertion.negated || !OTHER.test(text.slice(0, mention.start))) return false;
  return (
    /metasta/.test(asked) ||
    sentences.some(({ sentence }) =>
      sentence.analysis.mentions.some((one) => affirms(one, asked, terminology)),
    )
  );
}

export function matchConcepts(
  condition: ConceptCondition,
  { sentence }: PlacedSentence,
  subject: Subject,
  isExcepted: (mention: Mention) => boolean,
): Undated[] {
  const { hypothesis, terminology } = subject;
  return withAllergiesAsAsked(sentence, condition.concept, hypothesis, terminology).flatMap((said) => {
    const relation = relationOf(said.concept, condition.concept.id, terminology);
    if (!relation) return [];
    const mention = condition.concept.kind === 'drug' ? asOfYear(said, subject.asOf) : said;
    const obstacle =
      obstacleTo(relation, mention, sentence.text, condition, subject) ??
      (isExcepted(mention) ? 'excepted' : undefined) ??
      (isSpreadOfAnother(condition, sentence, hypothesis, terminology) ? 'otherCancer' : undefined) ??
      (relation === 'broader' && leavesAsked(mention, sentence.text, condition.concept.id, subject)
        ? 'noMore'
        : undefined) ??
      timeObstacle(mention, sentence.text, condition, hypothesis);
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
