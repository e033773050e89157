import { capitalised, sectionPath } from '../../contract/headings.ts';
import type { NoteSummary } from '../../contract/notes.ts';
import type { Patient } from '../../contract/patients.ts';

// The month is spelled, since 03/04 is a different day on each side of the Atlantic.
const DAY = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});

export const formatDay = (day: string | null): string => (day ? DAY.format(new Date(day)) : 'Undated');

/** Swedish writes a local date as YYYY-MM-DD. */
export const localDay = (moment = new Date()): string => moment.toLocaleDateString('sv');

/** The day on this computer's clock, which may not be the day in UTC. */
export const formatDayOf = (instant: string): string => formatDay(localDay(new Date(instant)));

export const formatMoment = (instant: string): string =>
  `${formatDayOf(instant)}, ${new Date(instant).toLocaleTimeString('en-GB')}`;

export { counted as count } from '../../contract/counted.ts';

export const patientName = ({ name, id }: Patient): string => name ?? id;

export const noteType = (type: string | null): string => capitalised(type || 'note');

export const noteTitle = ({ type, name }: NoteSummary): string => (type ? noteType(type) : name);

export const fileName = (path: string): string => path.replace(/.*[\\/]/, '');

/** What was typed or selected, on one line. */
export const tidy = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** Where a sentence stands: "Discharge summary · Exam › Lungs". */
export const sourceOf = (sentence: { noteType: string | null; section: string | null }): string =>
  [noteType(sentence.noteType), sentence.section && sectionPath(sentence.section)]
    .filter(Boolean)
    .join(' · ');
