import { z } from 'zod';
import type { Day } from '../core/time/types.ts';
import { day, path, patientId, requiredText, returns } from './call.ts';
import type { Job } from './jobs.ts';

const importRequest = z.object({
  paths: z.array(path).min(1, 'Choose a file or a folder.'),
  /** These three are for notes whose source does not give them. */
  patient: patientId.optional(),
  date: day.optional(),
  type: requiredText('a note type', 200).optional(),
  dateOrder: z.enum(['dmy', 'mdy']).optional(),
  /** Header names, where those of a table are not recognised or are wrong. */
  columns: z
    .partialRecord(z.enum(['patient', 'text', 'date', 'type', 'noteId', 'line']), z.string())
    .optional(),
});
export type ImportRequest = z.infer<typeof importRequest>;

export interface ImportProblem {
  path: string;
  reason: string;
  /** In a preview: what the user must say before it can be read. */
  needs?: 'dateOrder' | 'columns';
}

/** Counts are notes. `skipped` is sound input with no note in it, and is no failure. */
export interface ImportReport {
  imported: number;
  duplicates: number;
  /** Of those imported, how many their source marks as superseded. Each is searched until its replacement comes. */
  superseded: number;
  /** Entries that describe a patient, such as FHIR's Patient, and hold no note. */
  described: number;
  /** Of those imported from each table, how many have no date. */
  undated: { path: string; notes: number }[];
  skipped: ImportProblem[];
  failed: ImportProblem[];
  /** Ids of the patients whose notes were imported or already there. */
  patients: string[];
}

export interface PreviewNote {
  path: string;
  /** Null where the user must say whose note it is. */
  patient: string | null;
  patientName: string | null;
  date: Day | null;
  type: string | null;
  excerpt: string;
  duplicate: boolean;
}

export interface ImportPreview {
  /** The first notes only, if `more` is set. */
  notes: PreviewNote[];
  more: boolean;
  described: number;
  /** How each table's columns were understood. */
  tables: { path: string; headers: string[]; columns: NonNullable<ImportRequest['columns']> }[];
  skipped: ImportProblem[];
  failed: ImportProblem[];
}

export const importCalls = {
  /** Changes nothing. */
  'import.preview': returns<ImportPreview>().given(importRequest),
  /** A cancelled import keeps the whole notes that it has stored, and reports them. */
  'import.start': returns<Job<ImportReport>>().given(importRequest),
};
