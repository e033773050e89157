<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sectionTitle } from '../../contract/headings.ts';
  import type { Judgment } from '../../contract/judgments.ts';
  import type { NoteSentence, NoteSummary } from '../../contract/notes.ts';
  import type { EvidenceCard } from '../../contract/search.ts';
  import { formatDay, noteTitle } from '../services/format.ts';
  import { query } from '../services/query.svelte.ts';
  import { stepFrom, useShortcuts } from '../services/shortcuts.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Failure from '../ui/Failure.svelte';
  import { type Cursor, holds } from './cards.ts';
  import { standingAt } from './judging.ts';
  import NoteChoice from './NoteChoice.svelte';
  import { cutAt } from './pieces.ts';
  import { LABEL_LOOKS } from './wording.ts';

  interface Props {
    /** The notes to choose from, newest first. */
    notes: NoteSummary[];
    cursor: Cursor;
    onpick: (cursor: Cursor) => void;
    /** Leave out to show no suggestion, as in blind annotation. */
    suggested?: EvidenceCard[];
    history?: Judgment[];
    /** Later notes are marked as ignored. */
    asOf?: string;
    /** What can be done to the note. */
    children?: Snippet;
  }
  let { notes, cursor, onpick, suggested = [], history = [], asOf, children }: Props = $props();

  const loaded = query('notes.get', () => ({ noteId: cursor.noteId }));
  const note = $derived(loaded.value);
  const sentences = $derived(note?.sentences ?? []);
  const position = $derived(
    sentences.findIndex((sentence) => holds({ ...sentence, noteId: cursor.noteId }, cursor)),
  );
  const current = $derived(sentences[position]);
  const outline = $derived(note?.sections.filter(({ path }) => path.length === 1) ?? []);
  let page = $state<HTMLElement>();

  const pick = (sentence?: NoteSentence) =>
    sentence && onpick({ noteId: cursor.noteId, start: sentence.start });

  /** A sentence that its source wrapped would be wrapped twice in this narrow pane. */
  const unwrapped = (sentence: string) => sentence.replace(/\s*\n\s*/g, ' ');

  function markOn({ id, start }: NoteSentence) {
    const judgment = standingAt(history, [{ noteId: cursor.noteId, start }]);
    const label = judgment?.label ?? suggested.find(({ sentenceId }) => sentenceId === id)?.modelLabel;
    if (!label || (!judgment && label === 'neutral')) return undefined;
    const { word, tone } = LABEL_LOOKS[label];
    return {
      tone,
      look: judgment ? 'decided' : 'suggested',
      title: judgment ? `${word} · ${judgment.author}` : `Model suggests: ${word}`,
    };
  }

  function onclick({ target }: MouseEvent) {
    const start = (target as HTMLElement).closest<HTMLElement>('[data-start]')?.dataset.start;
    if (start !== undefined) onpick({ noteId: cursor.noteId, start: Number(start) });
  }

  // A sentence that is in plain view stays put, so that the text does not move under a click.
  $effect(() => {
    const element = current && page?.querySelector(`[data-start="${current.start}"]`);
    if (!page || !element) return;
    const [view, box] = [page.getBoundingClientRect(), element.getBoundingClientRect()];
    if (box.top < view.top || box.bottom > view.bottom) element.scrollIntoView({ block: 'center' });
  });

  useShortcuts('Note', [
    {
      keys: ['L', 'ArrowRight'],
      description: 'Next sentence',
      run: () => pick(stepFrom(sentences, position, 1)),
      repeats: true,
    },
    {
      keys: ['H', 'ArrowLeft'],
      description: 'Previous sentence',
      run: () => pick(stepFrom(sentences, position, -1)),
      repeats: true,
    },
  ]);
</script>

<section class="pane note" aria-label="Note">
  <header class="row">
    {#if notes.length > 1}
      <NoteChoice {notes} shown={cursor.noteId} onchoose={(noteId) => onpick({ noteId, start: null })} />
    {:else if notes[0]}
      <h3 class="grow clip">{formatDay(notes[0].date)} · {noteTitle(notes[0])}</h3>
    {/if}
    {#if note?.superseded}<Badge tone="caution">Superseded: not searched</Badge>
    {:else if asOf && note?.date && note.date > asOf}<Badge tone="caution">
        After the as-of date: ignored
      </Badge>
    {:else if note?.status === 'preliminary'}<Badge tone="caution">Preliminary</Badge>
    {:else if note?.markedSuperseded}<Badge>Marked superseded: still searched</Badge>{/if}
    {#if note?.coded}<Badge>From coded entries</Badge>{/if}
    {@render children?.()}
  </header>
  <Failure message={loaded.error} />
  {#if note}
    {#key note.id}
      <div class="body">
        <!-- The keyboard reaches each sentence by the shortcuts above, and scrolls the text once it has focus. -->
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions, a11y_no_noninteractive_tabindex -->
        <article class="scroll" tabindex="0" aria-label={note.name} bind:this={page} {onclick}>
          {#each cutAt(note.text, sentences) as { start, text, span } (start)}{#if span}{const mark =
                $derived(markOn(span))}<span
                class={mark?.look}
                data-start={start}
                data-tone={mark?.tone}
                title={mark?.title}
                aria-current={span === current}
              >
                {unwrapped(text)}
              </span>{:else}{text}{/if}{/each}
        </article>
        {#if outline.length > 0}
          <nav aria-label="Sections">
            {#each outline as { start, end, path } (start)}
              <button
                class="small"
                aria-current={current !== undefined && start <= current.start && current.start < end}
                onclick={() => pick(sentences.find((sentence) => sentence.start >= start))}
              >
                {sectionTitle(path[0]!)}
              </button>
            {/each}
          </nav>
        {/if}
      </div>
    {/key}
  {/if}
</section>

<style>
  .note {
    flex: 1;
    background: var(--surface);
  }
  header {
    flex: none;
    height: 49px;
    padding: 0 12px 0 18px;
    border-bottom: 1px solid var(--line);
  }

  .body {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  /* What lies between sentences is headings and list marks. */
  article {
    padding: 14px 12px 40px 18px;
    color: var(--muted);
    font-weight: 600;
    line-height: 1.65;
    white-space: pre-wrap;
  }
  article:focus-visible {
    outline-offset: -2px;
  }
  span {
    padding: 2px 0;
    border-radius: 3px;
    color: var(--text);
    font-weight: 400;
    cursor: pointer;
    -webkit-box-decoration-break: clone;
    box-decoration-break: clone;
  }
  span:hover {
    background: var(--hover);
  }
  .suggested {
    text-decoration: underline dashed var(--tone) 1px;
    text-underline-offset: 4px;
  }
  .decided {
    background: var(--tone-soft);
    text-decoration: underline solid var(--tone) 2px;
    text-underline-offset: 4px;
  }
  span[aria-current='true'] {
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--accent);
  }
  nav {
    flex: none;
    width: 124px;
    padding: 10px 0;
    overflow-y: auto;
    border-left: 1px solid var(--line);
  }
  nav button {
    display: block;
    width: 100%;
    padding: 4px 6px 4px 10px;
    color: var(--muted);
    font-size: 11px;
  }
  nav button:hover {
    color: var(--text);
  }
  nav button[aria-current='true'] {
    box-shadow: inset 2px 0 var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
</style>
