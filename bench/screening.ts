// What screening costs beside single searches, and whether splitting loses any of Chia's criteria.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { seededRandom, shuffled } from '../src/core/metrics/random.ts';
import { readDocuments } from '../src/engine/splits/read-split.ts';
import { chartsIn, type NoteFile } from './charts.ts';
import { checkSplitting } from './criteria-splitting.ts';
import { Clinic, type Work } from './screening/clinic.ts';

const LONG_CHART_NOTES = 40;
const NOTES_PER_OTHER_CHART = 4;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    patients: { type: 'string', default: '6' },
    clinic: { type: 'string', default: '1000' },
    /** The percentage of the clinic that has the trial's disease. */
    diseased: { type: 'string', default: '5' },
  },
});
const [data] = positionals;
if (!data) {
  console.error('Usage: node bench/screening.ts DATA_FOLDER [--patients 6] [--clinic 1000] [--diseased 5]');
  process.exit(2);
}

const meanOf = (works: Work[], count = works.length): Work => {
  const mean = (part: keyof Work) => works.reduce((total, work) => total + work[part], 0) / count;
  return { clock: mean('clock'), processor: mean('processor'), pairs: mean('pairs') };
};

function print(what: string, { processor, pairs }: Work, against?: Work, aim?: number): void {
  const cost = `  ${what}: ${(processor / 1000).toFixed(2)} s, ${pairs.toFixed(0)} pairs`;
  const ratios =
    against &&
    `; ${(processor / against.processor).toFixed(3)} (pairs ${(pairs / against.pairs).toFixed(3)})`;
  console.log(cost + (ratios ?? '') + (aim ? `, aim under ${aim}` : ''));
}

/** Visit notes that never name the trial's disease, a week apart. */
async function otherNotes(folder: string): Promise<NoteFile[]> {
  const documents = await Promise.all(['dev', 'train'].map((part) => readDocuments(join(folder, part))));
  return documents
    .flat()
    .map(({ sentences }, at) => ({
      name: `${new Date(Date.UTC(2026, 4, 20 - 7 * at)).toISOString().slice(0, 10)}_visit.txt`,
      text: [...Map.groupBy(sentences, ({ section }) => section)]
        .map(([section, lines]) => [`${section ?? 'NOTE'}:`, ...lines.map(({ text }) => text)].join('\n'))
        .join('\n\n'),
    }))
    .filter(({ text }) => !/diabet/i.test(text));
}

/** The newest note is held back, to be the new one. */
async function beforeAndAfterNote(clinic: Clinic, patient: string, notes: NoteFile[]) {
  await clinic.add({ [patient]: notes.slice(0, -1) });
  const first = await clinic.screen({ patient });
  await clinic.add({ [patient]: notes.slice(-1) });
  return { first, again: await clinic.screen({ patient }) };
}

/** Returns what screening a patient for the first time costs. */
async function measurePatients(clinic: Clinic, charts: NoteFile[][], others: NoteFile[]): Promise<Work> {
  console.log('Processor time and pairs read by the cross-encoder, then their ratios.');
  await clinic.add({ searched: charts[0]!.slice(0, -1) });
  await clinic.search('searched', ['Loading the models is not timed']);
  const searches = await clinic.search(
    'searched',
    clinic.trial.criteria.map(({ text }) => text),
  );
  const runs = [];
  for (const [at, notes] of charts.entries())
    runs.push(await beforeAndAfterNote(clinic, `sample-${at}`, notes));
  const first = meanOf(runs.map((run) => run.first));

  console.log('One patient:');
  print(`${clinic.trial.criteria.length} single searches`, searches);
  print('screening', runs[0]!.first, searches, 1);
  console.log(`The mean of ${charts.length} patients, with six or seven notes each:`);
  print('screening', first);
  print('again after a new note', meanOf(runs.map((run) => run.again)), first, 0.2);
  async function again(): Promise<Work> {
    const works = [];
    for (const at of charts.keys()) works.push(await clinic.screen({ patient: `sample-${at}` }));
    return meanOf(works);
  }
  await clinic.editCriterion();
  print('again after an edited criterion', await again(), first, 0.2);
  await clinic.teach('searched');
  print('again after a new model version', await again(), first);
  // Last, since its words shift the whole index's BM25 weights, and so a few of the others' candidates.
  const long = await beforeAndAfterNote(clinic, 'long', [
    ...others.slice(0, LONG_CHART_NOTES - charts[0]!.length),
    ...charts[0]!,
  ]);
  console.log(`A chart of ${LONG_CHART_NOTES} notes:`);
  print('again after a new note', long.again, long.first, 0.2);
  return first;
}

async function measureClinic(
  clinic: Clinic,
  charts: NoteFile[][],
  others: NoteFile[],
  alone: Work,
): Promise<void> {
  const [size, random] = [Number(values.clinic), seededRandom(1)];
  const diseased = Math.ceil((size * Number(values.diseased)) / 100);
  const chartOf = (at: number) =>
    at < diseased ? charts[at % charts.length]! : shuffled(others, random).slice(0, NOTES_PER_OTHER_CHART);
  await clinic.add(
    Object.fromEntries(Array.from({ length: size }, (_, at) => [`clinic-${at}`, chartOf(at)])),
  );
  const whole = await clinic.screen({ fast: true });
  const rows = await clinic.rows();
  console.log(
    `A clinic of ${size}, of whom ${diseased} have the trial’s disease. Notes recur, but charts share no work:`,
  );
  print('fast screening, for each patient', meanOf([whole], size), alone, 0.1);
  console.log(
    `  ${Math.round((3_600_000 * size) / whole.clock)} patients an hour: ${(whole.clock / 1000).toFixed(0)} s by the clock`,
  );
  console.log(
    `  passed over for no mention of the disease: ${rows.filter(({ unmentioned }) => unmentioned).length}`,
  );
  await clinic.teach('clinic-0');
  const outdated = (await clinic.rows()).filter(({ progress }) => progress === 'outdated').length;
  print(`the ${outdated} rows that a new model version outdates`, await clinic.screen({ fast: true }), whole);
}

checkSplitting(data);
const scratch = mkdtempSync(join(tmpdir(), 'chartproof-bench-'));
const newClinic = () => Clinic.open(scratch, join(data, 'charts', 'trial.txt'));
try {
  const [charts, others] = [
    chartsIn(join(data, 'charts', 'notes')),
    await otherNotes(join(data, 'visit-notes')),
  ];
  const few = await newClinic();
  const alone = await measurePatients(few, charts.slice(0, Number(values.patients)), others).finally(() =>
    few.close(),
  );
  const many = await newClinic();
  await measureClinic(many, charts, others, alone).finally(() => many.close());
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
