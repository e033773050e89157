import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { printable } from '../../src/cli/output.ts';
import { EMBEDDER, findModels, unsoundFiles } from '../../src/engine/models/embedder-files.ts';
import { chartproof } from '../support/cli.ts';
import { filesUnder, temporaryFolder } from '../support/folders.ts';

const hypothesis = 'The patient takes an anticoagulant';

test('import, search, label and search again, with JSON alone on standard output', async () => {
  const workspace = ['--workspace', join(temporaryFolder(), 'new'), '--json'];
  const json = async (...words) => JSON.parse((await chartproof([...words, ...workspace])).stdout);
  const notes = temporaryFolder({
    'P1/2025-01-05_note.txt': 'Sleeps well. She takes Eliquis daily.',
    'loose.txt': 'Whose?',
  });

  const imported = await chartproof(['import', notes, ...workspace]);
  expect(imported).toMatchObject({ status: 1, stderr: expect.stringMatching(/(\w{4}-){7}\w{4}/) });
  expect(JSON.parse(imported.stdout)).toMatchObject({
    imported: 1,
    duplicates: 0,
    skipped: [],
    failed: [{}],
  });
  expect(await json('patients')).toMatchObject([{ id: 'P1', notes: 1 }]);

  const place = { note: '2025-01-05_note.txt', date: '2025-01-05', start: 13, end: 37 };
  expect(await json('search', hypothesis, '--as-of', '2025-02-01')).toMatchObject({
    patients: [{ patient: 'P1', verdict: 'entailed', evidence: [{ ...place, label: 'entails' }] }],
  });
  await json(
    'label',
    hypothesis,
    'contradicts',
    '--patient',
    'P1',
    '--note',
    place.note,
    '--start',
    '13',
    '--as',
    'B',
  );
  expect(await json('search', hypothesis, '--patient', 'P1', '--as-of', '2025-02-01')).toMatchObject({
    verdict: 'contradicted',
    evidence: [{ ...place, judgedBy: 'B' }],
  });
  expect(await chartproof(['patients', ...workspace], { CHARTPROOF_PASSPHRASE: 'wrong' })).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/passphrase/),
  });
});

test("import says on standard error that a table's notes are undated", async () => {
  const notes = temporaryFolder({
    'dated.csv': 'mrn,date,text\n1,2025-01-05,One.',
    'undated.csv': 'mrn,seen on,text\n2,2025-01-05,Two.\n3,2025-01-06,Three.',
  });
  const workspace = ['--workspace', join(temporaryFolder(), 'new'), '--json'];
  const { status, stdout, stderr } = await chartproof(['import', notes, ...workspace]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/2 notes of .*undated\.csv came in undated[^]*--column date=HEADER/);
  expect(JSON.parse(stdout).undated).toEqual([{ path: join(notes, 'undated.csv'), notes: 2 }]);
});

test('wrong usage exits with 2, and a missing workspace with 1 and is not created', async () => {
  expect((await chartproof(['search', hypothesis, '--as-of', '2026-02-30'])).status).toBe(2);
  const absent = join(temporaryFolder(), 'absent');
  expect((await chartproof(['patients', '--workspace', absent])).status).toBe(1);
  expect(existsSync(absent)).toBe(false);
});

test('predict needs no gold labels, and ranks the rest after the evidence', async () => {
  const sentences = [{ text: 'Sleeps well.' }, { text: 'She takes Eliquis daily.', section: 'MEDICATIONS' }];
  const split = temporaryFolder({
    'documents.jsonl': JSON.stringify({ id: 'd', patient: 'p', sentences }),
    'hypotheses.jsonl': JSON.stringify({ id: 'h', patient: 'p', text: hypothesis }),
  });
  const out = join(split, 'out.jsonl');
  expect((await chartproof(['predict', split, '--out', out])).status).toBe(0);
  expect(JSON.parse(readFileSync(out, 'utf8'))).toMatchObject({
    hypothesis: 'h',
    verdict: 'entailed',
    evidence: [
      { document: 'd', sentence: 1, label: 'entails' },
      { document: 'd', sentence: 0, label: 'neutral' },
    ],
  });
});

test('setup installs only what matches its checksum, from a hub or a folder', async () => {
  const hub = createServer((_, response) => response.end('not the model')).listen(0, '127.0.0.1');
  onTestFinished(() => void hub.close());
  await once(hub, 'listening');
  const models = temporaryFolder();
  const environment = { CHARTPROOF_MODELS: models, HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}` };
  expect(await chartproof(['setup'], environment)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/checksum/),
  });
  expect(filesUnder(models)).toEqual([]);
  expect(
    (await chartproof(['setup', '--models', join(findModels(), EMBEDDER.folder)], environment)).status,
  ).toBe(0);
  expect(await unsoundFiles(models)).toEqual([]);
});

test("a note's control characters never reach the terminal", () => {
  expect(printable('a\u001b[2Jb\r\nc\u202e')).toBe('a\ufffd[2Jb c\ufffd');
});
