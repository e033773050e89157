import type { Input } from '../../contract/api.ts';
import type { Judgment } from '../../contract/judgments.ts';
import { api } from '../services/api.ts';
import type { Shortcut } from '../services/shortcuts.svelte.ts';
import { toasts } from '../services/toasts.svelte.ts';
import { type Cursor, holds } from './cards.ts';
import { type Label, LABEL_LOOKS, LABELS } from './wording.ts';

/** The newest judgment on any of these sentences that has not been undone. */
export const standingAt = (history: readonly Judgment[], places: readonly Cursor[]): Judgment | undefined =>
  history.findLast((judgment) => !judgment.retracted && places.some((place) => holds(judgment, place)));

/** Names one sentence under one hypothesis. */
export const sentenceKey = ({
  noteId,
  start,
  hypothesis,
}: Pick<Judgment, 'noteId' | 'start' | 'hypothesis'>): string => `${noteId} ${start} ${hypothesis}`;

export const labelShortcuts = (action: string, run: (label: Label) => unknown): Shortcut[] =>
  LABELS.map((label) => ({
    keys: [LABEL_LOOKS[label].key],
    description: `${action}: ${label}`,
    run: () => run(label),
  }));

let queue = Promise.resolve();

/** Runs saves in the order of the keys pressed, however fast, and lets none fail quietly. */
export function save(what: string, work: () => Promise<void>): void {
  queue = queue.then(work).catch((error: unknown) => {
    toasts.unsaved(what, error, () => save(what, work));
  });
}

export function judge(judgment: Input<'judgments.add'>): void {
  const { word } = LABEL_LOOKS[judgment.label];
  save(`Your judgment “${word}”`, async () => {
    await api.call('judgments.add', judgment);
    toasts.confirm(`Saved: ${word}`);
  });
}

/** Retracts the judgment that `choose` picks from the history as it stands after all earlier saves. */
export function undo(
  scope: Input<'judgments.list'>,
  choose: (history: Judgment[]) => Judgment | undefined,
): void {
  save('Undoing the judgment', async () => {
    const chosen = choose(await api.call('judgments.list', scope));
    if (!chosen) return toasts.confirm('You have no judgment here to undo.');
    await api.call('judgments.undo', { id: chosen.id });
    const redo = () => judge({ ...chosen, suggestion: chosen.suggestion ?? undefined });
    toasts.confirm(`Undone: ${LABEL_LOOKS[chosen.label].word}`, { label: 'Redo', run: redo });
  });
}
