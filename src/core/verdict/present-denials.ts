import { WORDING } from '../hypothesis/wording.ts';
import type { Query } from '../pipeline/system.ts';
import { isEpisodic, isSoonAfter } from './episodes.ts';
import { confidence, isUntied, setAside, unjudged, writtenDay, type Labelled } from './labelled.ts';
import { UNTIED_FROM } from './opposing.ts';
import { revisesDiagnosis } from './revised.ts';
import { deniesRest } from './second.ts';

const EVER_DENIED =
  /\b(?:never|ever|history|hx|h\/o|prior|previous|past|lifetime|naive|has(?: not|n't| had no))\b/i;
const DIAGNOSIS_DENIED = /\b(?:ruled out|excluded|(?:did|does)(?: not|n't) have)\b/i;

/** Where the past is asked about, "no pneumothorax today" does not dispute last year's. */
export function dropPresentDenials(items: readonly Labelled[], { hypothesis, terminology }: Query): void {
  const { current, windows, statement } = hypothesis;
  if (current || !(windows.some(({ kind }) => kind === 'within') || WORDING.ever.test(statement))) return;
  const [first] = items
    .filter(
      (item) =>
        item.label === 'entails' && (item.judgment ?? (!isUntied(item) || confidence(item) >= UNTIED_FROM)),
    )
    .flatMap(({ placed }) => placed.written ?? [])
    .sort();
  if (!first) return;

  const disputes = (item: Labelled) => {
    const { text } = item.placed.sentence;
    return (
      item.match.matches.some(({ relation }) => relation === 'value' || relation === 'rival') ||
      EVER_DENIED.test(text) ||
      deniesRest(item) ||
      (DIAGNOSIS_DENIED.test(text) && (!isEpisodic(item, terminology) || isSoonAfter(item, first))) ||
      revisesDiagnosis(item, first, terminology)
    );
  };
  for (const item of unjudged(items, 'contradicts'))
    if (writtenDay(item) > first && !disputes(item))
      setAside(item, 'date', `denies only the present, after ${first}`);
}
