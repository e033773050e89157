import { decide, type Thresholds } from '../classifiers/calibrated.ts';
import { fScore } from '../metrics/score.ts';
import { refit } from './refit.ts';
import type { Taught } from './taught.ts';
import type { CurvePoint, LabelledPair, Lesson, Steps, Trend } from './types.ts';

/** A labelled pair that is never trained on. */
export interface Check extends LabelledPair {
  hypothesis: string;
}

/** Under these, one answer moves F1 by more than the differences that matter. */
export const FEWEST = { checks: 20, evidence: 8, labels: 40 };
const POINTS = 6;
/** A smaller gain than this from doubling the labels is no gain. */
const WORTHWHILE = 0.01;

export const evidenceAmong = (checks: readonly Check[]): number =>
  checks.filter(({ label }) => label !== 'neutral').length;

export const areEnough = (checks: readonly Check[]): boolean =>
  checks.length >= FEWEST.checks && evidenceAmong(checks) >= FEWEST.evidence;

/** F1 over evidence on both sides, each with its direction. Without `taught`, that of the shipped weights. */
export function f1On(checks: readonly Check[], taught: Taught | undefined, thresholds: Thresholds): number {
  const counts = checks.map((check) => {
    // A check stands without its chart, so it must be strong enough to make a verdict alone.
    const [said] = decide([taught?.scores(check.hypothesis, check) ?? check.shipped], thresholds);
    const wanted = Number(check.label !== 'neutral');
    return { hits: said === check.label ? wanted : 0, said: Number(said !== 'neutral'), wanted };
  });
  return fScore(counts)?.f1 ?? 0;
}

/** Refits on ever more of the labels, oldest first, and scores every point on the same checks. */
export function* learningCurve<Label extends LabelledPair & { time: string }>(
  lessons: readonly (Omit<Lesson, 'labelled'> & { labelled: Label[] })[],
  checks: readonly Check[],
  thresholds: Thresholds,
): Steps<CurvePoint[]> {
  const all = lessons
    .flatMap(({ labelled }) => labelled)
    .sort((a, b) => Number(a.time > b.time) - Number(a.time < b.time));
  const curve = [{ labels: 0, f1: f1On(checks, undefined, thresholds) }];
  for (let point = 1; point <= POINTS; point++) {
    const known = new Set(all.slice(0, Math.round((all.length * point) / POINTS)));
    if (known.size === curve.at(-1)!.labels) continue;
    const then = lessons.map((lesson) => ({
      ...lesson,
      labelled: lesson.labelled.filter((pair) => known.has(pair)),
    }));
    const taught = yield* refit(then.filter(({ labelled }) => labelled.length > 0));
    curve.push({ labels: known.size, f1: f1On(checks, taught, thresholds) });
  }
  return curve;
}

/** Flat when the newer half of the labels added nothing to the older half. */
export function trendOf(curve: readonly CurvePoint[]): Trend {
  const last = curve.at(-1);
  if (!last || last.labels < FEWEST.labels) return 'too-few';
  const half = curve.findLast(({ labels }) => labels <= Math.ceil(last.labels / 2))!;
  return last.f1 - half.f1 < WORTHWHILE ? 'flat' : 'rising';
}
