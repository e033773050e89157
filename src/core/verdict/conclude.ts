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
import { isLong } from './strays.ts';
import { applyVetoes, isTooWide } from './vetoes.ts';
import { weigh, type Weighing } from './weigh.ts';

/** Not 1: the value may have been misread. */
const EXACT = 0.98;
/** A sentence this close to entailing is not silence. */
const NEAR_MISS = { inShortChart: 0.2, inLongChart: 0.35 };
/** With no more unread words than this, a mention of what was read may well be the thing asked for. */
const FEW_WORDS = 2;
const LIKELY = 0.7;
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

/** A mention that might be the thing asked for, had it a date, were it certain or not paused, is not silence. */
const leavesDoubt = ({ match, judgment }: Labelled) =>
  !judgment &&
  match.matches.some(
    ({ relation, stance, obstacle, window, stopped }) =>
      (relation === 'same' || relation === 'narrower') &&
      window?.satisfied !== false &&
      (stance === 'supports' ||
        obstacle === 'uncertain' ||
        obstacle === 'noMore' ||
        (obstacle === 'otherTime' && stopped)),
  );

/** Nor is "on a blood thinner" silence about warfarin. */
const mayBeIt = (item: Labelled) =>
  isTooWide(item) &&
  item.prediction.scores.entails >= LIKELY &&
  item.match.matches.some(({ obstacle, window }) => !obstacle && window?.satisfied !== false);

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
  const plain = hypothesis.unread.length <= FEW_WORDS && hypothesis.conditions.length > 0;
  const nearest = Math.max(
    0,
    ...items
      .filter(({ judgment, setAside }) => !judgment && !setAside)
      .filter(
        ({ match: { matches } }) =>
          !matches.length ||
          matches.some(({ obstacle }) => obstacle !== 'excepted' && obstacle !== 'otherPerson'),
      )
      .map(({ prediction }) => prediction.scores.entails),
  );
  const presumedAbsent =
    silent &&
    nearest < (isLong(query) ? NEAR_MISS.inLongChart : NEAR_MISS.inShortChart) &&
    !items.some(mayBeIt) &&
    !((plain || hypothesis.proviso) && items.some(leavesDoubt)) &&
    isUsuallyNoted(hypothesis, model.absence);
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
