import { randomInt, randomUUID } from 'node:crypto';
import type { CheckedInput, Output } from '../../contract/api.ts';
import { ChartproofError } from '../../contract/errors.ts';
import type { AnnotatorProgress, Plan, Task, TaskDefinition, Workload } from '../../contract/tasks.ts';
import { sum } from '../../core/agreement/coefficients.ts';
import { samePerson } from '../../core/agreement/pairs.ts';
import { seededRandom, shuffled } from '../../core/metrics/random.ts';
import { assignNotes } from '../../core/tasks/assign.ts';
import { foldText } from '../../core/text/words.ts';
import { NOT_RETRACTED } from '../judgments/judgments.ts';
import { notesOf } from '../notes/notes.ts';
import { allPatients, findPatient } from '../patients/patients.ts';
import type { Store } from '../store/store.ts';
import { today } from '../today.ts';

export interface Assignment {
  note: number;
  noteId: string;
  patient: number;
  annotator: string;
  position: number;
  sentenceCount: number;
  finished: boolean;
}

/** The first spelling of each. */
const distinct = (texts: readonly string[]) =>
  [...Map.groupBy(texts, foldText).values()].map(([text]) => text!);

const definitions = (store: Store) =>
  store
    .all<{ definition: string }>("SELECT definition FROM tasks ORDER BY definition ->> 'time' DESC, id")
    .map(({ definition }) => JSON.parse(definition) as TaskDefinition);

/** By its id, or by its name where only one has it. */
export function findTask(store: Store, wanted: string): TaskDefinition {
  const found = definitions(store).filter(
    ({ id, name }) => id === wanted || foldText(name) === foldText(wanted),
  );
  if (found.length === 1) return found[0]!;
  throw new ChartproofError(
    'not-found',
    found.length === 0
      ? `There is no task "${wanted}" in this workspace.`
      : `Several tasks are named "${wanted}". Give one of these ids: ${found.map(({ id }) => id).join(', ')}.`,
  );
}

/** In the order of work. */
export function assignmentsOf(store: Store, task: string, annotator?: string): Assignment[] {
  const finished = new Set(
    store
      .all<{ noteId: string; author: string }>(
        `SELECT DISTINCT note_id AS noteId, author FROM judgments
         WHERE task_id = ? AND kind = 'rest' AND ${NOT_RETRACTED}`,
        task,
      )
      .map(({ noteId, author }) => `${noteId} ${foldText(author)}`),
  );
  return store
    .all<Omit<Assignment, 'finished'>>(
      `SELECT note, notes.id AS noteId, patient, annotator, position, sentence_count AS sentenceCount
       FROM task_assignments JOIN notes ON notes.number = note JOIN readings USING (note)
       WHERE task = ? ORDER BY position, annotator`,
      task,
    )
    .filter((row) => annotator === undefined || samePerson(row.annotator, annotator))
    .map((row) => ({ ...row, finished: finished.has(`${row.noteId} ${foldText(row.annotator)}`) }));
}

/** Notes on which the current user must not yet see anyone's labels. */
export const blindNotes = (store: Store): Set<string> =>
  new Set(
    definitions(store)
      .filter(({ blind }) => blind)
      .flatMap(({ id }) => assignmentsOf(store, id, store.user))
      .flatMap(({ noteId, finished }) => (finished ? [] : [noteId])),
  );

const workloadOf = (annotator: string, notes: readonly { sentenceCount: number }[]): Workload => ({
  annotator,
  notes: notes.length,
  sentences: sum(notes.map(({ sentenceCount }) => sentenceCount)),
});

function describeTask(store: Store, task: TaskDefinition): Task {
  const assignments = assignmentsOf(store, task.id);
  // A note that was reopened took time the first time too.
  const timings = store.all<{ noteId: string; author: string; seconds: number }>(
    `SELECT note_id AS noteId, author, sum(seconds) AS seconds FROM judgments
     WHERE task_id = ? AND seconds > 0 GROUP BY note_id, author`,
    task.id,
  );
  const progress = task.annotators.flatMap((annotator): AnnotatorProgress[] => {
    const own = assignments.filter((assignment) => assignment.annotator === annotator);
    if (own.length === 0) return [];
    const pairsIn = (notes: Assignment[]) => workloadOf(annotator, notes).sentences * task.hypotheses.length;
    const finished = own.filter((assignment) => assignment.finished);
    const times = Map.groupBy(
      timings.filter(({ author }) => samePerson(author, annotator)),
      ({ noteId }) => noteId,
    );
    const timed = finished.filter(({ noteId }) => times.has(noteId));
    const hours = sum(timed.flatMap(({ noteId }) => times.get(noteId)!.map(({ seconds }) => seconds))) / 3600;
    return [
      {
        ...workloadOf(annotator, own),
        finishedNotes: finished.length,
        finishedPairs: pairsIn(finished),
        pairsPerHour: hours > 0 ? Math.round(pairsIn(timed) / hours) : null,
      },
    ];
  });
  return {
    ...task,
    notes: new Set(assignments.map(({ note }) => note)).size,
    progress,
    own: progress.find(({ annotator }) => samePerson(annotator, store.user)) ?? null,
  };
}

export const listTasks = (store: Store): Task[] =>
  definitions(store).map((task) => describeTask(store, task));

function deal(store: Store, plan: Plan) {
  const { from, asOf = today(), types } = plan;
  const patients = plan.patients.length
    ? [...new Set(plan.patients)].map((id) => findPatient(store, id))
    : allPatients(store);
  const wanted = new Set(types.map(foldText));
  const notes = patients
    .flatMap(({ number }) => notesOf(store, number))
    .filter(({ superseded, sentenceCount }) => !superseded && sentenceCount > 0)
    .filter(({ type }) => wanted.size === 0 || wanted.has(foldText(type ?? '')))
    .filter(({ date }) => (date === null ? from === undefined : date <= asOf && date >= (from ?? '')));
  const random = seededRandom(plan.seed ?? randomInt(2 ** 31));
  return assignNotes(shuffled(notes, random).slice(0, plan.sample), distinct(plan.annotators), plan, random);
}

export function previewTask(store: Store, plan: Plan): Output<'tasks.preview'> {
  const dealt = deal(store, plan);
  return {
    notes: dealt.length,
    shared: dealt.filter(({ annotators }) => annotators.length > 1).length,
    workloads: distinct(plan.annotators).map((name) =>
      workloadOf(
        name,
        dealt.flatMap(({ note, annotators }) => (annotators.includes(name) ? [note] : [])),
      ),
    ),
  };
}

/** Adds whatever the workspace lacks of a task, and says what that was. Call it inside a transaction. */
export function storeTask(
  store: Store,
  task: TaskDefinition,
  notes: readonly { note: number; position: number; annotators: string[] }[],
): { tasks: number; assignments: number } {
  const tasks = store.run('INSERT OR IGNORE INTO tasks VALUES (?, ?)', task.id, JSON.stringify(task)).changes;
  const added = notes.flatMap(({ note, position, annotators }) =>
    annotators.map(
      (name) =>
        store.run('INSERT OR IGNORE INTO task_assignments VALUES (?, ?, ?, ?)', task.id, note, name, position)
          .changes,
    ),
  );
  return { tasks, assignments: sum(added) };
}

export function createTask(store: Store, request: CheckedInput<'tasks.create'>): Task {
  const { name, instructions, blind, asOf = today() } = request;
  if (definitions(store).some((other) => foldText(other.name) === foldText(name)))
    throw new ChartproofError(
      'invalid-input',
      `There is already a task named "${name}". Choose another name.`,
    );
  const dealt = deal(store, request);
  if (dealt.length === 0) throw new ChartproofError('invalid-input', 'No note fits these choices.');
  const task: TaskDefinition = {
    id: randomUUID(),
    name,
    instructions,
    hypotheses: distinct(request.hypotheses),
    annotators: distinct(request.annotators),
    blind,
    asOf,
    author: store.user,
    time: new Date().toISOString(),
  };
  store.transaction(() => {
    storeTask(
      store,
      task,
      dealt.map(({ note, annotators }, position) => ({ note: note.number, position, annotators })),
    );
    store.audit('task.created', { task: task.id, noteCount: dealt.length, blind });
  });
  return describeTask(store, task);
}
