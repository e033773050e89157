<script lang="ts">
  import { VList } from 'virtua/svelte';
  import { unreadWarning } from '../../../contract/search.ts';
  import AsOfDate from '../../evidence/AsOfDate.svelte';
  import VerdictBadge from '../../evidence/VerdictBadge.svelte';
  import { useDesk } from '../../screening/desk.svelte.ts';
  import { api } from '../../services/api.ts';
  import { count, formatDay, noteType, tidy } from '../../services/format.ts';
  import { JobWatch } from '../../services/job.svelte.ts';
  import { navigation } from '../../services/navigation.svelte.ts';
  import { query } from '../../services/query.svelte.ts';
  import { session, VERDICT_INPUTS } from '../../services/session.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import { focus } from '../../ui/attachments.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { EyeOff, Search } from '../../ui/icons.ts';
  import JobProgress from '../../ui/JobProgress.svelte';
  import Notice from '../../ui/Notice.svelte';

  const desk = useDesk();
  const job = new JobWatch();
  const listed = query('patients.list', () => ({}), ['patients']);
  const names = $derived(new Map(listed.value?.patients.map(({ id, name }) => [id, name])));
  const revisions = $derived({
    charts: session.revision(['patients']),
    verdicts: session.revision(['judgments', ...VERDICT_INPUTS]),
  });
  let typed = $state(desk.search?.hypothesis ?? '');

  async function search() {
    const [hypothesis, asOf] = [tidy(typed), navigation.day];
    if (!hypothesis || job.progress) return;
    desk.search = null;
    desk.search = {
      hypothesis,
      asOf,
      revisions,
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
{#if desk.search && desk.search.revisions.charts !== revisions.charts}
  <!-- A sentence that it quotes may have been deleted since, or moved to another patient. -->
  <EmptyState icon={Search} title="The charts have changed" text="Search again to see who fits now." />
{:else if desk.search}
  {const { hypothesis, asOf, result } = $derived(desk.search)}
  {const read = $derived(result.patients.filter((found) => found.read))}
  {const unread = $derived(result.patients.filter((found) => !found.read))}
  <div class="stack summary">
    <p class="muted" role="status">
      The model finds “{hypothesis}” true of {read.filter(({ verdict }) => verdict === 'entailed').length} of
      {count(read.length, 'patient')}{unread.length > 0 ? ' whose charts it read' : ''}, as of {formatDay(
        asOf,
      )}.
    </p>
    {#if desk.search.revisions.verdicts !== revisions.verdicts || asOf !== navigation.day}
      <Notice tone="caution">
        <strong>Out of date:</strong> a judgment, a setting, the model or the as-of date has changed. Search again.
      </Notice>
    {/if}
    {#if unread.length > 0}
      <Notice tone="caution">{unreadWarning(unread.length)} They come last: open one to have it read.</Notice>
    {/if}
  </div>
  <VList data={[...read, ...unread]} getKey={({ patient }) => patient}>
    {#snippet children(found)}
      {const [best] = $derived(found.evidence)}
      <button class="choice" onclick={() => navigation.reviewHypothesis(found.patient, hypothesis)}>
        <span class="pane">
          <strong class="clip">{names.get(found.patient) ?? found.patient}</strong>
          {#if names.get(found.patient)}<span class="muted small clip">{found.patient}</span>{/if}
        </span>
        <span>
          {#if found.read}<VerdictBadge result={found} />{:else}<Badge icon={EyeOff}>Not read</Badge>{/if}
        </span>
        <span class="pane">
          {#if found.read}<span class="clip">{best ? `“${best.text}”` : found.missing.join('; ')}</span>{/if}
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
    gap: 6px;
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
