<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { Cell } from '../../../contract/screening.ts';
  import {
    type Criterion,
    EFFECT_NAMES,
    inCohort,
    OUTCOME_NAMES,
    shortName,
  } from '../../../contract/trials.ts';
  import type { GridView, Row } from '../../screening/grid-order.ts';
  import { remarkOn } from '../../screening/remark.ts';
  import StatusBadge from '../../screening/StatusBadge.svelte';
  import { navigation } from '../../services/navigation.svelte.ts';
  import { stepFrom, stepShortcuts, useShortcuts } from '../../services/shortcuts.svelte.ts';
  import { CELL_WIDTH } from './cell-shapes.ts';
  import CellStrip from './CellStrip.svelte';
  import GridLegend from './GridLegend.svelte';

  interface Props {
    criteria: Criterion[];
    rows: Row[];
    view: GridView;
    onopen: (patient: string, criterion?: string) => void;
  }
  let { criteria, rows, view = $bindable(), onopen }: Props = $props();

  let list = $state<VListHandle>();
  let pointed = $state<number>();
  const position = $derived(rows.findIndex(({ patient }) => patient === navigation.patient));
  const firstExclusion = $derived(criteria.findIndex(({ kind }) => kind === 'exclusion'));

  $effect(() => {
    const handle = list;
    // Once, on coming back from a patient: the list must not move under the user as rows arrive.
    queueMicrotask(() => position > 0 && handle?.scrollToIndex(position, { align: 'center' }));
  });

  // Another order or filter is read from its top.
  const arrangement = $derived(JSON.stringify(view));
  function toTop(viewport: HTMLElement) {
    void arrangement;
    // The list's own scrollTo holds its offset while rows are measured, which would undo a scroll made at once.
    viewport.scrollTop = 0;
  }

  function point({ target }: Event) {
    const column = (target as Element).closest<HTMLElement>('[data-column]')?.dataset.column;
    pointed = column === undefined ? undefined : Number(column);
  }

  function describe(criterion: Criterion, cell: Cell | undefined): string {
    if (!cell) return `${shortName(criterion)}: Another cohort.`;
    const doubt = cell.doubted ? ' Needs another look.' : '';
    return `${shortName(criterion)}: ${OUTCOME_NAMES[cell.outcome]}. ${EFFECT_NAMES[cell.effect]}.${doubt}`;
  }

  function move(steps: number) {
    const next = stepFrom(rows, position, steps);
    if (!next) return;
    navigation.patient = next.patient;
    list?.scrollToIndex(rows.indexOf(next), { align: 'nearest' });
  }

  function sortBy(order: GridView['order']) {
    view = { ...view, order, reversed: view.order === order && !view.reversed };
  }

  useShortcuts('Grid', [
    ...stepShortcuts('patient', move),
    {
      keys: ['R'],
      description: 'Review this patient',
      run: () => onopen(rows[Math.max(position, 0)]!.patient),
    },
  ]);
</script>

{#snippet heading(order: GridView['order'], name: string, title: string)}
  <button
    class={{ cell: typeof order === 'number', parted: order === firstExclusion }}
    data-column={typeof order === 'number' ? order : undefined}
    aria-pressed={view.order === order}
    {title}
    onclick={() => sortBy(order)}
  >
    {name}{#if view.order === order}<span class="arrow" aria-hidden="true">
        {view.reversed ? '▴' : '▾'}
      </span>{/if}
  </button>
{/snippet}

<section
  class="pane grid"
  aria-label="Patients and criteria"
  onpointerover={point}
  onfocusin={point}
  onpointerleave={() => (pointed = undefined)}
>
  <div
    class="pane sheet"
    style:--criteria={criteria.length}
    style:--inclusions={firstExclusion < 0 ? criteria.length : firstExclusion}
    style:--cell="{CELL_WIDTH}px"
  >
    <div class="line head small">
      {@render heading('name', 'Patient', 'Sort by name')}
      {@render heading('likelihood', 'Status', 'Sort by likelihood')}
      {#each criteria as criterion, at (criterion.id)}
        {@render heading(
          at,
          shortName(criterion),
          `Sort by ${criterion.kind} ${criterion.number}: ${criterion.text}`,
        )}
      {/each}
    </div>
    <VList bind:this={list} data={rows} itemSize={45} getKey={({ patient }) => patient} {@attach toTop}>
      {#snippet children(row)}
        {const cells = $derived(
          criteria.map((criterion, at) => (inCohort(criterion, row.cohort) ? row.cells[at] : undefined)),
        )}
        <div
          class={[
            'line',
            { current: row.patient === navigation.patient, outdated: row.progress === 'outdated' },
          ]}
        >
          <button class="who" onclick={() => onopen(row.patient)}>
            <strong class="clip">{row.name ?? row.patient}</strong>
            {#if row.name}<span class="muted small clip">{row.patient}</span>{/if}
          </button>
          <div class="who">
            <StatusBadge {...row} />
            <span class="muted remark clip" title={remarkOn(row)}>{remarkOn(row)}</span>
          </div>
          <div class="cells">
            <CellStrip {cells} />
            {#each criteria as criterion, at (at)}
              <button
                tabindex="-1"
                disabled={!cells[at]}
                data-column={at}
                title={describe(criterion, cells[at])}
                onclick={() => onopen(row.patient, criterion.id)}
              ></button>
            {/each}
          </div>
        </div>
      {/snippet}
    </VList>
  </div>
</section>
<GridLegend criterion={criteria[pointed ?? (typeof view.order === 'number' ? view.order : -1)]} />

<style>
  .grid {
    flex: 1;
    overflow: auto hidden;
    background: var(--surface);
  }
  .sheet {
    flex: 1;
    min-width: calc(430px + var(--criteria) * var(--cell));
  }
  .line {
    display: grid;
    grid-template-columns: 180px 220px repeat(var(--criteria), var(--cell));
    height: 45px;
    padding-left: 16px;
    contain: layout paint;
    /* The list turns this off while it scrolls, which would restyle every cell. */
    pointer-events: auto;
    border-bottom: 1px solid var(--line);
  }
  .line:not(.head):hover {
    background: var(--hover);
  }
  .line.current {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }
  .head {
    flex: none;
    height: 32px;
    color: var(--muted);
    font-weight: 600;
  }
  .head [aria-pressed='true'] {
    color: var(--accent);
  }
  .arrow {
    margin-left: 2px;
  }
  .cell .arrow {
    position: absolute;
    bottom: -3px;
    margin: 0;
  }
  .who {
    display: grid;
    align-content: center;
    justify-items: start;
    padding-right: 10px;
    line-height: 1.3;
  }
  .who > .clip {
    max-width: 100%;
  }
  .remark {
    font-size: 11px;
  }
  .cell {
    display: grid;
    position: relative;
    place-items: center;
  }
  .parted {
    border-left: 1px solid var(--line-strong);
  }
  /* The buttons are unseen, and lie over the strip's cells. The line parts inclusions from exclusions. */
  .cells {
    display: flex;
    grid-column: 3 / -1;
    align-items: center;
    background: linear-gradient(var(--line-strong) 0 0) calc(var(--inclusions) * var(--cell)) 0 / 1px 100%
      no-repeat;
  }
  .cells :global(svg) {
    margin-right: -100%;
  }
  .cells button {
    flex: 1;
    align-self: stretch;
  }
  .cells button:disabled {
    cursor: default;
  }
  .outdated .cells {
    opacity: 0.4;
  }
</style>
