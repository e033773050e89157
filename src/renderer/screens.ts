import type { Component } from 'svelte';
import PatientsScreen from './screens/patients/PatientsScreen.svelte';
import ReviewScreen from './screens/review/ReviewScreen.svelte';
import SettingsScreen from './screens/settings/SettingsScreen.svelte';
import TeachScreen from './screens/teach/TeachScreen.svelte';
import TeamScreen from './screens/team/TeamScreen.svelte';
import TrialsScreen from './screens/trials/TrialsScreen.svelte';
import { FileSearch, Flask, GraduationCap, Handshake, Settings, Users } from './ui/icons.ts';
import type { Icon } from './ui/types.ts';

export interface Screen {
  title: string;
  icon: Icon;
  component: Component;
  showsVerdicts?: boolean;
}

/** Every screen, in the order of the side bar and of the number keys. */
export const SCREENS = {
  patients: { title: 'Patients', icon: Users, component: PatientsScreen },
  review: { title: 'Review', icon: FileSearch, component: ReviewScreen, showsVerdicts: true },
  trials: { title: 'Trials', icon: Flask, component: TrialsScreen, showsVerdicts: true },
  teach: { title: 'Teach', icon: GraduationCap, component: TeachScreen },
  team: { title: 'Team', icon: Handshake, component: TeamScreen },
  settings: { title: 'Settings', icon: Settings, component: SettingsScreen },
} satisfies Record<string, Screen>;

export type ScreenId = keyof typeof SCREENS;
