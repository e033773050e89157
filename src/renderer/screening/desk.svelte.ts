import type { CohortResult } from '../../contract/search.ts';
import { session } from '../services/session.svelte.ts';
import { type GridView, type Row, WHOLE_GRID } from './grid-order.ts';

/** A search across patients. */
interface Search {
  hypothesis: string;
  asOf: string;
  /** When it began: of the charts, and of all that a verdict rests on. */
  revisions: { charts: number; verdicts: number };
  result: CohortResult;
}

/** How the Trials screen was left, so that opening a patient and coming back loses nothing. */
class Desk {
  /** A trial, or the search across patients. */
  shown = $state<number | 'search' | null>(null);
  tab = $state<'patients' | 'losses' | 'criteria'>('patients');
  view = $state<GridView>({ ...WHOLE_GRID });
  /** The grid's patients in the order shown, for Review to step through. */
  queue = $state.raw<{ trial: number; patients: string[] } | null>(null);
  /** The last grid, since a large one takes seconds to load. `key` names all that it was loaded for. */
  grid = $state.raw<{ key: string; rows: Row[]; revision: number } | null>(null);
  search = $state.raw<Search | null>(null);

  show(shown: Desk['shown'], tab: Desk['tab'] = 'patients'): void {
    if (shown !== this.shown) this.view = { ...WHOLE_GRID };
    this.shown = shown;
    this.tab = tab;
  }
}

const desks = new WeakMap<object, Desk>();

/** One for each unlocking, since it holds patients' text. */
export function useDesk(): Desk {
  const key = session.workspace ?? {};
  const desk = desks.get(key) ?? new Desk();
  desks.set(key, desk);
  return desk;
}
