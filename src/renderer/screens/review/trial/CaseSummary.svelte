<script lang="ts">
  import type { Patient } from '../../../../contract/patients.ts';
  import type { PatientScreening } from '../../../../contract/screening.ts';
  import { inCohort, type Trial } from '../../../../contract/trials.ts';
  import StatusBadge from '../../../screening/StatusBadge.svelte';
  import { api } from '../../../services/api.ts';
  import { savePage } from '../../../services/files.ts';
  import { formatDay, formatDayOf } from '../../../services/format.ts';
  import { useShortcuts } from '../../../services/shortcuts.svelte.ts';
  import { toasts } from '../../../services/toasts.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import { Printer, Signature } from '../../../ui/icons.ts';
  import JobProgress from '../../../ui/JobProgress.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import type { OpenCase } from './case.svelte.ts';
  import SignDialog from './SignDialog.svelte';

  interface Props {
    open: OpenCase;
    screening: PatientScreening;
    trial: Trial;
    patient: Patient;
    ongrid: () => void;
  }
  let { open, screening, trial, patient, ongrid }: Props = $props();

  const { status, cohort, eligibleFrom, complete, decisions, criteria } = $derived(screening);
  const decision = $derived(decisions[0]);
  const missing = $derived([
    ...new Set(criteria.flatMap((criterion) => (inCohort(criterion, cohort) ? criterion.missing : []))),
  ]);
  let signing = $state(false);

  function saveWorksheet(id?: number) {
    api
      .call('screening.worksheet', { ...open.view, decision: id })
      .then(({ html }) => savePage('eligibility-worksheet', html))
      .catch(toasts.fail);
  }

  useShortcuts('Decision', [
    { keys: ['S'], description: 'Sign a decision', run: () => (signing = true) },
    { keys: ['W'], description: 'Save the worksheet', run: () => saveWorksheet() },
  ]);
</script>

<header class="stack">
  <button class="clip title" title="Go to the grid of {trial.title} (G)" onclick={ongrid}>
    ‹ {trial.title}
  </button>
  <p class="row" role="status" aria-label="Status">
    <StatusBadge {status} />
    <span class="muted small clip">
      {cohort ?? (decision ? 'The model’s suggestion' : 'Suggested, not decided')}
    </span>
  </p>
  {#if eligibleFrom}<p class="small">
      Barred only by time: may be eligible from <strong>{formatDay(eligibleFrom)}</strong>.
    </p>{/if}
  {#if missing.length > 0}<p class="small"><strong>Missing:</strong> {missing.join('; ')}</p>{/if}
  {#if decision}
    <p class="row" role="status" aria-label="Decision" title={decision.comment}>
      <StatusBadge {status} {decision} />
      <span class="muted small">{decision.author}, {formatDayOf(decision.time)}</span>
    </p>
    {#if decision.flags.length > 0}<div class="small">
        <Notice tone="caution">{decision.flags.join(' ')}</Notice>
      </div>{/if}
  {/if}
  {#if open.halted && !complete}
    <Notice tone="caution">
      {open.halted}
      <Button small onclick={() => (open.halted = null)}>Go on</Button>
    </Notice>
  {:else if !complete}
    <JobProgress job={open.job} />
  {/if}
  <div class="row">
    <Button small variant="primary" icon={Signature} key="S" onclick={() => (signing = true)}>
      {decision ? 'Sign again' : 'Sign'}
    </Button>
    <Button small icon={Printer} key="W" onclick={() => saveWorksheet()}>Worksheet</Button>
  </div>
</header>

{#if signing}
  <SignDialog
    view={open.view}
    {screening}
    {trial}
    {patient}
    onworksheet={saveWorksheet}
    onclose={() => (signing = false)}
  />
{/if}

<style>
  header {
    gap: 7px;
    padding: 10px 14px;
    border-bottom: 1px solid var(--line-strong);
  }
  .title {
    font-weight: 600;
  }
  .title:hover {
    color: var(--accent);
  }
</style>
