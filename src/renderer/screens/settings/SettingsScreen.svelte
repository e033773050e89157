<script lang="ts">
  import { session } from '../../services/session.svelte.ts';
  import BackupSettings from './BackupSettings.svelte';
  import PassphraseSettings from './PassphraseSettings.svelte';
  import Preferences from './Preferences.svelte';
  import SystemSettings from './SystemSettings.svelte';
  import TerminologySettings from './TerminologySettings.svelte';
  import UserSettings from './UserSettings.svelte';

  const sections = $derived([
    { title: 'Preferences', about: 'They are kept with this workspace.', component: Preferences },
    {
      title: 'Users',
      about: 'Judgments carry the name of the current user. All users share the passphrase.',
      component: UserSettings,
    },
    {
      title: 'Terminology',
      about: 'Add your own synonyms, or your hospital’s terminology, to what is built in.',
      component: TerminologySettings,
    },
    {
      title: 'Entailment system',
      about: 'For patients, keep the first, which is the default. The others are here for comparison.',
      component: SystemSettings,
    },
    ...(session.demo
      ? []
      : [
          {
            title: 'Backup',
            about: 'One encrypted file, which opens with the passphrase of that day or the recovery key.',
            component: BackupSettings,
          },
          { title: 'Passphrase', about: 'The recovery key stays the same.', component: PassphraseSettings },
        ]),
  ]);
</script>

<div class="scroll">
  <div class="page">
    <p class="title" aria-hidden="true">Settings</p>
    <p class="muted">Workspace folder: {session.workspace?.directory}</p>
    {#each sections as { title, about, component: Content } (title)}
      <section class="card" aria-label={title}>
        <div>
          <h2>{title}</h2>
          <p class="muted">{about}</p>
        </div>
        <div class="stack"><Content /></div>
      </section>
    {/each}
  </div>
</div>

<style>
  .page {
    max-width: 940px;
    margin: auto;
    padding: 24px;
  }
  .title {
    font-size: var(--text-display);
    font-weight: 600;
    letter-spacing: -0.02em;
  }
  section {
    display: grid;
    grid-template-columns: 240px minmax(0, 1fr);
    gap: 36px;
    margin-top: 14px;
  }
  h2 {
    margin-bottom: 4px;
    font-size: var(--text-reading);
  }
</style>
