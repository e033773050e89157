<script lang="ts">
  import type { LearningState } from '../../../contract/learning.ts';
  import { api } from '../../services/api.ts';
  import { query } from '../../services/query.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { Check, Undo } from '../../ui/icons.ts';
  import { factsOf, originOf, points, titleOf } from './wording.ts';

  let { learning }: { learning: LearningState } = $props();

  const FIRST = 4;
  let limit = $state(FIRST);
  const listed = query('learning.versions', () => ({ limit }), ['model', 'patients', 'settings']);
  const restore = (version: number) => api.call('learning.restore', { version }).catch(toasts.fail);
</script>

<section class="stack" aria-label="Model versions">
  <div class="row">
    <h3 class="grow">Model versions</h3>
    <span class="muted small" role="status">{learning.learning ? 'Learning…' : ''}</span>
    {#if learning.version.data.labels > 0}
      <Button small variant="quiet" icon={Undo} onclick={() => restore(0)}>Restore as shipped</Button>
    {/if}
  </div>
  <Failure message={listed.error} />
  <ul class="rows">
    {#each listed.latest?.versions ?? [] as version, index (version.number)}
      <li>
        <details>
          <summary>
            <strong>{titleOf(version.number)}</strong>
            <span class="muted small">
              · {originOf(version)}{version.scores ? ` · ${points(version.scores.f1)}` : ''}
            </span>
            {#if index === 0}<span class="mark"><Badge tone="positive" icon={Check}>In use</Badge></span>{/if}
          </summary>
          <dl class="small">
            {#each factsOf(version) as [name, value] (name)}
              <dt class="muted">{name}</dt>
              <dd>{value}</dd>
            {/each}
          </dl>
          {#if index > 0}
            <p class="row small muted">
              <span class="grow">Signed decisions stay as they are.</span>
              <Button small icon={Undo} onclick={() => restore(version.number)}>Restore</Button>
            </p>
          {/if}
        </details>
      </li>
    {/each}
  </ul>
  {#if (listed.latest?.total ?? 0) > limit}
    <div><Button small variant="quiet" onclick={() => (limit *= 5)}>Show older versions</Button></div>
  {/if}
</section>

<style>
  summary {
    padding: 8px 0;
    cursor: pointer;
  }
  .mark {
    float: right;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 3px 12px;
  }
  dl,
  p {
    padding-bottom: 10px;
  }
</style>
