<script lang="ts">
  import SystemWarning from '../evidence/SystemWarning.svelte';
  import logo from '../logo.svg';
  import { type Screen, type ScreenId, SCREENS } from '../screens.ts';
  import ImportDialog from '../screens/patients/ImportDialog.svelte';
  import { api } from '../services/api.ts';
  import { watchIdle } from '../services/idle.ts';
  import { navigation } from '../services/navigation.svelte.ts';
  import { session } from '../services/session.svelte.ts';
  import { EVERYWHERE, useShortcuts } from '../services/shortcuts.svelte.ts';
  import { toasts } from '../services/toasts.svelte.ts';
  import { Keyboard, Lock } from '../ui/icons.ts';
  import ShortcutSheet from '../ui/ShortcutSheet.svelte';
  import { openDropped } from './dropped.ts';
  import DropTarget from './DropTarget.svelte';
  import StatusBar from './StatusBar.svelte';

  let { lockAfterMinutes }: { lockAfterMinutes: number } = $props();

  const ids = Object.keys(SCREENS) as ScreenId[];
  const screen: Screen = $derived(SCREENS[navigation.screen]);
  let sheet = $state(false);

  $effect(() => {
    if (lockAfterMinutes > 0 && !session.demo)
      return watchIdle(lockAfterMinutes, () =>
        api.call('workspace.leave', { finishJobs: true }).catch(toasts.fail),
      );
  });

  useShortcuts(EVERYWHERE, [
    ...ids.map((id, index) => ({
      keys: [`${index + 1}`],
      description: `Go to ${SCREENS[id].title}`,
      run: () => (navigation.screen = id),
    })),
    { keys: ['I'], description: 'Import notes', run: () => (navigation.importing = []) },
    { keys: ['?'], description: 'Show these shortcuts', run: () => (sheet = true) },
  ]);
</script>

<div class="frame">
  <nav aria-label="Screens">
    <img src={logo} alt="Chartproof" width="30" height="30" />
    {#each ids as id (id)}
      {const { title, icon: Glyph } = $derived(SCREENS[id])}
      <button aria-current={navigation.screen === id && 'page'} onclick={() => (navigation.screen = id)}>
        <Glyph size={19} strokeWidth={1.8} />{title}
      </button>
    {/each}
    <span class="grow"></span>
    <button onclick={() => (sheet = true)}><Keyboard size={19} strokeWidth={1.8} />Keys</button>
    <button onclick={() => session.lock()}>
      <Lock size={19} strokeWidth={1.8} />{session.demo ? 'End demo' : 'Lock'}
    </button>
  </nav>
  <main class="pane">
    <h1 class="unseen">{screen.title}</h1>
    {#if screen.showsVerdicts}<SystemWarning />{/if}
    <screen.component />
  </main>
  <StatusBar />
</div>

<DropTarget ondrop={openDropped} />
{#if navigation.importing}<ImportDialog
    bind:paths={navigation.importing}
    onclose={() => (navigation.importing = null)}
  />{/if}
{#if sheet}<ShortcutSheet onclose={() => (sheet = false)} />{/if}

<style>
  .frame {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 68px minmax(0, 1fr);
    height: 100vh;
    overflow: hidden;
  }
  nav {
    display: flex;
    flex-direction: column;
    grid-row: span 2;
    gap: 4px;
    padding: 0 5px 6px;
    border-right: 1px solid var(--line);
  }
  img {
    margin: 13px auto 14px;
  }
  button {
    display: grid;
    justify-items: center;
    gap: 3px;
    padding: 8px 0 6px;
    border-radius: 8px;
    color: var(--muted);
    font-size: 11px;
    font-weight: 500;
  }
  button:hover {
    background: var(--hover);
    color: var(--text);
  }
  button[aria-current='page'] {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 650;
  }
</style>
