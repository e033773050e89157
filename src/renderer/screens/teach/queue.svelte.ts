import { untrack } from 'svelte';
import type { TeachAnswer, TeachQueue } from '../../../contract/teach.ts';
import type { Label } from '../../evidence/wording.ts';
import { api, messageOf } from '../../services/api.ts';
import { JobWatch } from '../../services/job.svelte.ts';
import { session } from '../../services/session.svelte.ts';
import { toasts } from '../../services/toasts.svelte.ts';

/** The Teach queue for a component's life. A pair stays on screen until it is answered, whatever the model does. */
export class Queue {
  state = $state.raw<TeachQueue>();
  error = $state<string>();
  /** An earlier answer that is being changed. */
  editing = $state.raw<TeachAnswer | null>(null);
  /** Keys do nothing meanwhile, so that none can land on a pair that nobody has seen. */
  saving = $state(false);
  /** Reading was cancelled or failed, and waits to be asked for. */
  stopped = $state(false);
  next = $state.raw<TeachQueue['next']>(null);
  readonly gathering = new JobWatch();
  readonly shown = $derived(this.editing ?? this.next);
  #answered = false;
  #reading = false;
  #closed = false;
  #turns = 0;

  constructor() {
    $effect(() => {
      session.revision(['teach', 'patients', 'hypotheses', 'trials', 'settings']);
      untrack(() => void this.#refresh());
    });
    $effect(() => () => {
      this.#closed = true;
      if (this.gathering.progress) this.gathering.cancel();
    });
  }

  /** Null is unsure. */
  async answer(label: Label | null): Promise<void> {
    if (!this.shown || this.saving) return;
    const { hypothesis, noteId, start } = this.shown;
    const save = async () => {
      this.saving = true;
      try {
        await api.call('teach.answer', { hypothesis, noteId, start, label });
        this.#answered = true;
        await this.#refresh();
        this.editing = null;
      } catch (error) {
        toasts.unsaved('Your answer', error, () => void save());
      }
      this.saving = false;
    };
    await save();
  }

  async gather(): Promise<void> {
    if (this.#reading || this.#closed) return;
    this.#reading = true;
    this.stopped = false;
    try {
      await this.gathering.follow(await api.call('teach.gather', {}));
    } catch (error) {
      this.stopped = true;
      if (!this.gathering.cancelled && !this.#closed) toasts.fail(error);
    }
    this.#reading = false;
    if (!this.#closed) await this.#refresh();
  }

  async #refresh(): Promise<void> {
    const turn = ++this.#turns;
    const answered = this.#answered;
    try {
      const state = await api.call('teach.next', {});
      if (answered ? this.#answered : !this.next && turn === this.#turns) {
        this.next = state.next;
        this.#answered = false;
      }
      [this.state, this.error] = [state, undefined];
      if (state.wantsMore && !this.stopped) void this.gather();
    } catch (error) {
      this.error = messageOf(error);
      if (answered) this.next = null;
    }
  }
}
