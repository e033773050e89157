import type { PlacedSentence } from '../chart/place-sentences.ts';
import { asksAbnormal } from '../hypothesis/abnormal.ts';
import { isDrug } from '../hypothesis/condition-kinds.ts';
import { affirms } from '../matching/affirms.ts';
import type { Query } from '../pipeline/system.ts';
import { setAside, unjudged, type Labelled } from './labelled.ts';

/**
 * An exception may name a cause or a treatment rather than a kind: "unless due to Gilbert syndrome", "thyroxine is
 * allowed". A cause counts wherever the chart has it, and a treatment only beside what it treats.
 */
export function dropExplained(
  items: readonly Labelled[],
  { hypothesis, sentences, terminology }: Query,
): void {
  const { conditions, exceptions } = hypothesis;
  const isOnValues = conditions.length > 0 && conditions.every(({ kind }) => kind === 'value');
  const others = exceptions.filter(({ kind }) =>
    isOnValues ? kind === 'disease' : kind === 'drug' && !conditions.some(isDrug),
  );
  const namedBy = ({ sentence }: PlacedSentence) =>
    others.find(({ id }) => sentence.analysis.mentions.some((mention) => affirms(mention, id, terminology)));
  const cause = isOnValues ? sentences.map(namedBy).find(Boolean) : undefined;
  // With a cause, it is the abnormal value that may be excused, whichever way the statement is put.
  const isAbnormal = conditions.every(
    (one) => asksAbnormal(one) ?? (one.kind === 'value' && one.constraint.interval.low),
  );
  const excused = isOnValues && !isAbnormal ? 'contradicts' : 'entails';
  for (const item of unjudged(items, excused)) {
    const exception = cause ?? namedBy(item.placed);
    if (exception) setAside(item, 'cue', `may fall under the exception for ${exception.name}`);
  }
}
