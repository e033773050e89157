// A sentence is analysed alone. These revise a mention by what only a search knows: the day, the chart, the question.
import states from '../../../resources/rules/passing-states.json' with { type: 'json' };
import type { Assertion } from '../assertion/types.ts';
import type { Mention } from '../chart/types.ts';
import type { ConceptCondition } from '../hypothesis/types.ts';
import { isKindOf } from '../terminology/kinds.ts';
import type { Day } from '../time/types.ts';
import { sexOf } from './demographics.ts';
import type { Subject } from './types.ts';

const YEARS = /(\d\d)\d\d\W+(?:to )?(\d{4}|\d\d)\W*$/;
const SUBJECT =
  /^\W*(s?he) (?:(?:also|himself|herself|recently) )?(?:is|has|had|was|died|suffers|takes|needs)\b/i;

/** "Letrozole 2023-2028" is over, or still running, by the year in which it is read. */
function byYear(assertion: Assertion, asOf: Day): Assertion {
  const { historical, ...others } = assertion;
  const [, century, end] = YEARS.exec(historical ?? '') ?? [];
  const last = end?.padStart(4, century);
  if (!last || others.stopped) return assertion;
  const year = asOf.slice(0, 4);
  return {
    ...others,
    ...(last < year ? { stopped: historical } : last === year ? { uncertain: historical } : {}),
  };
}

/** In a woman's chart, "he had a stroke" is someone else's, unless he is treating her. */
function otherSexIn(lead: string, { chart, sentences }: Subject): string | undefined {
  const pronoun = SUBJECT.exec(/\(([^()]*)$/.exec(lead)?.[1] ?? lead)?.[1];
  if (!pronoun) return undefined;
  const [sex, patient] = /^s/i.test(pronoun) ? ['female', /\b(?:him|his)\b/i] : ['male', /\bher\b/i];
  const known = sexOf(chart, sentences);
  // Notes slip, and a patient's pronouns need not follow the recorded sex.
  const uses = (form: RegExp) => sentences.filter(({ sentence }) => form.test(sentence.text)).length;
  const [own, other] =
    sex === 'male' ? [/\b(?:she|her)\b/i, /\b(?:he|his)\b/i] : [/\b(?:he|his)\b/i, /\b(?:she|her)\b/i];
  return known && known !== sex && !patient.test(lead) && uses(own) > 2 * uses(other) ? pronoun : undefined;
}

export function inContext(
  mention: Mention,
  text: string,
  { concept, window }: ConceptCondition,
  subject: Subject,
): Mention {
  const { uncertain, ...certain } = mention.assertion;
  let assertion = concept.kind === 'drug' ? byYear(mention.assertion, subject.asOf) : mention.assertion;
  // "No new stroke since May" leaves the old one, but denies one within a window.
  const isEvent = () => states.events.some((id) => isKindOf(mention.concept, id, subject.terminology));
  if (window?.kind === 'within' && uncertain === 'new' && /\bsince\b/i.test(text) && isEvent())
    assertion = { ...certain, negated: 'no new' };
  const otherPerson = assertion.otherPerson ?? otherSexIn(text.slice(0, mention.start), subject);
  return { ...mention, assertion: otherPerson ? { ...assertion, otherPerson } : assertion };
}
