import { evaluateLogic } from '../hypothesis/logic.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import { isDirect, type Labelled } from './labelled.ts';

/** How likely the model must find a label for exact logic to carry it. */
const SECONDED_FROM = { entails: 0.25, contradicts: 0.05 };

const REST =
  /\b(?:(?:no|or|nor)(?: any)? (?:other|second|further)|(?:his|her|the|their) only) (?<primary>primar)?/i;

/** "A basal cell carcinoma, his only cancer": what it names does not count, and it says that there is no more. */
export function deniesRest({ placed, match }: Labelled): boolean {
  const cue = REST.exec(placed.sentence.text);
  if (!cue) return false;
  const end = cue.index + cue[0].length;
  const rest = match.matches.find(
    ({ start, relation }) => relation !== 'narrower' && start >= cue.index && start <= end,
  );
  const named = match.matches.filter((other) => other !== rest && isDirect(other));
  return (
    Boolean(rest ?? cue.groups?.primary) &&
    rest?.obstacle !== 'otherPerson' &&
    named.length > 0 &&
    named.every(({ obstacle, stance, window }) =>
      obstacle ? obstacle === 'excepted' : stance !== 'supports' || window?.satisfied === false,
    )
  );
}

/** Where the sentence plainly settles what is asked for, the model need only find that possible. */
export function second(item: Labelled, { conditions, logic, unread, unreadAlternative }: Hypothesis): void {
  if (deniesRest(item)) {
    if (conditions.length === 1) item.label = 'contradicts';
    return;
  }
  const direct = item.match.matches.filter(isDirect);
  const [first] = direct;
  if (!first || first.stance === 'open' || direct.some(({ stance }) => stance !== first.stance)) return;
  const holds = first.stance === 'supports';
  const isValue = first.relation === 'value';
  if (isValue && conditions[first.condition]!.kind !== 'value') return;
  if (evaluateLogic(logic, (i) => (direct.some(({ condition }) => condition === i) ? holds : null)) !== holds)
    return;

  // Words that were not read may narrow the statement, which a denial survives, unless they offer a choice.
  const isDenial =
    !holds && !isValue && !unreadAlternative.length && !conditions.some(({ negated }) => negated);
  if (unread.length > (isDenial ? 3 : Number(isValue))) return;
  const label = holds ? 'entails' : 'contradicts';
  const { entails, contradicts, [label]: own } = item.prediction.scores;
  // Of a value, the model says only whether it is the one meant.
  if (
    direct.some(({ relation, condition }) => relation === 'value' && conditions[condition]!.kind === 'value')
      ? entails + contradicts >= SECONDED_FROM[label]
      : own >= Math.max(SECONDED_FROM[label], entails, contradicts)
  )
    item.label = label;
}
