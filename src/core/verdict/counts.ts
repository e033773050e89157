import type { Hypothesis } from '../hypothesis/types.ts';
import { findAmounts } from '../quantities/amounts.ts';
import { isBound, liesIn } from '../quantities/intervals.ts';
import { contentWords, overlaps } from '../text/words.ts';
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
}
