<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import JudgeButtons from '../../evidence/JudgeButtons.svelte';
  import { labelShortcuts, save, sentenceKey } from '../../evidence/judging.ts';
  import LabelBadge from '../../evidence/LabelBadge.svelte';
  import NotePane from '../../evidence/NotePane.svelte';
  import PatientBanner from '../../evidence/PatientBanner.svelte';
  import { type Label, LABEL_LOOKS } from '../../evidence/wording.ts';
  import { api } from '../../services/api.ts';
  import { count } from '../../services/format.ts';
  import { query } from '../../services/query.svelte.ts';
  import { stepFrom, stepShortcuts, useShortcuts } from '../../services/shortcuts.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import { keepInView } from '../../ui/attachments.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { Scale, Undo } from '../../ui/icons.ts';
  import Notice from '../../ui/Notice.svelte';
  import Opinions from './Opinions.svelte';

  let { task }: { task: string | undefined } = $props();

  const loaded = query('agreement.disagreements', () => ({ task }), ['judgments', 'patients']);
  const items = $derived(loaded.value?.disagreements ?? []);
  const withheld = $derived(loaded.value?.withheld ?? 0);
  let chosen = $state<string | null>(null);
  /** Ruled on here, perhaps a moment before the list says so. */
  const decided = new SvelteSet<string>();
  const open = $derived(items.filter((item) => !item.ruling && !decided.has(sentenceKey(item))));
  const current = $derived(items.find((item) => sentenceKey(item) === chosen) ?? open[0] ?? items[0]);
  const chart = query('patients.get', () => (current ? { patient: current.patient } : null));
  const note = $derived(chart.value?.notes.find(({ id }) => id === current?.noteId));
  const rulings: { key: string; id: string }[] = [];

  function rule(label: Label) {
    if (!current || !note) return;
    const { hypothesis, noteId, start } = current;
    const key = sentenceKey(current);
    const next = open.find((item) => items.indexOf(item) > items.indexOf(current)) ?? open[0] ?? current;
    decided.add(key);
    chosen = sentenceKey(next);
    save(`Your ruling “${LABEL_LOOKS[label].word}”`, async () => {
      const saved = api.call('agreement.rule', { hypothesis, noteId, start, label });
      saved.catch(() => decided.delete(key));
      rulings.push({ key, id: (await saved).id });
    });
  }

  const undo = () =>
    save('Undoing the ruling', async () => {
      const last = rulings.at(-1);
      if (!last) return toasts.confirm('You have made no ruling here to undo.');
      await api.call('judgments.undo', { id: last.id });
      rulings.pop();
      decided.delete(last.key);
      chosen = last.key;
    });

  function move(by: number) {
    if (current) chosen = sentenceKey(stepFrom(items, items.indexOf(current), by)!);
  }

  useShortcuts('Adjudicating', [
    ...labelShortcuts('Rule', rule),
    ...stepShortcuts('disagreement', move),
    { keys: ['U', 'Ctrl+Z'], description: 'Undo your last ruling', run: undo },
  ]);
</script>

<Failure message={loaded.error ?? chart.error} />
{#if withheld > 0}
  <Notice>Hidden until you finish your own blind notes: {count(withheld, 'disagreement')}.</Notice>
{/if}
{#if current}
  <div class="adjudication">
    <section class="pane list" aria-label="Disagreements">
      <h2 class="eyebrow" aria-live="polite">{open.length} of {count(items.length, 'disagreement')} open</h2>
      <ul class="scroll rows">
        {#each items as item (sentenceKey(item))}
          <li {@attach keepInView(item === current)}>
            <button
              class="choice"
              aria-current={item === current}
              onclick={() => (chosen = sentenceKey(item))}
            >
              <strong class="line clip">{item.hypothesis}</strong>
              <span class="line clip muted small">{item.patient} · {item.text}</span>
              {#if item.ruling}<LabelBadge label={item.ruling.label} author={item.ruling.author} />
              {:else}<Badge tone="caution">Open</Badge>{/if}
            </button>
          </li>
        {/each}
      </ul>
    </section>
    <div class="banner">
      {#if chart.value}<PatientBanner patient={chart.value.patient} />{/if}
    </div>
    <section class="pane case" aria-label="Disagreement">
      <Opinions disagreement={current} />
      <div class="row action-bar">
        <JudgeButtons chosen={current.ruling?.label} onjudge={rule} />
        <Button small variant="quiet" icon={Undo} key="U" onclick={undo}>Undo</Button>
      </div>
    </section>
    {#if note}<NotePane notes={[note]} cursor={current} onpick={() => {}} />{/if}
  </div>
{:else if loaded.value}
  <EmptyState
    icon={Scale}
    title="No disagreements"
    text="When two people give one sentence different labels, it is listed here for a ruling."
  />
{/if}

<style>
  .adjudication {
    display: grid;
    flex: 1;
    grid-template: 56px minmax(0, 1fr) / 270px 470px minmax(0, 1fr);
    min-height: 0;
  }
  .list {
    grid-row: span 2;
  }
  .list,
  .case {
    border-right: 1px solid var(--line);
  }
  h2 {
    padding: 12px 14px;
    border-bottom: 1px solid var(--line);
  }
  .line {
    display: block;
    margin-bottom: 2px;
  }
  .banner {
    grid-column: span 2;
  }
  .action-bar {
    gap: 4px;
    padding-inline: 12px;
  }
</style>
