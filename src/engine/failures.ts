import { ChartproofError, type ErrorCode } from '../contract/errors.ts';

/** Matched against the error's code and message, since LanceDB gives no codes. */
const KNOWN_CAUSES: [RegExp, ErrorCode][] = [
  [/^AbortError/, 'cancelled'],
  [/ENOSPC|EDQUOT|SQLITE_FULL|No space left|not enough space/, 'disk-full'],
  [
    /EACCES|EPERM|EROFS|SQLITE_(READONLY|CANTOPEN|IOERR_LOCK)|Permission denied|Read-only file system/,
    'not-writable',
  ],
  [/\bEIO\b|SQLITE_IOERR/, 'disk-error'],
  [/database connection is not open/, 'workspace-locked'],
  [/SQLITE_BUSY/, 'workspace-in-use'],
  [/SQLITE_(CORRUPT|NOTADB)/, 'workspace-damaged'],
];

/** Another library's message may quote a note, so it goes no further than `cause`, which is never shown. */
export function explain(error: unknown): ChartproofError {
  if (error instanceof ChartproofError) return error;
  const { name, code, message } = (error ?? {}) as NodeJS.ErrnoException;
  const known = KNOWN_CAUSES.find(([pattern]) => pattern.test(`${name} ${code} ${message}`));
  return new ChartproofError(known?.[1] ?? 'internal', undefined, { cause: error });
}
