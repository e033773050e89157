import { resultOf } from '../../../src/contract/client.ts';

export const STATIN = 'The patient takes a statin';
const AS_OF = '2026-06-01';

/** Judges the sentence that holds these words, and waits for the refit. */
export async function correct(engine, patient, words, label, hypothesis = STATIN) {
  const { notes } = await engine.call('patients.get', { patient });
  for (const { id: noteId } of notes) {
    const start = (await engine.call('notes.get', { noteId })).text.indexOf(words);
    if (start < 0) continue;
    const judgment = await engine.call('judgments.add', { hypothesis, noteId, start, label, asOf: AS_OF });
    await engine.call('learning.catchUp');
    return judgment;
  }
  throw new Error(`No note of ${patient} says "${words}".`);
}

export const search = (engine, patient, hypothesis = STATIN) =>
  engine.call('search.patient', { patient, hypothesis, asOf: AS_OF });

/** The next pair of the Teach queue, after reading as many charts as it asks for. */
export async function nextPair(engine) {
  for (;;) {
    const queue = await engine.call('teach.next');
    if (!queue.wantsMore) return queue.next;
    await resultOf(engine, await engine.call('teach.gather'));
  }
}
