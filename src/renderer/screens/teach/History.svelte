<script lang="ts">
  import { sentenceKey } from '../../evidence/judging.ts';
  import LabelBadge from '../../evidence/LabelBadge.svelte';
  import { query } from '../../services/query.svelte.ts';
  import { useShortcuts } from '../../services/shortcuts.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { Question } from '../../ui/icons.ts';
  import type { Queue } from './queue.svelte.ts';

  let { queue }: { queue: Queue } = $props();

  const PAGE = 30;
  let limit = $state(PAGE);
  const history = query('teach.history', () => ({ limit }), ['judgments', 'patients']);
  const answers = $derived(history.latest?.answers ?? []);

  const position = $derived(
    answers.findIndex((answer) => queue.editing && sentenceKey(answer) === sentenceKey(queue.editing)),
  );

  useShortcuts('Your answers', [
    {
      keys: ['U', 'Ctrl+Z'],
      description: 'Go back one answer, to change it',
      run: () => (queue.editing = answers[position + 1] ?? queue.editing),
    },
  ]);
</script>

<section class="pane grow" aria-label="Your answers">
  <header class="row">
    <h3 class="eyebrow grow">Your answers{history.latest?.total ? ` (${history.latest.total})` : ''}</h3>
    {#if answers.length > 0}<span class="muted small">
        Choose one to change it, or press <kbd>U</kbd>
      </span>{/if}
  </header>
  <Failure message={history.error} />
  <div class="scroll">
    <ul class="rows">
      {#each answers as answer, index (sentenceKey(answer))}
        <li>
          <button class="choice" aria-current={index === position} onclick={() => (queue.editing = answer)}>
            <span class="row">
              <span class="grow clip">{answer.text}</span>
              {#if answer.label}<LabelBadge label={answer.label} author={answer.author} />
              {:else}<Badge tone="caution" icon={Question}>Unsure</Badge>{/if}
            </span>
            <span class="muted small clip about">{answer.patient} · {answer.hypothesis}</span>
          </button>
        </li>
      {:else}
        <li class="muted none">None yet. Each answer is saved at once, and the model learns from it.</li>
      {/each}
    </ul>
    {#if (history.latest?.total ?? 0) > limit}
      <Button small variant="quiet" onclick={() => (limit += PAGE)}>Show older answers</Button>
    {/if}
  </div>
</section>

<style>
  header {
    padding-bottom: 6px;
    border-bottom: 1px solid var(--line);
  }
  .about {
    display: block;
  }
  .none {
    padding: 10px 0;
    border: 0;
  }
</style>
