<!-- One annotator's way through their notes in a task. -->
<script lang="ts">
  import type { Task } from '../../../contract/tasks.ts';
  import { query } from '../../services/query.svelte.ts';
  import { session } from '../../services/session.svelte.ts';
  import { stepFrom, useShortcuts } from '../../services/shortcuts.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { Check, EyeOff, Undo } from '../../ui/icons.ts';
  import Progress from '../../ui/Progress.svelte';
  import AnnotateNote, { type Step } from './AnnotateNote.svelte';
  import { team } from './team.svelte.ts';

  let { task }: { task: Task } = $props();

  const id = $derived(task.id);
  const loaded = query('tasks.queue', () => ({ task: id }), ['judgments', 'patients']);
  const queue = $derived(loaded.value ?? []);
  /** Undefined until the queue has come, and null when nothing is left. */
  let noteId = $state<string | null>();
  const position = $derived(queue.findIndex((note) => note.noteId === noteId));
  const current = $derived(queue[position]);
  const steps: Step[] = [];

  $effect(() => {
    if (noteId === undefined && loaded.value) advance();
  });

  function advance() {
    const ahead = [...queue.slice(position + 1), ...queue.slice(0, Math.max(position, 0))];
    noteId = ahead.find(({ finished }) => !finished)?.noteId ?? null;
  }

  const turn = (by: number) =>
    (noteId = stepFrom(queue, current ? position : queue.length, by)?.noteId ?? null);

  function undo() {
    const step = steps.pop();
    if (!step) return toasts.confirm('There is nothing to undo.');
    noteId = step.noteId;
    step.undo();
  }

  function leave(tab = team.tab) {
    team.tab = tab;
    team.annotating = null;
  }

  useShortcuts('Task', [
    { keys: ['U', 'Ctrl+Z'], description: 'Undo your last mark or finish', run: undo },
    { keys: ['.'], description: 'Next note, without finishing', run: () => turn(1) },
    { keys: [','], description: 'Previous note', run: () => turn(-1) },
  ]);
</script>

{#snippet status()}
  {#if task.blind}<Badge icon={EyeOff}>Blind</Badge>{/if}
  <div class="status">
    <Progress step="{task.name} · {session.user}" done={task.own?.finishedNotes} total={queue.length} />
  </div>
  {#if task.own?.pairsPerHour}
    <p class="small"><strong>{task.own.pairsPerHour.toLocaleString('en')}</strong> pairs an hour</p>
  {/if}
  <Button onclick={() => leave()}>Leave</Button>
{/snippet}

{#snippet moves()}
  <Button small variant="quiet" icon={Undo} key="U" onclick={undo}>Undo</Button>
  <span class="grow"></span>
  <Button small variant="quiet" key="," disabled={position === 0} onclick={() => turn(-1)}>Previous</Button>
  <span class="muted small">Note {position + 1} of {queue.length}</span>
  <Button small variant="quiet" key="." disabled={position === queue.length - 1} onclick={() => turn(1)}>
    Next
  </Button>
{/snippet}

<Failure message={loaded.error} />
{#if current}
  {#key current.noteId}
    <AnnotateNote
      {task}
      noteId={current.noteId}
      finished={current.finished}
      {status}
      {moves}
      onstep={(step) => steps.push(step)}
      onfinish={advance}
    />
  {/key}
{:else if noteId !== undefined}
  <EmptyState
    icon={Check}
    title="You have finished every note"
    text="If {task.author} works on another laptop, send them your judgments. The bundle holds no note text."
  >
    <Button variant="primary" onclick={() => leave('exchange')}>Send my judgments</Button>
    <Button key="," onclick={() => turn(-1)}>Look over my notes</Button>
    <Button onclick={() => leave()}>Back to the tasks</Button>
  </EmptyState>
{/if}

<style>
  .status {
    flex: none;
    width: 230px;
    margin: 0 6px;
  }
  p {
    white-space: nowrap;
  }
</style>
