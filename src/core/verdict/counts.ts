import type { Hypothesis } from '../hypothesis/types.ts';
import { findAmounts } from '../quantities/amounts.ts';
import { isBound, liesIn, typicalValue } from '../quantities/intervals.ts';
import { contentWords, overlaps } from '../text/words.ts';
import { daysBetween } from '../time/days.ts';
import { resolveTime } from '../time/resolve-time.ts';
import { setAside, type Labelled } from './labelled.ts';

const COUNTED =
  /^(?: [a-z-]+){0,3}? (?<noun>line|regimen|exacerbation|episode|attack|relapse|flare|admission|hospitali[sz]ation|fall|course|cycle|event)s?\b/i;

/** "One fall last week" need not be the year's only one. */
const IS_TOTAL =
  /\b(?:only|just|total|ever|since|so far|to date|this year|(?:in|over|during|within) (?:the )?(?:past|last|previous|preceding))\b/i;

/** Numbers with what they count: "two severe exacerbations". */
const countsIn = (text: string) =>
  findAmounts(text, []).flatMap((amount) => {
    const noun = amount.unit
      ? undefined
      : COUNTED.exec(text.slice(amount.end, amount.end + 60))?.groups?.noun;
    return noun ? { ...amount, counted: contentWords(noun)[0]?.stem } : [];
  });

/** These are told by naming the drugs, not by their dates. */
const OF_TREATMENT = /^(?:line|regimen|cours|cycl)/;
const MORE_THAN_ONE =
  /\b(?:two|three|four|five|x ?[2-9]|twice|times|second|third|fourth|another|again|both|several|multiple|frequent|recurrent|repeated|monthly|weekly|daily)\b/i;
/** Mentions this close in time are taken to be of one episode. */
const EPISODE_DAYS = 21;

/** How many episodes the sentences date apart. */
function episodesIn(items: readonly Labelled[]): number {
  const days = items.flatMap(({ placed: { written, sentence } }) => {
    const points = sentence.analysis.times.filter(({ kind }) => kind === 'point');
    if (!written) return [];
    return points.length ? points.map((time) => resolveTime(time, written)[1]) : written;
  });
  return days.sort().filter((day, at) => at === 0 || daysBetween(days[at - 1]!, day) > EPISODE_DAYS).length;
}

/** One attack is not "at least two attacks". */
function dropTooFew(items: readonly Labelled[], fewest: number): void {
  const entailing = items.filter(({ label }) => label === 'entails');
  const mayBeEnough = ({ judgment, placed: { sentence } }: Labelled) =>
    judgment ??
    (MORE_THAN_ONE.test(sentence.text) ||
      countsIn(sentence.text).some(({ interval }) => typicalValue(interval) >= fewest));
  if (fewest < 2 || entailing.some(mayBeEnough) || episodesIn(entailing) >= fewest) return;
  for (const item of entailing) setAside(item, 'comparison', `the chart does not show ${fewest} of them`);
}

/** The model cannot count, so its label does not stand against the number that the sentence gives. */
export function dropMiscounts(
  items: readonly Labelled[],
  { statement, conditions, windows }: Hypothesis,
): void {
  const [asked, another] = countsIn(statement).filter(
    (count) =>
      isBound(count.interval) && !conditions.some((one) => one.kind === 'value' && overlaps(one, count)),
  );
  if (!asked || another) return;
  for (const item of items.filter(({ label, judgment }) => label !== 'neutral' && !judgment)) {
    const { text } = item.placed.sentence;
    const [said, other] = countsIn(text).filter(({ counted }) => counted === asked.counted);
    if (!said || other) continue;
    const refutes = item.label === 'contradicts';
    if (liesIn(said.interval, asked.interval) === refutes)
      setAside(item, 'comparison', 'its count says otherwise');
    else if (refutes && !asked.interval.high && windows.length > 0 && !IS_TOTAL.test(text))
      setAside(item, 'comparison', 'there may have been more');
  }
  const { low } = asked.interval;
  if (low && !OF_TREATMENT.test(asked.counted ?? '')) dropTooFew(items, low.value + Number(!low.inclusive));
}
