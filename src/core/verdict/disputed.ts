import { asksNow } from '../hypothesis/wording.ts';
import type { Query } from '../pipeline/system.ts';
import { isKindOf } from '../terminology/kinds.ts';
import { confidence, setAside, writtenDay, type Labelled } from './labelled.ts';
import { truthIn } from './second.ts';
import { isOverruled } from './vetoes.ts';

const SURE_FROM = 0.8;
const UNDISPUTED_FROM = 0.9;
const NEVER = /\b(?:never|not yet|naive|no (?:prior|previous|history))\b/i;

/**
 * A sentence that lost its own label may still cast doubt on older ones. Where the model is sure of a newer word
 * that exact logic read the other way, one of the two is wrong, and a person should look.
 */
export function dropDisputed(items: readonly Labelled[], { hypothesis, terminology }: Query): void {
  const standing = items.filter(({ label }) => label !== 'neutral');
  const [first] = standing;
  if (!first || standing.some((item) => item.judgment || item.label !== first.label || !writtenDay(item)))
    return;
  const against = first.label === 'entails' ? 'contradicts' : 'entails';

  const isNewerWord = (item: Labelled) =>
    (hypothesis.current || asksNow(hypothesis.statement)) &&
    isOverruled(item) &&
    standing.every(({ placed }) => placed.note.date! < writtenDay(item));
  // "Never had an anti-CD20 drug" refutes no wider class, but it does dispute the ofatumumab that entails one.
  const deniesEach = (item: Labelled) => {
    const { match, placed } = item;
    const denied = match.matches.flatMap(({ concept, stance, relation, obstacle }) =>
      concept && (stance === 'refutes' || (stance === 'open' && relation === 'narrower' && !obstacle))
        ? concept
        : [],
    );
    const isDenied = (other: Labelled) =>
      writtenDay(other) <= writtenDay(item) &&
      other.match.matches.some(({ stance }) => stance === 'supports') &&
      other.match.matches.every(
        ({ concept, stance }) =>
          stance !== 'supports' || denied.some((id) => concept && isKindOf(concept, id, terminology)),
      );
    return against === 'contradicts' && NEVER.test(placed.sentence.text) && standing.every(isDenied);
  };
  // Too narrow or too vague to refute, a later denial is still worth more than an affirmation that is less sure.
  const best = Math.max(...standing.map(confidence));
  const isStated = !hypothesis.unread.length && standing.some((item) => truthIn(item, hypothesis));
  const isSurer = (item: Labelled) =>
    against === 'contradicts' &&
    best < Math.min(UNDISPUTED_FROM, item.prediction.scores.contradicts) &&
    !(isStated && (item.setAside?.kind === 'date' || item.setAside?.kind === 'concept')) &&
    !item.match.matches.some(({ stance }) => stance === 'supports') &&
    standing.every((other) => writtenDay(other) <= writtenDay(item));
  const dispute = items.find(
    (item) =>
      item.setAside &&
      item.prediction.scores[against] >= SURE_FROM &&
      (isNewerWord(item) || deniesEach(item) || isSurer(item)),
  );
  if (dispute) for (const item of standing) setAside(item, 'date', `disputed on ${writtenDay(dispute)}`);
}
