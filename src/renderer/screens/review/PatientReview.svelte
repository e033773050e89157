<script lang="ts">
  import AsOfDate from '../../evidence/AsOfDate.svelte';
  import EvidenceReview from '../../evidence/EvidenceReview.svelte';
  import { useFindings } from '../../evidence/findings.svelte.ts';
  import FindingSummary from '../../evidence/FindingSummary.svelte';
  import PatientBanner from '../../evidence/PatientBanner.svelte';
  import { api } from '../../services/api.ts';
  import { navigation } from '../../services/navigation.svelte.ts';
  import { query } from '../../services/query.svelte.ts';
  import { useShortcuts } from '../../services/shortcuts.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { BookmarkPlus, FileSearch } from '../../ui/icons.ts';
  import HypothesisList from './HypothesisList.svelte';
  import TrialChooser from './trial/TrialChooser.svelte';

  let { patient }: { patient: string } = $props();

  const chart = query('patients.get', () => ({ patient }), ['patients']);
  const listed = query('hypotheses.list', () => ({}), ['hypotheses']);
  const saved = $derived(listed.value ?? []);
  const asOf = $derived(navigation.day);
  const selected = $derived(navigation.hypothesis ?? saved[0]?.text ?? null);
  const unsaved = $derived(selected !== null && !saved.some(({ text }) => text === selected));
  const answerTo = useFindings(() => ({
    patient,
    asOf,
    selected,
    hypotheses: saved.map(({ text }) => text),
  }));

  function save() {
    if (selected && unsaved) api.call('hypotheses.save', { text: selected }).catch(toasts.fail);
  }

  useShortcuts('This hypothesis', [
    { keys: ['S'], description: 'Save the hypothesis for all patients', run: save },
  ]);
</script>

<Failure message={chart.error ?? listed.error} />
{#if chart.value && listed.value}
  <PatientBanner patient={chart.value.patient}><TrialChooser {patient} /><AsOfDate /></PatientBanner>
  <div class="panes">
    <HypothesisList {saved} {selected} {answerTo} onselect={(text) => (navigation.hypothesis = text)} />
    {#if selected === null}
      <EmptyState
        icon={FileSearch}
        title="What do you want to know?"
        text="Type a statement, such as “The patient takes an anticoagulant”, to see the sentences that prove or refute it."
      />
    {:else}
      {const answer = $derived(answerTo(selected))}
      {#key `${asOf} ${selected}`}
        <EvidenceReview {patient} {asOf} {answer} hypothesis={selected} notes={chart.value.notes}>
          <div class="row">
            <h2 class="grow">{selected}</h2>
            {#if unsaved}<Button small icon={BookmarkPlus} key="S" onclick={save}>Save</Button>{/if}
          </div>
          {#if answer.result}<FindingSummary result={answer.result} />{/if}
        </EvidenceReview>
      {/key}
    {/if}
  </div>
{/if}

<style>
  h2 {
    min-height: 26px;
    max-height: 5.4em;
    padding-top: 3px;
    overflow-y: auto;
  }
</style>
