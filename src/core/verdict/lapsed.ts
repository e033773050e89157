import { isDrug } from '../hypothesis/logic.ts';
import type { ConditionMatch } from '../matching/types.ts';
import type { Query } from '../pipeline/system.ts';
import { daysBetween } from '../time/days.ts';
import { setAside, type Labelled } from './labelled.ts';

const COURSE =
  /\b(?:course|pulses?|taper|burst|one dose|single dose)\b|(?:\bx|×|\bfor) ?\d+ ?(?:more )?(?:d|days?)\b/i;
const COURSE_DAYS = 60;
const SILENT_DAYS = 365;

/** A drug is no longer current once a chart has gone on for long without it: sooner if it was a short course. */
export function dropLapsed(items: readonly Labelled[], { hypothesis, sentences, match }: Query): void {
  const newest = sentences.findLast(({ note }) => note.date)?.note.date;
  const isUse = ({ condition, stance }: ConditionMatch) =>
    stance === 'supports' &&
    isDrug(hypothesis.conditions[condition]!) &&
    hypothesis.conditions[condition]!.current;
  if (!newest || hypothesis.asks.allergy || hypothesis.asks.stopped) return;

  const lastUse = (concept: string | undefined) =>
    sentences.findLast(
      (placed) => placed.note.date && match(placed).matches.some((m) => isUse(m) && m.concept === concept),
    );
  for (const item of items.filter(({ label, judgment }) => label === 'entails' && !judgment)) {
    const supporting = item.match.matches.filter(({ stance }) => stance === 'supports');
    if (!supporting.length || !supporting.every(isUse) || !item.placed.note.date) continue;
    const last = supporting.map(({ concept }) => lastUse(concept)!);
    const lapsed = last.every(
      ({ note, sentence }) =>
        daysBetween(note.date!, newest) > (COURSE.test(sentence.text) ? COURSE_DAYS : SILENT_DAYS),
    );
    if (lapsed) setAside(item, 'date', `not mentioned since ${last[0]!.note.date}`);
  }
}
