import type { Sex } from '../../core/chart/types.ts';
import type { Day } from '../../core/time/types.ts';

/** Two identifiers name one patient only if both value and issuing system agree. */
export interface PatientIdentifier {
  system: string | null;
  value: string;
  /** Unique only within one export, as a FHIR server's own id is: it never outweighs a record number. */
  weak?: boolean;
}

export interface SourcePatient {
  /** The one to show first, usually the record number. Never empty. */
  identifiers: PatientIdentifier[];
  name?: string;
  birthDate?: Day;
  sex?: Sex;
}

export interface SourceNote {
  /** Null where the source names nobody: the user must be asked. */
  patient: SourcePatient | null;
  /** The file's name, or the source's note id. */
  name: string;
  /** The source's own id, which an amended report shares with the one it replaces. */
  sourceId: string | null;
  date: Day | null;
  type: string | null;
  text: string;
  status?: 'preliminary' | 'final' | 'amended';
  /** Source ids of the notes that this one supersedes. */
  replaces?: string[];
  /** Of a patient's notes in one series, the one whose `order` sorts last supersedes the rest. */
  version?: { series: string; order: string };
  /** The source itself says that a later document has taken its place, without saying which. */
  superseded?: boolean;
  /** Written from coded entries, not by a person. */
  coded?: boolean;
}

/** `path` names the file, and the row, entry or archive member where there is one. `table` is the path of a row's table. */
export type ReadItem =
  | { kind: 'note'; path: string; note: SourceNote; table?: string }
  | { kind: 'patient'; path: string; patient: SourcePatient }
  | { kind: 'skipped' | 'failed'; path: string; reason: string; needs?: Question; withdraws?: Withdrawal };

/** What the user must say before a file can be read. */
export type Question = 'dateOrder' | 'columns';

/** The source has taken a note back, so any version of it that was imported earlier no longer counts. */
export interface Withdrawal {
  patient: SourcePatient;
  series: string;
}

/** How a table was understood, for the user to confirm. */
export interface TableLayout {
  path: string;
  headers: string[];
  columns: Partial<Record<ColumnRole, string>>;
}

export type ColumnRole = 'patient' | 'text' | 'date' | 'type' | 'noteId' | 'line';

export interface ReadOptions {
  /** For notes whose source names no patient. */
  patient?: string;
  date?: Day;
  type?: string;
  dateOrder?: 'dmy' | 'mdy';
  /** Header names, where those of a table are not recognised or are wrong. */
  columns?: Partial<Record<ColumnRole, string>>;
  onTable?: (layout: TableLayout) => void;
  signal?: AbortSignal;
}
