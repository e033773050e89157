import { isNamedThing } from '../hypothesis/condition-kinds.ts';
import { evaluateLogic } from '../hypothesis/logic.ts';
import type { Query } from '../pipeline/system.ts';
import { confidence, isDirect, isUntied, setAside, type Labelled } from './labelled.ts';
import { isGranted } from './second.ts';

const LONG_CHART = { sentences: 80, notes: 4 };
/** How sure the model must be of a sentence that names none of the conditions. */
const LOOSE_FROM = 0.7;
/** More is asked where it entails a diagnosis, a drug or an operation without naming it, or the number asked for is unread. */
const UNNAMED_FROM = 0.9;
/** A name that exact logic affirms and the model doubts is as often someone else's, or an excepted kind. */
const NAMED_FROM = { allRead: 0.4, partlyRead: 0.6 };
/** Less is asked of one that only joins others. */
const JOINS_FROM = 0.55;

const TOO_WEAK = 'too weak to stand alone';

export const isStray = ({ setAside }: Labelled): boolean => setAside?.text === TOO_WEAK;

export const isLong = ({ sentences }: Query): boolean =>
  sentences.length >= LONG_CHART.sentences ||
  new Set(sentences.map(({ note }) => note)).size >= LONG_CHART.notes;

/** A negative screen is no sign of what it looks for. */
const isNegativeScreen = ({ placed }: Labelled, { hypothesis: { conditions } }: Query): boolean =>
  conditions.length > 0 &&
  conditions.every(({ negated }) => !negated) &&
  /\bnegative for\b/i.test(placed.sentence.text);

/** Being a woman meets one part of "women who are pregnant", and is no sign of the other. */
export function dropBareSex(items: readonly Labelled[], { hypothesis: { conditions, logic } }: Query): void {
  const entailing = items.filter(({ label }) => label === 'entails');
  const isBare = ({ judgment, match, placed }: Labelled) =>
    !judgment && match.matches.length > 0 && !placed.sentence.analysis.mentions.length;
  const isEnough = evaluateLogic(
    logic,
    (at) => conditions[at]!.kind !== 'concept' || conditions[at]!.negated,
  );
  if (isEnough || !entailing.every(isUntied)) return;
  for (const item of entailing.filter(isBare)) setAside(item, 'model', TOO_WEAK);
}

/** Among many sentences, one will always look a little like evidence. */
export function dropStrays(items: readonly Labelled[], query: Query): void {
  const { hypothesis, sentences } = query;
  const isOneText = sentences[0]?.note === sentences.at(-1)?.note;
  if (!isLong(query) || (isOneText && !hypothesis.conditions.length)) return;
  // That "migraine" includes the hemiplegic kind ties a sentence to nothing.
  const isLoose = ({ match, label }: Labelled) =>
    match.matches.every(
      (one) =>
        (!isDirect(one) && (one.stance === 'open' || one.relation === 'sex')) ||
        (label === 'contradicts' && one.stance === 'supports' && one.window?.satisfied !== false),
    );
  const isAllRead = !hypothesis.unread.length && !hypothesis.exceptions.length;
  const isDoubted = (item: Labelled) =>
    item.label === 'entails' &&
    confidence(item) < (isAllRead ? NAMED_FROM.allRead : NAMED_FROM.partlyRead) &&
    !item.match.matches.some(({ relation }) => relation === 'value') &&
    !isGranted(item, hypothesis);
  const asksByName =
    !hypothesis.unreadAlternative.length &&
    hypothesis.conditions.length > 0 &&
    hypothesis.conditions.every(isNamedThing);
  const asksNumber = hypothesis.unread.some(({ text }) => /^\d/.test(text));
  for (const label of ['entails', 'contradicts'] as const) {
    const side = items.filter((item) => item.label === label);
    const least = (item: Labelled) =>
      asksNumber || (label === 'entails' && (asksByName || isNegativeScreen(item, query)))
        ? UNNAMED_FROM
        : LOOSE_FROM;
    const stands = side.some((item) => (isLoose(item) ? confidence(item) >= least(item) : !isDoubted(item)));
    for (const item of side.filter(
      (one) => !stands || (!one.judgment && isLoose(one) && confidence(one) < JOINS_FROM),
    ))
      setAside(item, 'model', TOO_WEAK);
  }
}
