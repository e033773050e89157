import { isDefinedByValue, isDrug } from '../hypothesis/condition-kinds.ts';
import { evaluateLogic, type Truth } from '../hypothesis/logic.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import { timeFor } from '../time/time-for.ts';
import { isDirect, type Labelled } from './labelled.ts';

/** How likely the model must find a label for exact logic to carry it. */
const SECONDED_FROM = { entails: 0.25, contradicts: 0.05 };

/** "No pain since her stroke" denies the pain, and the model takes it to deny the stroke. */
const TAKEN_FOR_GRANTED = /\b(?:since the|(?:since|after|following|given) (?:his|her|their)) (?:\w+ )?$/i;
const DENIAL = /\b(?:no|not|never|without|ruled out|excluded|negative for)\b/i;
const FUTURE = /\b(?:will|should|to be|may|can)\b/i;

const REST =
  /\b(?:(?:no|or|nor)(?: any)? (?:other|second|further)|(?:his|her|the|their|^) ?only(?: other)?) (?<primary>primar)?/i;

/** "A basal cell carcinoma, his only cancer": what it names does not count, and it says that there is no more. */
export function deniesRest({ placed, match }: Labelled): boolean {
  const cue = REST.exec(placed.sentence.text);
  if (!cue) return false;
  const end = cue.index + cue[0].length;
  const rest = match.matches.find(
    ({ start, relation }) => relation !== 'narrower' && start >= cue.index && start <= end,
  );
  // In "his only operation was in 2006", one mention is both.
  const named = match.matches.filter(
    (other) => isDirect(other) && (other !== rest || other.window?.satisfied === false),
  );
  return (
    Boolean(rest ?? cue.groups?.primary) &&
    rest?.obstacle !== 'otherPerson' &&
    named.length > 0 &&
    named.every(({ obstacle, stance, window }) =>
      obstacle ? obstacle === 'excepted' : stance !== 'supports' || window?.satisfied === false,
    )
  );
}

/** What exact logic alone makes of the hypothesis from this one sentence, time aside. */
export function truthIn({ match }: Labelled, hypothesis: Hypothesis): Truth {
  const direct = match.matches.filter(isDirect);
  const truthOf = (i: number, inPhrase: boolean) => {
    const stances = new Set(direct.filter(({ condition }) => condition === i).map(({ stance }) => stance));
    if (stances.size === 0 && inPhrase && isDefinedByValue(i, hypothesis)) return true;
    stances.delete('open');
    return stances.size === 1 ? stances.has('supports') : null;
  };
  return direct.length ? evaluateLogic(hypothesis.logic, truthOf) : null;
}

/**
 * Whether it affirms what is asked in a way that the model is known to miss: in passing, by a date inside the
 * window, as one drug in a list, or as a drug that was stopped inside the window.
 */
export function isGranted({ placed, match }: Labelled, hypothesis: Hypothesis): boolean {
  const { conditions, proviso, unread } = hypothesis;
  const { text, analysis, sectionKind } = placed.sentence;
  const isList =
    sectionKind === 'medications' || match.matches.some(({ relation }) => relation === 'omitted');
  return match.matches.filter(isDirect).some(({ start, end, stance, stopped, window, condition }) => {
    const isDated = window && timeFor(text, analysis.times, { start, end });
    const inPassing =
      TAKEN_FOR_GRANTED.test(text.slice(0, start)) && !FUTURE.test(text) && (!window || isDated);
    const isInside = isDated && window.satisfied && !unread.length && !proviso && !DENIAL.test(text);
    const wasTaken = stopped ? window?.satisfied && analysis.times.length : isList && !proviso;
    return (
      stance === 'supports' && [inPassing, isInside, isDrug(conditions[condition]!) && wasTaken].some(Boolean)
    );
  });
}

/** Where the sentence plainly settles what is asked for, the model need only find that possible. */
export function second(item: Labelled, hypothesis: Hypothesis): void {
  const { conditions, unread, unreadAlternative } = hypothesis;
  if (deniesRest(item)) {
    if (conditions.length === 1) item.label = 'contradicts';
    return;
  }
  const direct = item.match.matches.filter(isDirect);
  const holds = truthIn(item, hypothesis);
  if (holds === null) return;
  const values = direct.filter(({ relation }) => relation === 'value');
  if (
    values.length === direct.length &&
    values.some(({ condition }) => conditions[condition]!.kind !== 'value')
  )
    return;
  const isValue = values.some(({ condition }) => conditions[condition]!.kind === 'value');

  // Words that were not read may narrow the statement, which a denial survives, unless they offer a choice.
  const isDenial =
    !holds && !isValue && !unreadAlternative.length && !conditions.some(({ negated }) => negated);
  if (unread.length > (isDenial ? 3 : Number(isValue))) return;
  const label = holds ? 'entails' : 'contradicts';
  const { entails, contradicts, [label]: own } = item.prediction.scores;
  // Of a value, the model says only whether it is the one meant.
  if (
    isValue || (holds && isGranted(item, hypothesis))
      ? entails + contradicts >= SECONDED_FROM[label]
      : own >= Math.max(SECONDED_FROM[label], entails, contradicts)
  )
    item.label = label;
}
