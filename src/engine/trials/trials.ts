import { isDeepStrictEqual } from 'node:util';
import type { CheckedInput } from '../../contract/api.ts';
import { ChartproofError } from '../../contract/errors.ts';
import type { Trial, TrialDraft, TrialSummary } from '../../contract/trials.ts';
import { cohortsOf } from '../../core/criteria/cohorts.ts';
import { diseasesTreated } from '../../core/criteria/own-disease.ts';
import { splitCriteria } from '../../core/criteria/split-criteria.ts';
import type { Criterion, Protocol } from '../../core/criteria/types.ts';
import { foldText } from '../../core/text/words.ts';
import type { Store } from '../store/store.ts';
import type { Session } from '../workspace/session.ts';
import { carriedOver, worded } from './criteria.ts';

type Content = Pick<Trial, 'criteria' | 'remarks' | 'warnings'>;

const IN_FORCE =
  'trial_versions.number = (SELECT max(number) FROM trial_versions WHERE trial = trials.number)';
const VERSIONS = 'trials JOIN trial_versions ON trial = trials.number';
const SUMMARY = 'trials.number AS id, title, registry_id AS registryId, name AS version';

export const listTrials = (store: Store): TrialSummary[] =>
  store.all(
    `SELECT ${SUMMARY} FROM ${VERSIONS} WHERE ${IN_FORCE} AND NOT removed ORDER BY title COLLATE NOCASE, id`,
  );

export function findTrial(store: Store, id: number, version?: string): Trial {
  const row = store.get<TrialSummary & { source: string; content: string }>(
    `SELECT ${SUMMARY}, source, content FROM ${VERSIONS}
     WHERE trial = :id AND iif(:version IS NULL, ${IN_FORCE}, name = :version)`,
    { id, version: version ?? null },
  );
  if (!row) throw new ChartproofError('not-found', 'That trial is not in the workspace.');
  const { content, ...summary } = row;
  const parsed = JSON.parse(content) as Content;
  const versions = store.all<Trial['versions'][number]>(
    'SELECT name, author, time FROM trial_versions WHERE trial = ? ORDER BY number',
    id,
  );
  return { ...summary, ...parsed, cohorts: cohortsOf(parsed.criteria), versions };
}

export function findCriterion({ criteria }: Trial, id: string): Criterion {
  const criterion = criteria.find((candidate) => candidate.id === id);
  if (!criterion)
    throw new ChartproofError('not-found', 'That criterion is not in the protocol version in force.');
  return criterion;
}

function addVersion(
  session: Session,
  trial: number,
  name: string,
  draft: TrialDraft,
  earlier: Criterion[],
): void {
  const { store } = session;
  const criteria = carriedOver(draft.criteria, earlier, session.terminology());
  const content: Content = { criteria, remarks: draft.remarks, warnings: draft.warnings };
  const { number } = store.run(
    'INSERT INTO trial_versions (trial, name, author, time, source, content) VALUES (?, ?, ?, ?, ?, ?)',
    trial,
    name,
    store.user,
    new Date().toISOString(),
    draft.source,
    JSON.stringify(content),
  );
  store.audit(earlier.length ? 'trial.amended' : 'trial.added', { trial, version: number });
}

const outline = ({ criteria }: Pick<Protocol, 'criteria'>) =>
  JSON.stringify(criteria.map(({ kind, text, cohorts }) => [kind, text, cohorts]));

const differ = (one: string | null | undefined, other: string | null) =>
  Boolean(one && other && foldText(one) !== foldText(other));

/** Sister trials can share every criterion, and what was signed for one must never show under the other. */
const storedAs = (store: Store, draft: TrialDraft, title: string | undefined) =>
  store
    .all<TrialSummary & { source: string }>(
      `SELECT ${SUMMARY}, source FROM ${VERSIONS} WHERE ${IN_FORCE} ORDER BY removed, id`,
    )
    .filter((stored) => !differ(title, stored.title) && !differ(draft.registryId, stored.registryId))
    // From its text, since a person may have changed the stored criteria's cohorts.
    .find(({ source }) => outline(splitCriteria(source)) === outline(draft));

export function addTrial(
  session: Session,
  draft: TrialDraft,
  title: string | undefined,
  version: string,
): number {
  const { store } = session;
  return store.transaction(() => {
    const known = storedAs(store, draft, title);
    if (known) {
      updateTrial(store, { trial: known.id, removed: false });
      return known.id;
    }
    const name = title ?? draft.title;
    if (!name) throw new ChartproofError('invalid-input', 'Give a title.');
    const { number } = store.run(
      'INSERT INTO trials (title, registry_id) VALUES (?, ?)',
      name,
      draft.registryId,
    );
    addVersion(session, number, version, draft, []);
    return number;
  });
}

export function amendTrial(session: Session, id: number, draft: TrialDraft, version: string): void {
  const { criteria, versions } = findTrial(session.store, id);
  if (versions.some(({ name }) => name === version))
    throw new ChartproofError(
      'invalid-input',
      `This trial already has a version “${version}”. Give the new one another name.`,
    );
  session.store.transaction(() => addVersion(session, id, version, draft, criteria));
}

export function rewordCriterion(session: Session, change: CheckedInput<'trials.reword'>): void {
  const { store } = session;
  const trial = findTrial(store, change.trial);
  const old = findCriterion(trial, change.criterion);
  const cohorts = change.cohorts ? [...new Set(change.cohorts)] : old.cohorts;
  const fresh = worded(
    { ...old, cohorts },
    diseasesTreated(trial.criteria, session.terminology()),
    session.terminology(),
    change.wording && { wording: change.wording, by: store.user },
  );
  // The stamp folds case, which is all that tells eGFR from EGFR.
  if (fresh.stamp === old.stamp && isDeepStrictEqual(change.wording?.hypotheses, old.wording.hypotheses))
    return;
  const { remarks, warnings } = trial;
  const content: Content = {
    criteria: trial.criteria.map((each) => (each === old ? fresh : each)),
    remarks,
    warnings,
  };
  store.transaction(() => {
    store.run(
      'UPDATE trial_versions SET content = ? WHERE number = (SELECT max(number) FROM trial_versions WHERE trial = ?)',
      JSON.stringify(content),
      trial.id,
    );
    store.audit('criterion.reworded', { trial: trial.id, criterion: old.id, stamp: fresh.stamp });
  });
}

export function updateTrial(store: Store, { trial, title, removed }: CheckedInput<'trials.update'>): void {
  store.transaction(() => {
    const { changes } = store.run(
      `UPDATE trials SET title = coalesce(:title, title), removed = coalesce(:removed, removed)
       WHERE number = :trial AND (title != :title OR removed != :removed)`,
      { trial, title: title ?? null, removed: removed === undefined ? null : Number(removed) },
    );
    if (changes > 0) store.audit(removed ? 'trial.removed' : 'trial.updated', { trial });
  });
}
