import { addToDay, daysBetween } from './days.ts';
import { describeWindow } from './read-windows.ts';
import type { Day, TimeMention, TimeWindow } from './types.ts';

export interface WindowCheck {
  /** Null where the days straddle the window's edge, or the kind of mention cannot settle it. */
  satisfied: boolean | null;
  why: string;
  /** The first day on which the passing of time alone surely gives the opposite answer. */
  changesOn: Day | null;
}

const asksRecent = ({ kind }: TimeWindow) => kind === 'within' || kind === 'lastingUnder';

/** The last day on which an event of `day` is surely still recent, and the first on which it is surely old. */
function edges(window: TimeWindow, day: Day): { recentUntil: Day; oldFrom: Day } {
  if (window.unit === 'hour') {
    // Only days are known, so the hours between two of them are uncertain by a day each way.
    const days = window.amount / 24;
    return {
      recentUntil: addToDay(day, Math.floor(days) - 1, 'day'),
      oldFrom: addToDay(day, Math.ceil(days) + 1, 'day'),
    };
  }
  const edgeIsRecent = asksRecent(window) !== Boolean(window.exclusive);
  const recentUntil = addToDay(addToDay(day, window.amount, window.unit), edgeIsRecent ? 0 : -1, 'day');
  return { recentUntil, oldFrom: addToDay(recentUntil, 1, 'day') };
}

/** The answers that a mention can give. What began long ago may go on, and one day shows no duration. */
const CAN_SAY: Record<TimeMention['kind'], Record<TimeWindow['kind'], boolean[]>> = {
  point: { within: [true, false], before: [true, false], lasting: [], lastingUnder: [false] },
  since: { within: [true], before: [false], lasting: [true, false], lastingUnder: [true, false] },
};

function describeDays([first, last]: [Day, Day], kind: TimeMention['kind']): string {
  const days =
    first === last ? first : daysBetween(first, last) > 9000 ? `${last} or earlier` : `${first} to ${last}`;
  return kind === 'since' ? `since ${days}` : days;
}

/** `days` are those of `resolveTime`. What has lasted `since` is taken to go on until `asOf`. */
export function checkWindow(
  window: TimeWindow,
  days: [Day, Day],
  kind: TimeMention['kind'],
  asOf: Day,
): WindowCheck {
  const [first, last] = days;
  const when = describeDays(days, kind);
  if (first > asOf) return { satisfied: null, why: `${when} is still to come`, changesOn: null };

  const { oldFrom } = edges(window, last);
  const recent = last <= asOf && asOf <= edges(window, first).recentUntil;
  const answer = recent === asksRecent(window);
  const possible = CAN_SAY[kind][window.kind];
  if (!(recent || asOf >= oldFrom) || !possible.includes(answer)) {
    return { satisfied: null, why: `${when}: unclear whether ${describeWindow(window)}`, changesOn: null };
  }
  if (answer && window.least) {
    const farEnough = window.kind === 'within' ? 'before' : 'lasting';
    const near = checkWindow(
      { ...window, kind: farEnough, amount: window.least, least: undefined },
      days,
      kind,
      asOf,
    );
    // What is too recent today will be inside the stretch later.
    if (!near.satisfied) return { ...near, satisfied: null };
  }
  return {
    satisfied: answer,
    why: `${when}: ${answer ? '' : 'not '}${describeWindow(window)}`,
    changesOn: recent && possible.includes(!answer) ? oldFrom : null,
  };
}
