import { DECISION_NAMES, type Overview } from '../../contract/screening.ts';
import { isComparison } from '../../contract/settings.ts';
import { inCohort, OUTCOME_NAMES, shortName, STATUS_NAMES } from '../../core/criteria/types.ts';
import type { Cell } from '../export/spreadsheet.ts';
import { allPatients } from '../patients/patients.ts';
import type { Session } from '../workspace/session.ts';
import { overviewsOf } from './grid.ts';
import type { Plan } from './plan.ts';

const HEADINGS = [
  ...[
    'Patient',
    'Name',
    'Birth date',
    'Trial',
    'Protocol version',
    'As of',
    'Model version',
    'Model’s status',
    'Cohort',
  ],
  ...['Ruled out by', 'Missing', 'Eligible from', 'Decision', 'Signed by', 'Signed at (UTC)', 'Signed as of'],
  ...['Signed under protocol version', 'Comment', 'Needs another look'],
];

const WITHOUT_STATUS: Partial<Record<Overview['progress'], string>> = {
  unscreened: 'Not screened',
  outdated: 'Out of date',
};

/** One row for each patient, with a column for each criterion. Results that no longer hold are left out. */
export async function logRows(session: Session, plan: Plan): Promise<Cell[][]> {
  const { title, version, criteria } = plan.trial;
  const rows: Cell[][] = [
    [...HEADINGS, ...criteria.map((criterion) => `${shortName(criterion)}: ${criterion.text}`)],
  ];
  for await (const { patient, overview, shown } of overviewsOf(session, plan, allPatients(session.store))) {
    const { progress, status, cohort, eligibleFrom, unmentioned, decision } = overview;
    const holds = progress !== 'outdated';
    const counting = shown.criteria.map((criterion) =>
      holds && inCohort(criterion, cohort) ? criterion : null,
    );
    const { version: modelVersion } = shown.ledger.model;
    const caveat = isComparison(modelVersion) ? ' (by a comparison system: do not rely on it)' : '';
    const missing = new Set([
      ...(holds && unmentioned ? [`no mention of ${unmentioned}`] : []),
      ...counting.flatMap((each) => each?.missing ?? []),
    ]);
    rows.push([
      ...[patient.id, patient.name, patient.birthDate, title, version, plan.asOf, modelVersion],
      WITHOUT_STATUS[progress] ?? STATUS_NAMES[status] + caveat,
      cohort,
      counting.flatMap((each) => (each?.effect === 'bars' ? shortName(each) : [])).join(', '),
      [...missing].join('; '),
      holds ? eligibleFrom : null,
      ...(decision
        ? [
            DECISION_NAMES[decision.decision],
            decision.author,
            decision.time,
            decision.asOf,
            decision.protocolVersion,
            decision.comment,
            decision.flags.join(' '),
          ]
        : Array<Cell>(7).fill(null)),
      ...counting.map(
        (each) => each && OUTCOME_NAMES[each.outcome] + (each.judged ? ` (${each.judgment!.author})` : ''),
      ),
    ]);
  }
  return rows;
}
