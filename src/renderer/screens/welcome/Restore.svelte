<script lang="ts">
  import { BACKUP_EXTENSION } from '../../../contract/workspace.ts';
  import { api } from '../../services/api.ts';
  import { Attempt } from '../../services/attempt.svelte.ts';
  import { navigation } from '../../services/navigation.svelte.ts';
  import { session } from '../../services/session.svelte.ts';
  import { toasts } from '../../services/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import PathPicker from '../../ui/PathPicker.svelte';
  import Progress from '../../ui/Progress.svelte';

  let { onback }: { onback: () => void } = $props();

  const attempt = new Attempt();

  const restore = ([path = '']: string[]) =>
    attempt.run(async () => {
      await api.call('workspace.restore', { path });
      navigation.reset();
      toasts.confirm('Restored. Unlock it with the passphrase that it had when it was backed up.');
      onback();
    });
</script>

<h2>Restore a backup</h2>
<p>
  Choose the file that ends in {BACKUP_EXTENSION}.
  {#if session.workspace?.status === 'locked'}
    Your present workspace stays as it is: the backup goes into a new folder beside it.
  {/if}
</p>
{#if attempt.busy}
  <Progress step="Restoring…" />
{:else}
  <PathPicker kinds={['files']} onpick={restore} />
  <Failure message={attempt.failure} />
  <div class="row"><Button variant="quiet" onclick={onback}>Back</Button></div>
{/if}
