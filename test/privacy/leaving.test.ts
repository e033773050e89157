import { expect, test } from 'vitest';
import { findResources } from '../../src/engine/resources.ts';
import { createNeuralModels } from '../../src/engine/models/neural.ts';
import { openFolder } from '../../src/engine/workspace/folder.ts';
import { Workspace } from '../../src/engine/workspace/workspace.ts';
import { PASSPHRASE, USER } from '../support/engine.ts';
import { temporaryFolder } from '../support/folders.ts';

async function busyWorkspace() {
  const directory = temporaryFolder();
  const services = {
    resourcesDirectory: findResources(),
    neural: createNeuralModels(),
    emit() {},
    background: false,
  };
  const workspace = new Workspace(directory, services);
  const { recoveryKey } = await workspace.create(PASSPHRASE, USER);
  const { jobs } = workspace.session;
  const { promise, resolve: finish } = Promise.withResolvers();
  const { id } = jobs.start('long', ({ signal }) => (signal.addEventListener('abort', finish), promise));
  await Promise.resolve();
  const isHeld = () =>
    openFolder(directory, { recoveryKey }).then(
      (folder) => folder.close() ?? false,
      () => true,
    );
  return { workspace, recoveryKey, finish, isHeld, jobState: () => jobs.get(id).state };
}

test('an idle workspace refuses every call at once, lets its job finish, and then closes', async () => {
  const { workspace, recoveryKey, finish, isHeld, jobState } = await busyWorkspace();
  expect((await workspace.leave(true)).status).toBe('locked');
  expect(() => workspace.session).toThrow(/locked/);
  await expect(workspace.unlock({ recoveryKey: 'WRONG' })).rejects.toThrow(/does not unlock/);
  expect(workspace.state().status).toBe('locked');
  expect((await workspace.unlock({ recoveryKey })).status).toBe('open');
  await workspace.leave(true);
  expect([jobState(), await isHeld()]).toEqual(['running', true]);

  finish('result');
  await expect.poll(isHeld).toBe(false);
  expect(jobState()).toBe('done');
});

test('going to sleep cancels the job and closes the workspace', async () => {
  const { workspace, isHeld, jobState } = await busyWorkspace();
  await workspace.leave(true);
  await workspace.leave(false);
  expect([jobState(), await isHeld()]).toEqual(['cancelled', false]);
});
