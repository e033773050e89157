import { QUALIFIER } from '../classifiers/calibrated.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import type { Evidence, Reason } from '../pipeline/types.ts';
import { oriented, type Labelled } from './labelled.ts';

function reasonsOf({ match, placed, setAside, label, prediction, features }: Labelled): Reason[] {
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
  if (label === 'neutral' && features[QUALIFIER] === -1)
    reasons.push({ kind: 'model', text: 'does not show the kind or degree asked for' });
  if (setAside) reasons.push(setAside);
  return reasons.filter((reason, i) => reasons.findIndex(({ text }) => text === reason.text) === i);
}

/** A labelled sentence as it is shown, with the reasons for its label. */
export function evidenceOf(item: Labelled, hypothesis: Hypothesis): Evidence {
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
