<script lang="ts">
  import { untrack } from 'svelte';
  import type { LearningCurve } from '../../../contract/learning.ts';
  import { api, messageOf } from '../../services/api.ts';
  import { session } from '../../services/session.svelte.ts';
  import Failure from '../../ui/Failure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { points as inPoints } from './wording.ts';

  let { curve = $bindable() }: { curve?: LearningCurve } = $props();
  let error = $state<string>();
  let loaded = $state(-1);
  let loading = false;

  // Each curve is several refits, so only one is asked for at a time.
  async function load(revision: number) {
    loading = true;
    try {
      [curve, error] = [await api.call('learning.curve', {}), undefined];
    } catch (failure) {
      error = messageOf(failure);
    }
    loading = false;
    loaded = revision;
  }

  $effect(() => {
    const revision = session.revision(['learning', 'patients', 'settings']);
    if (revision !== loaded && !loading) untrack(() => void load(revision));
  });

  const COUNTED = {
    checks: 'Answers set aside',
    evidence: 'Evidence among them',
    labels: 'Judgments learned from',
  };
  const AREA = { left: 30, right: 340, top: 8, bottom: 108 };
  const points = $derived(curve?.points ?? []);
  const last = $derived(points.at(-1));
  const across = (labels: number) => AREA.left + ((AREA.right - AREA.left) * labels) / (last?.labels || 1);
  const up = (f1: number) => AREA.bottom - (AREA.bottom - AREA.top) * f1;
</script>

<section class="stack" aria-label="Learning curve">
  <h3>Are more answers helping?</h3>
  <Failure message={error} />
  {#if curve}
    {#if curve.trend === 'too-few'}
      <Notice>Too few answers to tell yet.</Notice>
      <dl class="small">
        {#each Object.entries(curve.counts) as [name, { have, need }] (name)}
          <div class="row">
            <dt class="grow muted">{COUNTED[name as keyof typeof COUNTED]}</dt>
            <dd>{have < need ? `${have} of ${need} needed` : `${have}, enough`}</dd>
          </div>
        {/each}
      </dl>
    {:else if last}
      {#if curve.trend === 'flat'}<Notice tone="caution">More labels are no longer helping.</Notice>
      {:else}<Notice tone="positive">Yes: the model is still improving.</Notice>{/if}
      <svg
        viewBox="0 0 360 126"
        role="img"
        aria-label="Score by number of judgments: {points
          .map(({ labels, f1 }) => `${inPoints(f1)} at ${labels}`)
          .join(', ')}"
      >
        {#each [0, 0.5, 1] as f1 (f1)}
          <path class="grid" d="M{AREA.left} {up(f1)}H{AREA.right}" />
          <text x={AREA.left - 6} y={up(f1) + 4} text-anchor="end">{inPoints(f1)}</text>
        {/each}
        <polyline points={points.map(({ labels, f1 }) => `${across(labels)},${up(f1)}`).join(' ')} />
        {#each points as { labels, f1 } (labels)}
          <circle cx={across(labels)} cy={up(f1)} r="3" />
          <text x={across(labels)} y="123" text-anchor="middle">{labels}</text>
        {/each}
      </svg>
    {/if}
    <p class="muted small">
      {#if curve.trend !== 'too-few'}The score (F1, out of 100) on {curve.counts.checks.have} set-aside answers,
        by judgments learned from.{/if}
      One pair in five is drawn by chance and never trained on, so that the score is fair.
    </p>
  {/if}
</section>

<style>
  dl {
    display: grid;
    gap: 3px;
    font-variant-numeric: tabular-nums;
  }
  text {
    fill: var(--muted);
    font-size: 11px;
  }
  .grid {
    stroke: var(--line);
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
  }
  circle {
    fill: var(--accent);
  }
</style>
