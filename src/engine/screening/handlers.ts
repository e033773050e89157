import { ChartproofError } from '../../contract/errors.ts';
import type { PatientReport, screeningCalls } from '../../contract/screening.ts';
import { assess } from '../../core/criteria/assess.ts';
import { bestFirst } from '../../core/criteria/status.ts';
import { inCohort } from '../../core/criteria/types.ts';
import type { Day } from '../../core/time/types.ts';
import type { Handlers } from '../context.ts';
import { csvText } from '../export/spreadsheet.ts';
import { workbookBytes } from '../export/workbook.ts';
import { allPatients, findPatient } from '../patients/patients.ts';
import { today } from '../today.ts';
import { findCriterion, listTrials } from '../trials/trials.ts';
import type { Session } from '../workspace/session.ts';
import { Case } from './case.ts';
import { decisionsOf, signDecision, signedWorksheet } from './decisions.ts';
import { gridOf, overviewOf } from './grid.ts';
import { Ledger } from './ledger.ts';
import { logRows } from './log.ts';
import { type Plan, planFor } from './plan.ts';
import { reportOn, worksheetOf } from './reports.ts';
import { Run, screenEach } from './run.ts';
import { Screener } from './screener.ts';
import { addVerdictJudgment } from './verdict-judgments.ts';
import { worksheetHtml } from './worksheet.ts';

function openLedger(session: Session, id: string, asOf: Day = today()): Ledger {
  const patient = findPatient(session.store, id);
  session.recordView(patient.number);
  return new Ledger(session, patient, asOf);
}

const patientsOf = ({ store }: Session, id: string | undefined) =>
  id === undefined ? allPatients(store) : [findPatient(store, id)];

/** Evaluates whatever is left first. */
const fullReport = (plan: Plan, ledger: Ledger) =>
  ledger.session.priority.urgently(async () => {
    const screener = new Screener(ledger, ledger.session.signal);
    await new Run(plan, false).screen(screener, (search) => search());
    return reportOn(plan, screener);
  });

export const screeningHandlers: Handlers<typeof screeningCalls> = {
  'screening.start'({ trial, patient, fast, ...view }, { session }) {
    const trials = trial === undefined ? listTrials(session.store).map(({ id }) => id) : [trial];
    const plans = trials.map((id) => planFor(session, { ...view, trial: id }));
    const patients = patientsOf(session, patient);
    const kind = patient === undefined ? `screening.start ${trials.join()}` : 'screening.start';
    return session.jobs.start(kind, async (control) => {
      let screened = 0;
      await screenEach(
        session,
        { plans, patients, fast, watched: patient !== undefined },
        control,
        () => void screened++,
      );
      return { screened };
    });
  },

  'screening.report'({ patient, fast, ...view }, { session }) {
    const plan = planFor(session, view);
    const patients = patientsOf(session, patient);
    return session.jobs.start('screening.report', async (control) => {
      const reports: PatientReport[] = [];
      await screenEach(
        session,
        { plans: [plan], patients, fast, watched: patient !== undefined },
        control,
        async (screener) => {
          const { found, criteria } = await reportOn(plan, screener);
          reports.push({
            patient: screener.ledger.patient.id,
            ...found.standing,
            modelVersion: screener.ledger.model.version,
            decision: decisionsOf(found)[0] ?? null,
            criteria,
          });
        },
      );
      return { patients: reports.sort(bestFirst) };
    });
  },

  'screening.grid': ({ after, ...view }, { session }) => gridOf(session, planFor(session, view), after),

  'screening.patient'(view, { session }) {
    const found = new Case(planFor(session, view), openLedger(session, view.patient, view.asOf));
    const { standing, criteria, seal } = found;
    return {
      ...standing,
      criteria,
      complete: found.remaining(false).length === 0,
      decisions: decisionsOf(found),
      seal,
    };
  },

  'screening.trials'({ patient, asOf }, { session }) {
    const ledger = openLedger(session, patient, asOf);
    const rows = listTrials(session.store).map((trial) => {
      const { overview, shown } = overviewOf(planFor(session, { trial: trial.id, asOf }), ledger);
      const decisive = overview.status === 'likely-ineligible' ? 'bars' : 'open';
      const deciding = shown.criteria.filter(
        (criterion) =>
          criterion.effect === decisive &&
          criterion.outcome !== 'not-evaluated' &&
          inCohort(criterion, overview.cohort),
      );
      return { ...overview, trial, deciding };
    });
    return rows.sort(bestFirst);
  },

  async 'screening.evidence'({ patient, hypothesis, asOf }, { session }) {
    const screener = new Screener(openLedger(session, patient, asOf), session.signal);
    const result = await session.priority.urgently(() => screener.search(hypothesis));
    screener.ledger.save();
    session.changed('screening');
    return result;
  },

  'screening.judge'({ criterion: id, outcome, comment, ...view }, { session }) {
    const { trial, asOf } = planFor(session, view);
    const [criterion, ledger] = [findCriterion(trial, id), openLedger(session, view.patient, asOf)];
    addVerdictJudgment(ledger, trial.id, criterion, {
      outcome,
      comment,
      suggested: assess(criterion, ledger).outcome,
    });
    session.changed('screening');
    return null;
  },

  async 'screening.sign'({ decision, comment, seal, ...view }, { session }) {
    const plan = planFor(session, view);
    const { found, criteria } = await fullReport(plan, openLedger(session, view.patient, plan.asOf));
    // Read afresh: a note or a rewording may have arrived while the evidence was gathered.
    const now = new Case(planFor(session, view), openLedger(session, view.patient, plan.asOf));
    try {
      if (found.seal !== seal || now.seal !== seal)
        throw new ChartproofError(
          'invalid-input',
          'The chart or a verdict changed while you were reviewing. Look again, then sign.',
        );
      signDecision(found, worksheetOf(found, criteria), decision, comment);
    } finally {
      session.changed('screening');
    }
    return decisionsOf(found)[0]!;
  },

  async 'screening.worksheet'({ decision, ...view }, { session }) {
    const plan = planFor(session, view);
    const ledger = openLedger(session, view.patient, plan.asOf);
    const decisions = decisionsOf(new Case(plan, ledger));
    const signed = decisions.find(({ id }) => id === (decision ?? id));
    if (decision !== undefined && !signed)
      throw new ChartproofError('not-found', 'That decision is not this patient’s.');
    session.store.audit('worksheet.exported', { patient: ledger.patient.number, trial: plan.trial.id });
    if (signed) {
      const flags = signed === decisions[0] ? signed.flags : ['A later decision replaces this one.'];
      return { html: worksheetHtml(signedWorksheet(session.store, signed.id), { ...signed, flags }) };
    }
    const { found, criteria } = await fullReport(plan, ledger);
    return { html: worksheetHtml(worksheetOf(found, criteria)) };
  },

  async 'screening.log'({ format, ...view }, { session }) {
    const plan = planFor(session, view);
    const rows = await logRows(session, plan);
    const bytes = format === 'csv' ? Buffer.from(csvText(rows)) : await workbookBytes('Screening log', rows);
    session.store.audit('log.exported', { trial: plan.trial.id, patients: rows.length - 1 });
    return { name: `screening-log-${plan.asOf}.${format}`, base64: bytes.toString('base64') };
  },
};
