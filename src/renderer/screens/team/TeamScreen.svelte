<script lang="ts">
  import { query } from '../../services/query.svelte.ts';
  import { session } from '../../services/session.svelte.ts';
  import Failure from '../../ui/Failure.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Adjudication from './Adjudication.svelte';
  import Agreement from './Agreement.svelte';
  import Annotate from './Annotate.svelte';
  import AuditLog from './AuditLog.svelte';
  import Exchange from './Exchange.svelte';
  import LabelData from './LabelData.svelte';
  import Tasks from './Tasks.svelte';
  import { type Tab, team } from './team.svelte.ts';

  const TABS: { tab: Tab; name: string }[] = [
    { tab: 'tasks', name: 'Tasks' },
    { tab: 'exchange', name: 'Exchange' },
    { tab: 'agreement', name: 'Agreement' },
    { tab: 'adjudication', name: 'Adjudication' },
    { tab: 'data', name: 'Data' },
    { tab: 'audit', name: 'Audit log' },
  ];

  const listed = query('tasks.list', () => ({}), ['tasks', 'judgments', 'users', 'patients']);
  const tasks = $derived(listed.value);
  const annotating = $derived(tasks?.find(({ id, own }) => id === team.annotating && own));
  const task = $derived(tasks?.find(({ id }) => id === team.scope)?.id);
  const scoped = $derived(['agreement', 'adjudication', 'data'].includes(team.tab));
</script>

{#if annotating}
  {#key `${annotating.id} ${session.user}`}<Annotate task={annotating} />{/key}
{:else}
  <header class="row tool-bar">
    <Tabs label="Team" tabs={TABS} bind:current={team.tab} />
    {#if scoped && tasks?.length}
      <select aria-label="Judgments shown" bind:value={() => task ?? '', (id) => (team.scope = id)}>
        <option value="">All judgments</option>
        {#each tasks as { id, name } (id)}<option value={id}>Task: {name}</option>{/each}
      </select>
    {/if}
  </header>
  <Failure message={listed.error} />
  {#if tasks}
    {#if team.tab === 'adjudication'}{#key task}<Adjudication {task} />{/key}
    {:else}
      <div class="scroll">
        <div class="stack page">
          {#if team.tab === 'tasks'}<Tasks {tasks} />
          {:else if team.tab === 'exchange'}<Exchange {tasks} />
          {:else if team.tab === 'agreement'}<Agreement {task} />
          {:else if team.tab === 'data'}<LabelData {task} />
          {:else}<AuditLog />{/if}
        </div>
      </div>
    {/if}
  {/if}
{/if}

<style>
  header {
    background: var(--surface);
  }
  select {
    max-width: 280px;
  }
  .page {
    max-width: 1120px;
    margin: auto;
    padding: 18px 24px;
  }
</style>
