import states from '../../../resources/rules/passing-states.json' with { type: 'json' };
import type { PlacedSentence } from '../chart/place-sentences.ts';
import { isDrug } from '../hypothesis/condition-kinds.ts';
import { dayOf } from '../matching/timing.ts';
import type { ConditionMatch } from '../matching/types.ts';
import type { Query } from '../pipeline/system.ts';
import { isKindOf } from '../terminology/kinds.ts';
import { daysBetween } from '../time/days.ts';
import { isUntied, setAside, unjudged, type Labelled } from './labelled.ts';

const COURSE =
  /\b(?:course|pulses?|taper|burst|one dose|single dose|dosepak|(?:treated with|given|received) IV|IM in clinic)\b|(?:\bx|×|\bfor) ?\d+ ?(?:more )?(?:d|days?)\b|\b(?:\d+|three|five|seven|ten) days of\b|\bfor (?:three|five|seven|ten) days\b/i;
const DAYS = { course: 60, drug: 365, acute: 90, plan: 120, value: 730, unnamed: 180 };

export const isShortCourse = (text: string): boolean => COURSE.test(text);

/** For how many days without another mention it may be taken to go on. */
function lifeOf(
  { condition: at, concept }: ConditionMatch,
  { sentence }: PlacedSentence,
  query: Query,
): number {
  const { hypothesis, terminology } = query;
  const condition = hypothesis.conditions[at]!;
  if (!condition.current || condition.negated || condition.kind === 'sex') return Infinity;
  if (condition.kind === 'value')
    return /\bcurrent/i.test(hypothesis.statement) && !condition.window ? DAYS.value : Infinity;
  if (condition.allergy) return Infinity;
  if (condition.planned) return DAYS.plan;
  if (isDrug(condition)) return isShortCourse(sentence.text) ? DAYS.course : DAYS.drug;
  const isKind = (id: string) => concept !== undefined && isKindOf(concept, id, terminology);
  if (states.lasting.some(isKind) || /\bchronic\b/i.test(sentence.text)) return Infinity;
  const [, days] = Object.entries(states.days).find(([id]) => isKind(id)) ?? [];
  if (days) return days;
  if (/^acute (?!.*leukemia)/.test(condition.concept.id)) return DAYS.acute;
  const isTreatment =
    condition.concept.kind === 'procedure' &&
    /\b(?:on|receiv\w+|undergoing|requir\w+)\b/i.test(hypothesis.statement);
  return isTreatment ? DAYS.drug : Infinity;
}

/** A drug, a plan or a passing state is no longer current once a chart has gone on for long without it. */
export function dropLapsed(items: readonly Labelled[], query: Query): void {
  const { hypothesis, sentences, match } = query;
  const newest = sentences.findLast(({ note }) => note.date)?.note.date;
  if (!newest || hypothesis.asks.stopped) return;

  /** The day of its last mention, if that is too long ago. */
  function lapsedSince(said: ConditionMatch, own: PlacedSentence): string | undefined {
    const isTaken = isDrug(hypothesis.conditions[said.condition]!);
    // A state that is recalled as history has not come back.
    const isAgain = ({ condition, concept, stance, historical }: ConditionMatch) =>
      stance === 'supports' &&
      condition === said.condition &&
      concept === said.concept &&
      (isTaken || !historical);
    // Later talk of a short course does not make it last.
    const isCourse = isTaken && isShortCourse(own.sentence.text);
    const last = isCourse
      ? own
      : (sentences.findLast((placed) => placed.note.date && match(placed).matches.some(isAgain)) ?? own);
    const day = (isCourse && dayOf(own, said)) || last.note.date!;
    return daysBetween(day, newest!) > lifeOf(said, last, query) ? day : undefined;
  }
  const entailing = unjudged(items, 'entails').filter(({ placed }) => placed.note.date);
  let lapsedOn = '';
  for (const item of entailing) {
    const days = item.match.matches
      .filter(({ stance }) => stance === 'supports')
      .map((said) => lapsedSince(said, item.placed));
    if (!days[0] || days.includes(undefined)) continue;
    setAside(item, 'date', `not mentioned since ${days[0]}`);
    if (days[0] > lapsedOn) lapsedOn = days[0];
  }
  // What was said of it in other words is just as old.
  for (const item of entailing.filter(isUntied))
    if (item.placed.note.date! <= lapsedOn) setAside(item, 'date', `not mentioned since ${lapsedOn}`);
  // With no name to follow, a later stop would go unseen, so less time is allowed.
  const standing = unjudged(items, 'entails');
  if (!/\bcurrent/i.test(hypothesis.statement) || !hypothesis.current || !standing.every(isUntied)) return;
  const lastSaid = standing
    .map(({ placed }) => placed.note.date ?? newest)
    .sort()
    .at(-1);
  if (lastSaid && daysBetween(lastSaid, newest) > DAYS.unnamed)
    for (const item of standing) setAside(item, 'date', `not mentioned since ${lastSaid}`);
}
