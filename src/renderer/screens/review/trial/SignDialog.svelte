<script lang="ts">
  import type { Patient } from '../../../../contract/patients.ts';
  import {
    type Decision,
    DECISION_NAMES,
    DECISIONS,
    type PatientScreening,
  } from '../../../../contract/screening.ts';
  import { EFFECT_NAMES, inCohort, shortName, type Trial } from '../../../../contract/trials.ts';
  import SystemWarning from '../../../evidence/SystemWarning.svelte';
  import { DECISION_LOOKS } from '../../../screening/looks.ts';
  import { api } from '../../../services/api.ts';
  import { count, formatDay, formatDayOf, patientName } from '../../../services/format.ts';
  import { session } from '../../../services/session.svelte.ts';
  import { toasts } from '../../../services/toasts.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Form from '../../../ui/Form.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import type { CaseView } from './case.svelte.ts';
  import Choices from './Choices.svelte';

  interface Props {
    view: CaseView;
    screening: PatientScreening;
    trial: Trial;
    patient: Patient;
    onworksheet: (decision?: number) => void;
    onclose: () => void;
  }
  let { view, screening, trial, patient, onworksheet, onclose }: Props = $props();

  const HINTS = {
    eligible: 'Every criterion is settled',
    ineligible: 'A criterion rules them out',
    pending: 'Something is still to be found out',
  };
  const choices = DECISIONS.map((value) => ({
    value,
    name: DECISION_NAMES[value],
    hint: HINTS[value],
    ...DECISION_LOOKS[value],
  }));

  // Nothing is chosen beforehand: the decision is the person's, not the model's.
  let decision = $state<Decision | null>(null);
  let comment = $state('');
  const criteria = $derived(screening.criteria.filter((criterion) => inCohort(criterion, screening.cohort)));
  const unjudged = $derived(
    criteria.filter(({ judged, outcome }) => !judged && outcome !== 'needs-person').length,
  );
  const outstanding = $derived(
    (['bars', 'open', 'to-confirm'] as const)
      .map((effect) => ({ effect, listed: criteria.filter((criterion) => criterion.effect === effect) }))
      .filter(({ listed }) => listed.length > 0),
  );

  async function sign() {
    if (!decision) return;
    await api.call('screening.sign', { ...view, decision, comment, seal: screening.seal });
    toasts.confirm(`Signed: ${DECISION_NAMES[decision]}`);
    onclose();
  }
</script>

<Dialog title="Sign a decision" {onclose}>
  <p>
    <strong>{patientName(patient)}</strong>{patient.name ? ` (${patient.recordNumber})` : ''}, as of {formatDay(
      view.asOf,
    )}<br />
    <span class="muted">
      {trial.title}, version {trial.version}{screening.cohort ? `, ${screening.cohort}` : ''}
    </span>
  </p>
  <SystemWarning />
  {#if outstanding.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section class="small" tabindex="0" aria-label="Outstanding criteria">
      {#each outstanding as { effect, listed } (effect)}
        <h3 class="eyebrow">{EFFECT_NAMES[effect]}</h3>
        {#each listed as criterion (criterion.id)}
          <p class="clip" title={criterion.text}><strong>{shortName(criterion)}</strong> {criterion.text}</p>
        {/each}
      {/each}
    </section>
  {/if}
  <Form action="Sign as {session.user}" submit={sign} disabled={!decision || !screening.complete}>
    <Choices label="Decision" {choices} bind:chosen={decision} />
    <Field label="Comment" maxlength={2000} bind:value={comment} />
    {#if !screening.complete}<Notice tone="caution">
        You can sign once every criterion has been evaluated.
      </Notice>{/if}
    <p class="muted small">
      Signing freezes the verdicts and their quotes.
      {#if unjudged > 0}The model alone gave {count(unjudged, 'verdict')}, and the worksheet will say so.{/if}
    </p>
  </Form>
  {#if screening.decisions.length > 0}
    <ul class="rows small" aria-label="Earlier decisions">
      {#each screening.decisions as { id, decision: signed, author, time } (id)}
        <li class="row">
          <span class="grow"><strong>{DECISION_NAMES[signed]}</strong>, {author}, {formatDayOf(time)}</span>
          <Button small variant="quiet" onclick={() => onworksheet(id)}>Worksheet</Button>
        </li>
      {/each}
    </ul>
  {/if}
</Dialog>

<style>
  section {
    max-height: 190px;
    padding: 2px 12px 8px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--canvas);
  }
  h3 {
    margin-top: 6px;
  }
</style>
