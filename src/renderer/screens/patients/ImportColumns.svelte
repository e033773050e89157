<script lang="ts">
  import type { ImportPreview, ImportRequest } from '../../../contract/import.ts';
  import { fileName } from '../../services/format.ts';
  import Select from '../../ui/Select.svelte';

  type Columns = NonNullable<ImportRequest['columns']>;
  let { tables, chosen = $bindable() }: { tables: ImportPreview['tables']; chosen: Columns } = $props();

  const ROLES = [
    ['patient', 'Patient column'],
    ['text', 'Text column'],
    ['date', 'Date column'],
    ['type', 'Type column'],
    ['noteId', 'Note id column'],
    ['line', 'Line column'],
  ] as const;

  /** One that was not understood needs the user first. */
  const table = $derived(tables.find(({ columns }) => !columns.text || !columns.patient) ?? tables[0]);
  const options = $derived([
    ['', 'None'] as const,
    ...[...new Set(table?.headers)].filter(Boolean).map((header) => [header, header] as const),
  ]);
</script>

{#if table}
  <h3 class="clip">
    Columns of {fileName(table.path)}{tables.length > 1 ? ' (a change applies to every table)' : ''}
  </h3>
  <div class="columns">
    {#each ROLES as [role, label] (role)}
      <Select
        {label}
        {options}
        bind:value={
          () => chosen[role] ?? table.columns[role] ?? '',
          (header) => (chosen = { ...chosen, [role]: header })
        }
      />
    {/each}
  </div>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 8px;
  }
</style>
