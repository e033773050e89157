<script lang="ts">
  import type { Judgment } from '../../contract/judgments.ts';
  import { stepFrom, stepShortcuts, useShortcuts } from '../services/shortcuts.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { Check, ChevronDown, ChevronRight, FileSearch, Question, X } from '../ui/icons.ts';
  import { type CardGroup, type Cursor, type GroupKind, holds } from './cards.ts';
  import { standingAt } from './judging.ts';
  import SentenceCard from './SentenceCard.svelte';

  interface Props {
    /** The cards as they are placed on screen. */
    groups: CardGroup[];
    /** The cards as they rank now, for the counts. */
    ranked?: CardGroup[];
    history: Judgment[];
    cursor: Cursor | null;
    onpick: (cursor: Cursor) => void;
    /** Whether the other sentences checked are shown. */
    unfolded?: boolean;
  }
  let { groups, ranked = groups, history, cursor, onpick, unfolded = $bindable(false) }: Props = $props();

  const TITLES: Record<GroupKind, string> = {
    entails: 'Evidence for',
    contradicts: 'Evidence against',
    related: 'Related, but does not settle it',
    dismissed: 'Judged neutral',
    other: 'Other sentences checked',
  };

  const TALLIES = [
    { kind: 'entails', word: 'for', tone: 'positive', icon: Check },
    { kind: 'contradicts', word: 'against', tone: 'negative', icon: X },
    { kind: 'related', word: 'related', tone: 'caution', icon: Question },
  ] as const;

  const filled = $derived(groups.filter(({ cards }) => cards.length > 0));
  const visibleIn = ({ kind, cards }: CardGroup) => (kind !== 'other' || unfolded ? cards : []);
  const visible = $derived(filled.flatMap(visibleIn));
  const position = $derived(visible.findIndex((card) => card.some((copy) => holds(copy, cursor))));

  function move(steps: number) {
    const card = stepFrom(visible, position, steps);
    if (card) onpick(card[0]);
  }

  function nextCopy() {
    const card = visible[position];
    if (card) onpick(card[card.findIndex((copy) => holds(copy, cursor)) + 1] ?? card[0]);
  }

  useShortcuts('Evidence', [
    ...stepShortcuts('card', move),
    { keys: ['O'], description: 'Next occurrence of copied text', run: nextCopy },
    { keys: ['M'], description: 'Show or hide the other sentences', run: () => (unfolded = !unfolded) },
  ]);
</script>

<!-- The other side may be below the fold, so its count is always in view. -->
<nav class="row small" aria-label="Kinds of evidence">
  {#each TALLIES as { kind, word, tone, icon: Glyph } (kind)}
    {const cards = $derived(ranked.find((group) => group.kind === kind)?.cards ?? [])}
    <button
      class="row"
      data-tone={tone}
      disabled={cards.length === 0}
      onclick={() => cards[0] && onpick(cards[0][0])}
    >
      <Glyph size={13} strokeWidth={2.5} />{cards.length}
      {word}
    </button>
  {/each}
</nav>
<div class="scroll list">
  {#if filled.every(({ kind }) => kind === 'other')}
    <EmptyState
      icon={FileSearch}
      title="No evidence found"
      text="If the chart does settle it, choose the sentence in the note and judge it. Other wording may also help."
    />
  {/if}
  {#each filled as group (group.kind)}
    <section aria-label={TITLES[group.kind]}>
      <header class="row">
        <h3 class="eyebrow">{TITLES[group.kind]}</h3>
        {#if group.kind === 'other'}
          <Button
            small
            variant="quiet"
            icon={unfolded ? ChevronDown : ChevronRight}
            aria-expanded={unfolded}
            onclick={() => (unfolded = !unfolded)}
          >
            {unfolded ? 'Hide' : `Show ${group.cards.length}`}
          </Button>
        {/if}
      </header>
      <ul>
        {#each visibleIn(group) as card (card[0].sentenceId)}
          <SentenceCard {card} {cursor} {onpick} judgment={standingAt(history, card)} />
        {/each}
      </ul>
    </section>
  {/each}
</div>

<style>
  nav {
    flex: none;
    gap: 18px;
    padding: 0 16px 6px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  nav button {
    gap: 4px;
    height: 24px;
    color: var(--tone);
    font-weight: 600;
  }
  nav button:disabled {
    color: var(--muted);
    font-weight: 400;
    cursor: default;
  }
  .list {
    padding: 2px 16px 56px;
  }
  header {
    height: 34px;
    padding-top: 4px;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
</style>
