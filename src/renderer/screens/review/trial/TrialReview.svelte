<script lang="ts">
  import AsOfDate from '../../../evidence/AsOfDate.svelte';
  import PatientBanner from '../../../evidence/PatientBanner.svelte';
  import CohortChoice from '../../../screening/CohortChoice.svelte';
  import { useDesk } from '../../../screening/desk.svelte.ts';
  import { viewOf } from '../../../screening/view.ts';
  import { navigation } from '../../../services/navigation.svelte.ts';
  import { query } from '../../../services/query.svelte.ts';
  import { useShortcuts } from '../../../services/shortcuts.svelte.ts';
  import { toasts } from '../../../services/toasts.svelte.ts';
  import Failure from '../../../ui/Failure.svelte';
  import CaseReview from './CaseReview.svelte';
  import TrialChooser from './TrialChooser.svelte';

  let { patient, id }: { patient: string; id: number } = $props();

  const desk = useDesk();
  const chart = query('patients.get', () => ({ patient }), ['patients']);
  const trial = query('trials.get', () => ({ trial: id }), ['trials']);

  function step(steps: number) {
    const patients = desk.queue?.trial === id ? desk.queue.patients : [];
    const next = patients.includes(patient) ? patients[patients.indexOf(patient) + steps] : undefined;
    if (next === undefined) toasts.confirm('There is no further patient from the grid.');
    else navigation.reviewTrial(next, id);
  }

  function backToGrid() {
    desk.show(id);
    navigation.screen = 'trials';
  }

  useShortcuts('Screening', [
    { keys: ['G'], description: 'Go to this trial’s grid', run: backToGrid },
    { keys: [']'], description: 'Next patient of the grid', run: () => step(1) },
    { keys: ['['], description: 'Previous patient of the grid', run: () => step(-1) },
  ]);
</script>

<Failure message={chart.error ?? trial.error} />
{#if chart.value}
  <PatientBanner patient={chart.value.patient}>
    <CohortChoice cohorts={trial.value?.cohorts ?? []} /><TrialChooser {patient} /><AsOfDate />
  </PatientBanner>
  {#if trial.value}
    {const view = $derived({ ...viewOf(trial.value), patient })}
    {#key JSON.stringify(view)}
      <CaseReview {view} trial={trial.value} chart={chart.value} ongrid={backToGrid} />
    {/key}
  {/if}
{/if}
