<script lang="ts">
  import SynonymForm from '../../evidence/SynonymForm.svelte';
  import { api } from '../../services/api.ts';
  import { Attempt } from '../../services/attempt.svelte.ts';
  import { count, formatDayOf } from '../../services/format.ts';
  import { query } from '../../services/query.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import PathPicker from '../../ui/PathPicker.svelte';
  import Progress from '../../ui/Progress.svelte';

  const additions = query('terminology.list', () => ({}), ['terminology']);
  const attempt = new Attempt();

  const importFrom = (paths: string[]) =>
    attempt.run(async () => {
      const { entries } = await api.call('terminology.import', { paths });
      toasts.confirm(`Imported ${count(entries, 'term')}.`);
    });
</script>

{#if additions.value?.length}
  <ul class="rows">
    {#each additions.value as { id, kind, description, entries, author, time } (id)}
      <li class="row">
        <strong class="grow clip" title={description}>{description}</strong>
        <span class="muted small">
          {kind === 'import' ? count(entries, 'term') : 'Synonym'} · {author} · {formatDayOf(time)}
        </span>
        <Button
          small
          aria-label="Remove {description}"
          onclick={() => api.call('terminology.remove', { id }).catch(toasts.fail)}
        >
          Remove
        </Button>
      </li>
    {/each}
  </ul>
{/if}
<SynonymForm />
<div>
  <h3>Import a terminology</h3>
  <p class="muted small">UMLS (MRCONSO with MRREL), OBO, OBO Graphs JSON, or CSV.</p>
</div>
{#if attempt.busy}<Progress step="Reading the terminology…" />{:else}<PathPicker
    kinds={['files', 'folder']}
    onpick={importFrom}
  />{/if}
<Failure message={attempt.failure} />
