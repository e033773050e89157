import { expect, test } from 'vitest';
import { newWorkspace } from '../../support/engine.ts';

const CRITERIA = 'Inclusion:\nCohort A:\n- EGFR over 30\nCohort B:\n- Asthma';

const recordOf = (nctId) =>
  JSON.stringify({
    protocolSection: {
      identificationModule: { nctId, briefTitle: 'Twin study' },
      eligibilityModule: { eligibilityCriteria: 'Inclusion criteria:\n* Gout' },
    },
  });

test('the same criteria are the same trial, unless the title, the registry id or the cohorts differ', async () => {
  const { engine } = await newWorkspace();
  const add = async (text, title = undefined) =>
    (await engine.call('trials.add', { source: { text }, title })).id;
  const first = await add(CRITERIA, 'North');
  await engine.call('trials.update', { trial: first, removed: true });
  expect([await add(CRITERIA, 'north'), await add(CRITERIA)]).toEqual([first, first]);

  await add(CRITERIA, 'South');
  await add(CRITERIA.replace('Cohort B:\n', ''), 'North');
  for (const id of ['NCT00000001', 'NCT00000002', 'NCT00000001']) await add(recordOf(id));
  expect((await engine.call('trials.list')).map(({ title }) => title).join()).toBe(
    'North,North,South,Twin study,Twin study',
  );
});

test('a rewording that changes only the case is kept, and one that changes nothing is no rewording', async () => {
  const { engine } = await newWorkspace();
  const { id: trial, criteria } = await engine.call('trials.add', {
    source: { text: CRITERIA },
    title: 'North',
  });
  const [{ id: criterion, wording }] = criteria;
  const reword = async (change) =>
    (await engine.call('trials.reword', { trial, criterion, wording: { ...wording, ...change } }))
      .criteria[0];
  expect((await reword({})).rewordedBy).toBeNull();
  expect((await reword({ hypotheses: ['eGFR over 30'] })).wording.hypotheses).toEqual(['eGFR over 30']);
});
