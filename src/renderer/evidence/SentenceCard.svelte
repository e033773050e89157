<script lang="ts">
  import type { Judgment } from '../../contract/judgments.ts';
  import { formatDay, sourceOf } from '../services/format.ts';
  import { keepInView } from '../ui/attachments.ts';
  import { Calendar, Copy, Cpu, Quote, Scale, Tag } from '../ui/icons.ts';
  import { type Card, type Cursor, holds } from './cards.ts';
  import LabelBadge from './LabelBadge.svelte';
  import { cutAt } from './pieces.ts';
  import { LABEL_LOOKS } from './wording.ts';

  interface Props {
    card: Card;
    cursor: Cursor | null;
    judgment?: Judgment;
    onpick: (cursor: Cursor) => void;
  }
  let { card, cursor, judgment, onpick }: Props = $props();

  const REASON_ICONS = { concept: Tag, cue: Quote, comparison: Scale, date: Calendar, model: Cpu };
  const SHOWN_COPIES = 8;

  const picked = $derived(card.find((occurrence) => holds(occurrence, cursor)));
  const sentence = $derived(card[0]);
  const overruled = $derived(judgment !== undefined && judgment.label !== sentence.modelLabel);
  const pieces = $derived(
    cutAt(
      sentence.text,
      sentence.reasons.flatMap(({ span }) =>
        span ? { start: span.start - sentence.start, end: span.end - sentence.start } : [],
      ),
    ),
  );

  const active = $derived(picked !== undefined);
</script>

<li
  {@attach keepInView(active)}
  class={{ judged: judgment }}
  aria-current={active}
  data-tone={LABEL_LOOKS[judgment?.label ?? sentence.modelLabel].tone}
>
  <button class="row small source" onclick={() => onpick(sentence)}>
    <strong>{formatDay(sentence.date)}</strong>
    <span class="muted grow">
      {sourceOf(sentence)}
    </span>
    <LabelBadge label={judgment?.label ?? sentence.modelLabel} author={judgment?.author} />
  </button>
  <div>
    {#if sentence.before}<p class="muted small clip">{sentence.before}</p>{/if}
    <blockquote>
      {#each pieces as { start, text, span } (start)}{#if span}<mark>{text}</mark>{:else}{text}{/if}{/each}
    </blockquote>
    {#if sentence.after}<p class="muted small clip">{sentence.after}</p>{/if}
  </div>
  {#if card.length > 1}
    <div class="row small wrap copies">
      <span class="row muted"><Copy size={12} />Probably copied forward, {card.length} occurrences:</span>
      {#each card.filter((copy, index) => index < SHOWN_COPIES || copy === picked) as copy (copy.sentenceId)}
        <button aria-pressed={copy === picked} onclick={() => onpick(copy)}>{formatDay(copy.date)}</button>
      {/each}
      {#if card.length > SHOWN_COPIES}<span class="muted">and more: press <kbd>O</kbd></span>{/if}
    </div>
  {/if}
  {#if overruled || sentence.reasons.length > 0}<div class="row wrap reasons">
      {#if overruled}<LabelBadge label={sentence.modelLabel} />{/if}
      {#each sentence.reasons as { kind, text }, index (index)}
        {const Glyph = $derived(REASON_ICONS[kind])}
        <span class="reason small"><Glyph size={12} />{text}</span>
      {/each}
    </div>{/if}
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 9px 12px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--surface);
    scroll-margin: 36px 0 12px;
  }
  li:hover {
    border-color: var(--line-strong);
  }
  li[aria-current='true'] {
    border-color: var(--accent);
    box-shadow:
      0 0 0 1px var(--accent),
      0 0 0 4px var(--accent-soft);
  }
  .source strong {
    flex: none;
  }
  /* The whole card is the first button's target, apart from the words, which can be selected. */
  .source::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  li[aria-current='true'] .source::after {
    display: none;
  }
  blockquote {
    margin: 2px 0;
    padding-left: 10px;
    border-left: 2px dashed var(--tone);
    font-size: var(--text-reading);
    font-weight: 500;
  }
  .judged blockquote {
    border-left-style: solid;
  }
  p {
    padding-left: 12px;
  }
  mark {
    border-radius: 3px;
    background: var(--tone-soft);
    box-shadow: 0 0 0 1px var(--tone-soft);
    color: inherit;
    font-weight: 600;
  }
  .wrap {
    flex-wrap: wrap;
    gap: 4px 6px;
  }
  .copies .row {
    gap: 5px;
  }
  .copies button {
    position: relative;
    padding: 0 4px;
    border-radius: 4px;
    color: var(--accent);
    text-decoration: underline;
  }
  .copies button[aria-pressed='true'] {
    background: var(--accent-soft);
    font-weight: 600;
    text-decoration: none;
  }
  .reason {
    display: inline-flex;
    gap: 5px;
    margin-right: 8px;
    color: var(--muted);
  }
  .reason :global(svg) {
    margin-top: 3px;
    color: var(--accent);
  }
  .reasons {
    margin-top: 1px;
    padding-top: 7px;
    border-top: 1px solid var(--line);
  }
</style>
