import states from '../../../resources/rules/passing-states.json' with { type: 'json' };
import { isKindOf } from '../terminology/kinds.ts';
import type { Terminology } from '../terminology/types.ts';
import { daysBetween } from '../time/days.ts';
import type { Day } from '../time/types.ts';
import type { Labelled } from './labelled.ts';

const EPISODE_DAYS = 30;
const RECURRING = [...states.events, ...Object.keys(states.days)];

/** Whether what the sentence names comes in episodes, so that denying one leaves the others. */
export function isEpisodic({ match }: Labelled, terminology: Terminology): boolean {
  const isAmong = (ids: string[]) =>
    match.matches.some(({ concept }) => concept && ids.some((id) => isKindOf(concept, id, terminology)));
  return isAmong(RECURRING) && !isAmong([...states.lasting, ...states.onceOnly]);
}

/** Whether it was written soon enough after that day to be about the same episode. */
export const isSoonAfter = ({ placed: { written } }: Labelled, day: Day): boolean =>
  written !== null && daysBetween(day, written) <= EPISODE_DAYS;
