import { ChartproofError } from '../../contract/errors.ts';
import type { ModelVersion } from '../../contract/learning.ts';
import { REFIT_SETTINGS } from '../../core/learning/refit.ts';
import type { Store } from '../store/store.ts';
import type { Recipe } from './training-data.ts';

export interface StoredVersion extends Omit<ModelVersion, 'settings'> {
  recipe: Recipe;
  /** How many stored rows its recipe had when it was made. */
  rows: number;
  paused: boolean;
}

interface Row {
  number: number;
  base: string;
  recipe: string;
  description: string;
}

const fromRow = ({ number, base, recipe, description }: Row): StoredVersion => {
  const described = JSON.parse(description) as Omit<StoredVersion, 'number' | 'name' | 'recipe'>;
  const learned = described.data.labels + described.data.selfLabels > 0;
  return {
    ...described,
    number,
    name: learned ? `${base}+${number}` : base,
    recipe: JSON.parse(recipe) as Recipe,
  };
};

const shippedVersion = (base: string): StoredVersion => ({
  number: 0,
  name: base,
  origin: 'shipped',
  restoredFrom: null,
  time: null,
  author: null,
  data: { labels: 0, hypotheses: 0, selfLabels: 0 },
  scores: null,
  recipe: { lessons: 0, selfTraining: null, settings: REFIT_SETTINGS },
  rows: 0,
  paused: false,
});

/** Newest first. Versions of other shipped weights, from before an upgrade or of another system, are left out. */
export const listVersions = (store: Store, base: string, limit: number): StoredVersion[] =>
  [
    ...store
      .all<Row>('SELECT * FROM model_versions WHERE base = ? ORDER BY number DESC LIMIT ?', base, limit)
      .map(fromRow),
    shippedVersion(base),
  ].slice(0, limit);

export const countVersions = (store: Store, base: string): number =>
  store.get<{ total: number }>('SELECT count(*) + 1 AS total FROM model_versions WHERE base = ?', base)!
    .total;

export const currentVersion = (store: Store, base: string): StoredVersion => listVersions(store, base, 1)[0]!;

export function findVersion(store: Store, base: string, number: number): StoredVersion {
  if (number === 0) return shippedVersion(base);
  const row = store.get<Row>('SELECT * FROM model_versions WHERE base = ? AND number = ?', base, number);
  if (!row) throw new ChartproofError('not-found', `There is no version ${number} of this model.`);
  return fromRow(row);
}

export function addVersion(
  store: Store,
  base: string,
  { recipe, ...described }: Omit<StoredVersion, 'number' | 'name' | 'time' | 'author'>,
): StoredVersion {
  return store.transaction(() => {
    const { number } = store.run(
      'INSERT INTO model_versions (base, recipe, description) VALUES (?, ?, ?)',
      base,
      JSON.stringify(recipe),
      JSON.stringify({ ...described, time: new Date().toISOString(), author: store.user }),
    );
    store.audit('model.changed', {
      version: number,
      origin: described.origin,
      labels: described.data.labels,
    });
    return findVersion(store, base, number);
  });
}

export function describeVersion(version: StoredVersion): ModelVersion {
  const { number, name, origin, restoredFrom, time, author, data, scores, recipe } = version;
  return {
    number,
    name,
    origin,
    restoredFrom,
    time,
    author,
    data,
    scores,
    settings: number ? recipe.settings : null,
  };
}
