import { expect, test } from 'vitest';
import { resultOf } from '../../../src/contract/client.ts';
import { newWorkspace, USER } from '../../support/engine.ts';
import { nextPair, STATIN } from './support.ts';

async function teaching(notes) {
  const { engine } = await newWorkspace(notes);
  await engine.call('settings.update', { system: 'ent' });
  await engine.call('hypotheses.save', { text: STATIN });
  const answer = ({ hypothesis, noteId, start }, label) =>
    engine.call('teach.answer', { hypothesis, noteId, start, label });
  async function answerAll(labelOf) {
    const asked = [];
    for (let pair; (pair = await nextPair(engine)); asked.push(pair)) await answer(pair, labelOf(pair));
    return asked;
  }
  return { engine, answer, answerAll };
}

const word = (i) =>
  `${'bdfgklmnprstvz'[i % 14]}o${'bdfgklmnprstvz'[Math.floor(i / 14) % 14]}ux${'aio'[Math.floor(i / 196) % 3]}b`;

/** Each chart names the drug in words of its own, so that no two sentences are near-duplicates. */
const charts = (count, sentencesOf) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, i) => [`P${i}/2024-01-10_clinic.txt`, sentencesOf(i).join(' ')]),
  );

test('near-duplicates are asked once, but a denial is no duplicate', async () => {
  const { answerAll } = await teaching({
    'A/2024-01-10_clinic.txt': 'She takes zorvatab 10 mg daily.',
    'B/2024-01-10_clinic.txt': 'He takes zorvatab 20 mg daily.',
    'C/2024-01-10_clinic.txt': 'He does not take zorvatab 20 mg daily.',
  });
  const asked = await answerAll(({ text }) => (text.includes('not') ? 'contradicts' : 'entails'));
  expect(asked.map(({ text, similar }) => [text.includes('not'), similar]).sort()).toEqual([
    [false, 1],
    [true, 0],
  ]);
});

test('a skipped pair returns, and the history can be edited', async () => {
  const { engine, answer } = await teaching(
    charts(3, (i) => [0, 1, 2, 3].map((j) => `She likes ${word(4 * i + j)}.`)),
  );
  const skipped = await nextPair(engine);
  await answer(skipped, null);
  for (let turn = 0; turn < 8; turn++) {
    const pair = await nextPair(engine);
    expect(pair.text).not.toBe(skipped.text);
    await answer(pair, 'neutral');
  }
  expect(await nextPair(engine)).toMatchObject({ text: skipped.text, skipped: true });

  const newest = async () => (await engine.call('teach.history')).answers[0];
  await answer(skipped, 'entails');
  await answer(skipped, 'contradicts');
  expect(await newest()).toMatchObject({ text: skipped.text, label: 'contradicts', author: USER });
  await answer(skipped, null);
  expect(await newest()).toMatchObject({ text: skipped.text, label: null });
  expect((await engine.call('teach.history')).total).toBe(9);
});

test('set-aside answers are never trained on, and self-training is judged by them and kept apart', async () => {
  const { engine, answer } = await teaching(
    charts(60, (i) => [
      `She takes zorvatab with ${word(i)}.`,
      `She likes ${word(100 + i)}.`,
      `She visited ${word(200 + i)}.`,
    ]),
  );
  const selfTrain = async () => resultOf(engine, await engine.call('learning.selfTrain'));
  expect(await engine.call('learning.curve')).toMatchObject({ trend: 'too-few', points: [] });
  await expect(selfTrain()).rejects.toThrow('Too few judgments are set aside');

  const ANSWERS = 125;
  for (let turn = 0; turn < ANSWERS; turn++) {
    const pair = await nextPair(engine);
    await answer(pair, pair.text.includes('zorvatab') ? 'entails' : 'neutral');
    // The next pair is chosen by the model in force.
    await engine.call('learning.catchUp');
  }
  const { version } = await engine.call('learning.state');
  const { counts, points, trend } = await engine.call('learning.curve');
  expect(counts.checks.have).toBeGreaterThanOrEqual(20);
  expect(version.data.labels).toBe(ANSWERS - counts.checks.have);
  expect(version.scores).toEqual({ setAside: counts.checks.have, f1: 1, shippedF1: points[0].f1 });
  expect(trend).toBe('flat');

  // Nothing can do better than a model that is always right.
  await engine.call('hypotheses.save', { text: 'The patient takes zorvatab' });
  expect(await selfTrain()).toMatchObject({ adopted: false, before: 1 });
  expect((await engine.call('learning.state')).version).toEqual(version);
  expect((await engine.call('teach.history')).total).toBe(ANSWERS);
});
