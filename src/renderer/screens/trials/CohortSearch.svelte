<script lang="ts">
  import { VList } from 'virtua/svelte';
  import AsOfDate from '../../evidence/AsOfDate.svelte';
  import VerdictBadge from '../../evidence/VerdictBadge.svelte';
  import { useDesk } from '../../screening/desk.svelte.ts';
  import { api } from '../../services/api.ts';
  import { count, formatDay, noteType, tidy } from '../../services/format.ts';
  import { JobWatch } from '../../services/job.svelte.ts';
  import { navigation } from '../../services/navigation.svelte.ts';
  import { query } from '../../services/query.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import { focus } from '../../ui/attachments.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { Search } from '../../ui/icons.ts';
  import JobProgress from '../../ui/JobProgress.svelte';

  const desk = useDesk();
  const job = new JobWatch();
  const listed = query('patients.list', () => ({}), ['patients']);
  const names = $derived(new Map(listed.value?.patients.map(({ id, name }) => [id, name])));
  let typed = $state(desk.search?.hypothesis ?? '');

  async function search() {
    const [hypothesis, asOf] = [tidy(typed), navigation.day];
    if (!hypothesis || job.progress) return;
    desk.search = null;
    desk.search = {
      hypothesis,
      asOf,
      result: await job.follow(await api.call('search.cohort', { hypothesis, asOf })),
    };
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    search().catch((error: unknown) => job.cancelled || toasts.fail(error));
  }

  // Nobody could cancel it once this screen is gone.
  $effect(() => () => job.progress && job.cancel());
</script>

<header class="stack">
  <div class="row">
    <h2 class="grow">Find patients</h2>
    <AsOfDate />
  </div>
  <form class="row" {onsubmit}>
    <input
      class="grow"
      aria-label="Statement to check on every patient"
      placeholder="The patient takes an anticoagulant"
      autocomplete="off"
      maxlength="2000"
      bind:value={typed}
      {@attach focus}
    />
    <Button type="submit" variant="primary" icon={Search} disabled={job.progress !== null}>
      Search all patients
    </Button>
  </form>
  <JobProgress {job} />
</header>
{#if desk.search}
  {const { hypothesis, asOf, result } = $derived(desk.search)}
  <p class="summary muted" role="status">
    The model finds “{hypothesis}” true of {result.patients.filter(({ verdict }) => verdict === 'entailed')
      .length} of
    {count(result.patients.length, 'patient')}, as of {formatDay(asOf)}.
  </p>
  <VList data={result.patients} getKey={({ patient }) => patient}>
    {#snippet children(found)}
      {const [best] = $derived(found.evidence)}
      <button class="choice" onclick={() => navigation.reviewHypothesis(found.patient, hypothesis)}>
        <span class="pane">
          <strong class="clip">{names.get(found.patient) ?? found.patient}</strong>
          {#if names.get(found.patient)}<span class="muted small clip">{found.patient}</span>{/if}
        </span>
        <span><VerdictBadge result={found} /></span>
        <span class="pane">
          <span class="clip">{best ? `“${best.text}”` : found.missing.join('; ')}</span>
          {#if best}<span class="muted small">{formatDay(best.date)} · {noteType(best.noteType)}</span>{/if}
        </span>
      </button>
    {/snippet}
  </VList>
{:else if !job.progress}
  <EmptyState
    icon={Search}
    title="One statement, every chart"
    text="Patients come best first, each with the sentence that shows it."
  />
{/if}

<style>
  header {
    padding: 10px 16px 14px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  .summary {
    padding: 10px 16px;
  }
  .choice {
    display: grid;
    grid-template-columns: 190px 150px minmax(0, 1fr);
    align-items: center;
    gap: 12px;
    min-height: 52px;
    padding-inline: 16px;
    border-top: 1px solid var(--line);
  }
</style>
