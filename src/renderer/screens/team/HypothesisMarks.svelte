<!-- A task's hypotheses, each with the sentences of this note that are marked for it. -->
<script lang="ts">
  import type { Sheet, Task } from '../../../contract/tasks.ts';
  import LabelBadge from '../../evidence/LabelBadge.svelte';
  import { formatDay } from '../../services/format.ts';
  import { keepInView } from '../../ui/attachments.ts';

  interface Props {
    task: Task;
    sheet: Sheet;
    hypothesis: string;
    onpick: (start: number) => void;
  }
  let { task, sheet, hypothesis = $bindable(), onpick }: Props = $props();

  const marks = $derived([...sheet.marks, ...sheet.others].sort((a, b) => a.start - b.start));

  function pick(text: string, start: number) {
    hypothesis = text;
    onpick(start);
  }
</script>

<header>
  <p class="muted small">
    Pick a sentence with <kbd>←</kbd> <kbd>→</kbd> and a hypothesis with <kbd>↑</kbd> <kbd>↓</kbd>, then mark
    it. Judge as of {formatDay(task.asOf)}.
  </p>
  {#if task.instructions}<p class="instructions">{task.instructions}</p>{/if}
</header>
<ul class="scroll rows">
  {#each task.hypotheses as text (text)}
    <li {@attach keepInView(text === hypothesis)}>
      <button class="choice" aria-current={text === hypothesis} onclick={() => (hypothesis = text)}>
        <strong>{text}</strong>
      </button>
      {#each marks.filter((mark) => mark.hypothesis === text) as mark (mark)}
        <button class="choice row small mark" onclick={() => pick(text, mark.start)}>
          <LabelBadge label={mark.label} author={mark.author} />
          <span class="grow clip">{sheet.note.text.slice(mark.start, mark.end)}</span>
        </button>
      {/each}
    </li>
  {/each}
</ul>

<style>
  header {
    padding: 10px 14px;
    border-bottom: 1px solid var(--line);
  }
  .instructions {
    max-height: 120px;
    margin-top: 6px;
    overflow-y: auto;
    white-space: pre-wrap;
  }
  .mark {
    display: flex;
    padding-block: 4px;
  }
</style>
