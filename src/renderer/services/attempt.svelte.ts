import { messageOf } from './api.ts';

/** Work that the user starts and waits for: whether it runs, and why it last failed. */
export class Attempt {
  busy = $state(false);
  failure = $state<string | null>(null);

  async run(work: () => Promise<unknown>): Promise<void> {
    this.busy = true;
    this.failure = null;
    try {
      await work();
    } catch (error) {
      this.failure = messageOf(error);
    } finally {
      this.busy = false;
    }
  }
}
