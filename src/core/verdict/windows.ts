import { checkDenial, checkTiming } from '../matching/timing.ts';
import type { Query } from '../pipeline/system.ts';
import { addToDay } from '../time/days.ts';
import { resolveTime } from '../time/resolve-time.ts';
import type { Day, TimeWindow } from '../time/types.ts';
import { isDirect, setAside, type Labelled } from './labelled.ts';

/** The dates of what the sentence affirms, or failing that, of whatever else it names. */
function windowChecks({ match }: Labelled) {
  const affirmed = match.matches.filter((m) => m.window && m.stance === 'supports' && isDirect(m));
  return (affirmed.length ? affirmed : [...match.matches, match]).flatMap(({ window }) => window ?? []);
}

/** A judgment outranks the model and its reading of dates, but the clock runs on from the day it was made for. */
export function expire(item: Labelled, { hypothesis, asOf }: Query): void {
  const window = hypothesis.windows.find(({ kind }) => kind === 'within');
  const checks = windowChecks(item);
  const judgedFor = item.judgment?.asOf;
  if (!window || !checks.length || checks.some(({ satisfied }) => satisfied) || judgedFor === asOf) return;
  const timed = { span: item.match.matches[0] ?? null, nature: 'present' } as const;
  const overruled = judgedFor && !checkTiming(window, item.placed, timed, judgedFor).satisfied;
  const lapsed = overruled
    ? asOf > addToDay(judgedFor, window.amount, window.unit)
    : checks[0]!.satisfied === false;
  if (lapsed) setAside(item, 'date', `no longer counts: ${checks[0]!.why}`);
}

/** "No falls since March" leaves February, and hints at it. */
function beginsInside(window: TimeWindow, { placed, match }: Labelled, asOf: Day): boolean {
  const { text, analysis } = placed.sentence;
  const since = text.search(/\bsince\b/i);
  const time = since < 0 ? undefined : analysis.times.find(({ end }) => end > since);
  if (
    !time ||
    !placed.written ||
    match.matches.some(({ relation }) => relation === 'value' || relation === 'omitted')
  )
    return false;
  return resolveTime(time, placed.written)[0] > addToDay(asOf, -window.amount, window.unit);
}

/** Sets aside a sentence whose date does not fit the window. */
export function vetoByTime(item: Labelled, { hypothesis, asOf }: Query): void {
  const checks = windowChecks(item);
  const within = hypothesis.windows.find(({ kind }) => kind === 'within');
  if (!checks.length) return;
  if (item.label === 'entails') {
    // In "A, or B within a year" a sentence on A is under no window.
    const free = item.match.matches.some(
      (m) => !m.window && m.stance === 'supports' && m.relation !== 'value' && m.relation !== 'sex',
    );
    const fails = checks.every(({ satisfied }) => satisfied === false || (within && satisfied === null));
    if (fails && !free) setAside(item, 'date', checks[0]!.why);
  } else if (within) {
    const ofNote = checkDenial(within, item.placed, asOf);
    if (!ofNote.satisfied) setAside(item, 'date', ofNote.why);
    else if (beginsInside(within, item, asOf))
      setAside(item, 'date', 'denies it for only a part of that time');
  }
}
