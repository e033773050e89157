<script lang="ts">
  import { query } from '../services/query.svelte.ts';
  import { session } from '../services/session.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import { Alert, Flask, Shield, User } from '../ui/icons.ts';

  const index = $derived(session.index);
  const learning = query('learning.state', () => ({}), ['model', 'settings']);
</script>

<footer class="row small muted">
  <span class="row"><User size={13} />{session.user}</span>
  {#if session.demo}
    <Badge tone="caution" icon={Flask}>Demo: the patients are invented, and nothing here is kept</Badge>
  {:else}
    <span class="row"><Shield size={13} />Encrypted, on this computer</span>
  {/if}
  <span class="grow"></span>
  {#if index?.status === 'updating'}
    <span>
      Indexing: {index.embedded.toLocaleString('en')} of {index.sentences.toLocaleString('en')} sentences
    </span>
  {:else if index?.status === 'failed'}
    <Badge tone="negative" icon={Alert}>Indexing stopped. {index.message}</Badge>
  {/if}
  {#if learning.value}<span>Model {learning.value.version.name}</span>{/if}
  <span>Decision support: read the evidence before you rely on it</span>
</footer>

<style>
  footer {
    gap: 18px;
    height: 28px;
    padding: 0 14px;
    border-top: 1px solid var(--line);
    white-space: nowrap;
  }
  span {
    gap: 5px;
  }
</style>
