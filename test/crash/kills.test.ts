import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newWorkspace } from '../support/engine.ts';
import { temporaryFolder } from '../support/folders.ts';
import { killRepeatedly } from './kills.ts';

test('three kills lose nothing that was acknowledged', async () => {
  expect(await killRepeatedly(temporaryFolder(), { kills: 3, seed: 1, models: false })).toBeGreaterThan(3);
});

test('a label changed during a search outlives its late answer, a kill and a power cut', async () => {
  const { engine, directory, recoveryKey } = await newWorkspace({
    'P1/2026-01-05_note.txt': 'Takes apixaban. Also on warfarin.',
  });
  const [{ id: noteId }] = (await engine.call('patients.get', { patient: 'P1' })).notes;
  await engine.call('workspace.lock');
  const question = { patient: 'P1', hypothesis: 'Takes an anticoagulant' };
  const script = `
    import { createEngine } from ${JSON.stringify(import.meta.resolve('../../src/engine/engine.ts'))};
    const { directory, recoveryKey, noteId, question } = JSON.parse(process.argv[1]);
    const engine = createEngine({ workspaceDirectory: directory });
    const judge = (start, label) => engine.call('judgments.add', { hypothesis: question.hypothesis, noteId, start, label });
    await engine.call('workspace.unlock', { secret: { recoveryKey } });
    await judge(0, 'entails');
    await judge(16, 'contradicts');
    const late = engine.call('search.patient', question);
    await judge(0, 'neutral');
    console.log(JSON.stringify((await late).evidence.map(({ start, label }) => [start, label])));
    setInterval(() => engine, 1000);`;
  const given = JSON.stringify({ directory, recoveryKey, noteId, question });
  const other = spawn(process.execPath, ['--input-type=module', '-e', script, given]);
  onTestFinished(() => void other.kill());
  expect(JSON.parse(await once(other.stdout, 'data'))).toEqual([[16, 'contradicts']]);
  other.kill('SIGKILL');
  await once(other, 'exit');

  for (const table of ['terms', 'vectors']) {
    const versions = join(directory, 'index', `${table}.lance`, '_versions');
    const manifests = readdirSync(versions)
      .filter((name) => name.endsWith('.manifest'))
      .map((name) => join(versions, name));
    truncateSync(manifests.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0]);
  }
  const states = [];
  engine.subscribe((event) => event.type === 'index' && states.push(event.state));
  await engine.call('workspace.unlock', { secret: { recoveryKey } });
  await expect.poll(() => states.at(-1), { timeout: 60_000 }).toMatchObject({ status: 'ready', embedded: 2 });
  expect(states[0].status).toBe('updating');

  const history = await engine.call('judgments.list', question);
  expect(history.map(({ label }) => label)).toEqual(['entails', 'contradicts', 'neutral']);
  expect((await engine.call('search.patient', question)).evidence).toMatchObject([
    { start: 16, label: 'contradicts' },
  ]);
});
