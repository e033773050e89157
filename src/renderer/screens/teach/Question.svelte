<script lang="ts">
  import JudgeButtons from '../../evidence/JudgeButtons.svelte';
  import { labelShortcuts } from '../../evidence/judging.ts';
  import { count, formatDay, sourceOf } from '../../services/format.ts';
  import { navigation } from '../../services/navigation.svelte.ts';
  import { useShortcuts } from '../../services/shortcuts.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { Check, Copy, FileSearch, GraduationCap, Pencil, Question, Undo } from '../../ui/icons.ts';
  import JobProgress from '../../ui/JobProgress.svelte';
  import type { Queue } from './queue.svelte.ts';

  let { queue }: { queue: Queue } = $props();
  const { shown: pair, editing, next, state: status } = $derived(queue);

  const openChart = () => pair && navigation.reviewHypothesis(pair.patient, pair.hypothesis);

  useShortcuts('Teach', [
    ...labelShortcuts('Answer', (label) => queue.answer(label)),
    { keys: ['S'], description: 'Unsure: ask again later', run: () => queue.answer(null) },
    { keys: ['O'], description: 'Open the chart in Review', run: openChart },
    { keys: ['Escape'], description: 'Leave an earlier answer as it is', run: () => (queue.editing = null) },
  ]);
</script>

<section class="stack card question" aria-label="Pair to judge" aria-busy={queue.saving}>
  <Failure message={queue.error} />
  {#if pair}
    <header>
      <div class="row">
        <p class="eyebrow grow">Does the marked sentence show that this is true?</p>
        {#if editing}<Badge tone="accent" icon={Pencil}>Changing an earlier answer</Badge>
        {:else if next?.skipped}<Badge tone="caution" icon={Undo}>Skipped earlier</Badge>
        {:else if next?.similar}<Badge icon={Copy}>
            Stands for {count(next.similar, 'similar sentence')} too
          </Badge>{/if}
      </div>
      <h2>{pair.hypothesis}</h2>
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scroll passage" tabindex="0" role="group" aria-label="Sentence">
      <p class="small source">
        <strong>{pair.patient} · {formatDay(pair.date)}</strong>
        <span class="muted">
          · {sourceOf(pair)}
        </span>
      </p>
      {#if pair.before}<p class="muted">{pair.before}</p>{/if}
      <blockquote aria-live="polite">{pair.text}</blockquote>
      {#if pair.after}<p class="muted">{pair.after}</p>{/if}
    </div>
    <div class="row">
      <JudgeButtons chosen={editing?.label ?? undefined} onjudge={(label) => queue.answer(label)} />
      <Button small icon={Question} key="S" onclick={() => queue.answer(null)}>Unsure</Button>
      <span class="grow"></span>
      {#if editing}<Button small variant="quiet" onclick={() => (queue.editing = null)}>
          Leave as it is
        </Button>{/if}
      <Button small variant="quiet" icon={FileSearch} key="O" onclick={openChart}>Open chart</Button>
    </div>
  {:else if status?.charts.total === 0}
    <EmptyState
      icon={GraduationCap}
      title="Nothing to ask about yet"
      text={status.hypotheses === 0
        ? 'Save a statement in Review, or add a trial. Teach then finds the sentences that the model is least sure of.'
        : 'Import some notes. Teach then finds the sentences that the model is least sure of.'}
    />
  {:else if status && status.charts.read >= status.charts.total}
    <EmptyState
      icon={Check}
      title="Nothing left to ask"
      text="New notes, statements or trials will bring new pairs."
    />
  {:else if status}
    <EmptyState
      icon={FileSearch}
      title={queue.stopped ? 'Reading is stopped' : 'Looking for pairs worth your time'}
      text="Charts are read a few at a time, for the sentences that the model is least sure of."
    />
  {/if}
</section>
<div class="reading small">
  {#if queue.gathering.progress}<JobProgress job={queue.gathering} />
  {:else if status && status.charts.total > 0}
    <div class="row">
      <p class="muted grow">
        Chosen from {status.charts.read.toLocaleString('en')} of {count(status.charts.total, 'pairing')} of a chart
        with a statement. The model’s own view is hidden, so as not to sway you.
      </p>
      {#if status.charts.read < status.charts.total}<Button small onclick={() => queue.gather()}>
          Read more charts
        </Button>{/if}
    </div>
  {/if}
</div>

<style>
  /* A fixed height keeps the buttons in one place from pair to pair. */
  .question {
    flex: none;
    justify-content: center;
    height: 340px;
  }
  header .row {
    height: 22px;
  }
  h2 {
    max-height: 5.2em;
    margin-top: 2px;
    overflow-y: auto;
  }
  .passage {
    display: grid;
    align-content: start;
    gap: 6px;
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  .passage > p:not(.source) {
    padding-left: 15px;
  }
  .source {
    margin-bottom: 6px;
  }
  blockquote {
    padding: 10px 12px;
    border-left: 3px solid var(--accent);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--accent-soft);
    font-size: var(--text-title);
    font-weight: 500;
  }
  .reading {
    display: grid;
    flex: none;
    align-items: center;
    height: 32px;
  }
</style>
