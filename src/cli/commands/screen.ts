import { writeFile } from 'node:fs/promises';
import { InvalidArgumentError } from 'commander';
import { ChartproofError } from '../../contract/errors.ts';
import { DECISION_NAMES, type PatientReport, type ReportedCriterion } from '../../contract/screening.ts';
import {
  DOUBT_NAMES,
  EFFECT_NAMES,
  EFFECTS,
  inCohort,
  OUTCOME_NAMES,
  shortName,
  STATUS_NAMES,
} from '../../contract/trials.ts';
import { asOfOption } from '../arguments.ts';
import { describeModel, warnOfComparison } from '../findings.ts';
import { answer, tell } from '../output.ts';
import { finish, withWorkspace, workspaceCommand, type WorkspaceOptions } from '../workspace.ts';

interface ScreenOptions extends WorkspaceOptions {
  patient?: string;
  asOf?: string;
  cohort?: string;
  fast?: boolean;
  worksheet?: string;
  log?: { path: string; format: 'csv' | 'xlsx' };
}

function parseLog(path: string): ScreenOptions['log'] {
  if (!/\.(?:csv|xlsx)$/i.test(path))
    throw new InvalidArgumentError('Give a name that ends in .csv or .xlsx.');
  return { path, format: /csv$/i.test(path) ? 'csv' : 'xlsx' };
}

function describeCriterion(criterion: ReportedCriterion): string[] {
  const { outcome, effect, text, judged, judgment, doubts, evidence, missing } = criterion;
  const by = judged ? `, judged by ${judgment!.author}` : '';
  return [
    `  ${shortName(criterion).padEnd(4)}${OUTCOME_NAMES[outcome]} (${EFFECT_NAMES[effect].toLowerCase()}${by}): ${text}`,
    ...doubts.map(
      (doubt) =>
        `        ${judgment!.author}’s “${OUTCOME_NAMES[judgment!.outcome]}” needs another look: ${DOUBT_NAMES[doubt]}`,
    ),
    ...evidence
      .slice(0, 2)
      .map((card) => `        ${card.label}: “${card.text}” (${card.date ?? 'undated'}, ${card.note})`),
    ...missing.map((what) => `        missing: ${what}`),
  ];
}

/** What decides the case comes first. In a list of patients, only that is shown. */
function describePatient(
  { patient, status, cohort, eligibleFrom, decision, criteria }: PatientReport,
  inFull: boolean,
): string[] {
  const counting = criteria.filter((criterion) => inCohort(criterion, cohort));
  const evaluated = counting.filter(({ outcome }) => outcome !== 'not-evaluated');
  const effects = inFull ? EFFECTS : [status === 'likely-ineligible' ? 'bars' : 'open'];
  const toConfirm = counting.filter(({ effect }) => effect === 'to-confirm').map(shortName);
  return [
    `${patient}: ${STATUS_NAMES[status]}${cohort ? ` (${cohort})` : ''}${eligibleFrom ? `; may be eligible from ${eligibleFrom}` : ''}`,
    ...(decision
      ? [`  Signed by ${decision.author}: ${DECISION_NAMES[decision.decision]}. ${decision.flags.join(' ')}`]
      : []),
    ...effects.flatMap((effect) =>
      evaluated.filter((criterion) => criterion.effect === effect).flatMap(describeCriterion),
    ),
    ...(evaluated.length < counting.length
      ? [`  Not evaluated: ${counting.length - evaluated.length} of ${counting.length}`]
      : []),
    ...(!inFull && status !== 'likely-ineligible' && toConfirm.length
      ? [`  Still to confirm: ${toConfirm.join(', ')}`]
      : []),
  ];
}

async function save(path: string, content: string | Buffer): Promise<void> {
  await writeFile(path, content, { mode: 0o600 }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' || error.code === 'EISDIR'
      ? new ChartproofError('not-writable', `${path} cannot be written. Name a file in a folder that exists.`)
      : error;
  });
  tell(`Wrote ${path}. It is not encrypted.`);
}

export const screenCommand = workspaceCommand('screen', 'check a trial’s criteria against one patient or all')
  .argument(
    '<trial-file>',
    'plain text, or a ClinicalTrials.gov record as JSON or XML; it is kept in the workspace',
  )
  .option('--patient <id>', 'one patient (default: all, best first)')
  .addOption(asOfOption())
  .option('--cohort <name>', 'one cohort (default: the one that suits each patient best)')
  .option(
    '--fast',
    'stop at a criterion that rules a patient out, and pass over charts without the trial’s disease',
  )
  .option('--worksheet <file>', 'write the patient’s eligibility worksheet as HTML')
  .option('--log <file>', 'write the screening log as .csv or .xlsx', parseLog)
  .action((path: string, options: ScreenOptions) => {
    const { patient, asOf, cohort, fast, worksheet, log } = options;
    if (worksheet && !patient)
      throw new ChartproofError('invalid-input', 'A worksheet is for one patient. Add --patient.');
    return withWorkspace(options, { models: true }, async (engine) => {
      const { id, title, version, warnings } = await engine.call('trials.add', { source: { path } });
      for (const warning of warnings) tell(`Warning: ${warning}`);
      warnOfComparison((await engine.call('learning.catchUp')).version.name);
      const view = { trial: id, asOf, cohort };
      const { patients } = await finish(
        engine,
        await engine.call('screening.report', { ...view, patient, fast }),
      );
      answer(options.json, { trial: { title, version }, patients }, [
        ...patients.flatMap((report) => describePatient(report, patient !== undefined)),
        ...describeModel(patients),
      ]);
      if (worksheet && patient)
        await save(worksheet, (await engine.call('screening.worksheet', { ...view, patient })).html);
      if (log)
        await save(
          log.path,
          Buffer.from((await engine.call('screening.log', { ...view, format: log.format })).base64, 'base64'),
        );
    });
  });
