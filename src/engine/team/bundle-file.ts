import { createCipheriv, createDecipheriv, createHash, randomBytes, scrypt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { z } from 'zod';
import { day, hypothesisText } from '../../contract/call.ts';
import { ChartproofError } from '../../contract/errors.ts';
import { label } from '../../contract/judgments.ts';
import { taskDefinition } from '../../contract/tasks.ts';
import { userName } from '../../contract/users.ts';
import { JUDGMENT_KINDS } from '../../core/agreement/types.ts';
import { LONGEST_NOTE } from '../index/sentence-ids.ts';
import { readChosenFile, writeChosenFile } from '../store/chosen-files.ts';

// The file: magic, format, salt, nonce, AES-256-GCM of gzipped JSON, its tag, and a SHA-256 of all that.
// The tag alone could not tell a damaged file from a wrong passphrase.
const MAGIC = Buffer.from('CHARTPROOF BUNDLE');
const FORMAT = 1;
const [SALT, NONCE, TAG, CHECKSUM] = [16, 12, 16, 32];
const HEADER = MAGIC.length + 1 + SALT + NONCE;
const SCRYPT = { N: 2 ** 17, r: 8, p: 1, maxmem: 2 ** 28 };
const LARGEST_CONTENT = 500 * 2 ** 20;

/** A note's id names its files in an export, so it may hold no path. */
const id = z.string().regex(/^[\w-]{1,100}$/);
const time = z.iso.datetime({ precision: 3 });

const judgment = z.object({
  id,
  patientKey: id,
  noteId: id,
  start: z.int().min(0),
  end: z.int().min(0),
  hypothesis: hypothesisText,
  label,
  kind: z.enum(JUDGMENT_KINDS),
  task: id.nullable(),
  seconds: z.number().min(0),
  author: userName,
  time,
  asOf: day,
  suggestedLabel: label.nullable(),
  suggestedBy: z.string().nullable(),
});

const note = z.object({
  id,
  aliases: z.array(id).default([]),
  name: z.string(),
  sourceId: z.string().nullable(),
  date: day.nullable(),
  type: z.string().nullable(),
  text: z.string().max(LONGEST_NOTE),
  status: z.enum(['preliminary', 'final', 'amended']).optional(),
  version: z.object({ series: z.string(), order: z.string() }).optional(),
  replaces: z.array(z.string()).optional(),
  superseded: z.boolean().optional(),
  coded: z.boolean().optional(),
  position: z.int(),
  annotators: z.array(userName),
});

const patient = z.object({
  identifiers: z
    .array(z.object({ system: z.string().nullable(), value: z.string(), weak: z.boolean() }))
    .min(1),
  name: z.string().optional(),
  birthDate: day.optional(),
  sex: z.enum(['female', 'male']).optional(),
  notes: z.array(note),
});

const bundle = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('judgments'),
    judgments: z.array(judgment),
    retractions: z.array(z.object({ id, judgment: id, author: userName, time })),
    /** By note id, the other ids of those that were moved or redated. */
    aliases: z.record(id, z.array(id)).optional(),
  }),
  z.object({ kind: z.literal('task'), task: taskDefinition, patients: z.array(patient) }),
]);
export type Bundle = z.infer<typeof bundle>;
export type JudgmentBundle = Extract<Bundle, { kind: 'judgments' }>;
export type TaskBundle = Extract<Bundle, { kind: 'task' }>;

const checksumOf = (bytes: Buffer) => createHash('sha256').update(bytes).digest();
const isBundle = (bytes: Buffer) => bytes.subarray(0, MAGIC.length).equals(MAGIC);

const keyOf = (passphrase: string, header: Buffer) =>
  new Promise<Buffer>((resolve, reject) =>
    scrypt(passphrase.normalize('NFKC'), header.subarray(-SALT - NONCE, -NONCE), 32, SCRYPT, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );

/** A newer bundle may take an older one's place, but no other file's. */
async function mayReplace(path: string): Promise<boolean> {
  if (!existsSync(path) || !(await stat(path)).isFile()) return false;
  const file = await open(path);
  const { buffer, bytesRead } = await file.read().finally(() => file.close());
  return bytesRead === 0 || isBundle(buffer);
}

export async function writeBundle(path: string, passphrase: string, content: Bundle, audit: () => void) {
  const header = Buffer.concat([MAGIC, Buffer.of(FORMAT), randomBytes(SALT + NONCE)]);
  const cipher = createCipheriv('aes-256-gcm', await keyOf(passphrase, header), header.subarray(-NONCE));
  cipher.setAAD(header);
  const packed = await promisify(gzip)(JSON.stringify(content));
  const body = Buffer.concat([header, cipher.update(packed), cipher.final(), cipher.getAuthTag()]);
  writeChosenFile(path, Buffer.concat([body, checksumOf(body)]), await mayReplace(path), audit);
}

export async function readBundle(path: string, passphrase: string): Promise<Bundle> {
  const refusal = (reason: string) =>
    new ChartproofError('unreadable-file', `${reason} Nothing was imported.`);
  const bytes = await readChosenFile(path);
  if (!isBundle(bytes)) throw refusal(`${path} is not a Chartproof bundle, or its beginning is damaged.`);
  const body = bytes.subarray(0, -CHECKSUM);
  if (body.length < HEADER + TAG || !checksumOf(body).equals(bytes.subarray(-CHECKSUM)))
    throw refusal(`The bundle ${path} is damaged or cut short. Ask for it again.`);
  if (body[MAGIC.length] !== FORMAT)
    throw refusal(
      `The bundle ${path} was made by a newer version of Chartproof. Update Chartproof to open it.`,
    );

  const header = body.subarray(0, HEADER);
  const cipher = createDecipheriv('aes-256-gcm', await keyOf(passphrase, header), header.subarray(-NONCE));
  cipher.setAAD(header).setAuthTag(body.subarray(-TAG));
  let packed: Buffer;
  try {
    packed = Buffer.concat([cipher.update(body.subarray(HEADER, -TAG)), cipher.final()]);
  } catch {
    throw new ChartproofError(
      'wrong-passphrase',
      'That passphrase does not open this bundle. Use the one that it was exported with. Nothing was imported.',
    );
  }
  try {
    const json = await promisify(gunzip)(packed, { maxOutputLength: LARGEST_CONTENT });
    return bundle.parse(JSON.parse(json.toString()));
  } catch {
    throw refusal(`The content of the bundle ${path} is damaged or too large.`);
  }
}
