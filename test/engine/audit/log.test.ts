import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test, vi } from 'vitest';
import { verifyLog } from '../../../src/engine/audit/log.ts';
import { newSession, newWorkspace, PASSPHRASE, USER } from '../../support/engine.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { ANTICOAGULANT, bundleFile, NOTES, placeOf } from '../../support/team.ts';

test('the log says who did what, can be filtered, and exports no patient text', async () => {
  // Noon by the local clock, held still: a new hour audits a view again, and a new day escapes the filter.
  const day = '2026-06-01';
  vi.setSystemTime(`${day}T12:00`);
  onTestFinished(() => void vi.useRealTimers());
  const { engine } = await newWorkspace(NOTES);
  const folder = temporaryFolder();
  await engine.call('workspace.unlock', { secret: { passphrase: PASSPHRASE } });
  const pair = { ...(await placeOf(engine, 'P2', 'anticoagulant')), hypothesis: ANTICOAGULANT };
  await engine.call('judgments.add', { ...pair, label: 'contradicts', author: 'Ana' });
  await engine.call('learning.catchUp');
  await engine.call('tasks.create', { name: 'Apixaban', hypotheses: [ANTICOAGULANT], annotators: [USER] });
  await engine.call('bundles.exportJudgments', bundleFile());
  await engine.call('labels.export', { path: join(folder, 'P2.csv'), format: 'csv', unencrypted: true });

  const actions = async (filter) =>
    (await engine.call('audit.list', filter)).events.map(({ action }) => action);
  expect(await actions({ patient: 'P2' })).toEqual([
    'labels.exported',
    'judgment.added',
    'chart.viewed',
    'notes.imported',
    'patient.added',
  ]);
  expect(await actions({ user: 'ana' })).toEqual(['judgment.added']);
  expect(await actions({ action: 'judgments', from: day, to: day })).toEqual(['judgments.exported']);
  expect(await actions({ action: 'workspace' })).toEqual(['workspace.unlocked', 'workspace.created']);
  expect(await actions({ to: '2020-01-01' })).toEqual([]);

  const { events, head } = await engine.call('audit.verify');
  const path = join(folder, 'log.csv');
  await engine.call('audit.export', { path });
  const csv = readFileSync(path, 'utf8');
  expect(parse(csv, { bom: true, columns: true }).at(-1)).toMatchObject({ number: `${events}`, hash: head });
  expect(csv).not.toMatch(/P2|anticoagulant|apixaban|clinic/i);
  expect(await actions({ limit: 1 })).toEqual(['audit.exported']);
});

test('a chart is audited once a visit, and again at the same hour of the next day', async () => {
  const { session } = await newSession();
  onTestFinished(() => void vi.useRealTimers());
  for (const time of ['2026-01-05T09:10Z', '2026-01-05T09:20Z', '2026-01-06T09:20Z']) {
    vi.setSystemTime(time);
    session.recordView(1);
  }
  expect(session.store.all("SELECT 1 FROM audit_events WHERE action = 'chart.viewed'")).toHaveLength(2);
});

test('an event that was changed, removed or cut off the end is found', async () => {
  const { store } = (await newSession()).session;
  for (const patient of [1, 2, 3]) store.audit('chart.viewed', { patient });
  const { head, events, intact } = verifyLog(store);
  expect(intact).toBe(true);
  expect(() => store.run('DELETE FROM audit_events')).toThrow(/append-only/);

  function checkAfter(damage: string, known = undefined) {
    store.database.exec(
      `BEGIN; DROP TRIGGER audit_events_never_change; DROP TRIGGER audit_events_stay; ${damage}`,
    );
    store.audit('workspace.unlocked');
    const check = verifyLog(store, known);
    store.database.exec('ROLLBACK');
    return check;
  }
  const cut = `DELETE FROM audit_events WHERE number = ${events};`;
  expect(checkAfter('', head).intact).toBe(true);
  expect(checkAfter("UPDATE audit_events SET user = 'Ben' WHERE number = 2").message).toMatch(
    /Event 2 was changed/,
  );
  expect(checkAfter('DELETE FROM audit_events WHERE number = 2').message).toMatch(/Event 3/);
  expect(checkAfter(cut).message).toMatch(`Only ${events} of its ${events + 1} events`);
  const olderBackup = `${cut} UPDATE sqlite_sequence SET seq = seq - 1 WHERE name = 'audit_events'`;
  expect(checkAfter(olderBackup, head)).toMatchObject({
    intact: false,
    message: expect.stringMatching(/backup/),
  });
});
