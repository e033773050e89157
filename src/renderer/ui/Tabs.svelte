<script lang="ts" generics="Tab extends string">
  interface Props {
    label: string;
    /** A key is shown as a hint; `useShortcuts` makes it work. */
    tabs: readonly { tab: Tab; name: string; key?: string }[];
    current: Tab;
  }
  let { label, tabs, current = $bindable() }: Props = $props();
</script>

<nav class="row grow" aria-label={label}>
  {#each tabs as { tab, name, key } (tab)}
    <button
      class="row"
      aria-current={current === tab && 'page'}
      aria-keyshortcuts={key}
      onclick={() => (current = tab)}
    >
      {name}{#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    align-self: stretch;
    align-items: stretch;
    gap: 24px;
  }
  button {
    gap: 6px;
    min-height: 34px;
    color: var(--muted);
    font-weight: 500;
  }
  button:hover {
    color: var(--text);
  }
  button[aria-current='page'] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--accent);
  }
</style>
