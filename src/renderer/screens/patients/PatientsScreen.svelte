<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import { count, formatDay, patientName } from '../../services/format.ts';
  import { navigation } from '../../services/navigation.svelte.ts';
  import { query } from '../../services/query.svelte.ts';
  import { stepFrom, stepShortcuts, useShortcuts } from '../../services/shortcuts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { Search, Upload, Users } from '../../ui/icons.ts';
  import PatientChart from './PatientChart.svelte';

  let typed = $state('');
  let field = $state<HTMLInputElement>();
  let list = $state<VListHandle>();

  const found = query('patients.list', () => ({ query: typed }), ['patients']);
  const patients = $derived(found.latest?.patients ?? []);
  const position = $derived(patients.findIndex(({ id }) => id === navigation.patient));

  function move(steps: number) {
    const next = stepFrom(patients, position, steps);
    if (!next) return;
    navigation.patient = next.id;
    list?.scrollToIndex(patients.indexOf(next), { align: 'nearest' });
  }

  function onkeydown({ key }: KeyboardEvent) {
    // Only the list for what is typed now may be chosen from.
    if ((key !== 'Enter' && key !== 'ArrowDown') || !found.value?.patients[0]) return;
    navigation.patient = found.value.patients[0].id;
    field?.blur();
  }

  useShortcuts('Patients', [
    { keys: ['/'], description: 'Search the patients', run: () => field?.select() },
    ...stepShortcuts('patient', move),
  ]);
</script>

{#snippet importButton(variant: 'primary' | 'secondary')}
  <Button {variant} icon={Upload} onclick={() => (navigation.importing = [])}>Import notes</Button>
{/snippet}

{#if found.value?.total === 0 && typed === ''}
  <EmptyState
    icon={Users}
    title="No patients yet"
    text="Import a folder of notes, or drop it on this window. You will see a preview before anything is stored."
  >
    {@render importButton('primary')}
  </EmptyState>
{:else}
  <div class="panes">
    <section class="pane side" aria-label="Patient list">
      <header class="stack">
        <div class="row">
          <h2 class="grow">{found.latest ? count(found.latest.total, 'patient') : 'Patients'}</h2>
          {@render importButton('secondary')}
        </div>
        <input
          type="search"
          aria-label="Search the patients"
          placeholder="Name, record number or birth date"
          autocomplete="off"
          maxlength="200"
          bind:this={field}
          bind:value={typed}
          {onkeydown}
        />
        <Failure message={found.error} />
      </header>
      {#if found.latest?.total === 0}
        <EmptyState
          icon={Search}
          title="No patient matches"
          text="Try part of a name or of a record number."
        />
      {:else}
        <VList bind:this={list} data={patients} getKey={({ id }) => id}>
          {#snippet children(patient)}
            <button
              class="choice"
              aria-current={patient.id === navigation.patient}
              onclick={() => (navigation.patient = patient.id)}
              ondblclick={() => navigation.review(patient.id)}
            >
              <span class="row">
                <strong class="grow clip">{patientName(patient)}</strong><span class="muted small">
                  {count(patient.notes, 'note')}
                </span>
              </span>
              <span class="row muted small">
                <span class="grow clip">
                  {[patient.name && patient.id, patient.birthDate && `born ${formatDay(patient.birthDate)}`]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
                {formatDay(patient.newestNote)}
              </span>
            </button>
          {/snippet}
        </VList>
      {/if}
    </section>
    <div class="pane grow">
      {#if navigation.patient === null}
        <EmptyState
          icon={Users}
          title="Choose a patient"
          text="You will see their notes, newest first, and can check a statement against them."
        />
      {:else}
        {#key navigation.patient}<PatientChart patient={navigation.patient} />{/key}
      {/if}
    </div>
  </div>
{/if}

<style>
  .side {
    width: 320px;
  }
  header {
    padding: 13px 14px 12px;
    border-bottom: 1px solid var(--line);
  }
</style>
