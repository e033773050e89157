<script lang="ts">
  import type { NoteSummary } from '../../contract/notes.ts';
  import { formatDay, noteTitle } from '../services/format.ts';
  import { stepFrom, useShortcuts } from '../services/shortcuts.svelte.ts';

  interface Props {
    /** Newest first. */
    notes: NoteSummary[];
    shown: string;
    onchoose: (noteId: string) => void;
  }
  let { notes, shown, onchoose }: Props = $props();

  function turn(steps: number) {
    const next = stepFrom(
      notes,
      notes.findIndex(({ id }) => id === shown),
      steps,
    );
    if (next && next.id !== shown) onchoose(next.id);
  }

  useShortcuts('Chart’s notes', [
    { keys: [','], description: 'Older note', run: () => turn(1) },
    { keys: ['.'], description: 'Newer note', run: () => turn(-1) },
  ]);
</script>

<select
  class="grow"
  aria-label="Note shown"
  value={shown}
  onchange={({ currentTarget }) => onchoose(currentTarget.value)}
>
  {#each notes as note (note.id)}<option value={note.id}>
      {formatDay(note.date)} · {noteTitle(note)}
    </option>{/each}
</select>

<style>
  select {
    font-weight: 550;
  }
</style>
