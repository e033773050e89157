<script lang="ts">
  import logo from '../../logo.svg';
  import { api } from '../../services/api.ts';
  import { Attempt } from '../../services/attempt.svelte.ts';
  import { navigation } from '../../services/navigation.svelte.ts';
  import { session } from '../../services/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { Flask, Upload } from '../../ui/icons.ts';
  import Notice from '../../ui/Notice.svelte';
  import PathPicker from '../../ui/PathPicker.svelte';
  import Progress from '../../ui/Progress.svelte';
  import CreateWorkspace from './CreateWorkspace.svelte';
  import Restore from './Restore.svelte';
  import Unlock from './Unlock.svelte';

  let { held = $bindable() }: { held: boolean } = $props();

  let creating = $state(false);
  let restoring = $state(false);
  let choosing = $state(false);
  let opening = $state(false);
  const attempt = new Attempt();
  const locked = $derived(session.workspace?.status === 'locked');

  async function openDemo() {
    opening = held = true;
    await attempt.run(async () => {
      await api.call('workspace.openDemo', {});
      const { patients } = await api.call('patients.list', { limit: 1 });
      navigation.reset();
      if (patients[0]) navigation.review(patients[0].id);
    });
    opening = held = false;
  }

  async function select([directory = '']: string[]) {
    await attempt.run(() => api.call('workspace.select', { directory }));
    navigation.reset();
    choosing = creating = false;
  }

  const STARTS = [
    {
      icon: Flask,
      title: 'Try the demo patients',
      text: 'See it work on a few invented charts. Nothing to set up.',
      run: openDemo,
    },
    {
      icon: Upload,
      title: 'Import notes',
      text: 'Create an encrypted workspace for your own patients, or for an annotation task that you were sent.',
      run: () => (creating = true),
    },
  ];
</script>

<main>
  <div class="card stack">
    <h1 class="row"><img src={logo} alt="" width="34" height="34" />Chartproof</h1>
    {#if session.failure}
      <Notice tone="negative">{session.failure}</Notice>
      <div class="row"><Button variant="primary" onclick={() => session.connect()}>Try again</Button></div>
    {:else if opening}
      <Progress step="Preparing the demo patients…" />
    {:else}
      {#if session.restarted}
        <Notice tone="caution">
          Chartproof’s engine stopped and was started again. What was already saved is safe.{locked
            ? ' Unlock to carry on.'
            : ''}
        </Notice>
      {/if}
      {#if creating}
        <CreateWorkspace bind:held onback={() => (creating = false)} />
      {:else if restoring}
        <Restore onback={() => (restoring = false)} />
      {:else if locked || held}
        <Unlock bind:held />
      {:else}
        <p class="lead">
          Find the sentences in a patient’s notes that prove or refute a statement. Nothing leaves this
          computer.
        </p>
        {#each STARTS as { icon: Glyph, title, text, run } (title)}
          <button class="start row" onclick={run}>
            <span class="glyph"><Glyph size={20} /></span>
            <span><strong>{title}</strong><br /><span class="muted">{text}</span></span>
          </button>
        {/each}
      {/if}
      <Failure message={attempt.failure} />
      {#if !held}
        <footer class="stack">
          <div class="row">
            <p class="grow muted small clip" title={session.workspace?.directory}>
              Folder: {session.workspace?.directory}
            </p>
            <Button small variant="quiet" aria-expanded={choosing} onclick={() => (choosing = !choosing)}>
              Change
            </Button>
          </div>
          {#if choosing}<PathPicker kinds={['folder']} onpick={select} />{/if}
          {#if !creating && !restoring}
            <div class="row others">
              <Button small variant="quiet" onclick={() => (restoring = true)}>Restore a backup</Button>
              {#if locked}<Button small variant="quiet" icon={Flask} onclick={openDemo}>
                  Try the demo patients
                </Button>{/if}
            </div>
          {/if}
        </footer>
      {/if}
    {/if}
  </div>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    min-height: 100vh;
    padding: 20px;
    background: radial-gradient(circle at 50% 0, var(--accent-soft), var(--canvas) 65%);
  }
  .card {
    gap: 14px;
    width: 500px;
    padding: 30px 32px 20px;

    box-shadow: var(--shadow);
  }
  h1 {
    gap: 11px;
    font-size: var(--text-display);
    letter-spacing: -0.02em;
  }
  .lead {
    margin-bottom: 4px;
    color: var(--muted);
    font-size: var(--text-reading);
  }
  .start {
    gap: 14px;
    padding: 14px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-large);
  }
  .start:hover {
    border-color: var(--accent);
  }
  .start strong {
    font-size: var(--text-reading);
  }
  .glyph {
    display: flex;
    padding: 10px;
    border-radius: 8px;
    background: var(--accent-soft);
    color: var(--accent);
  }
  footer {
    margin-top: 6px;
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  /* The words of a quiet button line up with the text above. */
  .others {
    margin: -8px 0 0 -9px;
  }
  @media print {
    main,
    .card {
      border: 0;
      background: none;
      box-shadow: none;
      color: black;
    }
  }
</style>
