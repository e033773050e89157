import { counted } from '../../contract/counted.ts';
import { ChartproofError } from '../../contract/errors.ts';
import type { Decision, SignedDecision, Worksheet } from '../../contract/screening.ts';
import { isComparison } from '../../contract/settings.ts';
import { hypothesesOf } from '../../core/criteria/assess.ts';
import { type Criterion, inCohort, type Outcome, shortName } from '../../core/criteria/types.ts';
import type { Store } from '../store/store.ts';
import { stampOf } from '../trials/criteria.ts';
import type { Case } from './case.ts';

/** What a decision rested on, without the text. */
interface Basis {
  /** A decision stored without `judgments` counts as signed on none. */
  criteria: Record<string, { stamp: string; outcome: Outcome; judgments?: string }>;
  seen: string[];
  chart: string;
}

const named = (criteria: Parameters<typeof shortName>[0][]) => criteria.map(shortName).join(', ');

function judgmentsStamp({ ledger }: Case, { wording }: Criterion): string | undefined {
  const judgments = hypothesesOf(wording).flatMap((text) => ledger.judgmentsOn(text));
  return judgments.length > 0 ? stampOf(judgments) : undefined;
}

function flagsOf(
  { criteria: signed, seen, chart }: Basis,
  { cohort, modelVersion }: Omit<SignedDecision, 'flags'>,
  found: Case,
): string[] {
  const { allNotes: notes, chartStamp, asOf } = found.ledger;
  const criteria = found.criteria.filter((criterion) => inCohort(criterion, cohort));
  const changed = criteria.filter(({ id, stamp }) => signed[id]?.stamp !== stamp);
  const dropped = Object.keys(signed).filter((id) => !criteria.some((criterion) => criterion.id === id));
  const added = notes.filter(({ id }) => !seen.includes(id));
  const removed = seen.filter((id) => !notes.some((note) => note.id === id));
  const lacking = criteria.filter((criterion) => found.lacking(criterion).length > 0);
  const unread = lacking.length > 0;
  const rejudged = lacking.filter(
    (criterion) =>
      !changed.includes(criterion) && judgmentsStamp(found, criterion) !== signed[criterion.id]!.judgments,
  );
  const corrected = unread && chart !== chartStamp && added.length + removed.length === 0;
  const unchecked = unread ? added : added.filter(({ date }) => date !== null && date > asOf);
  const touched = criteria.filter(({ cited }) => added.some(({ id }) => cited.includes(id)));
  const differing = criteria.filter(
    (criterion) =>
      ![...changed, ...touched].includes(criterion) &&
      criterion.outcome !== 'not-evaluated' &&
      criterion.outcome !== signed[criterion.id]!.outcome,
  );
  return [
    isComparison(modelVersion) && 'It was signed on the verdicts of a comparison system.',
    changed.length && `${named(changed)} changed after signing.`,
    dropped.length && `The protocol has dropped ${dropped.length} of the criteria signed.`,
    unchecked.length && `${counted(unchecked.length, 'newer note')} not yet checked.`,
    removed.length && `${counted(removed.length, 'note')} removed or replaced.`,
    corrected && 'The chart was corrected, and has not been checked since.',
    rejudged.length && `The evidence on ${named(rejudged)} was corrected, and has not been checked since.`,
    touched.length && `Newer notes bear on ${named(touched)}.`,
    differing.length && `The verdict on ${named(differing)} is no longer the one signed.`,
  ].filter((flag) => typeof flag === 'string');
}

/** Newest first. */
export function decisionsOf(found: Case): SignedDecision[] {
  const { session, patient } = found.ledger;
  const rows = session.store.all<Omit<SignedDecision, 'flags'> & { basis: string }>(
    `SELECT number AS id, decision, comment, author, time, as_of AS asOf, cohort, protocol_version AS protocolVersion,
       model_version AS modelVersion, basis
     FROM decisions WHERE patient = ? AND trial = ? ORDER BY number DESC`,
    patient.number,
    found.plan.trial.id,
  );
  return rows.map(({ basis, ...decision }, at) => ({
    ...decision,
    flags: at === 0 ? flagsOf(JSON.parse(basis) as Basis, decision, found) : [],
  }));
}

export const signedWorksheet = (store: Store, decision: number): Worksheet =>
  JSON.parse(
    store.get<{ report: string }>('SELECT report FROM decisions WHERE number = ?', decision)!.report,
  ) as Worksheet;

/** Why the decision may not be signed as the criteria stand, if it may not. */
function objectionTo(decision: Decision, comment: string, { criteria }: Worksheet): string | undefined {
  const barring = criteria.filter(({ effect }) => effect === 'bars');
  if (decision === 'ineligible' && barring.length === 0 && !comment)
    return 'No criterion rules this patient out. Override one, or give the reason in the comment.';
  if (decision !== 'eligible') return undefined;
  if (barring.length > 0)
    return `The patient is ruled out by ${named(barring)}. Override what is wrong, or sign another decision.`;
  const unsettled = criteria.filter(
    ({ effect, wording, judged, outcome }) =>
      effect === 'open' || (wording.needsPerson && !judged && outcome !== 'not-applicable'),
  );
  return unsettled.length
    ? `Give your own verdict on ${named(unsettled)} first, or sign as pending.`
    : undefined;
}

export function signDecision(found: Case, worksheet: Worksheet, decision: Decision, comment: string): void {
  const objection = objectionTo(decision, comment, worksheet);
  if (objection) throw new ChartproofError('invalid-input', objection);
  const { store } = found.ledger.session;
  const [patient, trial] = [found.ledger.patient.number, worksheet.trial.id];
  const basis: Basis = {
    criteria: Object.fromEntries(
      worksheet.criteria.map((criterion) => [
        criterion.id,
        { stamp: criterion.stamp, outcome: criterion.outcome, judgments: judgmentsStamp(found, criterion) },
      ]),
    ),
    seen: found.ledger.notes,
    chart: found.ledger.chartStamp,
  };
  store.transaction(() => {
    const { number } = store.run(
      `INSERT INTO decisions (patient, trial, decision, comment, author, time, as_of, cohort, protocol_version,
         model_version, basis, report)
       VALUES (:patient, :trial, :decision, :comment, :author, :time, :asOf, :cohort, :protocolVersion,
         :modelVersion, :basis, :report)`,
      {
        patient,
        trial,
        decision,
        comment,
        author: store.user,
        time: new Date().toISOString(),
        asOf: worksheet.asOf,
        cohort: worksheet.cohort,
        protocolVersion: worksheet.trial.version,
        modelVersion: worksheet.modelVersion,
        basis: JSON.stringify(basis),
        report: JSON.stringify(worksheet),
      },
    );
    found.ledger.touch();
    store.audit('decision.signed', { decision: number, patient, trial });
  });
}
