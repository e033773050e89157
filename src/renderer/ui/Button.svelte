<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './types.ts';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'danger' | 'secondary' | 'quiet';
    small?: boolean;
    icon?: Icon;
    /** The name of a button that shows only its icon. */
    label?: string;
    /** Shown as a hint; `useShortcuts` makes it work. */
    key?: string;
  }
  let { variant = 'secondary', small = false, icon: Glyph, label, key, children, ...rest }: Props = $props();
</script>

<button
  type="button"
  class={[variant, { small, square: !children }]}
  aria-label={label}
  title={label}
  aria-keyshortcuts={key}
  {...rest}
>
  {#if Glyph}<Glyph size={small ? 14 : 15} />{/if}
  {@render children?.()}
  {#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: 30px;
    padding: 0 12px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-weight: 500;
    white-space: nowrap;
  }
  button:focus-visible {
    outline-offset: 1px;
  }
  button:disabled {
    opacity: 0.5;
    cursor: default;
  }
  .small {
    height: 26px;
    padding: 0 8px;
  }
  .square {
    padding: 0;
    aspect-ratio: 1;
  }
  .primary {
    background: var(--accent);
    color: var(--on-tone);
  }
  .danger {
    background: var(--negative);
    color: var(--on-tone);
  }
  .primary:hover:enabled,
  .danger:hover:enabled {
    filter: brightness(1.08);
  }
  .secondary {
    border-color: var(--line-strong);
    background: var(--surface);
  }
  .quiet {
    color: var(--muted);
  }
  .secondary:hover:enabled,
  .quiet:hover:enabled {
    background: var(--hover);
    color: var(--text);
  }
  button[aria-pressed='true'],
  button[aria-pressed='true']:hover:enabled {
    border-color: var(--tone, var(--accent));
    background: var(--tone-soft, var(--accent-soft));
    color: var(--tone, var(--accent));
    font-weight: 600;
  }
</style>
