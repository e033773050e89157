import type { CheckedInput, Output } from '../../contract/api.ts';
import type { TeachPair } from '../../contract/teach.ts';
import type { ChartNote } from '../../core/chart/types.ts';
import { foldText, overlaps } from '../../core/text/words.ts';
import { judgeSentence } from '../judgments/handlers.ts';
import { judgmentsOf, NOT_RETRACTED, retractJudgment, sentenceAt } from '../judgments/judgments.ts';
import { findNote } from '../notes/notes.ts';
import { patientByNumber } from '../patients/patients.ts';
import type { Store } from '../store/store.ts';
import type { Session } from '../workspace/session.ts';

/** The last answer to one pair. */
export interface LastAnswer {
  /** Its place among all answers, counted from 1. */
  turn: number;
  noteId: string;
  note: number;
  patient: number;
  start: number;
  end: number;
  hypothesis: string;
  author: string;
  time: string;
  /** How often it has been skipped. */
  skips: number;
}

export const countAnswers = (store: Store): number =>
  store.get<{ total: number }>('SELECT count(*) AS total FROM teach_answers')!.total;

/** The present user's, newest first. */
export const lastAnswers = (store: Store): LastAnswer[] =>
  store.all(
    `SELECT max(turn) AS turn, notes.id AS noteId, note, patient, span_start AS start, span_end AS "end", hypothesis,
       author, time, count(*) - count(judgment_id) AS skips
     FROM (SELECT *, row_number() OVER (ORDER BY number) AS turn FROM teach_answers) JOIN notes ON notes.number = note
     WHERE author = ? GROUP BY note, span_start, hypothesis ORDER BY turn DESC`,
    store.user,
  );

export function pairAt(
  { id: noteId, type, date, sentences }: Pick<ChartNote, 'id' | 'type' | 'date' | 'sentences'>,
  position: number,
  asked: Pick<TeachPair, 'hypothesis' | 'patient'>,
): TeachPair {
  const { start, end, section, text } = sentences[position]!;
  const [before = null, after = null] = [sentences[position - 1]?.text, sentences[position + 1]?.text];
  return { ...asked, noteId, noteType: type, date, section, start, end, text, before, after };
}

export function answerPair(session: Session, { label, ...pair }: CheckedInput<'teach.answer'>): void {
  const { store } = session;
  const { start, end } = sentenceAt(session, pair.noteId, pair.start);
  const { number: note, patient } = findNote(store, pair.noteId);
  const proposedBy = session.model().version;
  store.transaction(() => {
    const earlier = store.all<{ id: string; wording: string }>(
      `SELECT judgments.id, wording FROM teach_answers JOIN judgments ON judgments.id = judgment_id
       WHERE note = ? AND teach_answers.span_start = ? AND teach_answers.author = ? AND ${NOT_RETRACTED}`,
      note,
      start,
      store.user,
    );
    for (const { id, wording } of label ? [] : earlier)
      if (foldText(wording) === foldText(pair.hypothesis)) retractJudgment(store, id);
    const judgment = label && judgeSentence(session, { ...pair, label }, 'label').id;
    store.run(
      `INSERT INTO teach_answers (note, span_start, span_end, hypothesis, judgment_id, author, time, proposed_by)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
      ...[note, start, end, pair.hypothesis, judgment, store.user, new Date().toISOString(), proposedBy],
    );
    if (!label) store.audit('pair.skipped', { note: pair.noteId, patient });
  });
  if (!label) session.changed('judgments');
}

export function historyOf({ store, readings }: Session, limit: number): Output<'teach.history'> {
  const all = lastAnswers(store);
  const shown = all.slice(0, limit);
  const read = readings.of([...new Set(shown.map(({ note }) => note))]);
  const answers = shown.flatMap((answer) => {
    const { noteId, hypothesis } = answer;
    const { sentences } = read.get(answer.note)!;
    const position = sentences.findIndex((sentence) => overlaps(sentence, answer));
    if (position < 0) return [];
    const standing = judgmentsOf(store, answer.patient, hypothesis).findLast(
      (judgment) => !judgment.retracted && judgment.noteId === noteId && overlaps(judgment, answer),
    );
    const patient = patientByNumber(store, answer.patient).id;
    const { author, time } = standing ?? answer;
    const pair = pairAt({ ...findNote(store, noteId), sentences }, position, { hypothesis, patient });
    return { ...pair, label: standing?.label ?? null, author, time };
  });
  return { total: all.length, answers };
}
