<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { X } from './icons.ts';

  interface Props {
    title: string;
    /** Leave out while the dialog may not be closed. */
    onclose?: () => void;
    wide?: boolean;
    alert?: boolean;
    children: Snippet;
  }
  let { title, onclose, wide = false, alert = false, children }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }

  /** The `close` event comes a frame after Escape, and a key pressed meanwhile would go to the hidden form. */
  function oncancel(event: Event) {
    // A dismissed file chooser sends `cancel` too.
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    onclose?.();
  }
</script>

<!-- Modal for as long as it is rendered: show it with {#if}. -->
<dialog
  class={{ wide }}
  role={alert ? 'alertdialog' : undefined}
  aria-labelledby={id}
  {@attach open}
  {oncancel}
  onclose={({ currentTarget }) => (onclose ? onclose() : currentTarget.showModal())}
>
  <div class="stack">
    <h2 {id}>{title}</h2>
    {@render children()}
  </div>
  {#if onclose}<div class="close">
      <Button variant="quiet" icon={X} label="Close" onclick={onclose} />
    </div>{/if}
</dialog>

<style>
  dialog {
    width: 460px;
    padding: 20px 22px;
    border: 0;
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: inherit;
  }
  dialog::backdrop {
    background: rgb(10 16 26 / 50%);
  }
  .wide {
    width: 840px;
  }
  .close {
    position: absolute;
    top: 15px;
    right: 14px;
  }
</style>
