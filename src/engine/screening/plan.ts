import { ChartproofError } from '../../contract/errors.ts';
import type { Trial } from '../../contract/trials.ts';
import { diseasesAsked } from '../../core/criteria/first-pass.ts';
import { cohortsToTry } from '../../core/criteria/status.ts';
import { type Criterion, inCohort } from '../../core/criteria/types.ts';
import { foldText } from '../../core/text/words.ts';
import type { Day } from '../../core/time/types.ts';
import { understood } from '../search/glance.ts';
import { today } from '../today.ts';
import { findTrial } from '../trials/trials.ts';
import type { Session } from '../workspace/session.ts';

/** One trial as it is asked of every patient. */
export interface Plan {
  trial: Trial;
  asOf: Day;
  /** Undefined for the cohort that suits each patient best. */
  cohort: string | undefined;
  /** Each cohort to try, with the inclusion that names its disease. */
  cohorts: { name: string | null; disease: Criterion | undefined }[];
}

export function planFor(session: Session, view: { trial: number; asOf?: Day; cohort?: string }): Plan {
  const trial = findTrial(session.store, view.trial);
  const cohort = trial.cohorts.find((name) => foldText(name) === foldText(view.cohort ?? ''));
  if (view.cohort && !cohort) {
    const choices = trial.cohorts.length ? `Choose from: ${trial.cohorts.join(', ')}.` : 'It has no cohorts.';
    throw new ChartproofError('invalid-input', `This trial has no cohort “${view.cohort}”. ${choices}`);
  }
  const namingDiseases = trial.criteria.filter(
    ({ kind, wording: { hypotheses: texts, appliesIf, needsPerson } }) =>
      kind === 'inclusion' &&
      !appliesIf &&
      !needsPerson &&
      texts.every((text) => diseasesAsked(understood(session, text)).length > 0),
  );
  const cohorts = cohortsToTry(trial.criteria, cohort).map((name) => ({
    name,
    disease: namingDiseases.find((criterion) => inCohort(criterion, name)),
  }));
  return { trial, asOf: view.asOf ?? today(), cohort, cohorts };
}
