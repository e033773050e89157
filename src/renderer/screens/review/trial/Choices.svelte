<script lang="ts" generics="Value extends string">
  import type { Look } from '../../../ui/types.ts';

  interface Props {
    label: string;
    choices: (Look & { value: Value; name: string; hint: string })[];
    chosen: Value | null;
  }
  let { label, choices, chosen = $bindable() }: Props = $props();
  const group = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each choices as { value, name, hint, tone, icon: Glyph }, at (value)}
    <label class="row" data-tone={tone}>
      <!-- svelte-ignore a11y_autofocus (a dialog starts on the present choice, or the first) -->
      <input
        type="radio"
        name={group}
        {value}
        autofocus={chosen === null ? at === 0 : value === chosen}
        bind:group={chosen}
      />
      <span class="row name"><Glyph size={14} strokeWidth={2.5} />{name}</span>
      <span class="muted small">{hint}</span>
    </label>
  {/each}
</div>

<style>
  label {
    padding: 7px 10px;
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:has(:checked) {
    background: var(--tone-soft);
  }

  .name {
    flex: none;
    gap: 5px;
    color: var(--tone);
    font-weight: 600;
  }
  .small {
    margin-left: auto;
  }
</style>
