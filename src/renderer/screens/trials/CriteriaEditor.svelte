<script lang="ts">
  import { type Criterion, CRITERION_KINDS, type Trial } from '../../../contract/trials.ts';
  import RewordDialog from '../../screening/RewordDialog.svelte';
  import { api } from '../../services/api.ts';
  import { formatDayOf } from '../../services/format.ts';
  import { query } from '../../services/query.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import CriterionRow from './CriterionRow.svelte';
  import ProtocolDialog from './ProtocolDialog.svelte';

  let { trial }: { trial: Trial } = $props();

  const TITLES = { inclusion: 'Inclusion: each must be met', exclusion: 'Exclusion: none may be met' };

  let version = $derived(trial.version);
  const inForce = $derived(version === trial.version);
  const earlier = query('trials.get', () => (inForce ? null : { trial: trial.id, version }));
  const shown = $derived(inForce ? trial : earlier.value);
  let editing = $state.raw<Criterion>();
  let amending = $state(false);

  async function remove() {
    const { id } = trial;
    await api.call('trials.update', { trial: id, removed: true });
    toasts.confirm('Removed from the list. Its signed decisions are kept.', {
      label: 'Undo',
      run: () => api.call('trials.update', { trial: id, removed: false }).catch(toasts.fail),
    });
  }
</script>

<div class="row tool-bar">
  <select aria-label="Protocol version" bind:value={version}>
    {#each trial.versions as { name, time, author } (name)}
      <option value={name}>Version {name}, added {formatDayOf(time)} by {author}</option>
    {/each}
  </select>
  <Button onclick={() => (amending = true)}>New protocol version</Button>
  <span class="grow"></span>
  <Button variant="quiet" onclick={() => remove().catch(toasts.fail)}>Remove trial</Button>
</div>
<div class="scroll stack editor">
  {#if !inForce}<Notice>This version is no longer in force, and cannot be changed.</Notice>{/if}
  {#each shown?.warnings ?? [] as warning, at (at)}<Notice tone="caution">{warning}</Notice>{/each}
  {#each CRITERION_KINDS as kind (kind)}
    {const criteria = $derived(shown?.criteria.filter((criterion) => criterion.kind === kind) ?? [])}
    {#if criteria.length > 0}
      <section aria-label={TITLES[kind]}>
        <header class="eyebrow">
          <h3>{TITLES[kind]}</h3>
          <span>How it is understood</span>
        </header>
        <ol>
          {#each criteria as criterion (criterion.id)}
            <CriterionRow {criterion} onedit={inForce ? () => (editing = criterion) : undefined} />
          {/each}
        </ol>
      </section>
    {/if}
  {/each}
  {#if shown?.remarks.length}
    <details class="muted">
      <summary>Headings and other lines that are not criteria ({shown.remarks.length})</summary>
      {#each shown.remarks as remark, at (at)}<p>{remark}</p>{/each}
    </details>
  {/if}
</div>

{#if editing}<RewordDialog trial={trial.id} criterion={editing} onclose={() => (editing = undefined)} />{/if}
{#if amending}<ProtocolDialog {trial} onclose={() => (amending = false)} />{/if}

<style>
  .editor {
    padding: 12px 16px 24px;
    background: var(--surface);
  }
  header {
    display: grid;
    grid-template-columns: calc(50% + 9px) 1fr;
    padding-bottom: 6px;
  }
</style>
