import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findModels } from '../../src/engine/models/embedder-files.ts';
import { filesUnder } from '../support/folders.ts';
import { canRun } from '../support/namespaces.ts';
import { DAMAGED, OTHERS, READABLE } from './planted-files.ts';
import { PLANTED } from './planted.ts';

const WORDS = Object.values(PLANTED).map((planted) => planted.toLowerCase());
/** Without its zero bytes, UTF-16 reads as ASCII. */
const plantedIn = (text) =>
  WORDS.filter((planted) => text.replaceAll('\0', '').toLowerCase().includes(planted));

const folder = mkdtempSync(join(tmpdir(), 'chartproof-test-'));
const [input, kept, exports, trace] = ['input', 'kept', 'exports', 'trace'].map((part) => join(folder, part));
/** A network namespace of the test's own, with no route, in which strace records every socket and every write. */
const WATCHED = [
  'unshare',
  '-rn',
  'strace',
  '-f',
  '-qq',
  '--seccomp-bpf',
  '-y',
  '-s',
  '1000000',
  '-o',
  trace,
];
const CALLS = ['-e', 'trace=socket,connect,write,writev,pwrite64,pwritev'];
const watched = canRun(WATCHED[0], ...WATCHED.slice(1), ...CALLS, 'true');
const UNWATCHED = 'It needs `unshare` and `strace`.';
let output;

beforeAll(async () => {
  for (const [path, content] of Object.entries({ ...READABLE, ...DAMAGED, ...OTHERS })) {
    mkdirSync(dirname(join(input, path)), { recursive: true });
    writeFileSync(join(input, path), content);
  }
  mkdirSync(kept);
  // Whatever goes to the home or the temporary folder lands in `kept`. Telemetry is left for the product to turn off.
  const env = {
    PATH: process.env.PATH,
    HOME: kept,
    TMPDIR: kept,
    TEMP: kept,
    CHARTPROOF_MODELS: findModels(),
  };
  const script = [process.execPath, join(import.meta.dirname, 'use-everything.ts'), input, kept, exports];
  const [program, ...words] = watched ? [...WATCHED, ...CALLS, ...script] : script;
  output = await promisify(execFile)(program, words, { env });
}, 400_000);

afterAll(() => rmSync(folder, { recursive: true }));

const tracedCalls = () => readFileSync(trace, 'latin1').split('\n');

test('every reader and every call is used: add a new one to use-everything.ts', () => {
  const { unlabelled, ...outcome } = JSON.parse(output.stdout);
  expect(outcome).toEqual({
    imported: Object.keys(READABLE).length,
    failed: Object.keys(DAMAGED).length,
    // The demo opens no workspace of the user's.
    unused: ['workspace.openDemo'],
  });
  expect(unlabelled).toBeGreaterThan(0);
});

test('no planted word is in the workspace, a backup, a bundle, the audit log, the temporary folder or the output', () => {
  const found = (path) => plantedIn(path + readFileSync(path, 'latin1'));
  expect(filesUnder(kept).filter((path) => found(path).length > 0)).toEqual([]);
  expect(plantedIn(output.stdout + output.stderr)).toEqual([]);
  expect(filesUnder(exports).flatMap(found)).toContain(PLANTED.word);
});

test('no planted word is ever written outside an export, even to a file that is deleted again', ({
  skip,
}) => {
  skip(!watched, UNWATCHED);
  const readable = tracedCalls().filter((line) => plantedIn(line).length > 0);
  expect(readable.length).toBeGreaterThan(0);
  expect(readable.filter((line) => !line.includes(`<${exports}/`)).map((line) => line.slice(0, 200))).toEqual(
    [],
  );
});

test('everything works with no network, and no network socket is ever opened', ({ skip }) => {
  skip(!watched, UNWATCHED);
  expect(
    tracedCalls().filter((line) => /^\d+ +(socket|connect)\(/.test(line) && !line.includes('AF_UNIX')),
  ).toEqual([]);
});
