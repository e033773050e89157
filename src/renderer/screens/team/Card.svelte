<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    about?: string;
    /** Beside the title. */
    aside?: Snippet;
    children: Snippet;
  }
  let { title, about, aside, children }: Props = $props();
</script>

<section class="stack card" aria-label={title}>
  <header class="row">
    <div class="grow">
      <h2>{title}</h2>
      {#if about}<p class="muted">{about}</p>{/if}
    </div>
    {@render aside?.()}
  </header>
  {@render children()}
</section>

<style>
  h2 {
    margin-bottom: 2px;
    font-size: var(--text-reading);
  }
</style>
