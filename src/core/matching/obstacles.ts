import { relativeOf } from '../assertion/relatives.ts';
import type { Mention } from '../chart/types.ts';
import { settingsIn } from '../hypothesis/exception.ts';
import type { ConceptCondition, Hypothesis } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import { isKindOf } from '../terminology/kinds.ts';
import type { Concept, ConceptMatch } from '../terminology/types.ts';
import { sideOf } from '../text/sides.ts';
import { chartAffirms } from './affirms.ts';
import type { Obstacle, Relation, Subject } from './types.ts';

const ILL_EFFECT = /\b(?:side.effect|adverse|react|toxic|(?:in)?toler)/i;
const OTHER = /\b(?:other|second|additional) (?:\w+ )?$/i;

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

function isExcepted(relation: Relation, mention: Mention, text: string, subject: Subject): boolean {
  const { hypothesis, terminology } = subject;
  const { concept, assertion, end } = mention;
  // A "febrile seizure" may well be the "simple febrile seizure", and "the skin cancer" the chart's basal cell one.
  const mayBe = ({ id }: Concept) =>
    id.endsWith(` ${concept}`) ||
    (id.startsWith('oral ') &&
      isKindOf(concept, id.slice('oral '.length), terminology) &&
      !WORDING.injected.test(text)) ||
    chartAffirms([id, concept], subject);
  const isOne = (exception: Concept) =>
    isKindOf(concept, exception.id, terminology) ||
    (relation === 'narrower' && !assertion.negated && mayBe(exception));
  if (hypothesis.exceptions.some(isOne)) return true;
  if (terminology.concept(concept)!.kind !== 'drug' || assertion.negated) return false;
  const lead = text
    .slice(0, end)
    .split(/[;,]|\b(?:then|now|later|but)\b/i)
    .at(-1)!;
  return settingsIn(lead).some((setting) => hypothesis.exceptedSettings.includes(setting));
}

/** "No other cancer" denies neither the one that the chart names nor its spread. */
const deniesOthers = ({ assertion, start }: Mention, text: string, asked: string, subject: Subject) =>
  assertion.negated &&
  OTHER.test(text.slice(0, start)) &&
  (/metasta/.test(asked) || chartAffirms([asked], subject));

/** Whoever did not tolerate a drug has tried it, and one that was stopped beside a complaint may not have been tolerated. */
function isTriedAndNotTolerated(
  { assertion }: Mention,
  text: string,
  { hypothesis: { statement }, terminology }: Subject,
): boolean {
  const isComplaint = ({ concept }: ConceptMatch) =>
    ['finding', 'disease'].includes(terminology.concept(concept)!.kind);
  if (!assertion.allergy)
    return Boolean(assertion.stopped) && (ILL_EFFECT.test(text) || terminology.match(text).some(isComplaint));
  const asksTried = WORDING.ever.test(statement) || /\bintoleran/i.test(statement);
  return Boolean(assertion.stopped) || (asksTried && /toler/i.test(assertion.allergy));
}

/** Why a mention of what is asked for settles nothing, time aside. */
export function obstacleTo(
  relation: Relation,
  mention: Mention,
  text: string,
  condition: ConceptCondition,
  subject: Subject,
): Obstacle | undefined {
  const { hypothesis, terminology } = subject;
  const { assertion } = mention;
  const { asks } = hypothesis;
  if (!isRightPerson(hypothesis, text, mention)) return 'otherPerson';
  if (isExcepted(relation, mention, text, subject)) return 'excepted';
  if (assertion.uncertain && !asks.uncertain) return 'uncertain';
  if (assertion.hypothetical && !asks.hypothetical && !condition.planned && !assertion.negated)
    return 'hypothetical';
  const isDrug = terminology.concept(mention.concept)!.kind === 'drug';
  if (
    isDrug &&
    Boolean(assertion.allergy) !== condition.allergy &&
    !isTriedAndNotTolerated(mention, text, subject)
  )
    return 'allergy';
  if (relation === 'broader' && deniesOthers(mention, text, condition.concept.id, subject)) return 'noMore';
  const [asked, said] = [sideOf(hypothesis.statement), sideOf(text)];
  return asked && said && asked !== said ? 'otherSide' : undefined;
}
