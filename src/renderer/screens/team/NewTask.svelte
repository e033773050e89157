<script lang="ts">
  import { api } from '../../services/api.ts';
  import { count, localDay, noteType } from '../../services/format.ts';
  import { query } from '../../services/query.svelte.ts';
  import { session } from '../../services/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Select from '../../ui/Select.svelte';
  import Card from './Card.svelte';
  import Columns from './Columns.svelte';
  import Statements, { type Row } from './Statements.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const OVERLAPS = [0, 10, 20, 30, 50, 100].map(
    (percent) => [percent / 100, `${percent}% of the notes`] as const,
  );
  const seed = Math.floor(Math.random() * 2 ** 31);
  const types = query('tasks.noteTypes', () => ({}), ['patients']);

  let rows = $state<Row[]>([]);
  let typed = $state('');
  let details = $state({ name: '', instructions: '', blind: true });
  let form = $state({
    annotators: session.user ?? '',
    patients: '',
    type: '',
    from: '',
    asOf: localDay(),
    sample: '',
    overlap: 0.2,
    readers: 2,
  });

  const listed = (text: string) => text.split(/[,;]/).flatMap((item) => item.trim() || []);
  const plan = $derived({
    annotators: listed(form.annotators),
    patients: listed(form.patients),
    types: form.type ? [form.type] : [],
    from: form.from || undefined,
    asOf: form.asOf || undefined,
    sample: form.sample ? Number(form.sample) : undefined,
    overlap: form.overlap,
    readers: Math.max(2, Math.min(form.readers, listed(form.annotators).length)),
    seed,
  });
  const preview = query('tasks.preview', () => plan, ['patients']);
  const readerChoices = $derived(
    plan.annotators.slice(1).map((_, at) => [at + 2, `${at + 2} annotators`] as const),
  );

  async function submit() {
    if (typed.trim())
      throw new Error('Press “Add these” to turn what you typed into hypotheses, or clear it.');
    await api.call('tasks.create', { ...plan, ...details, hypotheses: rows.map(({ text }) => text) });
    onclose();
  }
</script>

<Form action="Create the task" {submit}>
  <Columns>
    <Card title="Hypotheses" about="One a line. A question becomes statements that you can edit.">
      <Statements bind:rows bind:typed />
    </Card>
    <Card title="Notes and annotators">
      <div class="row top">
        <Field label="Task name" required bind:value={details.name} />
        <Field
          label="Annotators"
          placeholder="Names, with commas between"
          required
          bind:value={form.annotators}
        />
      </div>
      <div class="row top">
        <Field label="Patients" placeholder="All, or ids with commas" bind:value={form.patients} />
        <Select
          label="Note type"
          options={[['', 'All'], ...(types.value ?? []).map((type) => [type, noteType(type)] as const)]}
          bind:value={form.type}
        />
      </div>
      <div class="row top">
        <Field label="Notes from" type="date" bind:value={form.from} />
        <Field label="As-of date" type="date" required bind:value={form.asOf} />
        <Field
          label="Random sample"
          placeholder="All notes"
          inputmode="numeric"
          pattern="[0-9]*"
          bind:value={form.sample}
        />
      </div>
      {#if plan.annotators.length > 1}
        <div class="row top">
          <Select label="Overlap" options={OVERLAPS} bind:value={form.overlap} />
          <Select
            label="Each of those is read by"
            options={readerChoices}
            bind:value={() => plan.readers, (readers) => (form.readers = readers)}
          />
        </div>
      {/if}
      <Field label="Instructions" placeholder="Shown beside every note" bind:value={details.instructions} />
      <label class="row">
        <input type="checkbox" bind:checked={details.blind} />
        Blind: show neither the model’s suggestions nor other people’s labels
      </label>
      {#if preview.error}<Notice tone="caution">{preview.error}</Notice>
      {:else if preview.latest}
        {const { notes, shared, workloads } = $derived(preview.latest)}
        <Notice tone={notes > 0 ? 'plain' : 'caution'}>
          {#if notes === 0}No note fits these choices.
          {:else}
            <strong>{count(notes, 'note')}, {shared} shared.</strong>
            {#each workloads as { annotator, notes, sentences } (annotator)}
              <p>
                {annotator}: {count(notes, 'note')}, {rows.length > 0
                  ? count(sentences * rows.length, 'pair')
                  : count(sentences, 'sentence')}
              </p>
            {/each}
          {/if}
        </Notice>
      {/if}
    </Card>
  </Columns>
  {#snippet aside()}<Button onclick={onclose}>Cancel</Button>{/snippet}
</Form>

<style>
  .top {
    align-items: start;
  }
</style>
