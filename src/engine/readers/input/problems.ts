import { ChartproofError } from '../../../contract/errors.ts';
import type { Question, ReadItem } from '../types.ts';

/** Input that cannot be read. The message is fit to show, and quotes no note. */
export class Unreadable extends Error {
  readonly needs: Question | undefined;

  constructor(reason: string, needs?: Question) {
    super(reason);
    this.needs = needs;
  }
}

/** Sound input with no note in it. */
export class NoNote extends Error {}

export const A_TRIAL = 'It describes a trial, not a patient. Add it on the Trials screen.';

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such file or folder.',
  EACCES: 'Chartproof may not read it. Check its permissions.',
  EPERM: 'Chartproof may not read it. Check its permissions.',
  EBUSY: 'Another program has it open. Close it there, and import again.',
  EIO: 'The disk could not read it.',
  ELOOP: 'It is a link that leads back to itself.',
};

/** A library's own message is never shown, since it may quote the patient's text. */
export function problemAt(path: string, error: unknown, format: string): ReadItem {
  if (error instanceof NoNote) return { kind: 'skipped', path, reason: error.message };
  if (error instanceof Unreadable) {
    return { kind: 'failed', path, reason: error.message, ...(error.needs && { needs: error.needs }) };
  }
  if (error instanceof ChartproofError) return { kind: 'failed', path, reason: error.message };
  const reason = SYSTEM_ERRORS[(error as NodeJS.ErrnoException | undefined)?.code ?? ''];
  return {
    kind: 'failed',
    path,
    reason: reason ?? `It cannot be read as ${format}: it is damaged, or breaks the format's rules.`,
  };
}

/** Whatever goes wrong in one file, row or entry is listed, and stops nothing else. */
export async function* guarded(
  path: string,
  format: string,
  read: () => AsyncIterable<ReadItem> | Iterable<ReadItem>,
): AsyncGenerator<ReadItem, void> {
  try {
    yield* read();
  } catch (error) {
    if (error instanceof Error && error.name === 'AbortError') throw error;
    yield problemAt(path, error, format);
  }
}
