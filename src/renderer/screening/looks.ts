import type { Decision } from '../../contract/screening.ts';
import type { Effect, Outcome, Status } from '../../contract/trials.ts';
import { Alert, Ban, Check, Ellipsis, Minus, Question, Slash, User } from '../ui/icons.ts';
import type { Icon, Look } from '../ui/types.ts';

const ALLOWS: Look = { tone: 'positive', icon: Check };
const BARS: Look = { tone: 'negative', icon: Ban };
const OPEN: Look = { tone: 'caution', icon: Question };

export const STATUS_LOOKS: Record<Status, Look> = {
  'likely-eligible': ALLOWS,
  'needs-review': OPEN,
  'likely-ineligible': BARS,
};
export const DECISION_LOOKS: Record<Decision, Look> = { eligible: ALLOWS, pending: OPEN, ineligible: BARS };

const OUTCOME_ICONS: Partial<Record<Outcome, Icon>> = {
  conflicting: Alert,
  'no-mention': Minus,
  'needs-person': User,
  'not-applicable': Slash,
};

/** Colour and icon follow what an outcome means for taking part, so that a met exclusion never looks like good news. */
export function lookOf({ outcome, effect }: { outcome: Outcome; effect: Effect }): Look {
  if (outcome === 'not-evaluated') return { tone: 'plain', icon: Ellipsis };
  const look = {
    allows: ALLOWS,
    bars: BARS,
    open: OPEN,
    'to-confirm': { tone: 'plain', icon: User } as Look,
  }[effect];
  return { tone: look.tone, icon: OUTCOME_ICONS[outcome] ?? look.icon };
}
