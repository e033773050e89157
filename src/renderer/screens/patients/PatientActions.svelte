<script lang="ts">
  import type { Patient } from '../../../contract/patients.ts';
  import { api } from '../../services/api.ts';
  import { count } from '../../services/format.ts';
  import { navigation } from '../../services/navigation.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import { focus } from '../../ui/attachments.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { describePatient } from './describe.ts';
  import PatientChoice from './PatientChoice.svelte';

  let { patient }: { patient: Patient } = $props();

  let open = $state<'merge' | 'delete'>();
  let into = $state.raw<Patient>();
  /** The patient whose differences the user has accepted. */
  let accepted = $state<string>();

  const differs = $derived(
    (['birthDate', 'sex'] as const).some(
      (field) => patient[field] && into?.[field] && patient[field] !== into[field],
    ),
  );

  function close() {
    [open, into, accepted] = [undefined, undefined, undefined];
  }

  async function merge() {
    if (!into) return;
    const result = await api.call('records.mergePatients', {
      patient: patient.id,
      into: into.id,
      despiteDifferences: differs,
    });
    navigation.patient = result.patient;
    toasts.confirm(`Merged: ${count(result.moved, 'note')} moved.`);
  }

  async function remove() {
    const { deleted } = await api.call('records.deletePatient', { patient: patient.id });
    navigation.patient = null;
    toasts.confirm(`Deleted the patient and ${count(deleted, 'note')}.`);
  }
</script>

<Button small variant="quiet" onclick={() => (open = 'merge')}>Merge</Button>
<Button small variant="quiet" onclick={() => (open = 'delete')}>Delete patient</Button>

{#if open === 'merge'}
  <Dialog title="Merge two charts of one person" onclose={close}>
    <p>
      The notes and judgments of <strong>{describePatient(patient)}</strong> go to the chart that you choose. This
      cannot be undone.
    </p>
    <Form
      destructive
      action="Merge charts"
      submit={merge}
      disabled={!into || (differs && accepted !== into.id)}
    >
      <PatientChoice label="Merge into" except={patient.id} bind:chosen={into} />
      {#if differs}
        <Notice tone="caution">Their birth dates or sexes differ, so they may be two people.</Notice>
        <label class="row">
          <input
            type="checkbox"
            bind:checked={() => accepted === into?.id, (sure) => (accepted = sure ? into?.id : undefined)}
          />
          I have checked that they are one person
        </label>
      {/if}
    </Form>
  </Dialog>
{:else if open === 'delete'}
  <Dialog alert title="Delete this patient?" onclose={close}>
    <p><strong>{describePatient(patient)}</strong></p>
    <Notice tone="caution">
      This erases {count(patient.notes, 'note')}, and every judgment and decision about the patient. It cannot
      be undone.
    </Notice>
    <Form destructive action="Delete for good" submit={remove}>
      {#snippet aside()}<Button onclick={close} {@attach focus}>Keep the patient</Button>{/snippet}
    </Form>
  </Dialog>
{/if}
