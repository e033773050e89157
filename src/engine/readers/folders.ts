import { basename, dirname, resolve, sep } from 'node:path';
import shared from '../../../resources/rules/shared-folders.json' with { type: 'json' };
import { startsWithDate } from './file-name.ts';
import { Unreadable } from './input/problems.ts';
import type { Source } from './input/source.ts';

const SYSTEM_FILE = /^(?:\.(?!\.?$).*|~\$.*|thumbs\.db|desktop\.ini|__macosx)$/i;
/** The other files of a FHIR bulk export refer to these. */
const REFERRED_TO = /(?:^|[^a-z])(?:patients?|medications?)(?:[^a-z].*)?\.(?:ndjson|jsonl?)(?:\.gz)?$/i;

const PERIOD = /^(?:19|20)\d\d(?:[-_. ]\d\d){0,2}$/;
/** One record number is one patient in whatever batch, unless it lies within another: P1/V1 and P2/V1. */
const RECORD_NUMBER = /^[a-z]{0,4}[-_]?\d[\d-]*[a-z]?$/i;

export const A_SYSTEM_FILE = 'It is a hidden or system file.';
export const isSystemFile = (name: string): boolean => SYSTEM_FILE.test(name);

export function inReadingOrder<File extends { name: string }>(files: File[]): File[] {
  const key = ({ name }: File) => `${REFERRED_TO.test(name) ? 0 : 1}${name}`;
  return files.toSorted((a, b) => (key(a) < key(b) ? -1 : 1));
}

const SHARED_NAMES = new Set(shared);
const isShared = (name: string): boolean => SHARED_NAMES.has(name.toLowerCase().replace(/s$/, ''));
const nameOf = (path: string): string => basename(path).normalize('NFC').trim();

/** A folder of dated files is named after its patient, unless anyone's notes could be filed under that name. */
export function patientFolder(folder: string | undefined, fileNames: string[]): string | null {
  const name = folder?.normalize('NFC').trim();
  const dated = fileNames.filter(startsWithDate);
  if (!name || dated.length === 0 || isShared(name)) return null;
  const isTheirDate = PERIOD.test(name) && dated.every((file) => file.slice(0, 10).includes(name));
  return isTheirDate ? null : name;
}

const NAMED_ALIKE =
  "Folders in different places have the name of this one, so it may not be one patient's. Import each patient's own folder by itself, and say whose it is (--patient).";

/** The folders above this one, without those that cannot tell two patients apart. */
function placeOf(path: string): string {
  const name = nameOf(path);
  // 2024/0042 is a year and a patient, but 2024/Heart may be a patient and a clinic.
  const mayFollowYear = /\d/.test(name) || isShared(name);
  return dirname(path)
    .split(sep)
    .filter((above) => !isShared(above) && !(mayFollowYear && PERIOD.test(above)))
    .filter((above) => !RECORD_NUMBER.test(name) || RECORD_NUMBER.test(above))
    .join(sep);
}

export type PatientFolders = ReturnType<typeof createPatientFolders>;

/** Whose notes the folders of one import hold. No list of words can tell P1/Heart from north/Smith. */
export function createPatientFolders(chosenPaths: readonly string[], typed: string | undefined) {
  const chosen = new Set(chosenPaths.map((path) => resolve(path)));
  const places = new Map<string, Set<string>>();

  // The user's word outranks the name of a folder that they chose themselves. It outranks those inside it
  // only under the patient's own name, since it could otherwise put several patients' notes in one chart.
  function isTyped(path: string): boolean {
    if (!typed) return false;
    if (chosen.has(path)) return true;
    for (let isNamed = false; path !== dirname(path); path = dirname(path)) {
      isNamed ||= nameOf(path) === typed;
      if (chosen.has(path)) return isNamed;
    }
    return false;
  }

  return {
    /** To be called before any folder of the same name is read. */
    see(folder: string, fileNames: string[]): void {
      const path = resolve(folder);
      if (isTyped(path) || !fileNames.some(startsWithDate)) return;
      places.set(nameOf(path), (places.get(nameOf(path)) ?? new Set<string>()).add(placeOf(path)));
    },

    patientOf(folder: string, fileNames: string[]): Source['folder'] {
      const path = resolve(folder);
      if (isTyped(path) || !fileNames.some(startsWithDate)) return null;
      const patient = patientFolder(nameOf(path), fileNames);
      const isRepeated = (places.get(nameOf(path))?.size ?? 0) > 1;
      return isRepeated && (patient || typed) ? new Unreadable(NAMED_ALIKE) : patient;
    },
  };
}
