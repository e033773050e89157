<script lang="ts">
  import type { Cell } from '../../../contract/screening.ts';
  import { type Criterion, EFFECT_NAMES, OUTCOME_NAMES, shortName } from '../../../contract/trials.ts';
  import CellStrip from './CellStrip.svelte';

  /** The criterion of the column that is pointed at or sorted by. */
  let { criterion }: { criterion: Criterion | undefined } = $props();

  const entry = (
    outcome: Cell['outcome'],
    effect: Cell['effect'],
    name = OUTCOME_NAMES[outcome],
    judged = false,
  ) => ({ name, cell: { outcome, effect, judged, doubted: false } });

  const ENTRIES = [
    entry('met', 'allows', EFFECT_NAMES.allows),
    entry('met', 'bars', EFFECT_NAMES.bars),
    entry('needs-information', 'open'),
    entry('conflicting', 'open'),
    entry('no-mention', 'to-confirm'),
    entry('needs-person', 'to-confirm'),
    entry('not-applicable', 'allows'),
    entry('not-evaluated', 'open'),
    entry('met', 'allows', 'By a person', true),
  ];
</script>

<div class="legend">
  <p class="clip">
    {#if criterion}<strong>{shortName(criterion)}, {criterion.kind}:</strong> {criterion.text}
    {:else}<span class="muted">
        I is an inclusion, and E an exclusion. Point at a column to read it, and click a cell for its
        evidence.
      </span>{/if}
  </p>
  <ul class="row muted small" aria-label="Legend">
    {#each ENTRIES as { name, cell } (name)}<li class="row"><CellStrip cells={[cell]} />{name}</li>{/each}
  </ul>
</div>

<style>
  .legend {
    padding: 7px 16px 3px;
    border-top: 1px solid var(--line);
  }
  ul {
    flex-wrap: wrap;
    gap: 0 8px;
    margin: 2px 0 0 -4px;
  }
  li {
    gap: 0;
  }
</style>
