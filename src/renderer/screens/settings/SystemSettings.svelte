<script lang="ts">
  import type { SystemName } from '../../../contract/settings.ts';
  import SystemWarning from '../../evidence/SystemWarning.svelte';
  import { api } from '../../services/api.ts';
  import { query } from '../../services/query.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import Select from '../../ui/Select.svelte';

  const systems = query('settings.systems', () => ({}));
  const settings = query('settings.get', () => ({}), ['settings']);
  const choose = (system: SystemName) => void api.call('settings.update', { system }).catch(toasts.fail);
</script>

{#if systems.value && settings.value}
  {const { system } = $derived(settings.value)}
  <Select
    label="System that gives verdicts"
    options={systems.value.map(({ name, title }) => [name, title] as const)}
    bind:value={() => system, choose}
  />
  <SystemWarning />
{/if}
