<!-- What each person said of one sentence, side by side. -->
<script lang="ts">
  import type { Disagreement } from '../../../contract/agreement.ts';
  import LabelBadge from '../../evidence/LabelBadge.svelte';
  import { LABEL_LOOKS } from '../../evidence/wording.ts';
  import { formatDay, formatDayOf } from '../../services/format.ts';

  let { disagreement }: { disagreement: Disagreement } = $props();
  const { hypothesis, text, opinions, ruling } = $derived(disagreement);
</script>

<div class="scroll">
  <div class="stack">
    <div>
      <p class="eyebrow">Hypothesis</p>
      <h2>{hypothesis}</h2>
    </div>
    <blockquote>{text}</blockquote>
    <ul>
      {#each opinions.toSorted( (a, b) => a.author.localeCompare(b.author) ) as { id, author, label, kind, time, asOf, suggestion } (id)}
        {const { word, tone, icon: Glyph } = $derived(LABEL_LOOKS[label])}
        <li data-tone={tone}>
          <p class="clip"><strong>{author}</strong></p>
          <p class="row label"><Glyph size={16} strokeWidth={2.5} />{word}</p>
          <p class="muted small">
            {kind === 'rest' ? 'Left unmarked' : 'Marked'} on {formatDayOf(time)}<br />
            As of {formatDay(asOf)}<br />
            {suggestion ? 'With the model’s suggestion in view' : 'With no suggestion in view'}
          </p>
        </li>
      {/each}
    </ul>
    {#if ruling}<p class="row">Ruling: <LabelBadge label={ruling.label} author={ruling.author} /></p>{/if}
    <p class="muted small">
      Your ruling is what physicians see and the model learns from. These labels stay.
    </p>
  </div>
</div>

<style>
  .stack {
    padding: 16px;
  }
  blockquote,
  li {
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  blockquote {
    font-size: var(--text-reading);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    gap: 8px;
  }
  .label {
    gap: 5px;
    margin: 2px 0 6px;
    color: var(--tone);
    font-size: var(--text-title);
    font-weight: 600;
  }
</style>
