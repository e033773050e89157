<script lang="ts">
  import { useDesk } from '../../screening/desk.svelte.ts';
  import { query } from '../../services/query.svelte.ts';
  import { useShortcuts } from '../../services/shortcuts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { Flask, Plus, Search } from '../../ui/icons.ts';
  import CohortSearch from './CohortSearch.svelte';
  import ProtocolDialog from './ProtocolDialog.svelte';
  import TrialView from './TrialView.svelte';

  const desk = useDesk();
  const listed = query('trials.list', () => ({}), ['trials']);
  const trials = $derived(listed.value ?? []);
  const shown = $derived(
    desk.shown === 'search' ? 'search' : (trials.find(({ id }) => id === desk.shown) ?? trials[0])?.id,
  );
  const trial = query('trials.get', () => (typeof shown === 'number' ? { trial: shown } : null), ['trials']);
  let adding = $state(false);

  useShortcuts('Trials', [
    { keys: ['N'], description: 'Add a trial', run: () => (adding = true) },
    { keys: ['F'], description: 'Find patients by one statement', run: () => desk.show('search') },
  ]);
</script>

<div class="panes">
  <section class="pane side" aria-label="Trial list">
    <header class="row">
      <h2 class="grow">Trials</h2>
      <Button icon={Plus} key="N" onclick={() => (adding = true)}>Add</Button>
    </header>
    <ul class="scroll">
      {#each trials as { id, title, registryId, version } (id)}
        <li>
          <button class="choice" aria-current={id === shown} onclick={() => desk.show(id)}>
            <strong>{title}</strong>
            <span class="muted small">{registryId ? `${registryId} · ` : ''}Version {version}</span>
          </button>
        </li>
      {/each}
    </ul>
    <button class="choice find" aria-current={shown === 'search'} onclick={() => desk.show('search')}>
      <span class="row">
        <Search size={15} /><span class="grow">Find patients</span><kbd aria-hidden="true">F</kbd>
      </span>
    </button>
  </section>
  <div class="pane grow">
    <Failure message={listed.error ?? trial.error} />
    {#if shown === 'search'}
      <CohortSearch />
    {:else if trial.value}
      {#key trial.value.id}<TrialView trial={trial.value} />{/key}
    {:else if listed.value?.length === 0}
      <EmptyState
        icon={Flask}
        title="No trials yet"
        text="Paste a protocol’s criteria, or open a ClinicalTrials.gov record, to see which of your patients may be eligible."
      >
        <Button variant="primary" icon={Plus} onclick={() => (adding = true)}>Add a trial</Button>
      </EmptyState>
    {/if}
  </div>
</div>

{#if adding}<ProtocolDialog
    onclose={() => (adding = false)}
    onsaved={(id) => desk.show(id, 'criteria')}
  />{/if}

<style>
  .side {
    width: 220px;
  }
  header {
    height: 56px;
    padding: 0 14px;
    border-bottom: 1px solid var(--line);
  }
  strong {
    display: block;
    max-height: 4.35em;
    overflow: hidden;
  }
  .find {
    padding-block: 12px;
    border-top: 1px solid var(--line);
    font-weight: 500;
  }
</style>
