<script lang="ts">
  import type { ImportPreview } from '../../../contract/import.ts';
  import { count, formatDay, noteType } from '../../services/format.ts';
  import Badge from '../../ui/Badge.svelte';
  import Notice from '../../ui/Notice.svelte';
  import ImportProblems from './ImportProblems.svelte';

  let { preview }: { preview: ImportPreview } = $props();
  const { notes, more, described, failed, skipped } = $derived(preview);

  const QUESTIONS = {
    columns: 'A table’s columns were not all recognised. Choose its patient and text columns above.',
    dateOrder: 'Some dates could be day-first or month-first. Say below what 03/04 means.',
  };
  const asked = $derived(new Set(failed.flatMap(({ needs }) => needs ?? [])));
</script>

{#each asked as question (question)}<Notice tone="caution">{QUESTIONS[question]}</Notice>{/each}
{#if notes.length === 0}
  {#if described > 0}<Notice tone="plain">No notes, but the details of {count(described, 'patient')}.</Notice>
  {:else if asked.size === 0}<Notice tone="caution">No notes were found there.</Notice>{/if}
{:else}
  <h3>{more ? `The first ${count(notes.length, 'note')}` : `${count(notes.length, 'note')} found`}</h3>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <section tabindex="0" aria-label="Preview">
    <table class="small">
      <thead><tr><th>Patient</th><th>Date</th><th>Type</th><th class="excerpt">Begins with</th></tr></thead>
      <tbody>
        {#each notes as note, index (index)}
          <tr title={note.path}>
            <td class="clip">
              {#if note.patient === null}<Badge tone="caution">Not known</Badge>{:else}{[
                  note.patient,
                  note.patientName,
                ]
                  .filter(Boolean)
                  .join(' · ')}{/if}
            </td>
            <td>{formatDay(note.date)}</td>
            <td class="clip">{noteType(note.type)}</td>
            <td class="clip muted">
              {#if note.duplicate}<Badge>Already imported</Badge>{/if}
              {note.excerpt}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}
{#if notes.some(({ patient }) => patient === null)}
  <Notice tone="caution">
    Some notes do not say whose they are. Give the patient id, or they will be left out.
  </Notice>
{/if}
<ImportProblems {failed} {skipped} />

<style>
  section {
    max-height: 210px;
    overflow-y: auto;
  }
  table {
    table-layout: fixed;
  }
  th {
    position: sticky;
    top: 0;
    background: var(--surface);
  }
  .excerpt {
    width: 48%;
  }
</style>
