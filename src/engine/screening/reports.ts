import type { AssessedCriterion, ReportedCriterion, Worksheet } from '../../contract/screening.ts';
import type { SearchResult } from '../../contract/search.ts';
import { hypothesesOf } from '../../core/criteria/assess.ts';
import { inCohort } from '../../core/criteria/types.ts';
import { describePatient } from '../patients/patients.ts';
import { Case } from './case.ts';
import type { Plan } from './plan.ts';
import type { Screener } from './screener.ts';

function withEvidence(criterion: AssessedCriterion, results: SearchResult[]): ReportedCriterion {
  // Where one limb decides it, what is known of the others is no evidence on the whole.
  const deciding = results.filter(({ verdict }) => verdict !== 'unknown' && verdict === criterion.verdict);
  const cards = (deciding.length ? deciding : results)
    .flatMap(({ evidence }) => evidence)
    .sort((a, b) => b.score - a.score);
  return {
    ...criterion,
    presumedAbsent: criterion.outcome === 'no-mention',
    conflict: criterion.outcome === 'conflicting',
    evidence: cards.filter(
      (card, at) => cards.findIndex(({ sentenceId }) => sentenceId === card.sentenceId) === at,
    ),
  };
}

/** Searches again for whatever has been evaluated, so that each verdict is that of the evidence beside it. */
export async function reportOn(
  plan: Plan,
  screener: Screener,
): Promise<{ found: Case; criteria: ReportedCriterion[] }> {
  const results = new Map<string, SearchResult>();
  for (const text of plan.trial.criteria.flatMap(({ wording }) => hypothesesOf(wording))) {
    if (screener.ledger.briefOf(text)) results.set(text, await screener.search(text));
  }
  screener.ledger.save();
  const found = new Case(plan, screener.ledger);
  const criteria = found.criteria.map((criterion) =>
    withEvidence(
      criterion,
      criterion.wording.hypotheses.flatMap((text) => results.get(text) ?? []),
    ),
  );
  return { found, criteria };
}

export function worksheetOf({ plan, ledger, standing }: Case, criteria: ReportedCriterion[]): Worksheet {
  const { id, title, registryId, version } = plan.trial;
  return {
    ...standing,
    trial: { id, title, registryId, version },
    patient: describePatient(ledger.session.store, ledger.patient.number),
    asOf: plan.asOf,
    modelVersion: ledger.model.version,
    criteria: criteria.filter((criterion) => inCohort(criterion, standing.cohort)),
  };
}
