<script lang="ts">
  import type { Cursor } from '../../evidence/cards.ts';
  import NotePane from '../../evidence/NotePane.svelte';
  import PatientBanner from '../../evidence/PatientBanner.svelte';
  import { count, formatDay, noteTitle } from '../../services/format.ts';
  import { navigation } from '../../services/navigation.svelte.ts';
  import { query } from '../../services/query.svelte.ts';
  import { useShortcuts } from '../../services/shortcuts.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { FileSearch } from '../../ui/icons.ts';
  import NoteActions from './NoteActions.svelte';
  import PatientActions from './PatientActions.svelte';

  let { patient }: { patient: string } = $props();

  const chart = query('patients.get', () => ({ patient }), ['patients']);
  const notes = $derived(chart.value?.notes ?? []);
  let picked = $state.raw<Cursor | null>(null);
  let showCoded = $state(true);
  const coded = $derived(notes.filter((note) => note.coded).length);
  const listed = $derived(showCoded ? notes : notes.filter((note) => !note.coded));
  /** The picked note may have been moved or deleted since. */
  const selected = $derived(notes.find(({ id }) => id === picked?.noteId) ?? listed[0]);
  const cursor = $derived(
    selected && (picked?.noteId === selected.id ? picked : { noteId: selected.id, start: null }),
  );

  useShortcuts('Chart', [
    { keys: ['R'], description: 'Review this patient', run: () => navigation.review(patient) },
  ]);
</script>

<Failure message={chart.error} />
{#if chart.value}
  <PatientBanner patient={chart.value.patient}>
    <Button variant="primary" icon={FileSearch} key="R" onclick={() => navigation.review(patient)}>
      Review this patient
    </Button>
  </PatientBanner>
  <div class="panes">
    <div class="pane side timeline">
      {#if coded > 0}
        <label class="row small bar">
          <input type="checkbox" bind:checked={showCoded} />Show coded entries ({coded})
        </label>
      {/if}
      <ol class="scroll" aria-label="Timeline">
        {#each listed as note (note.id)}
          <li>
            <button
              class="choice"
              aria-current={note.id === cursor?.noteId}
              onclick={() => (picked = { noteId: note.id, start: null })}
            >
              <span class="row">
                <strong class="grow">{formatDay(note.date)}</strong><span class="muted small">
                  {count(note.sentenceCount, 'sentence')}
                </span>
              </span>
              <span class="row muted">
                <span class="clip">
                  {noteTitle(note)}
                </span>
                {#if note.coded}<Badge>Coded</Badge>{/if}
                {#if note.superseded}<Badge tone="caution">Superseded</Badge>
                {:else if note.status === 'preliminary'}<Badge tone="caution">Preliminary</Badge>
                {:else if note.markedSuperseded}<Badge>Marked superseded</Badge>
                {:else if note.status === 'amended'}<Badge>Amended</Badge>{/if}
              </span>
            </button>
          </li>
        {/each}
      </ol>
      {#if notes.length === 0}<p class="muted bar">This chart has no notes.</p>{/if}
      <div class="row action-bar"><PatientActions patient={chart.value.patient} /></div>
    </div>
    {#if selected && cursor}
      <NotePane {notes} {cursor} onpick={(place) => (picked = place)}>
        <NoteActions patient={chart.value.patient} note={selected} />
      </NotePane>
    {/if}
  </div>
{/if}

<style>
  .timeline {
    width: 270px;
    background: none;
  }
  .bar {
    padding: 8px 10px;
  }

  ol {
    flex: 1;
    padding: 8px 0;
  }
  li {
    position: relative;
  }
  button {
    padding-left: 36px;
  }
  li::before,
  li::after {
    content: '';
    position: absolute;
    pointer-events: none;
  }
  li:not(:last-child)::before {
    z-index: 1;
    top: 22px;
    bottom: -13px;
    left: 20px;
    border-left: 1px solid var(--line-strong);
  }
  li::after {
    top: 13px;
    left: 16px;
    width: 9px;
    height: 9px;
    border: 2px solid var(--accent);
    border-radius: 50%;
  }
</style>
