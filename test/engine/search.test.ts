import { expect, onTestFinished, test, vi } from 'vitest';
import { resultOf } from '../../src/contract/client.ts';
import { importFiles, newWorkspace, USER } from '../support/engine.ts';

const NOTES = {
  'P1/2026-01-05_note.txt': 'HISTORY:\nShe sleeps well. She takes Eliquis twice daily. She walks to work.',
  'P2/2026-01-05_note.txt': 'HISTORY:\nHe sprained his ankle. He takes zorbix daily.',
};
const hypothesis = 'The patient takes an anticoagulant';
const asOf = '2026-02-01';

test('finds evidence with its neighbours, in one chart and across all, as of a day', async () => {
  const { engine } = await newWorkspace(NOTES);
  const result = await engine.call('search.patient', { patient: 'P1', hypothesis, asOf });
  expect(result).toMatchObject({ verdict: 'entailed', asOf, modelVersion: expect.any(String) });
  expect(result.evidence[0]).toMatchObject({
    text: 'She takes Eliquis twice daily.',
    before: 'She sleeps well.',
    after: 'She walks to work.',
    note: '2026-01-05_note.txt',
  });
  expect(
    (await engine.call('search.patient', { patient: 'P1', hypothesis, asOf: '2025-12-31' })).evidence,
  ).toEqual([]);
  const { patients } = await resultOf(engine, await engine.call('search.cohort', { hypothesis, asOf }));
  expect(patients.map(({ patient }) => patient)).toEqual(['P1', 'P2']);

  const older = engine.call('search.patient', { patient: 'P1', hypothesis, lane: 'review' });
  const newer = engine.call('search.patient', { patient: 'P2', hypothesis, lane: 'review' });
  await expect(older).rejects.toMatchObject({ code: 'cancelled' });
  expect((await newer).patient).toBe('P2');

  await importFiles(engine, { 'P2/2026-01-20_note.txt': 'He takes warfarin every evening.' });
  expect((await engine.call('search.patient', { patient: 'P2', hypothesis, asOf })).verdict).toBe('entailed');
});

test('a judgment outranks the model, survives a restart, and is undone by a retraction', async () => {
  const { engine, recoveryKey } = await newWorkspace(NOTES);
  const search = () =>
    engine.call('search.patient', { patient: 'P1', hypothesis: hypothesis.toUpperCase(), asOf });
  const { noteId, start, end } = (await engine.call('search.patient', { patient: 'P1', hypothesis, asOf }))
    .evidence[0];
  const judge = (label, more = {}) =>
    engine.call('judgments.add', { hypothesis, noteId, start: start + 3, label, asOf, ...more });

  const running = search();
  const suggestion = { label: 'entails', modelVersion: 'v1' };
  expect(await judge('contradicts', { suggestion })).toMatchObject({
    start,
    end,
    author: USER,
    asOf,
    suggestion,
  });
  expect((await running).evidence[0]).toMatchObject({ label: 'contradicts', judgedBy: USER });

  vi.setSystemTime('2001-01-01');
  onTestFinished(() => void vi.useRealTimers());
  const correction = await judge('neutral', { author: 'Reviewer B' });
  vi.useRealTimers();
  await engine.call('workspace.unlock', { secret: { recoveryKey } });
  expect((await search()).neutral).toContainEqual(expect.objectContaining({ start, judgedBy: 'Reviewer B' }));

  await engine.call('judgments.undo', { id: correction.id });
  expect((await search()).verdict).toBe('contradicted');
  expect((await engine.call('judgments.list', { patient: 'P1' })).map(({ retracted }) => retracted)).toEqual([
    false,
    true,
  ]);
  await expect(judge('entails', { start: 9999 })).rejects.toThrow(/No sentence/);
});

test('a synonym applies to notes that were imported before it, until it is removed', async () => {
  const { engine } = await newWorkspace(NOTES);
  const reasons = async () => {
    const { evidence } = await engine.call('search.patient', { patient: 'P2', hypothesis, asOf });
    return JSON.stringify(evidence.flatMap((card) => card.reasons));
  };
  const { id } = await engine.call('terminology.addSynonym', { synonym: 'zorbix', name: 'apixaban' });
  expect(await reasons()).toMatch(/apixaban/i);
  await engine.call('terminology.remove', { id });
  expect(await reasons()).not.toMatch(/apixaban/i);
  expect(await engine.call('terminology.list')).toEqual([]);
});

test('a hypothesis is saved once, whatever its case and spacing', async () => {
  const { engine } = await newWorkspace();
  await engine.call('hypotheses.save', { text: 'Has asthma' });
  const saved = await engine.call('hypotheses.save', { text: ' has  ASTHMA ' });
  expect(saved).toMatchObject([{ text: 'Has asthma' }]);
  expect(await engine.call('hypotheses.remove', { id: saved[0].id })).toEqual([]);
});

test('a judgment overrules the reading of a date for its own as-of date, and for no other', async () => {
  const { engine } = await newWorkspace({ 'P1/2026-01-05_note.txt': 'She had a stroke in March 2016.' });
  const question = { patient: 'P1', hypothesis: 'Stroke within the last 12 months' };
  const before = await engine.call('search.patient', { ...question, asOf });
  expect(before.verdict).not.toBe('entailed');

  const [{ noteId, start }] = [...before.evidence, ...before.neutral];
  await engine.call('judgments.add', {
    hypothesis: question.hypothesis,
    noteId,
    start,
    label: 'entails',
    asOf,
  });
  expect((await engine.call('search.patient', { ...question, asOf })).verdict).toBe('entailed');
  const later = await engine.call('search.patient', { ...question, asOf: '2026-04-01' });
  expect(later.verdict).toBe('unknown');
  expect(later.evidence[0].reasons.at(-1).text).toMatch(/^no longer counts/);
});
