export const PATIENTS = 10_000;

const listOf = (length, wording) =>
  Array.from({ length }, (_, at) => `${at + 1}. ${wording} ${at + 1}`).join('\n');

export const CRITERIA = `Inclusion criteria:\n${listOf(10, 'Has finding')}\nExclusion criteria:\n${listOf(8, 'Takes study drug')}`;

/** Every hundredth patient is likely eligible, and one criterion rules out each of the rest. Later ones fit better. */
function rowOf(number) {
  const eligible = number % 100 === 0;
  return {
    patient: `R${number}`,
    name: `Patient ${number}`,
    birthDate: null,
    status: eligible ? 'likely-eligible' : 'likely-ineligible',
    fit: number / PATIENTS,
    progress: 'screened',
    cohort: null,
    eligibleFrom: null,
    unmentioned: null,
    decision: null,
    cells: Array.from({ length: 18 }, (_, at) => (at < 10 ? 0 : 2) + Number(!eligible && at === number % 18)),
  };
}

/** As `screening.grid` answers, in no helpful order. */
export const LARGE_GRID = {
  rows: Array.from({ length: PATIENTS }, (_, at) => rowOf(((at * 7919) % PATIENTS) + 1)),
  palette: [
    ['met', 'allows'],
    ['not-met', 'bars'],
    ['not-met', 'allows'],
    ['met', 'bars'],
  ].map(([outcome, effect]) => ({ outcome, effect, judged: false, doubted: false })),
  revision: 1,
};
