<!-- Wrap it in {#key} of the criterion. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { NoteSummary } from '../../../../contract/notes.ts';
  import type { AssessedCriterion } from '../../../../contract/screening.ts';
  import {
    DOUBT_NAMES,
    EFFECT_NAMES,
    type JudgedOutcome,
    OUTCOME_NAMES,
    shortName,
  } from '../../../../contract/trials.ts';
  import EvidenceReview from '../../../evidence/EvidenceReview.svelte';
  import VerdictBadge from '../../../evidence/VerdictBadge.svelte';
  import OutcomeBadge from '../../../screening/OutcomeBadge.svelte';
  import RewordDialog from '../../../screening/RewordDialog.svelte';
  import { formatDay } from '../../../services/format.ts';
  import { query } from '../../../services/query.svelte.ts';
  import { VERDICT_INPUTS } from '../../../services/session.svelte.ts';
  import { useShortcuts } from '../../../services/shortcuts.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { Check, Pencil, User } from '../../../ui/icons.ts';
  import Notice from '../../../ui/Notice.svelte';
  import type { OpenCase } from './case.svelte.ts';
  import VerdictDialog from './VerdictDialog.svelte';

  interface Props {
    open: OpenCase;
    criterion: AssessedCriterion;
    notes: NoteSummary[];
    onjudged: () => void;
  }
  let { open, criterion, notes, onjudged }: Props = $props();

  const MEANINGS = { inclusion: 'must be met', exclusion: 'if true, it rules out' };

  const { patient, asOf, trial } = $derived(open.view);
  const { kind, text, wording, judgment, judged, doubts, suggested, missing, clearsOn } = $derived(criterion);
  let part = $state(untrack(() => criterion.deciding));
  let dialog = $state<'verdict' | 'reword' | null>(null);
  const hypothesis = $derived(wording.hypotheses[part]);
  const evidence = query('screening.evidence', () => (hypothesis ? { patient, asOf, hypothesis } : null), [
    'judgments',
    ...VERDICT_INPUTS,
    'index',
  ]);
  /** What one key may record: never a person's part, and never over what a person said otherwise. */
  const confirmable = $derived(
    (wording.needsPerson && suggested !== 'not-applicable') ||
      (judgment && judgment.outcome !== criterion.confirmsAs)
      ? null
      : criterion.confirmsAs,
  );

  function judge(outcome: JudgedOutcome | null, comment?: string) {
    dialog = null;
    open.judge(criterion, outcome, comment);
    if (outcome) onjudged();
  }

  function confirm() {
    if (confirmable) judge(confirmable, judgment?.comment);
    else dialog = 'verdict';
  }

  useShortcuts('Verdict', [
    { keys: ['A'], description: 'Confirm the verdict, and go on', run: confirm },
    { keys: ['V'], description: 'Give your own verdict, with a comment', run: () => (dialog = 'verdict') },
    {
      keys: ['P'],
      description: 'Next part of the criterion',
      run: () => (part = (part + 1) % (wording.hypotheses.length || 1)),
    },
  ]);
</script>

{#snippet summary()}
  <div class="row">
    <p class="eyebrow grow">{shortName(criterion)} · {kind}: {MEANINGS[kind]}</p>
    <Button small variant="quiet" icon={Pencil} onclick={() => (dialog = 'reword')}>Reword</Button>
  </div>
  <h2>{text}</h2>
  <p class="row" role="status" aria-label="Verdict">
    <OutcomeBadge assessment={criterion} />
    <span class="muted small clip">
      {criterion.effect === 'bars' ? '' : `${EFFECT_NAMES[criterion.effect]}.`}
      {#if judged}{judgment?.author}; the model said “{OUTCOME_NAMES[suggested]}”.{:else if hypothesis}The
        model’s reading.{/if}
    </span>
  </p>
  {#if wording.appliesIf}<p class="small"><strong>Applies only if:</strong> {wording.appliesIf}</p>{/if}
  {#if judgment?.comment}<p class="small"><strong>Comment:</strong> {judgment.comment}</p>{/if}
  {#if judgment && doubts.length > 0}
    <Notice tone="caution">
      {judgment.author} judged this “{OUTCOME_NAMES[judgment.outcome]}” as of {formatDay(judgment.asOf)}, but
      {doubts.map((doubt) => DOUBT_NAMES[doubt]).join(', and ')}.
    </Notice>
  {/if}
  {#if missing.length > 0}<p class="small"><strong>Missing:</strong> {missing.join('; ')}</p>{/if}
  {#if clearsOn}<p class="small">
      It stops ruling the patient out on <strong>{formatDay(clearsOn)}</strong>.
    </p>{/if}
  <div class="row">
    {#if confirmable}<Button small icon={Check} key="A" onclick={confirm}>
        Confirm: {OUTCOME_NAMES[confirmable]}
      </Button>{/if}
    <Button small key="V" onclick={() => (dialog = 'verdict')}>
      {confirmable ? 'Override or comment' : 'Give your verdict'}
    </Button>
  </div>
  {#if hypothesis && hypothesis !== text}
    <div class="parts small">
      <p class="muted">
        {wording.hypotheses.length > 1
          ? `Met when ${wording.operator} of these ${wording.operator === 'all' ? 'are' : 'is'} true (P shows the next)`
          : 'Asked as'}:
      </p>
      {#each wording.hypotheses as asked, at (at)}
        <button class="choice" aria-current={at === part} onclick={() => (part = at)}>
          <span class="row">
            <span class="grow">{asked}</span>{#if at === part && evidence.value}<VerdictBadge
                result={evidence.value}
              />{/if}
          </span>
        </button>
      {/each}
    </div>
  {/if}
{/snippet}

{#if hypothesis}
  {#key hypothesis}
    <EvidenceReview
      {patient}
      {asOf}
      {notes}
      {hypothesis}
      answer={{ result: evidence.value, error: evidence.error }}
    >
      {@render summary()}
    </EvidenceReview>
  {/key}
{:else}
  <section class="pane grow" aria-label="Evidence">
    <header class="stack">{@render summary()}</header>
    <EmptyState
      icon={User}
      title="This one needs a person"
      text="No chart can show consent, willingness or an opinion, so the notes were not searched."
    />
  </section>
{/if}

{#if dialog === 'verdict'}<VerdictDialog {criterion} onjudge={judge} onclose={() => (dialog = null)} />{/if}
{#if dialog === 'reword'}<RewordDialog {trial} {criterion} onclose={() => (dialog = null)} />{/if}

<style>
  header {
    gap: 6px;
    padding: 12px 16px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  h2 {
    max-height: 7.8em;
    overflow-y: auto;
    font-size: var(--text-reading);
    white-space: pre-wrap;
  }
  .parts {
    max-height: 120px;
    overflow-y: auto;
  }
  .parts .choice {
    padding: 3px 10px;
  }
</style>
