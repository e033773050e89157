import type { Prediction } from '../classifiers/types.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import type { Model } from '../pipeline/model.ts';
import type { Reading } from '../pipeline/read-chart.ts';
import type { Evidence, Finding, Label, Reason, SentenceJudgment, Verdict } from '../pipeline/types.ts';
import { measureName } from '../quantities/measures.ts';
import { describeWindow } from '../time/read-windows.ts';
import { isUsuallyNoted } from './absence.ts';
import { isLong } from './flimsy.ts';
import { judgmentFinder } from './judgments.ts';
import { oriented, type Labelled } from './labelled.ts';
import { applyVetoes } from './vetoes.ts';
import { weigh, type Weighing } from './weigh.ts';

/** Not 1: the value may have been misread. */
const EXACT = 0.98;
/** A sentence this close to entailing is not silence. */
const NEAR_MISS = { inShortChart: 0.2, inLongChart: 0.35 };
/** With no more unread words than this, a mention of what was read may well be the thing asked for. */
const FEW_WORDS = 2;
const OPPOSITE = { entailed: 'contradicted', contradicted: 'entailed', unknown: 'unknown' } as const;

function exactly(label: Label): Prediction {
  const rest = (1 - EXACT) / 2;
  const scores = { entails: rest, contradicts: rest, neutral: rest, [label]: EXACT };
  return { label, scores, relevance: EXACT, related: label === 'neutral' };
}

function reasonsOf({ match, placed, setAside, label, prediction }: Labelled): Reason[] {
  const reasons: Reason[] = match.matches.flatMap(({ reasons, window }) => [
    ...reasons.map(({ span, ...reason }) =>
      span
        ? {
            ...reason,
            span: { start: placed.sentence.start + span.start, end: placed.sentence.start + span.end },
          }
        : reason,
    ),
    ...(window ? [{ kind: 'date' as const, text: window.why }] : []),
  ]);
  if (!reasons.length && (label !== 'neutral' || setAside || prediction.related)) {
    reasons.push({ kind: 'model', text: 'the model’s reading of its wording' });
  }
  if (match.window && label !== 'neutral') reasons.push({ kind: 'date', text: match.window.why });
  if (placed.written !== placed.note.date)
    reasons.push({ kind: 'date', text: `probably copied forward from ${placed.written}` });
  if (setAside) reasons.push(setAside);
  return reasons.filter((reason, i) => reasons.findIndex(({ text }) => text === reason.text) === i);
}

function evidenceOf(item: Labelled, hypothesis: Hypothesis): Evidence {
  const { placed, prediction, judgment, setAside } = item;
  const { id: sentenceId, section, text, start, end } = placed.sentence;
  const label = judgment?.label ?? oriented(item.label, hypothesis);
  const near = (1 - prediction.scores.neutral + prediction.relevance) / 2;
  const suspected = item.match.matches.some(
    ({ obstacle, relation }) => obstacle === 'uncertain' && relation !== 'broader',
  );
  return {
    sentenceId,
    noteId: placed.note.id,
    note: placed.note.name,
    noteType: placed.note.type,
    date: placed.note.date,
    section,
    text,
    start,
    end,
    label,
    score: judgment
      ? Number(label !== 'neutral')
      : label === 'neutral'
        ? near
        : prediction.scores[item.label],
    related: label === 'neutral' && !judgment && (prediction.related || suspected || setAside !== undefined),
    modelLabel: judgment ? oriented(prediction.label, hypothesis) : label,
    judgedBy: judgment?.author ?? null,
    copyGroup: placed.copyGroup,
    reasons: reasonsOf(item),
  };
}

function missingFrom({ conditions }: Hypothesis, { truths }: Weighing): string[] {
  return conditions.flatMap((condition, i) => {
    if (truths[i] !== null || condition.kind !== 'value' || !condition.constraint.measure) return [];
    return `no ${measureName(condition.constraint.measure)}${condition.window ? ` ${describeWindow(condition.window)}` : ''}`;
  });
}

/** A mention that might be the thing asked for, had it a date or were it certain, is not silence. */
const leavesDoubt = ({ match, judgment }: Labelled) =>
  !judgment &&
  match.matches.some(
    ({ relation, stance, obstacle, window }) =>
      (relation === 'same' || relation === 'narrower') &&
      window?.satisfied !== false &&
      (stance === 'supports' || obstacle === 'uncertain' || obstacle === 'noMore'),
  );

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
