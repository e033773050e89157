// Databases cut a long note over numbered rows.
import { inMegabytes, LIMITS } from '../input/limits.ts';
import { Unreadable } from '../input/problems.ts';
import { cellOf, type Columns, type Role } from './columns.ts';

export interface Part {
  place: string;
  cells: string[];
}

/** A part of just this length was cut by the database's column, perhaps within a word. */
const COLUMN_WIDTHS = new Set([250, 254, 255, 256, 500, 1000, 1024, 2000, 2048, 4000, 8000, 32767]);

export function joinParts(texts: string[]): string {
  return texts.reduce((whole, text, index) => {
    const previous = texts[index - 1] ?? '';
    const runsOn =
      COLUMN_WIDTHS.has(previous.length) ||
      previous.endsWith('\n') ||
      (previous.length > 200 && previous.endsWith(' '));
    return whole + (runsOn ? '' : '\n') + text;
  });
}

/** What the rows of one note have in common. */
export function noteKey(cells: string[], columns: Columns): string {
  const roles: Role[] = cellOf(cells, columns.noteId) ? ['patient', 'noteId'] : ['patient', 'date', 'type'];
  return JSON.stringify(roles.map((role) => cellOf(cells, columns[role])));
}

/** Another status, or a line's number used again for other text, is another version or another note. */
function notesAmong(parts: Part[], columns: Columns): Part[][] {
  const cell = ({ cells }: Part, role: Role) => cellOf(cells, columns[role]);
  const notes: Map<string, Part>[] = [];
  const latest = new Map<string, Map<string, Part>>();
  let status = parts.map((part) => cell(part, 'status')).find(Boolean) ?? '';
  for (const part of parts) {
    status = cell(part, 'status') || status;
    let note = latest.get(status.toLowerCase());
    const taken = note?.get(cell(part, 'line'));
    if (taken && cell(taken, 'text') === cell(part, 'text')) continue;
    if (!note || taken) {
      notes.push((note = new Map<string, Part>()));
      latest.set(status.toLowerCase(), note);
    }
    note.set(cell(part, 'line'), part);
  }
  const lineOf = (part: Part) => parseFloat(cell(part, 'line'));
  return notes.map((note) => [...note.values()].sort((a, b) => lineOf(a) - lineOf(b)));
}

/** Holds a note's rows until its last one comes. `partCounts` is by `noteKey`. */
export function createGatherer(columns: Columns, partCounts: Map<string, number>) {
  const waiting = new Map<string, Part[]>();
  const sizeOf = (parts: Part[]) => parts.reduce((sum, { cells }) => sum + cells.join('').length, 0);
  let waitingSize = 0;
  return {
    /** The notes that this row completes, each as its rows in order. */
    add(row: Part): Part[][] {
      if (columns.line.length === 0) return [[row]];
      const key = noteKey(row.cells, columns);
      const parts = waiting.get(key) ?? [];
      parts.push(row);
      waiting.set(key, parts);
      if ((waitingSize += sizeOf([row])) > LIMITS.waitingCharacters) {
        throw new Unreadable(
          `Over ${inMegabytes(LIMITS.waitingCharacters)} of notes are split over rows far apart. Sort the table by note, and import it again.`,
        );
      }
      if (parts.length < (partCounts.get(key) ?? 0)) return [];
      waiting.delete(key);
      waitingSize -= sizeOf(parts);
      return notesAmong(parts, columns);
    },

    isWaiting: (): boolean => waiting.size > 0,
  };
}
