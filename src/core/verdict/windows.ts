import { checkDenial } from '../matching/timing.ts';
import type { Query } from '../pipeline/system.ts';
import { addToDay } from '../time/days.ts';
import { resolveTime } from '../time/resolve-time.ts';
import type { Day, TimeWindow } from '../time/types.ts';
import { isEpisodic } from './episodes.ts';
import { isDirect, isUntied, setAside, type Labelled } from './labelled.ts';

/** The dates of what the sentence affirms, or failing that, of whatever else it names. */
function windowChecks({ match }: Labelled) {
  const affirmed = match.matches.filter((m) => m.window && m.stance === 'supports' && isDirect(m));
  return (affirmed.length ? affirmed : [...match.matches, match]).flatMap(({ window }) => window ?? []);
}

/** A judgment outranks the reading of a date on the day that it was made for. On any other, the window applies. */
export function expire(item: Labelled, { hypothesis, asOf }: Query): void {
  if (item.judgment?.asOf === asOf || !hypothesis.windows.some(({ kind }) => kind === 'within')) return;
  const checks = windowChecks(item);
  if (checks[0]?.satisfied === false && !checks.some(({ satisfied }) => satisfied))
    setAside(item, 'date', `no longer counts: ${checks[0].why}`);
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

/** Words by which a sentence that tells of an event may also say that there was no other. */
const NO_OTHER =
  /\b(?:no[nt]?|none|never|without|den\w+|neg\w*|normal|clear|free|off|stop\w*|only|last|latest|final|most recent|since|once|single|one)\b/i;

/** The model does not know today's date, and may take a recent event, told in other words, for an old one. */
const isTakenForOld = (item: Labelled): boolean =>
  isUntied(item) &&
  item.match.window?.satisfied !== false &&
  item.placed.sentence.analysis.times.some(({ kind }) => kind === 'point') &&
  !NO_OTHER.test(item.placed.sentence.text);

/** A stroke ten years ago rules out none last month, unless it is said to be the last. */
function isOldEpisode(item: Labelled, { terminology }: Query): boolean {
  const { text } = item.placed.sentence;
  return (
    isEpisodic(item, terminology) &&
    item.match.matches.every(({ stance, window }) => stance === 'supports' && window?.satisfied === false) &&
    !NO_OTHER.test(text)
  );
}

/** Sets aside a sentence whose date does not fit the window. */
export function vetoByTime(item: Labelled, query: Query): void {
  const { hypothesis, asOf } = query;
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
    else if (isOldEpisode(item, query)) setAside(item, 'date', checks[0]!.why);
    else if (isTakenForOld(item)) setAside(item, 'date', 'its date may be inside the window');
    else if (beginsInside(within, item, asOf))
      setAside(item, 'date', 'denies it for only a part of that time');
  }
}
