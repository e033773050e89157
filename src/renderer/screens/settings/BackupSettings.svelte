<script lang="ts">
  import { api } from '../../services/api.ts';
  import { Attempt } from '../../services/attempt.svelte.ts';
  import { formatDayOf } from '../../services/format.ts';
  import { query } from '../../services/query.svelte.ts';
  import Failure from '../../ui/Failure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import PathPicker from '../../ui/PathPicker.svelte';
  import Progress from '../../ui/Progress.svelte';

  const attempt = new Attempt();
  let saved = $state<string | null>(null);

  const last = query('workspace.lastBackup', () => (attempt.busy ? null : {}));

  async function backUp([path = '']: string[]) {
    saved = null;
    await attempt.run(async () => (saved = (await api.call('workspace.backUp', { path })).path));
  }
</script>

<p>
  {#if last.latest}Last backed up on {formatDayOf(last.latest)}.
  {:else if last.latest === null}This workspace has never been backed up.{/if}
  To back it up now, choose a folder, best on another disk.
</p>
{#if attempt.busy}<Progress step="Backing up…" />{:else}<PathPicker kinds={['folder']} onpick={backUp} />{/if}
{#if saved}<Notice tone="positive">
    Saved {saved}. To restore it, lock Chartproof and choose “Restore a backup”.
  </Notice>{/if}
<Failure message={attempt.failure} />
