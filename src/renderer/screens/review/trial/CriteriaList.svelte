<script lang="ts">
  import type { AssessedCriterion } from '../../../../contract/screening.ts';
  import { inCohort, shortName } from '../../../../contract/trials.ts';
  import OutcomeBadge from '../../../screening/OutcomeBadge.svelte';
  import { navigation } from '../../../services/navigation.svelte.ts';
  import { keepInView } from '../../../ui/attachments.ts';
  import Badge from '../../../ui/Badge.svelte';
  import { Alert } from '../../../ui/icons.ts';

  let { criteria, cohort }: { criteria: AssessedCriterion[]; cohort: string | null } = $props();
</script>

<ul class="scroll">
  {#each criteria as criterion (criterion.id)}
    {const current = $derived(criterion.id === navigation.criterion)}
    <li {@attach keepInView(current)}>
      <button class="choice" aria-current={current} onclick={() => (navigation.criterion = criterion.id)}>
        <span class="row">
          <span class="eyebrow grow clip">{shortName(criterion)} · {criterion.kind}</span>
          {#if inCohort(criterion, cohort)}<OutcomeBadge assessment={criterion} />{:else}<Badge>
              Another cohort
            </Badge>{/if}
        </span>
        <span class="wording">{criterion.text}</span>
        {#if criterion.doubts.length > 0}<Badge tone="caution" icon={Alert}>Needs another look</Badge>{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  li {
    border-bottom: 1px solid var(--line);
  }
  .choice {
    padding-block: 6px;
  }
  .wording {
    display: -webkit-box;
    margin-top: 2px;
    overflow: hidden;
    line-height: 1.35;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
