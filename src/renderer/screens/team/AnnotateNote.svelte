<!-- One note against all of a task's hypotheses. Wrap it in {#key} of the note. -->
<script lang="ts" module>
  export interface Step {
    noteId: string;
    undo: () => void;
  }
</script>

<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { Judgment } from '../../../contract/judgments.ts';
  import type { Task } from '../../../contract/tasks.ts';
  import { holds } from '../../evidence/cards.ts';
  import JudgeButtons from '../../evidence/JudgeButtons.svelte';
  import { labelShortcuts, save } from '../../evidence/judging.ts';
  import NotePane from '../../evidence/NotePane.svelte';
  import PatientBanner from '../../evidence/PatientBanner.svelte';
  import { type Label, LABEL_LOOKS } from '../../evidence/wording.ts';
  import { api } from '../../services/api.ts';
  import { query } from '../../services/query.svelte.ts';
  import { session } from '../../services/session.svelte.ts';
  import { stepFrom, stepShortcuts, useShortcuts } from '../../services/shortcuts.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { Check } from '../../ui/icons.ts';
  import Notice from '../../ui/Notice.svelte';
  import HypothesisMarks from './HypothesisMarks.svelte';
  import { stopwatch } from './stopwatch.ts';

  interface Props {
    task: Task;
    noteId: string;
    finished: boolean;
    status: Snippet;
    moves: Snippet;
    onstep: (step: Step) => void;
    onfinish: () => void;
  }
  let { task, noteId, finished, status, moves, onstep, onfinish }: Props = $props();

  /** A key pressed twice must not finish a note that nobody has seen. */
  const SHORTEST_LOOK_MS = 600;

  const { place, hypotheses, blind } = untrack(() => ({ ...task, place: { task: task.id, noteId } }));
  const opened = performance.now();
  const clock = stopwatch(`${place.task} ${place.noteId} ${session.user}`);
  const suggested: Record<number, string> = {};
  let hypothesis = $state(hypotheses[0]!);
  let picked = $state<number | null>(null);

  const loaded = query('tasks.sheet', () => place, ['judgments']);
  const suggestions = query('tasks.suggestions', () => (blind ? null : { ...place, hypothesis }));
  const sheet = $derived(loaded.value);
  const cursor = $derived({ noteId: place.noteId, start: picked ?? sheet?.note.sentences[0]?.start ?? null });
  const marks = $derived(sheet?.marks.filter((mark) => mark.hypothesis === hypothesis) ?? []);
  const standing = $derived(marks.find((mark) => holds(mark, cursor)));

  $effect(() => {
    if (suggestions.value) suggested[hypotheses.indexOf(hypothesis)] = suggestions.value.modelVersion;
  });

  function mark(label: Label) {
    const { start } = cursor;
    if (start === null) return;
    const pair = { ...place, hypothesis, start };
    const shown = suggestions.value;
    const suggestion = shown && {
      label: shown.evidence.find((card) => holds(card, cursor))?.modelLabel ?? 'neutral',
      modelVersion: shown.modelVersion,
    };
    let before: Judgment | undefined;
    save(`Your mark “${LABEL_LOOKS[label].word}”`, async () => {
      before = (await api.call('tasks.mark', { ...pair, label, suggestion })).replaced.at(-1);
    });
    const undo = () =>
      save('Undoing the mark', async () => {
        const restored = { label: before?.label ?? 'neutral', suggestion: before?.suggestion ?? undefined };
        await api.call('tasks.mark', { ...pair, ...restored });
      });
    onstep({ noteId: place.noteId, undo });
  }

  const reopen = () =>
    save('Reopening the note', async () => {
      await api.call('tasks.reopen', place);
    });

  function finish() {
    if (!sheet || performance.now() - opened < SHORTEST_LOOK_MS) return;
    if (!finished) {
      const input = {
        ...place,
        seconds: clock.takeSeconds(),
        suggested: Object.entries(suggested).map(([at, modelVersion]) => ({
          hypothesis: hypotheses[Number(at)]!,
          modelVersion,
        })),
      };
      save('Finishing the note', async () => {
        await api.call('tasks.finish', input);
      });
      onstep({ noteId: place.noteId, undo: reopen });
    }
    onfinish();
  }

  const move = (by: number) => (hypothesis = stepFrom(hypotheses, hypotheses.indexOf(hypothesis), by)!);

  useShortcuts('Annotating', [
    ...labelShortcuts('Mark the sentence', mark),
    ...stepShortcuts('hypothesis', move),
    { keys: ['F'], description: 'Finish the note: the rest is neutral', run: finish },
  ]);
</script>

<svelte:window onkeydowncapture={clock.tick} onpointerdown={clock.tick} onwheel={clock.tick} />

<Failure message={loaded.error} />
{#if sheet}
  <PatientBanner patient={sheet.patient}>{@render status()}</PatientBanner>
  <div class="sheet">
    <section class="pane" aria-label="Hypotheses">
      <HypothesisMarks {task} {sheet} bind:hypothesis onpick={(start) => (picked = start)} />
      {#if suggestions.error}<Notice tone="caution">No suggestions: {suggestions.error}</Notice>{/if}
    </section>
    <NotePane
      notes={[sheet.note]}
      {cursor}
      history={marks}
      suggested={suggestions.value?.evidence}
      onpick={({ start }) => (picked = start)}
    />
    <div class="row action-bar">
      <JudgeButtons chosen={standing?.label} onjudge={mark} />
      {@render moves()}
      {#if finished}
        <Badge tone="positive" icon={Check}>Finished</Badge>
        <Button onclick={reopen}>Reopen</Button>
      {:else}
        <Button variant="primary" key="F" onclick={finish}>Finish: the rest is neutral</Button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .sheet {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 2fr) minmax(0, 3.4fr);
    min-height: 0;
  }
  section {
    border-right: 1px solid var(--line);
  }
</style>
