import { z } from 'zod';
import { type Assessment, type Criterion, JUDGED_OUTCOMES, type Standing } from '../core/criteria/types.ts';
import type { Day } from '../core/time/types.ts';
import { day, type Instant, patientId, returns } from './call.ts';
import type { Job } from './jobs.ts';
import type { Patient } from './patients.ts';
import type { EvidenceCard, SearchResult } from './search.ts';
import { cohortName, trialId, type TrialSummary } from './trials.ts';

export const DECISIONS = ['eligible', 'ineligible', 'pending'] as const;
export type Decision = (typeof DECISIONS)[number];

export const DECISION_NAMES: Record<Decision, string> = {
  eligible: 'Eligible',
  ineligible: 'Ineligible',
  pending: 'Pending',
};

export interface SignedDecision {
  id: number;
  decision: Decision;
  comment: string;
  author: string;
  time: Instant;
  asOf: Day;
  cohort: string | null;
  protocolVersion: string;
  modelVersion: string;
  /** Why it needs another look, ready to show. Only the newest decision is checked. */
  flags: string[];
}

export type AssessedCriterion = Criterion & Assessment;

export interface PatientScreening extends Standing {
  /** In the protocol's order, those of other cohorts included. */
  criteria: AssessedCriterion[];
  /** Whether nothing is left to evaluate. */
  complete: boolean;
  /** Newest first. */
  decisions: SignedDecision[];
  /** Names what is shown, so that nothing else can be signed. */
  seal: string;
}

export interface ReportedCriterion extends AssessedCriterion {
  presumedAbsent: boolean;
  conflict: boolean;
  evidence: EvidenceCard[];
}

export interface PatientReport extends Standing {
  patient: string;
  modelVersion: string;
  criteria: ReportedCriterion[];
  decision: SignedDecision | null;
}

/** All that a worksheet shows. Signing stores it whole. */
export interface Worksheet extends Standing {
  trial: TrialSummary;
  patient: Patient;
  asOf: Day;
  modelVersion: string;
  criteria: ReportedCriterion[];
}

export interface Cell extends Pick<Assessment, 'outcome' | 'effect' | 'judged'> {
  doubted: boolean;
}

export interface Overview extends Standing {
  /** `outdated`: screened for another day, model or state of the chart. `partial`: it has work left. */
  progress: 'unscreened' | 'outdated' | 'partial' | 'screened';
  /** The trial's disease, where nothing in the chart could be it. That ranks a patient low, and rules nobody out. */
  unmentioned: string | null;
  decision: SignedDecision | null;
}

export interface GridRow extends Overview, Pick<Patient, 'name' | 'birthDate'> {
  patient: string;
  /** For each criterion, an index into the grid's `palette`. */
  cells: number[];
}

export interface Grid {
  rows: GridRow[];
  /** The distinct cells, so that ten thousand rows stay small. */
  palette: Cell[];
  /** Pass it as `after` to get only the rows screened since. */
  revision: number;
}

export interface ExportedFile {
  name: string;
  base64: string;
}

/** Today unless set, and the cohort that suits each patient best unless set. */
const view = z.object({ trial: trialId, asOf: day.optional(), cohort: cohortName.optional() });
const patientView = view.extend({ patient: patientId });
const comment = z.string().trim().max(2000, 'Keep the comment to 2000 characters or fewer.').default('');

export const screeningCalls = {
  /**
   * Evaluates what is not yet known, so starting again resumes. `fast` stops at a criterion that rules the
   * patient out, and passes over charts that never mention the trial's disease.
   */
  'screening.start': returns<Job<{ screened: number }>>().given(
    view.extend({
      trial: trialId.optional(),
      patient: patientId.optional(),
      fast: z.boolean().default(false),
    }),
  ),
  /** Screens as `screening.start` does, and answers with the evidence, best patient first. */
  'screening.report': returns<Job<{ patients: PatientReport[] }>>().given(
    view.extend({ patient: patientId.optional(), fast: z.boolean().default(false) }),
  ),
  /** These three evaluate nothing: they answer with what is known. */
  'screening.grid': returns<Grid>().given(view.extend({ after: z.int().optional() })),
  'screening.patient': returns<PatientScreening>().given(patientView),
  'screening.trials': returns<(Overview & { trial: TrialSummary; deciding: AssessedCriterion[] })[]>().given(
    z.object({ patient: patientId, asOf: day.optional() }),
  ),
  /** The finding behind one of a criterion's hypotheses. */
  'screening.evidence': returns<SearchResult>().given(
    z.object({ patient: patientId, hypothesis: z.string().min(1), asOf: day.optional() }),
  ),
  /** A null outcome withdraws the judgment that stands. It is on disk when the call returns. */
  'screening.judge': returns<null>().given(
    patientView.extend({ criterion: z.string(), outcome: z.enum(JUDGED_OUTCOMES).nullable(), comment }),
  ),
  'screening.sign': returns<SignedDecision>().given(
    patientView.extend({ decision: z.enum(DECISIONS), comment, seal: z.string() }),
  ),
  /** Of the given decision, or the newest; where none is signed, of the model's suggestions. */
  'screening.worksheet': returns<{ html: string }>().given(
    patientView.extend({ decision: z.int().optional() }),
  ),
  'screening.log': returns<ExportedFile>().given(view.extend({ format: z.enum(['csv', 'xlsx']) })),
};
