<!-- One patient against every stored trial, best first; also the way between Review's two modes. -->
<script lang="ts">
  import { shortName } from '../../../../contract/trials.ts';
  import { remarkOn } from '../../../screening/remark.ts';
  import StatusBadge from '../../../screening/StatusBadge.svelte';
  import { api } from '../../../services/api.ts';
  import { JobWatch } from '../../../services/job.svelte.ts';
  import { navigation } from '../../../services/navigation.svelte.ts';
  import { query } from '../../../services/query.svelte.ts';
  import { useShortcuts } from '../../../services/shortcuts.svelte.ts';
  import { toasts } from '../../../services/toasts.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { focus } from '../../../ui/attachments.ts';
  import Failure from '../../../ui/Failure.svelte';
  import { Flask } from '../../../ui/icons.ts';
  import JobProgress from '../../../ui/JobProgress.svelte';

  let { patient }: { patient: string } = $props();

  let shown = $state(false);
  const view = $derived({ patient, asOf: navigation.day });
  const trials = query('screening.trials', () => (shown ? view : null), ['screening', 'trials']);
  const job = new JobWatch();

  function show() {
    shown = true;
    api
      .call('screening.start', { ...view, fast: true })
      .then((started) => job.follow(started))
      .catch(toasts.fail);
  }

  function close() {
    shown = false;
    if (job.progress) job.cancel();
  }

  function choose(trial: number | null) {
    close();
    navigation.reviewTrial(patient, trial);
  }

  useShortcuts('Trials', [{ keys: ['T'], description: 'This patient against every trial', run: show }]);
</script>

<Button icon={Flask} key="T" onclick={show}>Trials</Button>

{#if shown}
  <Dialog wide title="Trials for this patient" onclose={close}>
    <div class="row">
      <span class="grow muted">
        {trials.value?.length === 0
          ? 'There are no trials yet. Add one on the Trials screen.'
          : 'Best fit first. Choose one to review its criteria.'}
      </span>
      {#if navigation.trial !== null}<Button onclick={() => choose(null)}>
          Check single statements instead
        </Button>{/if}
    </div>
    <Failure message={trials.error} />
    <ul class="rows">
      {#each trials.value ?? [] as row, at (row.trial.id)}
        <li>
          <button
            class="choice"
            aria-current={row.trial.id === navigation.trial}
            onclick={() => choose(row.trial.id)}
            {@attach at === 0 ? focus : undefined}
          >
            <span class="row">
              <strong class="grow clip">{row.trial.title}</strong><StatusBadge {...row} />
            </span>
            <span class="pane muted small">
              <span>{remarkOn(row)}</span>
              {#each row.deciding.slice(0, 2) as criterion (criterion.id)}
                <span class="clip">
                  {criterion.effect === 'bars' ? 'Ruled out by' : 'Unsettled:'}
                  {shortName(criterion)}
                  {criterion.text}
                </span>
              {/each}
            </span>
          </button>
        </li>
      {/each}
    </ul>
    <JobProgress {job} />
  </Dialog>
{/if}
