<script lang="ts">
  import { untrack } from 'svelte';
  import { type Criterion, shortName } from '../../contract/trials.ts';
  import { api } from '../services/api.ts';
  import { query } from '../services/query.svelte.ts';
  import { toasts } from '../services/toasts.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Form from '../ui/Form.svelte';
  import { Plus, X } from '../ui/icons.ts';
  import Select from '../ui/Select.svelte';
  import Understood from './Understood.svelte';

  let { trial, criterion, onclose }: { trial: number; criterion: Criterion; onclose: () => void } = $props();

  const { kind, wording, cohorts } = untrack(() => criterion);
  const form = $state({
    ...wording,
    hypotheses: wording.hypotheses.length ? [...wording.hypotheses] : [''],
    // The parts of an exclusion are most often alternatives.
    operator: wording.hypotheses.length <= 1 && kind === 'exclusion' ? 'any' : wording.operator,
    appliesIf: wording.appliesIf ?? '',
    appliesToSex: wording.appliesToSex ?? ('both' as const),
    cohorts: cohorts.join(', '),
  });
  const understood = query('trials.understand', () => ({ hypotheses: form.hypotheses }));
  const filled = (texts: string[]) => texts.map((text) => text.trim()).filter(Boolean);

  async function save() {
    const hypotheses = filled(form.hypotheses);
    await api.call('trials.reword', {
      trial,
      criterion: criterion.id,
      cohorts: filled(form.cohorts.split(',')),
      wording: {
        ...form,
        hypotheses,
        operator: hypotheses.length > 1 ? form.operator : wording.operator,
        appliesIf: form.appliesIf.trim() || null,
        appliesToSex: form.appliesToSex === 'both' ? null : form.appliesToSex,
      },
    });
    onclose();
  }

  const restore = () =>
    api.call('trials.reword', { trial, criterion: criterion.id }).then(onclose, toasts.fail);
</script>

<Dialog wide title="Reword {criterion.kind} {shortName(criterion)}" {onclose}>
  <blockquote><span class="eyebrow">The protocol says</span>{criterion.text}</blockquote>
  <Form action="Save wording" submit={save}>
    {#each form.hypotheses.keys() as at (at)}
      <div class="field">
        <div class="row">
          <textarea
            class="grow"
            rows="2"
            aria-label="Statement {at + 1}"
            placeholder="One short statement, in a note’s words: “The patient takes an anticoagulant”"
            bind:value={form.hypotheses[at]}></textarea>
          {#if form.hypotheses.length > 1}
            <Button
              variant="quiet"
              icon={X}
              label="Remove statement {at + 1}"
              onclick={() => form.hypotheses.splice(at, 1)}
            />
          {/if}
        </div>
        {#if form.hypotheses[at]?.trim()}<Understood understanding={understood.latest?.[at]} />{/if}
      </div>
    {/each}
    <div class="row">
      <Button icon={Plus} onclick={() => form.hypotheses.push('')}>Split: add a statement</Button>
      {#if form.hypotheses.length > 1}
        <select aria-label="The criterion is met when" bind:value={form.operator}>
          <option value="all">Met when all are true</option>
          <option value="any">Met when any is true</option>
        </select>
      {/if}
      <span class="grow"></span>
      <label class="row">
        <input type="checkbox" bind:checked={form.needsPerson} />A person must answer it
      </label>
    </div>
    <div class="row">
      <Field label="Applies only if" placeholder="Always" bind:value={form.appliesIf} />
      <Select
        label="Applies to"
        options={[
          ['both', 'Either sex'],
          ['female', 'Female patients'],
          ['male', 'Male patients'],
        ]}
        bind:value={form.appliesToSex}
      />
      <Field label="Cohorts, with commas between" placeholder="All" bind:value={form.cohorts} />
    </div>
    <p class="muted small">
      Earlier verdicts and signed decisions on this criterion will be marked as needing another look.
    </p>
    {#snippet aside()}
      {#if criterion.rewordedBy}<Button onclick={restore}>Go back to the protocol’s wording</Button>{/if}
    {/snippet}
  </Form>
</Dialog>

<style>
  blockquote {
    display: grid;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--canvas);
    white-space: pre-wrap;
  }
  textarea {
    resize: vertical;
  }
</style>
