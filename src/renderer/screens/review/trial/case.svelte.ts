import { untrack } from 'svelte';
import type { AssessedCriterion, PatientScreening } from '../../../../contract/screening.ts';
import {
  EFFECTS,
  inCohort,
  type JudgedOutcome,
  OUTCOME_NAMES,
  shortName,
} from '../../../../contract/trials.ts';
import { save } from '../../../evidence/judging.ts';
import { api, messageOf } from '../../../services/api.ts';
import { JobWatch } from '../../../services/job.svelte.ts';
import { query, type Query } from '../../../services/query.svelte.ts';
import { VERDICT_INPUTS } from '../../../services/session.svelte.ts';
import { toasts } from '../../../services/toasts.svelte.ts';

export interface CaseView {
  trial: number;
  patient: string;
  asOf: string;
  cohort: string | undefined;
}

function rankOf(criterion: AssessedCriterion, cohort: string | null): number {
  if (!inCohort(criterion, cohort)) return EFFECTS.length + 1;
  if (criterion.outcome === 'not-evaluated') return EFFECTS.length;
  return EFFECTS.indexOf(criterion.effect) - (criterion.outcome === 'needs-person' ? 0.5 : 0);
}

/** One patient against one trial on one day, for a component's life. It evaluates whatever is not yet known. */
export class OpenCase {
  readonly view: CaseView;
  readonly job = new JobWatch();
  /** Why evaluation is not going on, where something is left. */
  halted = $state<string | null>(null);
  readonly #found: Query<PatientScreening>;
  #running = $state(false);
  /** Fixed once all is evaluated, so that no criterion moves under the user's hand. */
  #order = $state.raw<string[] | null>(null);

  constructor(view: CaseView) {
    this.view = view;
    this.#found = query('screening.patient', () => view, ['screening', 'trials', ...VERDICT_INPUTS]);
    $effect(() => {
      const complete = this.screening?.complete;
      if (complete === false && !this.#running && !this.halted) void untrack(() => this.#evaluate());
      if (complete && !this.#order) this.#order = this.criteria.map(({ id }) => id);
    });
    $effect(() => () => this.job.progress && this.job.cancel());
  }

  get screening(): PatientScreening | undefined {
    return this.#found.value;
  }

  get error(): string | undefined {
    return this.#found.error;
  }

  /** What decides the case comes first. */
  get criteria(): AssessedCriterion[] {
    const { criteria = [], cohort = null } = this.screening ?? {};
    const rank = (criterion: AssessedCriterion) =>
      this.#order?.indexOf(criterion.id) ?? rankOf(criterion, cohort);
    return criteria.toSorted((a, b) => rank(a) - rank(b));
  }

  /** A null outcome withdraws the person's verdict. */
  judge(criterion: AssessedCriterion, outcome: JudgedOutcome | null, comment = ''): void {
    const name = shortName(criterion);
    save(`Your verdict on ${name}`, async () => {
      await api.call('screening.judge', { ...this.view, criterion: criterion.id, outcome, comment });
      const { judgment } = criterion;
      // A verdict that was in doubt must not come back as a fresh one.
      const before = criterion.doubts.length === 0 ? judgment : null;
      toasts.confirm(
        outcome ? `Saved: ${name} ${OUTCOME_NAMES[outcome]}` : `Withdrawn: your verdict on ${name}`,
        {
          label: 'Undo',
          run: () => this.judge({ ...criterion, judgment: null }, before?.outcome ?? null, before?.comment),
        },
      );
    });
  }

  async #evaluate(): Promise<void> {
    this.#running = true;
    try {
      await this.job.follow(await api.call('screening.start', this.view));
      if (this.job.cancelled) this.halted = 'Stopped before every criterion was evaluated.';
    } catch (error) {
      this.halted = messageOf(error);
    } finally {
      this.#running = false;
    }
  }
}
