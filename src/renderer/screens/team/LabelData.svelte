<script lang="ts">
  import {
    LABEL_FORMATS,
    type LabelExport,
    type LabelFormat,
    type LabelImport,
    UNENCRYPTED_WARNING,
  } from '../../../contract/labels.ts';
  import { api } from '../../services/api.ts';
  import { count } from '../../services/format.ts';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import Notice from '../../ui/Notice.svelte';
  import PathPicker from '../../ui/PathPicker.svelte';
  import Select from '../../ui/Select.svelte';
  import Card from './Card.svelte';
  import Columns from './Columns.svelte';
  import SaveForm from './SaveForm.svelte';

  let { task }: { task: string | undefined } = $props();

  const FORMATS = Object.entries(LABEL_FORMATS).map(
    ([format, { name }]) => [format as LabelFormat, name] as const,
  );
  let format = $state<LabelFormat>('split');
  let finishedOnly = $state(false);
  let understood = $state(false);
  let written = $state<LabelExport | null>(null);

  let source = $state<string | null>(null);
  let author = $state('Imported labels');
  let imported = $state<LabelImport | null>(null);

  async function save(path: string) {
    written = null;
    written = await api.call('labels.export', { path, format, task, finishedOnly, unencrypted: true });
    return `${count(written.pairs, 'pair')} from ${count(written.notes, 'note')}`;
  }

  async function read(path: string) {
    imported = null;
    imported = await api.call('labels.import', { path, author });
    source = null;
  }
</script>

<Columns>
  <Card title="Export labels" about="Each sentence gets its ruling, or else the label that most people gave.">
    <SaveForm
      action="Export"
      stem="labels {format}"
      ending={LABEL_FORMATS[format].ending}
      {save}
      disabled={!understood}
    >
      <Select label="Format" options={FORMATS} bind:value={format} />
      <p class="muted small">Offsets are {LABEL_FORMATS[format].offsets}.</p>
      <label class="row">
        <input type="checkbox" bind:checked={finishedOnly} />Only notes that were read to the end
      </label>
      <Notice tone="caution">{UNENCRYPTED_WARNING}</Notice>
      <label class="row">
        <input type="checkbox" bind:checked={understood} />I will keep the files where patient data may be
        kept
      </label>
    </SaveForm>
    {#if written?.disputed}
      <Notice tone="caution">People disagree on {count(written.disputed, 'pair')} with no ruling yet.</Notice>
    {/if}
    {#if written?.partlyJudged}
      <Notice tone="caution">
        In {count(written.partlyJudged, 'note')}, some sentences were never judged. A split counts those as
        neutral.
      </Notice>
    {/if}
  </Card>
  <Card title="Import labels" about="A split’s folder, or an RTE XML file. Its texts are added as notes.">
    <PathPicker kinds={['folder', 'files']} onpick={([path]) => (source = path ?? null)} />
    {#if source}
      <Form action="Import" submit={() => read(source!)}>
        <p class="clip" title={source}><strong>{source}</strong></p>
        <Field label="Author of these labels" required bind:value={author} />
      </Form>
    {/if}
    {#if imported}
      <Notice tone="positive">
        Added {count(imported.judgments, 'judgment')} and {count(imported.notes, 'note')}; {imported.duplicates}
        already here.
      </Notice>
      {#each imported.skipped as what (what)}<Notice tone="caution">Skipped. {what}</Notice>{/each}
    {/if}
  </Card>
</Columns>
