<script lang="ts">
  import type { Cell } from '../../../contract/screening.ts';
  import { CELL_WIDTH, shapesOf } from './cell-shapes.ts';

  let { cells }: { cells: (Cell | undefined)[] } = $props();
  const { shapes, doubts } = $derived(shapesOf(cells));
</script>

<svg width={cells.length * CELL_WIDTH} height={CELL_WIDTH} aria-hidden="true">
  {#each shapes as { tone, look, tiles, glyphs }, at (at)}
    <path class="tiles {look}" data-tone={tone} d={tiles} />
    <path class="glyphs {look}" data-tone={tone} d={glyphs} />
  {/each}
  {#if doubts}<path class="doubts" d={doubts} />{/if}
</svg>

<style>
  svg {
    display: block;
  }
  .tiles {
    fill: var(--tone-soft);
  }
  .glyphs {
    fill: none;
    stroke: var(--tone);
    stroke-width: 1.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .tiles.judged {
    fill: var(--tone);
  }
  .glyphs.judged {
    stroke: var(--on-tone);
  }
  .tiles.blank {
    fill: none;
  }
  .glyphs.blank {
    stroke: var(--muted);
  }
  .doubts {
    fill: var(--caution);
    stroke: var(--surface);
    stroke-width: 1.5;
  }
</style>
