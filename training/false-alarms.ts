import type { PlacedSentence } from '../src/core/chart/place-sentences.ts';
import { oddsOf } from '../src/core/features/odds.ts';
import { premiseOf } from '../src/core/features/premise.ts';
import type { Query } from '../src/core/pipeline/system.ts';
import type { Verdict } from '../src/core/pipeline/types.ts';
import { oriented } from '../src/core/verdict/labelled.ts';

/** Log odds from which the model is tempted. */
const TEMPTED_FROM = -2;
const MOST = 4;
const LABELS = { entailed: 'entails', contradicted: 'contradicts', unknown: 'neutral' } as const;

/**
 * The unmarked sentences that the model so far takes for evidence, worst first. Marks can be missing, so only those
 * count that name nothing of the hypothesis, and lean another way than its verdict.
 */
export async function falseAlarms(
  query: Query,
  unmarked: readonly PlacedSentence[],
  verdict: Verdict,
): Promise<PlacedSentence[]> {
  const { hypothesis, neural } = query;
  const untied = unmarked.filter((placed) => !query.match(placed).matches.length);
  const logits = await neural.crossEncode(
    untied.map((placed) => ({
      premise: premiseOf(placed, query.match(placed), hypothesis),
      hypothesis: hypothesis.statement,
    })),
  );
  const mayBe = oriented(LABELS[verdict], hypothesis);
  return logits
    .map(oddsOf)
    .map(({ entails, contradicts }, at) => ({
      placed: untied[at]!,
      alarm: Math.max(
        mayBe === 'entails' ? -Infinity : entails,
        mayBe === 'contradicts' ? -Infinity : contradicts,
      ),
    }))
    .filter(({ alarm }) => alarm > TEMPTED_FROM)
    .sort((a, b) => b.alarm - a.alarm)
    .slice(0, MOST)
    .map(({ placed }) => placed);
}
