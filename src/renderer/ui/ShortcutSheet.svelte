<script lang="ts">
  import { EVERYWHERE, shortcutGroups } from '../services/shortcuts.svelte.ts';
  import Dialog from './Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  /** The keys of this screen come first. */
  const groups = $derived(
    [...shortcutGroups].sort((a, b) => Number(a.title === EVERYWHERE) - Number(b.title === EVERYWHERE)),
  );

  const ARROWS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };
  const spell = (key: string) => key.replace(/Arrow(\w+)/, (name, side: string) => ARROWS[side] ?? name);
</script>

<Dialog wide title="Keyboard shortcuts" {onclose}>
  <div class="groups">
    {#each groups as group (group)}
      <section>
        <h3 class="eyebrow">{group.title}</h3>
        <dl>
          {#each group.shortcuts as { keys, description } (description)}
            <div class="row">
              <dt class="grow">{description}</dt>
              <dd class="row">
                {#each keys as key (key)}<kbd>{spell(key)}</kbd>{/each}
              </dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
  <p class="muted small">While you type in a field, press <kbd>Esc</kbd> to use these keys again.</p>
</Dialog>

<style>
  .groups {
    columns: 2;
    column-gap: 36px;
  }
  section {
    padding-bottom: 16px;
    break-inside: avoid;
  }
  dl > div {
    padding: 3px 0;
    border-bottom: 1px solid var(--line);
  }
</style>
