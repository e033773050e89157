<!-- Adds a trial or, given one, a protocol version of it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { shortName, type Trial } from '../../../contract/trials.ts';
  import { api } from '../../services/api.ts';
  import { Attempt } from '../../services/attempt.svelte.ts';
  import { count } from '../../services/format.ts';
  import { query } from '../../services/query.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import Notice from '../../ui/Notice.svelte';
  import PathPicker from '../../ui/PathPicker.svelte';

  interface Props {
    trial?: Trial;
    onclose: () => void;
    onsaved?: (trial: number) => void;
  }
  let { trial, onclose, onsaved }: Props = $props();

  let text = $state(untrack(() => trial?.source ?? ''));
  let title = $state(untrack(() => trial?.title ?? ''));
  let version = $state(untrack(() => `${(trial?.versions.length ?? 0) + 1}`));
  /** Saved from the file itself, with its registry id, for as long as the text is left as it was read. */
  let opened = $state.raw<{ path: string; text: string }>();
  const attempt = new Attempt();
  const preview = query('trials.read', () => (text.trim() ? { source: { text } } : null));
  const draft = $derived(text.trim() ? preview.latest : undefined);
  const inclusions = $derived(draft?.criteria.filter(({ kind }) => kind === 'inclusion').length ?? 0);

  const open = (path: string) =>
    attempt.run(async () => {
      const read = await api.call('trials.read', { source: { path } });
      text = read.source;
      title ||= read.title ?? '';
      opened = { path, text };
    });

  async function save() {
    const source = opened?.text === text ? { path: opened.path } : { text };
    const name = title.trim() || undefined;
    const { id } = await (trial
      ? api.call('trials.amend', { trial: trial.id, source, version })
      : api.call('trials.add', { source, title: name, version }));
    if (trial) await api.call('trials.update', { trial: id, title: name });
    onsaved?.(id);
    onclose();
  }
</script>

<Dialog wide title={trial ? 'New protocol version' : 'Add a trial'} {onclose}>
  <Form action={trial ? 'Add version' : 'Add trial'} submit={save} disabled={!text.trim()}>
    <div class="columns">
      <div class="field">
        <label for="criteria">Criteria</label>
        <textarea
          id="criteria"
          placeholder="Paste the inclusion and exclusion criteria, with their headings"
          bind:value={text}></textarea>
      </div>
      <div class="field">
        <p role="status">
          {#if draft}<strong>
              {count(inclusions, 'inclusion')}, {count(draft.criteria.length - inclusions, 'exclusion')}
            </strong>
          {:else}<span class="muted">How they are split will show here</span>{/if}
        </p>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
        <div class="preview small" tabindex="0" role="group" aria-label="Preview">
          {#if preview.error}<Notice tone="caution">{preview.error}</Notice>{/if}
          {#each draft?.warnings ?? [] as warning, at (at)}<Notice tone="caution">{warning}</Notice>{/each}
          {#each draft?.criteria ?? [] as criterion, at (at)}
            <p><strong>{shortName(criterion)}</strong><span>{criterion.text}</span></p>
          {/each}
        </div>
      </div>
    </div>
    <div class="row names">
      <Field label="Title" required maxlength={300} bind:value={title} />
      <Field label="Protocol version" required maxlength={60} bind:value={version} />
    </div>
    {#if trial}<p class="muted small">
        Unchanged criteria keep their wordings and verdicts. Decisions on changed ones will be marked as
        needing another look.
      </p>{/if}
    <Failure message={attempt.failure} />
    {#snippet aside()}
      <span class="muted small">or open a text file or a ClinicalTrials.gov record:</span>
      <div class="grow"><PathPicker kinds={['files']} onpick={([path]) => path && open(path)} /></div>
    {/snippet}
  </Form>
</Dialog>

<style>
  .columns {
    display: flex;
    gap: 14px;
  }
  textarea,
  .preview {
    height: min(360px, 46vh);
    resize: none;
  }
  .preview {
    padding: 6px 10px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--canvas);
  }
  .preview p {
    display: grid;
    grid-template-columns: 30px minmax(0, 1fr);
    padding: 3px 0;
    white-space: pre-wrap;
  }
  .names {
    display: grid;
    grid-template-columns: 1fr 160px;
  }
</style>
