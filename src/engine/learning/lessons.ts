import { deflateSync, inflateSync } from 'node:zlib';
import { isDisputed } from '../../core/agreement/pairs.ts';
import type { PlacedSentence } from '../../core/chart/place-sentences.ts';
import { anchorsAmong } from '../../core/learning/lessons.ts';
import { isReserved } from '../../core/learning/set-aside.ts';
import type { Anchor, LabelledPair } from '../../core/learning/types.ts';
import { foldText } from '../../core/text/words.ts';
import { oriented } from '../../core/verdict/labelled.ts';
import { placeOf } from '../index/sentence-ids.ts';
import { finalJudgment, judgedNotes } from '../judgments/judged-notes.ts';
import { judgmentsOnNote } from '../judgments/judgments.ts';
import { patientByNumber } from '../patients/patients.ts';
import { hypothesisId } from '../store/identities.ts';
import type { Store } from '../store/store.ts';
import type { Session } from '../workspace/session.ts';
import { readPairs } from './read-pairs.ts';

export interface JudgedPair extends LabelledPair {
  time: string;
  setAside: boolean;
}

/** The part of a lesson that comes from one note. */
export interface LessonPart {
  labelled: JudgedPair[];
  anchors: Anchor[];
}

/** One chart and one hypothesis. The stamp changes whenever their judgments do. */
export interface Subject {
  patient: number;
  hypothesisId: string;
  hypothesis: string;
  stamp: string;
}

/** Readers pass over evidence more often than they mark it wrongly, and an open dispute is half a label. */
const WEIGHTS = { passedOver: 0.3, disputed: 0.5 };

export const pack = (content: unknown): Buffer => deflateSync(JSON.stringify(content));
export const unpack = <Content>(packed: Buffer): Content =>
  JSON.parse(inflateSync(packed).toString()) as Content;

/** Those whose newest lesson is not of their present judgments, the last judged first. Both tables only grow. */
export const staleSubjects = (store: Store, base: string): Subject[] =>
  store.all(
    `WITH judged AS MATERIALIZED (
       SELECT patient, hypothesis_id, wording, max(judgments.time) AS time,
         concat_ws(' ', count(*), count(retractions.id), sum(notes.number), total(julianday(date))) AS stamp
       FROM judgments JOIN notes ON notes.id = note_id LEFT JOIN retractions ON judgment_id = judgments.id
       GROUP BY patient, hypothesis_id
     ), learned AS MATERIALIZED (
       SELECT patient, hypothesis_id, hypothesis, stamp, max(number) FROM lessons WHERE base = ?
       GROUP BY patient, hypothesis_id
     )
     SELECT patient, hypothesis_id AS hypothesisId, coalesce(wording, hypothesis) AS hypothesis,
       coalesce(judged.stamp, '') AS stamp
     FROM judged FULL JOIN learned USING (patient, hypothesis_id)
     WHERE coalesce(judged.stamp, '') IS NOT learned.stamp ORDER BY time DESC`,
    base,
  );

/** One label for each judged sentence, a ruling if there is one, by note and offset. */
function finalJudgments(store: Store, subject: Subject) {
  const judgments = store
    .all<{ id: string }>(
      `SELECT id FROM notes WHERE patient = ?
       AND EXISTS (SELECT 1 FROM judgments WHERE note_id = notes.id AND hypothesis_id = ?)`,
      subject.patient,
      subject.hypothesisId,
    )
    .flatMap(({ id }) => judgmentsOnNote(store, id))
    .filter(({ hypothesis }) => hypothesisId(hypothesis) === subject.hypothesisId);
  return new Map(
    judgedNotes(store, judgments).flatMap(({ note, pairs }) =>
      pairs.map((pair) => [
        `${note!.id} ${pair.start}`,
        { ...finalJudgment(pair), disputed: isDisputed(pair) },
      ]),
    ),
  );
}

/** By the row number of each note. */
async function readLesson(session: Session, subject: Subject): Promise<Map<number, LessonPart>> {
  const { store } = session;
  const parts = new Map<number, LessonPart>();
  const judgments = finalJudgments(store, subject);
  if (judgments.size === 0) return parts;
  const judgmentOf = ({ note, sentence }: PlacedSentence) => judgments.get(`${note.id} ${sentence.start}`);
  const asOf = [...judgments.values()].reduce((latest, { asOf }) => (asOf > latest ? asOf : latest), '');
  const { query, pairs } = await readPairs(
    session,
    { patient: patientByNumber(store, subject.patient), hypothesis: subject.hypothesis, asOf },
    session.signal,
    (placed) => (judgmentOf(placed)?.kind ?? 'rest') !== 'rest',
  );

  const partOf = ({ sentence }: PlacedSentence) => {
    const { note } = placeOf(sentence.id);
    return parts.get(note) ?? parts.set(note, { labelled: [], anchors: [] }).get(note)!;
  };
  for (const { placed, ...pair } of pairs) {
    const judgment = judgmentOf(placed);
    if (!judgment) continue;
    const { id, label, kind, task, time, disputed } = judgment;
    // A correction made in Review always teaches. It is no fair check either, since a mistake drew the eye to it.
    const assigned =
      task !== null || Boolean(store.get('SELECT 1 FROM teach_answers WHERE judgment_id = ?', id));
    partOf(placed).labelled.push({
      ...pair,
      label: oriented(label, query.hypothesis),
      weight: kind === 'rest' ? WEIGHTS.passedOver : disputed ? WEIGHTS.disputed : 1,
      time,
      setAside: assigned && isReserved(foldText(subject.hypothesis), pair.terms),
    });
  }
  const labelled = [...parts.values()].flatMap((part) => part.labelled);
  if (labelled.length === 0) return parts;
  const unjudged = pairs.filter(({ placed }) => !judgmentOf(placed));
  for (const { placed, ...pair } of anchorsAmong(unjudged, labelled)) partOf(placed).anchors.push(pair);
  return parts;
}

/** Reads the chart and stores what its judgments teach. The patient, or a note, may be deleted meanwhile. */
export async function learnLesson(session: Session, base: string, subject: Subject): Promise<void> {
  const { store } = session;
  const parts = await readLesson(session, subject);
  store.transaction(() => {
    const { changes, number } = store.run(
      `INSERT INTO lessons (base, patient, hypothesis_id, hypothesis, stamp)
       SELECT :base, number, :hypothesisId, :hypothesis, :stamp FROM patients WHERE number = :patient`,
      { ...subject, base },
    );
    for (const [note, part] of changes ? parts : []) {
      store.run(
        'INSERT INTO lesson_parts (lesson, note, content) SELECT ?, number, ? FROM notes WHERE number = ?',
        number,
        pack(part),
        note,
      );
    }
  });
}

/** 0 while there is none. */
export const newestLesson = (store: Store, base: string): number =>
  store.get<{ newest: number }>(
    'SELECT coalesce(max(number), 0) AS newest FROM lessons WHERE base = ?',
    base,
  )!.newest;
