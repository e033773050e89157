import { z } from 'zod';
import { nothing, returns } from './call.ts';

export const SYSTEM_NAMES = ['default', 'ent', 'biu1', 'biu2', 'biu3', 'bm25', 'edits', 'tie'] as const;
export type SystemName = (typeof SYSTEM_NAMES)[number];

/** Said wherever a system other than the default gives verdicts. */
export const COMPARISON_WARNING = {
  headline: 'Do not screen patients: a comparison system gives the verdicts.',
  reason: 'It finds no contradictions, checks no values or dates, and can take a denial for support.',
};

/** A model's version starts with its system's name, so this holds for what was signed long ago too. */
export const isComparison = (modelVersion: string): boolean =>
  SYSTEM_NAMES.some((name) => name !== 'default' && modelVersion.startsWith(`${name}-`));

const settings = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  /** 0 never locks. */
  lockAfterMinutes: z.int().min(0).max(1440),
  /** The one that gives verdicts. All but `default` are for comparison, and never find a contradiction. */
  system: z.enum(SYSTEM_NAMES),
});
export type Settings = z.infer<typeof settings>;

export const DEFAULT_SETTINGS: Settings = { theme: 'system', lockAfterMinutes: 15, system: 'default' };

export const settingCalls = {
  'settings.get': returns<Settings>().given(nothing),
  'settings.systems': returns<{ name: SystemName; title: string }[]>().given(nothing),
  'settings.update': returns<Settings>().given(settings.partial()),
};
