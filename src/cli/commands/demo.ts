import { describeFinding, describeModel } from '../findings.ts';
import { ensureModels } from '../models.ts';
import { answer } from '../output.ts';
import { command, DEFAULT_WORKSPACE, withEngine } from '../workspace.ts';

const PATIENT = 'DEMO-1';
const HYPOTHESES = [
  'The patient takes an anticoagulant',
  'The patient is currently taking warfarin',
  'Left ventricular ejection fraction of 40% or less',
  'The patient has breast cancer',
];

export const demoCommand = command('demo', 'show a worked result on invented patients').action(
  async (options: { json?: boolean }) => {
    await ensureModels();
    await withEngine(DEFAULT_WORKSPACE, async (engine) => {
      await engine.call('workspace.openDemo');
      const { patient } = await engine.call('patients.get', { patient: PATIENT });
      const results = [];
      for (const hypothesis of HYPOTHESES) {
        results.push(await engine.call('search.patient', { patient: PATIENT, hypothesis }));
      }
      answer(options.json, { patient, results }, [
        `${patient.name} (${patient.id}), an invented patient with ${patient.notes} notes`,
        ...results.flatMap((result) => ['', ...describeFinding(result.hypothesis, result, 3)]),
        ...describeModel(results),
      ]);
    });
  },
);
