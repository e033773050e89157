import { z } from 'zod';
import type { Evidence, Finding } from '../core/pipeline/types.ts';
import type { Day } from '../core/time/types.ts';
import { day, hypothesisText, nothing, patientId, returns } from './call.ts';
import type { Job } from './jobs.ts';

export interface EvidenceCard extends Evidence {
  /** The neighbouring sentences in the note. */
  before: string | null;
  after: string | null;
}

export interface SearchResult extends Finding {
  patient: string;
  hypothesis: string;
  asOf: Day;
  modelVersion: string;
  evidence: EvidenceCard[];
  neutral: EvidenceCard[];
}

export interface CohortResult {
  /** Everyone, best first, without their neutral sentences. A chart in which nothing stood out is not `read`. */
  patients: (Omit<SearchResult, 'neutral'> & { read: boolean })[];
}

export const unreadWarning = (charts: number): string =>
  `${charts === 1 ? '1 chart was' : `${charts.toLocaleString('en')} charts were`} not read, as no sentence stood out. The statement may still be true there.`;

/** Notes are found by their words from the moment of import, and by meaning once embedded. */
export interface IndexState {
  status: 'ready' | 'updating' | 'failed';
  sentences: number;
  embedded: number;
  /** Why it failed. */
  message: string | null;
}

export const searchCalls = {
  'search.patient': returns<SearchResult>().given(
    z.object({
      patient: patientId,
      hypothesis: hypothesisText,
      /** Today unless set. */
      asOf: day.optional(),
      /** A newer search in the same lane makes this one fail as `cancelled`. */
      lane: z.string().optional(),
    }),
  ),
  'search.cohort': returns<Job<CohortResult>>().given(
    z.object({ hypothesis: hypothesisText, asOf: day.optional() }),
  ),
  'search.indexState': returns<IndexState>().given(nothing),
};
