import { isDrug } from '../hypothesis/condition-kinds.ts';
import type { Condition } from '../hypothesis/types.ts';
import type { ConditionMatch } from '../matching/types.ts';
import type { Query } from '../pipeline/system.ts';
import { setAside, type Labelled } from './labelled.ts';
import { comesAfter } from './value-order.ts';
import type { Standing } from './truths.ts';

const sameValue = (a: ConditionMatch, b: ConditionMatch) =>
  a.stance === b.stance && JSON.stringify(a.quantity?.interval) === JSON.stringify(b.quantity?.interval);

interface Word {
  match: ConditionMatch;
  item: Labelled;
}

const isLaterValue = (last: Word, first: Word) =>
  comesAfter({ ...last.match, placed: last.item.placed }, { ...first.match, placed: first.item.placed });

/** Whether a later word is on the same thing: stopping one drug says nothing of another in its class. */
function replaces(last: Word, first: Word, condition: Condition): boolean {
  const [later, earlier] = [last.match, first.match];
  if (later.relation === 'value' && earlier.relation === 'value')
    return !later.obstacle && !sameValue(later, earlier) && isLaterValue(last, first);
  // Within a day, a stop is known to come last.
  const stopsIt =
    later.day === earlier.day &&
    later.stopped &&
    !earlier.stopped &&
    later.concept === earlier.concept &&
    later.relation !== 'broader' &&
    isDrug(condition);
  if (!later.day || !earlier.day || (later.day <= earlier.day && !stopsIt) || later.obstacle) return false;
  if (later.stance === 'open' || later.stance === earlier.stance) return false;
  return (
    condition.kind !== 'concept' ||
    later.relation !== 'narrower' ||
    earlier.stance === 'refutes' ||
    later.concept === earlier.concept
  );
}

/**
 * For what is asked about now, the newest word wins. Sets aside each sentence that has nothing left to say,
 * and returns the matches that still stand.
 */
export function supersede(items: readonly Labelled[], query: Query): Standing {
  const { hypothesis } = query;
  const changes = (condition: Condition) =>
    condition.current && (condition.kind !== 'value' || condition.constraint.measure !== null);
  // A value counts whatever the model made of its sentence, unless a person has said that it does not.
  const speaks = (match: ConditionMatch, item: Labelled) =>
    item.label !== 'neutral' ||
    (!item.judgment &&
      (match.relation === 'value' ||
        match.relation === 'sex' ||
        match.relation === 'omitted' ||
        (Boolean(match.stopped) && !match.obstacle)));
  const all = items.flatMap((item) =>
    item.match.matches.filter((m) => speaks(m, item)).map((match) => ({ match, item })),
  );

  const standing: Standing = new Map();
  const replacedOn = new Map<Labelled, string>();
  for (const { match, item } of all) {
    const condition = hypothesis.conditions[match.condition]!;
    const later = all.findLast(
      (other) =>
        other.match.condition === match.condition &&
        changes(condition) &&
        replaces(other, { match, item }, condition),
    );
    if (later) replacedOn.set(item, later.match.day!);
    else standing.set(match, item);
  }
  // A drug that has ended no longer stands for its class either.
  for (const [match, item] of standing) {
    const isEnded = (other: ConditionMatch) =>
      other.relation === 'same' && other.start === match.start && speaks(other, item) && !standing.has(other);
    if (
      match.relation === 'narrower' &&
      changes(hypothesis.conditions[match.condition]!) &&
      item.match.matches.some(isEnded)
    )
      standing.delete(match);
  }
  for (const [item, day] of replacedOn) {
    if (!item.match.matches.some((match) => standing.has(match) && match.stance !== 'open')) {
      setAside(item, 'date', `superseded on ${day}`);
    }
  }
  return standing;
}
