import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface NoteFile {
  name: string;
  text: string;
}

/** From a folder for each patient, oldest note first. */
export const chartsIn = (folder: string): NoteFile[][] =>
  readdirSync(folder)
    .sort()
    .map((patient) =>
      readdirSync(join(folder, patient))
        .sort()
        .map((name) => ({ name, text: readFileSync(join(folder, patient, name), 'utf8') })),
    );

/** The same three trials' charts whatever is added to the folder, so that timings stay comparable. */
export const inventedCharts = (): NoteFile[][] =>
  ['infection', 'oncology', 'psychiatry'].flatMap((trial) =>
    chartsIn(join(import.meta.dirname, 'trials', trial, 'notes')),
  );

/** Writes a folder that can be imported. Notes may share a name. */
export function writeCharts(folder: string, charts: Record<string, readonly NoteFile[]>): void {
  for (const [patient, notes] of Object.entries(charts)) {
    mkdirSync(join(folder, patient));
    for (const [at, { name, text }] of notes.entries())
      writeFileSync(join(folder, patient, name.replace('.txt', `-${at}.txt`)), text);
  }
}
