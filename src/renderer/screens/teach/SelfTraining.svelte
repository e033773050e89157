<script lang="ts">
  import type { Job } from '../../../contract/jobs.ts';
  import type { LearningCurve, LearningState } from '../../../contract/learning.ts';
  import { api } from '../../services/api.ts';
  import { count, formatDayOf } from '../../services/format.ts';
  import { JobWatch } from '../../services/job.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { Cpu } from '../../ui/icons.ts';
  import JobProgress from '../../ui/JobProgress.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { points } from './wording.ts';

  let { learning, curve }: { learning: LearningState; curve?: LearningCurve } = $props();

  const job = new JobWatch();
  let starting = $state(true);
  const last = $derived(learning.selfTraining);
  const checkable = $derived((curve?.points.length ?? 0) > 0);

  async function follow(started: Promise<Job | undefined>) {
    starting = true;
    try {
      const running = await started;
      if (running) await job.follow(running);
    } catch (error) {
      if (!job.cancelled) toasts.fail(error);
    }
    starting = false;
  }

  // It runs on while other screens are open.
  void follow(
    api.call('jobs.list', {}).then((jobs) => jobs.find(({ kind }) => kind === 'learning.selfTrain')),
  );
</script>

<section class="stack" aria-label="Self-training">
  <div class="row">
    <h3 class="grow">Learn from unlabelled notes</h3>
    <Button
      small
      icon={Cpu}
      disabled={starting || !checkable || learning.paused}
      onclick={() => follow(api.call('learning.selfTrain', {}))}
    >
      Self-train
    </Button>
  </div>
  <JobProgress {job} />
  <p class="muted small">
    The model labels the sentences that it is sure of. They never count as anyone’s judgment, and are kept
    only if the score rises.
    {#if learning.paused}Resume learning first.{:else if !checkable}It needs more set-aside answers first.{/if}
  </p>
  {#if last && !job.progress}
    <Notice tone={last.adopted ? 'positive' : 'plain'}>
      <strong>{last.adopted ? 'Adopted' : 'Not adopted'}</strong>
      on {formatDayOf(last.time)}: {count(last.added, 'label')} of its own took the score from
      {points(last.before)} to {points(last.after)}.
    </Notice>
  {/if}
</section>
