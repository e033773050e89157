<script lang="ts">
  import type { Trial } from '../../../contract/trials.ts';
  import AsOfDate from '../../evidence/AsOfDate.svelte';
  import CohortChoice from '../../screening/CohortChoice.svelte';
  import { useDesk } from '../../screening/desk.svelte.ts';
  import { useShortcuts } from '../../services/shortcuts.svelte.ts';
  import Tabs from '../../ui/Tabs.svelte';
  import ClinicView from './ClinicView.svelte';
  import CriteriaEditor from './CriteriaEditor.svelte';

  let { trial }: { trial: Trial } = $props();
  const desk = useDesk();

  const TABS = [
    { tab: 'patients', name: 'Patients', key: 'P' },
    { tab: 'losses', name: 'What loses patients', key: 'L' },
    { tab: 'criteria', name: 'Criteria', key: 'C' },
  ] as const;

  useShortcuts(
    'This trial',
    TABS.map(({ tab, name, key }) => ({
      keys: [key],
      description: `Show: ${name}`,
      run: () => (desk.tab = tab),
    })),
  );
</script>

<header>
  <div class="row">
    <h2 class="grow clip" title={trial.title}>{trial.title}</h2>
    {#if desk.tab !== 'criteria'}<CohortChoice cohorts={trial.cohorts} /><AsOfDate />{/if}
  </div>
  <Tabs label="This trial" tabs={TABS} bind:current={desk.tab} />
</header>
{#if desk.tab === 'criteria'}<CriteriaEditor {trial} />{:else}<ClinicView {trial} />{/if}

<style>
  header {
    padding: 0 16px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  div {
    height: 50px;
  }
</style>
