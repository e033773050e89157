import type { Query } from '../pipeline/system.ts';
import { confidence, isUntied, setAside, writtenDay, type Labelled } from './labelled.ts';
import { revisesDiagnosis } from './revised.ts';
import { truthIn } from './second.ts';

/** Opposing evidence below this is taken for the model's error rather than the chart's. */
const CONFLICT_FROM = 0.8;
/** Less is asked of the side with the last word, since things change. */
const NEWER_FROM = 0.65;
/** More is asked of a side that never names the thing, against one that does. */
export const UNTIED_FROM = 0.85;

function describe(items: readonly Labelled[]) {
  const confidences = items.map(confidence);
  const days = items.map(writtenDay).sort();
  return {
    items,
    best: Math.max(...confidences),
    total: confidences.reduce((sum, value) => sum + value),
    dated: days[0] !== '',
    oldest: days[0]!,
    newest: days.at(-1)!,
    untied: items.every(isUntied),
    judged: items.some(({ judgment }) => judgment),
  };
}

/** Sets aside the side that gives way. Where neither does, the evidence is in conflict. */
export function settleOpposing(
  entailing: readonly Labelled[],
  contradicting: readonly Labelled[],
  { hypothesis, terminology }: Query,
): void {
  const { current } = hypothesis;
  const [pro, contra] = [describe(entailing), describe(contradicting)];
  const drop = (side: typeof pro, kind: 'model' | 'date', why: string) =>
    side.items.forEach((item) => setAside(item, kind, why));

  const guessed = [pro, contra].filter(({ untied }) => untied);
  if (guessed.length === 1 && guessed[0]!.best < UNTIED_FROM)
    return drop(guessed[0]!, 'model', 'outweighed by sentences that name it');
  const [weaker, stronger] = pro.best < contra.best ? [pro, contra] : [contra, pro];
  // A note that plainly states it is no error of the model's, however sure the model is of another note.
  const isStated =
    weaker === pro &&
    pro.newest !== contra.newest &&
    !hypothesis.unread.length &&
    entailing.some((item) => truthIn(item, hypothesis));
  if (!isStated && weaker.best < (weaker.newest > stronger.newest ? NEWER_FROM : CONFLICT_FROM)) {
    const by = Math.max(pro.best, contra.best) < CONFLICT_FROM ? 'total' : 'best';
    return drop(pro[by] >= contra[by] ? contra : pro, 'model', 'outweighed by stronger evidence');
  }
  const dated = pro.dated && contra.dated;
  if (dated && pro.newest > contra.newest) return drop(contra, 'date', `superseded on ${pro.newest}`);
  const revised =
    dated &&
    contradicting.some(
      (item) => item.placed.written === contra.newest && revisesDiagnosis(item, pro.oldest, terminology),
    );
  if (dated && contra.newest > pro.newest && (current || (revised && !pro.judged)))
    return drop(pro, 'date', `superseded on ${contra.newest}`);
  // A judgment wins, unless a later note denies what it affirms.
  if (pro.judged !== contra.judged && !(pro.judged && dated && contra.newest > pro.newest)) {
    drop(pro.judged ? contra : pro, 'model', 'outranked by a judgment');
  }
}
