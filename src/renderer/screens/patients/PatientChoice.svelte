<script lang="ts">
  import type { Patient } from '../../../contract/patients.ts';
  import { count } from '../../services/format.ts';
  import { query } from '../../services/query.svelte.ts';
  import { focus } from '../../ui/attachments.ts';
  import Field from '../../ui/Field.svelte';
  import { describePatient } from './describe.ts';

  interface Props {
    label: string;
    except: string;
    typed?: string;
    chosen: Patient | undefined;
  }
  let { label, except, typed = $bindable(''), chosen = $bindable() }: Props = $props();

  const found = query('patients.list', () => ({ query: typed, limit: 6 }));
  const patients = $derived(found.value?.patients.filter(({ id }) => id !== except) ?? []);
</script>

<Field
  {label}
  placeholder="Name, record number or birth date"
  maxlength={200}
  bind:value={typed}
  oninput={() => (chosen = undefined)}
  {@attach focus}
/>
<div>
  {#each patients as patient (patient.id)}
    <label class="row">
      <input
        type="radio"
        name="patient"
        checked={chosen?.id === patient.id}
        onchange={() => (chosen = patient)}
      />
      <span class="grow clip">{describePatient(patient)}</span>
      <span class="muted small">{count(patient.notes, 'note')}</span>
    </label>
  {:else}
    {#if found.value}<p class="muted">No other patient matches.</p>{/if}
  {/each}
</div>

<style>
  label {
    padding: 7px 0;
  }
</style>
