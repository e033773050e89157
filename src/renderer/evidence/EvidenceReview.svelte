<!-- One hypothesis against one chart: the evidence beside the note, to be judged. Wrap it in {#key} of both. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { NoteSummary } from '../../contract/notes.ts';
  import { tidy } from '../services/format.ts';
  import { query } from '../services/query.svelte.ts';
  import { session } from '../services/session.svelte.ts';
  import { useShortcuts } from '../services/shortcuts.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { BookOpen, Sort, Undo } from '../ui/icons.ts';
  import Notice from '../ui/Notice.svelte';
  import Progress from '../ui/Progress.svelte';
  import {
    type CardGroup,
    type Cursor,
    groupCards,
    holds,
    keepPlaces,
    rerankBelow,
    sameOrder,
  } from './cards.ts';
  import EvidenceList from './EvidenceList.svelte';
  import type { Answer } from './findings.svelte.ts';
  import JudgeButtons from './JudgeButtons.svelte';
  import { judge, labelShortcuts, standingAt, undo } from './judging.ts';
  import NotePane from './NotePane.svelte';
  import SynonymForm from './SynonymForm.svelte';
  import { type Label } from './wording.ts';

  interface Props {
    patient: string;
    notes: NoteSummary[];
    hypothesis: string;
    asOf: string;
    answer: Answer;
    /** What is asked, and its verdict. */
    children: Snippet;
  }
  let { patient, notes, hypothesis, asOf, answer, children }: Props = $props();

  const judgments = query('judgments.list', () => ({ patient, hypothesis }), ['judgments']);
  const history = $derived(judgments.value ?? []);
  const result = $derived(answer.result);
  const ranked = $derived(result && groupCards(result));
  let groups = $state.raw<CardGroup[]>();
  let cursor = $state.raw<Cursor | null>(null);
  let rankedBy: string | undefined;
  let unfolded = $state(false);
  let synonym = $state<string | null>(null);
  const unsorted = $derived(groups && ranked && !sameOrder(groups, ranked));
  const judgeable = $derived(result !== undefined && cursor !== null && cursor.start !== null);

  $effect(() => {
    const fresh = ranked;
    if (fresh) untrack(() => show(fresh));
  });

  function show(fresh: CardGroup[]) {
    // Cards that are folded away have no place to keep.
    const onScreen = groups?.map((group) =>
      group.kind === 'other' && !unfolded ? { ...group, cards: [] } : group,
    );
    if (!onScreen) groups = fresh;
    else if (result?.modelVersion === rankedBy) groups = keepPlaces(onScreen, fresh);
    else groups = rerankBelow(onScreen, fresh, cursor);
    rankedBy = result?.modelVersion;
    cursor ??= groups.find(({ kind, cards }) => kind !== 'other' && cards.length > 0)?.cards[0]?.[0] ?? null;
  }

  const cardAt = (place: Cursor | null) =>
    groups?.flatMap(({ cards }) => cards).find((card) => card.some((copy) => holds(copy, place)));

  const copiesOf = (place: Cursor | null): Cursor[] => cardAt(place) ?? (place ? [place] : []);
  const standing = $derived(standingAt(history, copiesOf(cursor)));

  function judgeHere(label: Label) {
    // One judgment covers every copy, so a change of mind goes where the last one is.
    const place = standing ?? cursor;
    if (!result || !place || place.start === null) return;
    const card = cardAt(place);
    const suggestion = card && { label: card[0].modelLabel, modelVersion: result.modelVersion };
    judge({ hypothesis, asOf, noteId: place.noteId, start: place.start, label, suggestion });
  }

  /** Undoes the user's own last judgment, anywhere or at one of these places, and goes to it. */
  function undoOwn(places?: Cursor[]) {
    undo({ patient, hypothesis }, (all) => {
      const own = all.filter(({ author, retracted }) => author === session.user && !retracted);
      const target = places ? standingAt(own, places) : own.at(-1);
      cursor = target ?? cursor;
      return target;
    });
  }

  const resort = () => (groups = ranked ?? groups);
  const addSynonym = () => (synonym = tidy(getSelection()?.toString() ?? ''));

  useShortcuts('Judging', [
    ...labelShortcuts('Judge the sentence', judgeHere),
    { keys: ['U', 'Ctrl+Z'], description: 'Undo your last judgment', run: () => undoOwn() },
    {
      keys: ['Delete', 'Backspace'],
      description: 'Undo your judgment of this sentence',
      run: () => undoOwn(copiesOf(cursor)),
    },
    { keys: ['R'], description: 'Sort the cards again', run: resort },
    { keys: ['Y'], description: 'Add the selected words as a synonym', run: addSynonym },
  ]);
</script>

<div class="review">
  <section class="pane evidence" aria-label="Evidence" aria-busy={!result && !answer.error}>
    <header class="stack">
      {@render children()}
      {#if answer.error ?? judgments.error}<Notice tone="negative">{answer.error ?? judgments.error}</Notice>
        {#if answer.retry}<div>
            <Button small onclick={answer.retry}>Search again</Button>
          </div>{/if}{:else if !result}<Progress step="Searching the chart…" />{/if}
    </header>
    {#if result && groups}
      <EvidenceList bind:unfolded {groups} {ranked} {history} {cursor} onpick={(place) => (cursor = place)} />
    {/if}
    {#if unsorted}
      <div class="resort">
        <Button icon={Sort} key="R" onclick={resort}>Ranking changed: sort again</Button>
      </div>
    {/if}
  </section>
  {#if notes[0]}
    <NotePane
      {notes}
      {history}
      {asOf}
      cursor={cursor ?? { noteId: notes[0].id, start: null }}
      suggested={result && [...result.evidence, ...result.neutral]}
      onpick={(place) => (cursor = place)}
    />
  {/if}
  <div class="row action-bar">
    <JudgeButtons disabled={!judgeable} chosen={standing?.label} onjudge={judgeHere} />
    <Button small variant="quiet" icon={Undo} key="U" onclick={() => undoOwn()}>Undo</Button>
    <span class="grow muted small clip">Missed evidence? Click its sentence in the note, then judge it.</span>
    <Button small variant="quiet" icon={BookOpen} key="Y" onclick={addSynonym}>Add synonym</Button>
  </div>
</div>

{#if synonym !== null}
  <Dialog title="Add a synonym" onclose={() => (synonym = null)}>
    <p class="muted">It applies to every patient in this workspace, and can be removed in Settings.</p>
    <SynonymForm {synonym} onsaved={() => (synonym = null)} />
  </Dialog>
{/if}

<style>
  .review {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 1fr);
    min-width: 0;
  }
  .evidence {
    position: relative;
    border-right: 1px solid var(--line);
  }
  header {
    gap: 6px;
    padding: 10px 16px 6px;
    background: var(--surface);
  }
  .resort {
    position: absolute;
    right: 20px;
    bottom: 10px;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }
  .action-bar span {
    text-align: end;
  }
</style>
