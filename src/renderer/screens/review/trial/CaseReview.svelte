<!-- Wrap it in {#key} of the view. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Output } from '../../../../contract/api.ts';
  import type { Trial } from '../../../../contract/trials.ts';
  import { navigation } from '../../../services/navigation.svelte.ts';
  import { stepFrom, stepShortcuts, useShortcuts } from '../../../services/shortcuts.svelte.ts';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import { Flask } from '../../../ui/icons.ts';
  import { type CaseView, OpenCase } from './case.svelte.ts';
  import CaseSummary from './CaseSummary.svelte';
  import CriteriaList from './CriteriaList.svelte';
  import CriterionReview from './CriterionReview.svelte';

  interface Props {
    view: CaseView;
    trial: Trial;
    chart: Output<'patients.get'>;
    ongrid: () => void;
  }
  let { view, trial, chart, ongrid }: Props = $props();

  const open = new OpenCase(untrack(() => view));
  const criteria = $derived(open.criteria);
  const selected = $derived(criteria.find(({ id }) => id === navigation.criterion));

  $effect(() => {
    const [first] = criteria;
    if (!selected && first && (open.screening?.complete || first.effect === 'bars'))
      navigation.criterion = first.id;
  });

  function move(steps: number) {
    navigation.criterion = stepFrom(criteria, selected ? criteria.indexOf(selected) : -1, steps)?.id ?? null;
  }

  useShortcuts('Criteria', stepShortcuts('criterion', move, 'Shift+'));
</script>

<Failure message={open.error} />
{#if open.screening}
  <div class="panes">
    <section class="pane side" aria-label="Criteria">
      <CaseSummary {open} {trial} {ongrid} screening={open.screening} patient={chart.patient} />
      <CriteriaList {criteria} cohort={open.screening.cohort} />
    </section>
    {#if selected}
      {#key selected.id + selected.stamp}
        <CriterionReview {open} criterion={selected} notes={chart.notes} onjudged={() => move(1)} />
      {/key}
    {:else}
      <EmptyState
        icon={Flask}
        title="Reading the chart"
        text="What decides the case will open here. You can choose any criterion meanwhile."
      />
    {/if}
  </div>
{/if}

<style>
  .side {
    width: 300px;
  }
</style>
