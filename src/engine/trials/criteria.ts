import { createHash, randomUUID } from 'node:crypto';
import { besidesOwnDisease, diseasesTreated } from '../../core/criteria/own-disease.ts';
import type { Criterion, ProtocolCriterion, Wording } from '../../core/criteria/types.ts';
import { defaultWording } from '../../core/criteria/wording.ts';
import { readHypothesis } from '../../core/hypothesis/read-hypothesis.ts';
import type { Concept, Terminology } from '../../core/terminology/types.ts';
import { foldText, stemsIn } from '../../core/text/words.ts';

/** The share of their words that two texts must have in common to be one criterion, amended. */
const RECOGNISABLE = 0.5;

export const stampOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 16);

/** The criterion with this wording, or with the protocol's own. `treated` is the trial's diseases. */
export function worded(
  criterion: ProtocolCriterion & { id: string },
  treated: readonly Concept[],
  terminology: Terminology,
  reworded?: { wording: Wording; by: string },
): Criterion {
  const read = (text: string) => readHypothesis(text, terminology);
  const wording =
    reworded?.wording ?? besidesOwnDisease(defaultWording(criterion, read), treated, terminology);
  const { hypotheses, operator, needsPerson, appliesIf, appliesToSex } = wording;
  const asked = [hypotheses.map(foldText), operator, needsPerson, appliesIf, appliesToSex];
  const stamp = stampOf(criterion.kind, foldText(criterion.text), criterion.cohorts, asked);
  return { ...criterion, wording, rewordedBy: reworded?.by ?? null, stamp };
}

function likeness(a: string, b: string): number {
  const [first, second] = [stemsIn(a), stemsIn(b)];
  const shared = [...first].filter((stem) => second.has(stem)).length;
  return shared / (first.size + second.size - shared);
}

/**
 * An unchanged criterion keeps its wording. An amended one keeps only its id: earlier judgments show beside it
 * as needing another look, but a rewording of the old text must not hide the new.
 */
export function carriedOver(
  fresh: readonly ProtocolCriterion[],
  earlier: readonly Criterion[],
  terminology: Terminology,
): Criterion[] {
  const treated = diseasesTreated(fresh, terminology);
  const free = new Set(earlier);
  function claim(criterion: ProtocolCriterion, fits: (old: Criterion) => boolean): Criterion | undefined {
    const [old] = [...free]
      .filter((candidate) => candidate.kind === criterion.kind && fits(candidate))
      .sort((a, b) => likeness(b.text, criterion.text) - likeness(a.text, criterion.text));
    if (old) free.delete(old);
    return old;
  }
  const unchanged = fresh.map((criterion) =>
    claim(criterion, (old) => foldText(old.text) === foldText(criterion.text)),
  );
  return fresh.map((criterion, at) => {
    const same = unchanged[at];
    if (same) {
      const cohorts = criterion.cohorts.length || !same.rewordedBy ? criterion.cohorts : same.cohorts;
      const kept = same.rewordedBy ? { wording: same.wording, by: same.rewordedBy } : undefined;
      return worded({ ...criterion, id: same.id, cohorts }, treated, terminology, kept);
    }
    const amended = claim(criterion, (old) => likeness(old.text, criterion.text) >= RECOGNISABLE);
    return worded({ ...criterion, id: amended?.id ?? randomUUID() }, treated, terminology);
  });
}
