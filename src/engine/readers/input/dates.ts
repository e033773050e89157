import { isDay } from '../../../core/time/days.ts';
import type { Day } from '../../../core/time/types.ts';

/** The day of a FHIR, HL7 or CDA timestamp as its author saw it: no time zone is applied. */
export function dayOfTimestamp(timestamp: string | undefined): Day | null {
  const day = /^(\d{4})-?(\d\d)-?(\d\d)/
    .exec(timestamp?.trim() ?? '')
    ?.slice(1)
    .join('-');
  return day && isDay(day) ? day : null;
}

export const firstDay = (...timestamps: (string | undefined)[]): Day | null =>
  timestamps.map(dayOfTimestamp).find(Boolean) ?? null;
