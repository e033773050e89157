import { untrack } from 'svelte';
import type { Job } from '../../../contract/jobs.ts';
import type { Trial } from '../../../contract/trials.ts';
import { useDesk } from '../../screening/desk.svelte.ts';
import { type Row, withRows } from '../../screening/grid-order.ts';
import { viewOf } from '../../screening/view.ts';
import { api, messageOf } from '../../services/api.ts';
import { JobWatch } from '../../services/job.svelte.ts';
import { session, VERDICT_INPUTS } from '../../services/session.svelte.ts';
import { toasts } from '../../services/toasts.svelte.ts';

const REFRESH_MS = 1500;

/** A trial's grid for a component's life, with the job that fills it in. The job outlives the component. */
export class Clinic {
  error = $state<string>();
  readonly job = new JobWatch();
  readonly #desk = useDesk();
  readonly #trial: () => Trial;
  #refreshes = Promise.resolve();
  #waiting = false;
  #shown = true;

  constructor(trial: () => Trial) {
    this.#trial = trial;
    const key = $derived(this.#key());
    const running = $derived(this.job.progress !== null);
    $effect(() => {
      void key;
      untrack(() => this.#refresh());
      const timer = running ? setInterval(() => this.#refresh(), REFRESH_MS) : undefined;
      return () => clearInterval(timer);
    });
    $effect(() => () => (this.#shown = false));
    const kind = `screening.start ${trial().id}`;
    api
      .call('jobs.list', {})
      .then((jobs) => this.#follow(jobs.find((job) => job.kind === kind)))
      .catch(toasts.fail);
  }

  /** Undefined while it loads. */
  get rows(): Row[] | undefined {
    const { grid } = this.#desk;
    return grid?.key === this.#key() ? grid.rows : undefined;
  }

  start(fast: boolean): void {
    if (this.job.progress) return;
    api
      .call('screening.start', { ...viewOf(this.#trial()), fast })
      .then((job) => this.#follow(job))
      .catch(toasts.fail);
  }

  #key(): string {
    const revision = session.revision(['trials', 'judgments', ...VERDICT_INPUTS]);
    return JSON.stringify([viewOf(this.#trial()), revision]);
  }

  async #follow(job: Job | undefined): Promise<void> {
    if (!job) return;
    await this.job.follow(job);
    // A short job may end before it is ever seen to run.
    this.#refresh();
  }

  /** One at a time, with at most one more waiting. */
  #refresh(): void {
    if (this.#waiting) return;
    this.#waiting = true;
    this.#refreshes = this.#refreshes
      .then(() => this.#fetch())
      .catch((error: unknown) => void (this.error = messageOf(error)));
  }

  /** Of a grid that is already there, only the rows that have changed since. */
  async #fetch(): Promise<void> {
    this.#waiting = false;
    if (!this.#shown) return;
    const key = this.#key();
    const known = this.#desk.grid?.key === key ? this.#desk.grid : undefined;
    const grid = await api.call('screening.grid', { ...viewOf(this.#trial()), after: known?.revision });
    this.error = undefined;
    if (this.#shown && grid.revision !== known?.revision)
      this.#desk.grid = { key, rows: withRows(known?.rows ?? [], grid), revision: grid.revision };
  }
}
