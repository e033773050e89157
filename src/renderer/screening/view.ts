import type { Trial } from '../../contract/trials.ts';
import { navigation } from '../services/navigation.svelte.ts';

/** What every screening call is asked about. The chosen cohort may be another trial's. */
export const viewOf = ({ id, cohorts }: Trial) => ({
  trial: id,
  asOf: navigation.day,
  cohort: cohorts.find((name) => name === navigation.cohort),
});
