<script lang="ts">
  import type { NoteSummary } from '../../../contract/notes.ts';
  import type { Patient } from '../../../contract/patients.ts';
  import { api } from '../../services/api.ts';
  import { formatDay, noteTitle } from '../../services/format.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import { focus } from '../../ui/attachments.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { describePatient } from './describe.ts';
  import PatientChoice from './PatientChoice.svelte';

  let { patient, note: selected }: { patient: Patient; note: NoteSummary } = $props();

  const TITLES = { move: 'Move this note', redate: 'Correct the date', delete: 'Delete this note?' };

  /** The note is fixed when the dialog opens: an import may change which one is selected meanwhile. */
  let open = $state.raw<{ action: keyof typeof TITLES; note: NoteSummary }>();
  let date = $state('');
  let typed = $state('');
  let target = $state.raw<Patient>();
  let create = $state(false);

  function begin(action: keyof typeof TITLES) {
    [date, typed, target, create] = [selected.date ?? '', '', undefined, false];
    open = { action, note: selected };
  }

  async function apply(change: Promise<unknown>, message: string) {
    await change;
    open = undefined;
    toasts.confirm(message);
  }

  function move(noteId: string) {
    const request = { noteId, to: target?.id ?? typed, create: !target };
    return apply(api.call('records.moveNote', request), 'The note was moved, with its judgments.');
  }
</script>

<div class="row" role="group" aria-label="Selected note">
  <Button small variant="quiet" onclick={() => begin('redate')}>Correct date</Button>
  <Button small variant="quiet" onclick={() => begin('move')}>Move</Button>
  <Button small variant="quiet" onclick={() => begin('delete')}>Delete note</Button>
</div>

{#if open}
  {const { action, note } = $derived(open)}
  <Dialog title={TITLES[action]} alert={action === 'delete'} onclose={() => (open = undefined)}>
    <p>
      <strong>{noteTitle(note)}, {formatDay(note.date)}</strong><br />
      <span class="muted">in the chart of {describePatient(patient)}</span>
    </p>
    {#if action === 'move'}
      <Form action="Move note" submit={() => move(note.id)} disabled={!target && !(create && typed.trim())}>
        <PatientChoice label="To the chart of" except={patient.id} bind:typed bind:chosen={target} />
        {#if !target && typed.trim()}
          <label class="row">
            <input type="checkbox" bind:checked={create} />Use “{typed.trim()}” as a new patient’s id
          </label>
        {/if}
      </Form>
    {:else if action === 'redate'}
      <Form
        action="Save date"
        submit={() =>
          apply(
            api.call('records.redateNote', { noteId: note.id, date: date || null }),
            'The date was corrected.',
          )}
      >
        <Field
          label="Date"
          type="date"
          hint="An undated note never satisfies a time window."
          bind:value={date}
          {@attach focus}
        />
      </Form>
    {:else}
      <Notice tone="caution">
        Its text is erased from the workspace and the search index. This cannot be undone.
      </Notice>
      <Form
        destructive
        action="Delete for good"
        submit={() => apply(api.call('records.deleteNote', { noteId: note.id }), 'The note was deleted.')}
      >
        {#snippet aside()}<Button onclick={() => (open = undefined)} {@attach focus}>
            Keep it
          </Button>{/snippet}
      </Form>
    {/if}
  </Dialog>
{/if}
