import type { Component } from 'svelte';

/** See `styles/tokens.css`. A tone always comes with a word or an icon that says the same. */
export type Tone = 'accent' | 'positive' | 'negative' | 'caution' | 'plain';

export type Icon = Component<{ size?: number; strokeWidth?: number }>;

export interface Look {
  tone: Tone;
  icon: Icon;
}
