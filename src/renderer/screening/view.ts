import type { Trial } from '../../contract/trials.ts';
import { navigation } from '../services/navigation.svelte.ts';
import type { Change } from '../services/session.svelte.ts';

/** What any verdict rests on, beside the judgments on its own sentences. */
export const VERDICT_INPUTS: Change[] = ['patients', 'terminology', 'settings', 'model'];

/** What every screening call is asked about. The chosen cohort may be another trial's. */
export const viewOf = ({ id, cohorts }: Trial) => ({
  trial: id,
  asOf: navigation.day,
  cohort: cohorts.find((name) => name === navigation.cohort),
});
