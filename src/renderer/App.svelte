<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Frame from './frame/Frame.svelte';
  import Welcome from './screens/welcome/Welcome.svelte';
  import { query } from './services/query.svelte.ts';
  import { session } from './services/session.svelte.ts';
  import { runShortcut } from './services/shortcuts.svelte.ts';
  import Toasts from './ui/Toasts.svelte';

  const open = $derived(session.workspace?.status === 'open' && !session.failure);
  const settings = query('settings.get', () => (open ? {} : null), ['settings']);
  const systemDark = new MediaQuery('prefers-color-scheme: dark');
  /** The welcome screen has a last step to finish, though the workspace is open. */
  let held = $state(false);

  $effect(() => {
    const theme = settings.latest?.theme ?? 'system';
    document.documentElement.dataset.theme =
      theme === 'system' ? (systemDark.current ? 'dark' : 'light') : theme;
  });
</script>

<svelte:window onkeydown={runShortcut} />

{#if open && !held}
  {#key session.workspace?.directory}<Frame lockAfterMinutes={settings.value?.lockAfterMinutes ?? 0} />{/key}
{:else if session.workspace || session.failure}
  <Welcome bind:held />
{/if}
<Toasts locked={!open || held} />
