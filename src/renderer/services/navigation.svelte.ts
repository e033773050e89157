import { createSubscriber } from 'svelte/reactivity';
import type { ScreenId } from '../screens.ts';
import { localDay } from './format.ts';

const CLOCK_CHECK_MS = 5000;

/** A window that stays open overnight must not go on showing yesterday's verdicts. */
const followClock = createSubscriber((update) => {
  let day = localDay();
  const timer = setInterval(() => {
    if (day === localDay()) return;
    day = localDay();
    update();
  }, CLOCK_CHECK_MS);
  return () => clearInterval(timer);
});

/** Where the user is. It outlives each screen, so that leaving one and coming back loses nothing. */
class Navigation {
  screen = $state<ScreenId>('patients');
  patient = $state<string | null>(null);
  hypothesis = $state<string | null>(null);
  /** The trial whose criteria Review shows; null for single hypotheses. */
  trial = $state<number | null>(null);
  criterion = $state<string | null>(null);
  /** Null means the one that suits each patient best. */
  cohort = $state<string | null>(null);
  /** Null means today. */
  asOf = $state<string | null>(null);
  /** The paths that the import dialog starts with; null while it is closed. */
  importing = $state.raw<string[] | null>(null);

  /** The as-of date in force. */
  get day(): string {
    followClock();
    return this.asOf ?? localDay();
  }

  review(patient: string): void {
    this.patient = patient;
    this.criterion = null;
    this.screen = 'review';
  }

  reviewTrial(patient: string, trial: number | null, criterion: string | null = null): void {
    this.review(patient);
    this.trial = trial;
    this.criterion = criterion;
  }

  reviewHypothesis(patient: string, hypothesis: string): void {
    this.reviewTrial(patient, null);
    this.hypothesis = hypothesis;
  }

  reset(): void {
    this.trial = this.criterion = this.cohort = null;
    this.screen = 'patients';
    this.patient = this.hypothesis = this.asOf = this.importing = null;
  }
}

export const navigation = new Navigation();
