import shared from '../../../resources/rules/shared-folders.json' with { type: 'json' };
import { startsWithDate } from './file-name.ts';

const SYSTEM_FILE = /^(?:\.(?!\.?$).*|~\$.*|thumbs\.db|desktop\.ini|__macosx)$/i;
/** The other files of a FHIR bulk export refer to these. */
const REFERRED_TO = /(?:^|[^a-z])(?:patients?|medications?)(?:[^a-z].*)?\.(?:ndjson|jsonl?)(?:\.gz)?$/i;

const PERIOD = /^(?:19|20)\d\d(?:[-_. ]\d\d){0,2}$/;

export const A_SYSTEM_FILE = 'It is a hidden or system file.';
export const isSystemFile = (name: string): boolean => SYSTEM_FILE.test(name);

export function inReadingOrder<File extends { name: string }>(files: File[]): File[] {
  const key = ({ name }: File) => `${REFERRED_TO.test(name) ? 0 : 1}${name}`;
  return files.toSorted((a, b) => (key(a) < key(b) ? -1 : 1));
}

const SHARED_NAMES = new Set(shared);

/** A folder of dated files is named after its patient, unless anyone's notes could be filed under that name. */
export function patientFolder(folder: string | undefined, fileNames: string[]): string | null {
  const name = folder?.normalize('NFC').trim();
  const dated = fileNames.filter(startsWithDate);
  if (!name || dated.length === 0 || SHARED_NAMES.has(name.toLowerCase().replace(/s$/, ''))) return null;
  const isTheirDate = PERIOD.test(name) && dated.every((file) => file.slice(0, 10).includes(name));
  return isTheirDate ? null : name;
}
