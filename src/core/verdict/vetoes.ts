import type { Hypothesis } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import { checkDenial, checkTiming } from '../matching/timing.ts';
import type { ConditionMatch, Obstacle } from '../matching/types.ts';
import type { Query } from '../pipeline/system.ts';
import { stemsIn } from '../text/words.ts';
import { addToDay } from '../time/days.ts';
import { resolveTime } from '../time/resolve-time.ts';
import type { Day, TimeWindow } from '../time/types.ts';
import { isDirect, setAside, type Labelled } from './labelled.ts';
import { deniesRest, second, truthIn } from './second.ts';

const OBSTACLES: Partial<Record<Obstacle, string>> = {
  otherPerson: 'not about the person asked for',
  uncertain: 'not certain',
  hypothetical: 'planned or conditional',
  otherTime: 'about another time',
  noMore: 'denies only that there was more',
  excepted: 'one of the exceptions',
  allergy: 'an allergy and a treatment are not the same',
};

const OPPOSITE = 'its words say the opposite';

/** The dates of what the sentence affirms, or failing that, of whatever else it names. */
function windowChecks({ match }: Labelled) {
  const affirmed = match.matches.filter((m) => m.window && m.stance === 'supports' && isDirect(m));
  return (affirmed.length ? affirmed : [...match.matches, match]).flatMap(({ window }) => window ?? []);
}

/** A judgment outranks the model and its reading of dates, but the clock runs on from the day it was made for. */
function expire(item: Labelled, { hypothesis, asOf }: Query): void {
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

function vetoByTime(item: Labelled, { hypothesis, asOf }: Query): void {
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

/** Why the words that name what was asked for cannot bear the label, if they cannot. */
function objectionTo(item: Labelled, hypothesis: Hypothesis): string | undefined {
  const { conditions, unread, windows, proviso } = hypothesis;
  const { label, match } = item;
  const direct = match.matches.filter(isDirect);
  const deniesWider = match.matches.some(
    ({ stance, relation }) => stance === 'refutes' && relation === 'broader',
  );
  const affirms = match.matches.some(({ stance }) => stance === 'supports');
  if (label === 'contradicts' && (deniesRest(item) || (deniesWider && !affirms))) return;
  if (!direct.length) {
    const isExact = ({ condition }: ConditionMatch) => {
      const asked = conditions[condition]!;
      if (asked.kind !== 'concept') return false;
      const { kind } = asked.concept;
      return kind === 'drug' || kind === 'disease' || (kind !== 'finding' && unread.length <= 2);
    };
    if (deniesWider) return OPPOSITE;
    return label === 'entails' && match.matches.some(isExact) ? 'names only something wider' : undefined;
  }
  // "A basal cell carcinoma, his only cancer" names the general thing only for the sake of the exception.
  if (
    direct.some(({ obstacle }) => obstacle === 'excepted') &&
    direct.every((m) => m.obstacle || m.relation === 'same')
  ) {
    return label === 'entails' || direct.every(({ obstacle }) => obstacle) ? OBSTACLES.excepted : undefined;
  }
  const byValues = direct.every(({ relation }) => relation === 'value');
  if (byValues && truthIn(item, hypothesis) === (label === 'contradicts')) return OPPOSITE;
  if (
    byValues &&
    direct.every(({ stance, obstacle, quantity }) => stance === 'open' && !obstacle && quantity?.measure)
  )
    return 'its value does not settle it';
  const { text } = item.placed.sentence;
  const said = stemsIn(text);
  // A disease is active unless the sentence says otherwise: "chronic" does not.
  if (!WORDING.settled.test(text) && !direct.some(({ historical }) => historical)) said.add('activ');
  const isPlain = unread.every(({ stem }) => said.has(stem)) && !proviso;
  const objections = direct.map(({ obstacle, stance, relation, window }) => {
    if (obstacle) return OBSTACLES[obstacle];
    if (stance === 'open' && relation === 'narrower') return 'denies only one kind of it';
    const opposed =
      label === 'entails'
        ? stance === 'refutes'
        : stance === 'supports' &&
          (relation === 'value' || (isPlain && (!windows.length || window?.satisfied === true)));
    return opposed ? OPPOSITE : undefined;
  });
  return objections.every(Boolean) ? objections[0] : undefined;
}

/** Where exact logic is sure, the model cannot overrule it. */
export function applyVetoes(item: Labelled, query: Query): void {
  if (!item.judgment) second(item, query.hypothesis);
  if (item.label === 'neutral') return;
  if (item.judgment) return expire(item, query);
  const objection = objectionTo(item, query.hypothesis);
  if (objection) setAside(item, 'cue', objection);
  else vetoByTime(item, query);
}
