import { SvelteMap } from 'svelte/reactivity';
import type { Topic } from '../../contract/events.ts';
import type { IndexState } from '../../contract/search.ts';
import type { WorkspaceState } from '../../contract/workspace.ts';
import { api, messageOf } from './api.ts';
import { navigation } from './navigation.svelte.ts';
import { toasts } from './toasts.svelte.ts';

/** A topic of the engine, or the index having caught up with the notes. */
export type Change = Topic | 'index';

/** What any verdict rests on, beside the judgments on its own sentences. */
export const VERDICT_INPUTS: Change[] = ['patients', 'terminology', 'settings', 'model'];

/** An engine that dies on starting is not started for ever. */
const RESTARTS_IN_A_ROW = 3;

/** The engine's state, as its events tell it. */
class Session {
  workspace = $state.raw<WorkspaceState | null>(null);
  index = $state.raw<IndexState | null>(null);
  /** Why the engine cannot be reached. */
  failure = $state<string | null>(null);
  /** The workspace is locked because the engine died. */
  restarted = $state(false);
  readonly #changes = new SvelteMap<Change, number>();
  #restarts = 0;

  constructor() {
    api.subscribe((event) => {
      if (event.type === 'workspace') this.#enter(event.state);
      if (event.type === 'changed') this.#count(event.topic);
      if (event.type === 'index') {
        if (event.state.status === 'ready' && this.index?.status === 'updating') this.#count('index');
        this.index = event.state;
      }
      if (event.type === 'restarted') {
        this.restarted = true;
        if (++this.#restarts <= RESTARTS_IN_A_ROW) void this.connect();
      }
    });
    void this.connect();
  }

  get user(): string | null {
    return this.workspace?.status === 'open' ? this.workspace.user : null;
  }

  get demo(): boolean {
    return this.workspace?.status === 'open' && this.workspace.demo;
  }

  /** Grows whenever one of these changes, so that whatever reads it runs again. */
  revision(changes: readonly Change[]): number {
    return changes.reduce((sum, change) => sum + (this.#changes.get(change) ?? 0), 0);
  }

  async connect(): Promise<void> {
    try {
      this.#enter(await api.call('workspace.state', {}));
      this.failure = null;
      this.#restarts = 0;
    } catch (error) {
      this.failure = messageOf(error);
    }
  }

  lock(): void {
    api.call('workspace.lock', {}).catch(toasts.fail);
  }

  #count(change: Change): void {
    this.#changes.set(change, this.revision([change]) + 1);
  }

  #enter(state: WorkspaceState): void {
    if (state.status === 'open') {
      this.restarted = false;
      api.call('search.indexState', {}).then(
        (index) => (this.index = index),
        () => {},
      );
    } else if (this.workspace?.status === 'open') {
      toasts.dismissOnLock();
      // Unlocking returns to the same chart, unless that was in the demo.
      if (this.demo) navigation.reset();
    }
    this.workspace = state;
  }
}

export const session = new Session();
