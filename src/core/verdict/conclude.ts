import type { Prediction } from '../classifiers/types.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import type { Model } from '../pipeline/model.ts';
import type { Reading } from '../pipeline/read-chart.ts';
import type { Evidence, Finding, Label, SentenceJudgment, Verdict } from '../pipeline/types.ts';
import { measureName } from '../quantities/measures.ts';
import { describeWindow } from '../time/read-windows.ts';
import { isUsuallyNoted } from './absence.ts';
import { evidenceOf } from './evidence.ts';
import { judgmentFinder } from './judgments.ts';
import { oriented, type Labelled } from './labelled.ts';
import { isSilence, nearestMiss } from './silence.ts';
import { applyVetoes } from './vetoes.ts';
import { weigh, type Weighing } from './weigh.ts';

/** Not 1: the value may have been misread. */
const EXACT = 0.98;
const OPPOSITE = { entailed: 'contradicted', contradicted: 'entailed', unknown: 'unknown' } as const;

function exactly(label: Label): Prediction {
  const rest = (1 - EXACT) / 2;
  const scores = { entails: rest, contradicts: rest, neutral: rest, [label]: EXACT };
  return { label, scores, relevance: EXACT, related: label === 'neutral' };
}

function missingFrom({ conditions }: Hypothesis, { truths }: Weighing): string[] {
  return conditions.flatMap((condition, i) => {
    if (truths[i] !== null || condition.kind !== 'value' || !condition.constraint.measure) return [];
    return `no ${measureName(condition.constraint.measure)}${condition.window ? ` ${describeWindow(condition.window)}` : ''}`;
  });
}

function supportOf(verdict: Verdict, evidence: readonly Evidence[], leaning: number): number {
  const best = evidence[0]?.score ?? 1;
  return { entailed: 0.7 + 0.3 * best, contradicted: 0.2 - 0.2 * best, unknown: 0.45 + 0.2 * leaning }[
    verdict
  ];
}

/** The cheap half of a search: from features, learned weights and judgments to the verdict. */
export function conclude(
  reading: Reading,
  model: Model,
  judgments: readonly SentenceJudgment[] = [],
): Finding {
  const { system, query, candidates } = reading;
  const { hypothesis } = query;
  const judgmentOf = judgmentFinder(query.sentences, judgments);
  const predictions = system.classifier.predict(model.parameters, candidates);
  const items = candidates.map(({ placed, features }, i): Labelled => {
    const match = query.match(placed);
    const prediction = match.decided ? exactly(match.decided) : predictions[i]!;
    const judgment = judgmentOf(placed);
    return {
      placed,
      match,
      features,
      prediction,
      judgment,
      label: judgment ? oriented(judgment.label, hypothesis) : prediction.label,
    };
  });
  for (const item of items) applyVetoes(item, query);
  const weighing = weigh(items, query);

  const verdict = hypothesis.negated ? OPPOSITE[weighing.verdict] : weighing.verdict;
  const silent = verdict === 'unknown' && !weighing.conflict;
  const nearest = nearestMiss(items);
  const presumedAbsent =
    silent && isSilence(items, nearest, query) && isUsuallyNoted(hypothesis, model.absence);
  const ranked = items
    .map((item) => evidenceOf(item, hypothesis))
    .sort((a, b) => b.score - a.score || (b.date ?? '').localeCompare(a.date ?? ''));
  const evidence = ranked.filter(({ label }) => label !== 'neutral');
  const neutral = ranked.filter(({ label }) => label === 'neutral');
  const changes = items.flatMap(({ label, match }) =>
    label === 'neutral' ? [] : [match, ...match.matches].flatMap(({ window }) => window?.changesOn ?? []),
  );
  const leaning = presumedAbsent ? -1 : nearest;
  return {
    verdict,
    presumedAbsent,
    conflict: weighing.conflict,
    score: supportOf(verdict, evidence, hypothesis.negated ? -leaning : leaning),
    evidence,
    neutral: [...neutral.filter(({ related }) => related), ...neutral.filter(({ related }) => !related)],
    missing: silent ? missingFrom(hypothesis, weighing) : [],
    changesOn: verdict === 'unknown' ? null : (changes.sort().at(-1) ?? null),
  };
}
