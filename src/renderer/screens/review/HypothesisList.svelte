<script lang="ts">
  import type { SavedHypothesis } from '../../../contract/hypotheses.ts';
  import type { Answer } from '../../evidence/findings.svelte.ts';
  import VerdictBadge from '../../evidence/VerdictBadge.svelte';
  import { api } from '../../services/api.ts';
  import { tidy } from '../../services/format.ts';
  import { stepFrom, stepShortcuts, useShortcuts } from '../../services/shortcuts.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import { keepInView } from '../../ui/attachments.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import { Alert, X } from '../../ui/icons.ts';

  interface Props {
    saved: SavedHypothesis[];
    selected: string | null;
    answerTo: (hypothesis: string) => Answer;
    onselect: (hypothesis: string) => void;
  }
  let { saved, selected, answerTo, onselect }: Props = $props();

  let typed = $state('');
  let field: HTMLInputElement;

  function ask(event: SubmitEvent) {
    event.preventDefault();
    const wording = tidy(typed);
    if (!wording) return;
    onselect(saved.find(({ text }) => text.toLowerCase() === wording.toLowerCase())?.text ?? wording);
    // The next key is most likely a judgment.
    field.blur();
  }

  function move(steps: number) {
    const next = stepFrom(
      saved,
      saved.findIndex(({ text }) => text === selected),
      steps,
    );
    if (next) onselect(next.text);
  }

  async function remove({ id, text }: SavedHypothesis) {
    await api.call('hypotheses.remove', { id });
    toasts.confirm('Removed from the list. Its judgments are kept.', {
      label: 'Undo',
      run: () => api.call('hypotheses.save', { text }).catch(toasts.fail),
    });
  }

  useShortcuts('Hypotheses', [
    { keys: ['/'], description: 'Type a hypothesis', run: () => field.select() },
    ...stepShortcuts('hypothesis', move, 'Shift+'),
  ]);
</script>

<section class="pane side" aria-label="Hypotheses">
  <form class="field" onsubmit={ask}>
    <label class="row" for="hypothesis">
      <span class="grow">Check a statement</span><kbd aria-hidden="true">/</kbd>
    </label>
    <input
      id="hypothesis"
      placeholder="e.g. The patient takes a statin"
      autocomplete="off"
      maxlength="2000"
      bind:this={field}
      bind:value={typed}
      onfocus={() => field.select()}
    />
  </form>
  <h3 class="eyebrow">Saved hypotheses</h3>
  {#if saved.length === 0}<p class="muted small">
      Those that you save are checked on every patient whom you open.
    </p>{/if}
  <ul class="scroll">
    {#each saved as hypothesis (hypothesis.id)}
      {const { result, error } = $derived(answerTo(hypothesis.text))}
      {const current = $derived(hypothesis.text === selected)}
      <li {@attach keepInView(current)}>
        <button class="choice" aria-current={current} onclick={() => onselect(hypothesis.text)}>
          <span class="wording">{hypothesis.text}</span>
          {#if result}<VerdictBadge {result} />
          {:else if error}<Badge tone="negative" icon={Alert}>Not checked</Badge>
          {:else}<Badge>Checking…</Badge>{/if}
        </button>
        <span class="remove">
          <Button
            small
            variant="quiet"
            icon={X}
            label="Remove “{hypothesis.text}”"
            onclick={() => remove(hypothesis).catch(toasts.fail)}
          />
        </span>
      </li>
    {/each}
  </ul>
</section>

<style>
  .side {
    width: 256px;
  }
  form {
    flex: none;
    gap: 6px;
    padding: 12px 14px;
  }
  h3,
  p {
    padding: 4px 14px 6px;
  }
  li {
    position: relative;
    border-top: 1px solid var(--line);
  }
  .wording {
    display: block;
    margin-bottom: 5px;
    font-weight: 500;
  }
  .choice :global(.badge) {
    vertical-align: top;
  }
  .remove {
    position: absolute;
    right: 6px;
    bottom: 5px;
    opacity: 0;
  }
  li:hover .remove,
  .remove:focus-within {
    opacity: 1;
  }
</style>
