<script lang="ts">
  import { type Toast, toasts } from '../services/toasts.svelte.ts';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import { Alert, Check, X } from './icons.ts';
  import Notice from './Notice.svelte';

  /** Nothing can be saved while it is locked, and a dialog would stand in the way of unlocking. */
  let { locked }: { locked: boolean } = $props();

  const unsaved = $derived(locked ? undefined : toasts.shown.find(({ kind }) => kind === 'unsaved'));

  function act(toast: Toast) {
    toasts.dismiss(toast);
    toast.action?.run();
  }
</script>

<div class="toasts" role="status">
  {#each toasts.shown.filter(({ kind }) => locked || kind !== 'unsaved') as toast (toast)}
    {const Glyph = $derived(toast.kind === 'passing' ? Check : Alert)}
    <div class="toast row" data-tone={toast.kind === 'passing' ? 'positive' : 'negative'}>
      <Glyph size={15} />
      <p class="grow">{toast.message}{toast.kind === 'unsaved' ? ' Unlock to try again.' : ''}</p>
      {#if toast.action && toast.kind !== 'unsaved'}<Button small onclick={() => act(toast)}>
          {toast.action.label}
        </Button>{/if}
      <Button small variant="quiet" icon={X} label="Dismiss" onclick={() => toasts.dismiss(toast)} />
    </div>
  {/each}
</div>

{#if unsaved}
  {#key unsaved}
    <Dialog alert title="Not saved" onclose={() => toasts.dismiss(unsaved)}>
      <Notice tone="negative">{unsaved.message}</Notice>
      <div class="row">
        <Button variant="primary" onclick={() => act(unsaved)}>{unsaved.action?.label}</Button>
      </div>
    </Dialog>
  {/key}
{/if}

<style>
  .toasts {
    position: fixed;
    right: 16px;
    bottom: 82px;
    display: grid;
    justify-items: end;
    gap: 8px;
  }
  .toast {
    max-width: 480px;
    padding: 6px 6px 6px 12px;
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--tone);
  }
  p {
    color: var(--text);
  }
</style>
