<!-- Turns pasted or imported questions into statements to edit. -->
<script lang="ts" module>
  export interface Row {
    text: string;
    /** The question that it came from. */
    source: string | null;
    answer: string | null;
  }
</script>

<script lang="ts">
  import type { Input } from '../../../contract/api.ts';
  import { BLANK } from '../../../contract/tasks.ts';
  import { api } from '../../services/api.ts';
  import { Attempt } from '../../services/attempt.svelte.ts';
  import { query } from '../../services/query.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { BookmarkPlus, Plus, X } from '../../ui/icons.ts';
  import PathPicker from '../../ui/PathPicker.svelte';

  let { rows = $bindable(), typed = $bindable() }: { rows: Row[]; typed: string } = $props();
  const saved = query('hypotheses.list', () => ({}), ['hypotheses']);
  const attempt = new Attempt();

  function add(added: Row[]) {
    for (const row of added) if (!rows.some(({ text }) => text === row.text)) rows.push(row);
  }

  const read = (source: Input<'questions.read'>) =>
    attempt.run(async () => {
      for (const draft of await api.call('questions.read', source))
        add(
          draft.statements.map((each) => ({
            ...each,
            source: each.text === draft.source ? null : draft.source,
          })),
        );
      if ('text' in source) typed = '';
    });

  async function saveAll() {
    for (const { text } of rows) await api.call('hypotheses.save', { text });
    toasts.confirm('Saved for Review, for all patients.');
  }

  function selectAnswer(input: HTMLInputElement, { text, answer }: Row) {
    const words = text.includes(BLANK) ? BLANK : answer;
    if (words && text.includes(words))
      input.setSelectionRange(text.indexOf(words), text.indexOf(words) + words.length);
  }
</script>

<textarea
  rows="3"
  aria-label="Questions or statements"
  placeholder="Any creatinine elevation?"
  bind:value={typed}></textarea>
<div class="row">
  <Button icon={Plus} disabled={!typed.trim()} onclick={() => read({ text: typed })}>Add these</Button>
  {#if saved.value?.length}
    <Button
      variant="quiet"
      onclick={() => add(saved.value!.map(({ text }) => ({ text, source: null, answer: null })))}
    >
      Add the saved hypotheses
    </Button>
  {/if}
</div>
<p class="muted small">
  Or take them from a text file, or a CSV or XLSX table with a column headed “question”:
</p>
<PathPicker kinds={['files']} onpick={(paths) => paths.forEach((path) => read({ path }))} />
<Failure message={attempt.failure} />
<ul>
  {#each rows as row, at (row)}
    <li>
      {#if row.source && row.source !== rows[at - 1]?.source}<p class="muted small">{row.source}</p>{/if}
      <div class="row">
        <input
          class="grow"
          aria-label="Hypothesis {at + 1}"
          autocomplete="off"
          required
          bind:value={row.text}
          onfocus={({ currentTarget }) => selectAnswer(currentTarget, row)}
        />
        {#if row.text.includes(BLANK)}<Badge tone="caution">Fill in</Badge>
        {:else if row.answer && row.text.includes(row.answer)}<Badge tone="caution">
            Guessed answer
          </Badge>{/if}
        <Button
          small
          variant="quiet"
          icon={X}
          label="Remove hypothesis {at + 1}"
          onclick={() => rows.splice(at, 1)}
        />
      </div>
    </li>
  {/each}
</ul>
{#if rows.length > 0}
  <div>
    <Button
      small
      variant="quiet"
      icon={BookmarkPlus}
      disabled={rows.some(({ text }) => text.includes(BLANK))}
      onclick={() => saveAll().catch(toasts.fail)}
    >
      Save these for Review too
    </Button>
  </div>
{/if}

<style>
  textarea {
    resize: vertical;
  }
  ul {
    display: grid;
    gap: 4px;
  }
  li p {
    margin: 4px 0 2px;
  }
</style>
