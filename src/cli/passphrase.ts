import { createInterface } from 'node:readline/promises';
import { ChartproofError } from '../contract/errors.ts';
import { newPassphrase } from '../contract/workspace.ts';

/** Without an output stream, readline edits the line but echoes nothing. */
async function askHidden(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, terminal: true });
  process.stderr.write(question);
  try {
    return await terminal.question('');
  } finally {
    terminal.close();
    process.stderr.write('\n');
  }
}

/** From an environment variable or a hidden prompt, which asks twice for a new secret. */
async function readSecret(variable: string, question: string, isNew: boolean): Promise<string> {
  if (process.env[variable]) return process.env[variable];
  if (!process.stdin.isTTY) {
    throw new ChartproofError(
      'invalid-input',
      `There is no terminal to ask for the passphrase. Set ${variable}.`,
    );
  }
  const secret = await askHidden(question);
  if (isNew && secret !== (await askHidden('Type it again: '))) {
    throw new ChartproofError('invalid-input', 'The two passphrases differ. Nothing was changed.');
  }
  return secret;
}

export const readPassphrase = (isNew: boolean): Promise<string> =>
  readSecret(
    'CHARTPROOF_PASSPHRASE',
    isNew ? 'Choose a passphrase for the new workspace: ' : 'Passphrase: ',
    isNew,
  );

export const readNewPassphrase = (): Promise<string> =>
  readSecret('CHARTPROOF_NEW_PASSPHRASE', 'New passphrase: ', true);

export const readRecoveryKey = (): Promise<string> =>
  readSecret('CHARTPROOF_RECOVERY_KEY', 'Recovery key: ', false);

export async function readBundlePassphrase(isNew: boolean): Promise<string> {
  const given = process.env.CHARTPROOF_BUNDLE_PASSPHRASE || process.env.CHARTPROOF_PASSPHRASE;
  if (given) return given;
  const question = isNew ? 'Choose a passphrase for the bundle: ' : 'Passphrase of the bundle: ';
  const typed = await readSecret('CHARTPROOF_PASSPHRASE', question, isNew);
  const { error } = newPassphrase.safeParse(typed);
  if (isNew && error) throw new ChartproofError('invalid-input', error.issues[0]?.message);
  return typed;
}
