<script lang="ts">
  import type { Trial } from '../../../contract/trials.ts';
  import { useDesk } from '../../screening/desk.svelte.ts';
  import { arrange, FILTERS, WHOLE_GRID } from '../../screening/grid-order.ts';
  import { viewOf } from '../../screening/view.ts';
  import { api } from '../../services/api.ts';
  import { saveFile } from '../../services/files.ts';
  import { count } from '../../services/format.ts';
  import { navigation } from '../../services/navigation.svelte.ts';
  import { useShortcuts } from '../../services/shortcuts.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { Download, Search, Users } from '../../ui/icons.ts';
  import JobProgress from '../../ui/JobProgress.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { Clinic } from './clinic.svelte.ts';
  import LossChart from './LossChart.svelte';
  import PatientGrid from './PatientGrid.svelte';

  let { trial }: { trial: Trial } = $props();

  const desk = useDesk();
  const clinic = new Clinic(() => trial);
  const rows = $derived(clinic.rows ?? []);
  const arranged = $derived(arrange(rows, desk.view));
  const waiting = $derived(rows.filter(FILTERS.waiting.keeps).length);
  const gaps = $derived(rows.some(({ cells }) => cells.some(({ outcome }) => outcome === 'not-evaluated')));
  let field = $state<HTMLInputElement>();

  function open(patient: string, criterion?: string) {
    desk.queue = { trial: trial.id, patients: arranged.map((row) => row.patient) };
    navigation.reviewTrial(patient, trial.id, criterion);
  }

  function showLosses(at: number) {
    desk.view = { ...WHOLE_GRID, order: at };
    desk.tab = 'patients';
  }

  async function saveLog(format: 'csv' | 'xlsx') {
    const { name, base64 } = await api.call('screening.log', { ...viewOf(trial), format });
    await saveFile(name, base64);
  }

  useShortcuts('Clinic', [
    { keys: ['S'], description: 'Screen the patients', run: () => clinic.start(true) },
    { keys: ['/'], description: 'Search the grid', run: () => field?.select() },
  ]);
</script>

{#if clinic.error}
  <Notice tone="negative">{clinic.error}</Notice>
{:else if clinic.rows?.length === 0}
  <EmptyState
    icon={Users}
    title="No patients yet"
    text="Import their notes, and they can be screened for this trial."
  >
    <Button variant="primary" onclick={() => (navigation.importing = [])}>Import notes</Button>
  </EmptyState>
{:else}
  <div class="row tool-bar">
    {#if desk.tab === 'patients'}
      <input
        type="search"
        aria-label="Search the grid"
        placeholder="Name or record number"
        autocomplete="off"
        bind:this={field}
        bind:value={desk.view.typed}
      />
      <select aria-label="Show" bind:value={desk.view.filter}>
        {#each Object.entries(FILTERS) as [filter, { name, keeps }] (filter)}
          <option value={filter}>{name} ({rows.filter(keeps).length.toLocaleString('en')})</option>
        {/each}
      </select>
    {/if}
    <div class="grow">
      {#if clinic.job.progress}
        <JobProgress job={clinic.job} />
      {:else if !clinic.rows}
        <Progress step="Loading the grid…" />
      {:else if waiting > 0}
        <Button variant="primary" key="S" onclick={() => clinic.start(true)}>
          Screen {count(waiting, 'patient')}
        </Button>
      {:else if gaps}
        <Button
          title="Screening stops at a criterion that rules a patient out, and passes over charts that never mention the trial’s disease. This reads the rest, and takes much longer."
          onclick={() => clinic.start(false)}
        >
          Evaluate every criterion
        </Button>
      {/if}
    </div>
    {#each ['csv', 'xlsx'] as const as format (format)}
      <Button variant="quiet" icon={Download} onclick={() => saveLog(format).catch(toasts.fail)}>
        Log as {format.toUpperCase()}
      </Button>
    {/each}
  </div>
  {#if clinic.rows && desk.tab === 'losses'}
    <LossChart criteria={trial.criteria} {rows} onpick={showLosses} />
  {:else if arranged.length > 0}
    <PatientGrid criteria={trial.criteria} rows={arranged} bind:view={desk.view} onopen={open} />
  {:else if clinic.rows}
    <EmptyState icon={Search} title="No patient matches" text="Change the search or the filter.">
      <Button onclick={() => (desk.view = { ...WHOLE_GRID })}>Show all patients</Button>
    </EmptyState>
  {/if}
{/if}
