import { z } from 'zod';
import type { Criterion, Protocol, Understanding } from '../core/criteria/types.ts';
import { hypothesisText, type Instant, nothing, path, requiredText, returns } from './call.ts';

export * from '../core/criteria/types.ts';

export const LONGEST_PROTOCOL = 200_000;

export const trialId = z.int();
export const cohortName = requiredText('a cohort’s name', 60);

/** Pasted text, or a file: plain text, or a ClinicalTrials.gov record as JSON or XML. */
const trialSource = z.union([z.object({ text: z.string() }), z.object({ path })]);
export type TrialSource = z.infer<typeof trialSource>;

export interface TrialDraft extends Protocol {
  title: string | null;
  registryId: string | null;
  /** The text that was split. */
  source: string;
}

export interface TrialSummary {
  id: number;
  title: string;
  registryId: string | null;
  /** The name of its protocol version. */
  version: string;
}

export interface Trial extends TrialSummary, Omit<Protocol, 'criteria'> {
  criteria: Criterion[];
  cohorts: string[];
  source: string;
  /** Oldest first. The last is in force. */
  versions: { name: string; author: string; time: Instant }[];
}

const wording = z
  .object({
    hypotheses: z.array(hypothesisText).max(50, 'Keep a criterion to 50 parts or fewer.'),
    operator: z.enum(['all', 'any']),
    needsPerson: z.boolean(),
    appliesIf: hypothesisText.nullable(),
    appliesToSex: z.enum(['female', 'male']).nullable(),
  })
  .refine(
    ({ hypotheses, needsPerson }) => needsPerson || hypotheses.length > 0,
    'Give a wording, or mark the criterion as needing a person.',
  );

const title = requiredText('a title', 300);
const version = requiredText('a version name', 60);

export const trialCalls = {
  'trials.list': returns<TrialSummary[]>().given(nothing),
  /** The version in force, unless an earlier one is named. */
  'trials.get': returns<Trial>().given(z.object({ trial: trialId, version: version.optional() })),
  /** Stores nothing, and needs no workspace. */
  'trials.read': returns<TrialDraft>().given(z.object({ source: trialSource })),
  /**
   * Where a stored trial has the same criteria in force, and no other title or registry id, answers with that one
   * and its rewordings.
   */
  'trials.add': returns<Trial>().given(
    z.object({ source: trialSource, title: title.optional(), version: version.default('1') }),
  ),
  /** Adds a protocol version. Criteria that it leaves unchanged keep their wordings and judgments. */
  'trials.amend': returns<Trial>().given(z.object({ trial: trialId, source: trialSource, version })),
  /** Without a wording, goes back to the protocol's. */
  'trials.reword': returns<Trial>().given(
    z.object({
      trial: trialId,
      criterion: z.string(),
      wording: wording.optional(),
      cohorts: z.array(cohortName).optional(),
    }),
  ),
  'trials.understand': returns<Understanding[]>().given(
    z.object({ hypotheses: z.array(z.string().max(LONGEST_PROTOCOL)) }),
  ),
  /** A removed trial is hidden; its judgments and decisions stay, and come back with it. */
  'trials.update': returns<null>().given(
    z.object({ trial: trialId, title: title.optional(), removed: z.boolean().optional() }),
  ),
};
