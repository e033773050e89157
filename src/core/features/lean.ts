import type { Odds } from './odds.ts';

/** Log odds above which the middle one of many unrelated sentences shows a lean. */
const USUAL = -3.5;
const LEAST_SENTENCES = 12;

/**
 * Some wordings make the model lean towards a label whatever it reads. Most sentences that name nothing of the
 * hypothesis are no evidence, so their median shows that lean, and it is taken off each of them.
 */
export function withoutLean(
  rows: readonly (Odds | undefined)[],
  isUnnamed: (at: number) => boolean,
): (Odds | undefined)[] {
  const unnamed = rows.flatMap((row, at) => (row && isUnnamed(at) ? row : []));
  if (unnamed.length < LEAST_SENTENCES) return [...rows];
  const leanTo = (label: keyof Odds) =>
    Math.max(0, unnamed.map((row) => row[label]).sort((a, b) => a - b)[unnamed.length >> 1]! - USUAL);
  const [entails, contradicts] = [leanTo('entails'), leanTo('contradicts')];
  return rows.map((row, at) =>
    row && isUnnamed(at)
      ? { ...row, entails: row.entails - entails, contradicts: row.contradicts - contradicts }
      : row,
  );
}
