import { SvelteSet } from 'svelte/reactivity';

export interface Shortcut {
  /** As `KeyboardEvent.key`, with letters in capitals; "Shift+" and "Ctrl+" (or ⌘) may come first. */
  keys: string[];
  description: string;
  run: () => void;
  /** Whether holding the key down repeats it: for moving, never for deciding. */
  repeats?: boolean;
}

export const EVERYWHERE = 'Everywhere';

export const shortcutGroups = new SvelteSet<{ title: string; shortcuts: Shortcut[] }>();

/** Makes keys work, and lists them in the `?` sheet, for as long as the calling component is shown. */
export function useShortcuts(title: string, shortcuts: Shortcut[]): void {
  const group = { title, shortcuts };
  $effect(() => {
    shortcutGroups.add(group);
    return () => shortcutGroups.delete(group);
  });
}

function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // Shift or AltGr may be needed to type a sign or a digit, and is then no modifier.
  const sign = /^[^a-z]$/i.test(key);
  const modifiers = [
    (ctrlKey || metaKey) && !(sign && altKey) && 'Ctrl',
    altKey && !sign && 'Alt',
    shiftKey && !sign && 'Shift',
  ];
  return [...modifiers.filter(Boolean), key.length === 1 ? key.toUpperCase() : key].join('+');
}

export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
  if (event.target instanceof HTMLElement && event.target.matches('input, textarea, select')) {
    if (event.key === 'Escape') event.target.blur();
    return;
  }
  const name = nameOf(event);
  const shortcut = [...shortcutGroups]
    .flatMap((group) => group.shortcuts)
    .find(({ keys }) => keys.includes(name));
  if (!shortcut) return;
  event.preventDefault();
  if (!event.repeat || shortcut.repeats) shortcut.run();
}

/** J and K, or the arrows, for a list. With Shift, for the outer one of two. */
export function stepShortcuts(
  noun: string,
  move: (steps: number) => void,
  modifier: '' | 'Shift+' = '',
): Shortcut[] {
  const step = (keys: string[], description: string, steps: number): Shortcut => ({
    keys: keys.map((key) => modifier + key),
    description,
    run: () => move(steps),
    // Each step through an outer list starts a search.
    repeats: modifier === '',
  });
  return [step(['J', 'ArrowDown'], `Next ${noun}`, 1), step(['K', 'ArrowUp'], `Previous ${noun}`, -1)];
}

/** The item some steps from the one at `index`, stopping at the ends. From -1, the first. */
export function stepFrom<Item>(items: readonly Item[], index: number, steps: number): Item | undefined {
  return items[index < 0 ? 0 : Math.min(Math.max(index + steps, 0), items.length - 1)];
}
