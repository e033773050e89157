import { decide, type Thresholds } from '../classifiers/calibrated.ts';
import { shuffled, type Random } from '../metrics/random.ts';
import { LABELS, type Label } from '../pipeline/types.ts';
import { anchorsAmong } from './lessons.ts';
import { refit } from './refit.ts';
import { finish } from './steps.ts';
import type { Taught } from './taught.ts';
import type { Lesson, Pair } from './types.ts';

/** One chart against one hypothesis, with the right answers. */
export interface KnownChart {
  hypothesis: string;
  /** One that is not `retrieved` is missed until someone marks it. */
  pairs: (Pair & { gold: Label; retrieved: boolean })[];
}

export interface Simulation {
  /** For each hypothesis, at most. */
  corrections: number;
  /** The share of corrections that get one of the two wrong labels. */
  wrong: number;
  thresholds: Thresholds;
  random: Random;
}

/**
 * A reviewer who only ever corrects mistakes, which is the hardest case for a learner. In each round, for each
 * hypothesis, they open the next chart that has a mistake and correct one at random; then the model refits.
 */
export function simulateCorrections(
  charts: readonly KnownChart[],
  { corrections, wrong, thresholds, random }: Simulation,
) {
  const turns = [...Map.groupBy(shuffled(charts, random), ({ hypothesis }) => hypothesis).values()];
  const lessons = new Map<KnownChart, Lesson>();
  const corrected = new Set<Pair>();
  let taught: Taught | undefined;
  let mislabelled = 0;

  function mistakesIn({ hypothesis, pairs }: KnownChart) {
    const seen = pairs.filter((pair) => pair.retrieved || corrected.has(pair));
    const labels = decide(
      seen.map((pair) => taught?.scores(hypothesis, pair) ?? pair.shipped),
      thresholds,
    );
    const said = new Map(seen.map((pair, i) => [pair, labels[i]!]));
    return pairs.filter((pair) => (said.get(pair) ?? 'neutral') !== pair.gold && !corrected.has(pair));
  }

  function correct(chart: KnownChart, pair: KnownChart['pairs'][number]): void {
    const slips = random() < wrong;
    const slip = shuffled(
      LABELS.filter((label) => label !== pair.gold),
      random,
    )[0]!;
    mislabelled += Number(slips);
    corrected.add(pair);
    const labelled = [
      ...(lessons.get(chart)?.labelled ?? []),
      { ...pair, label: slips ? slip : pair.gold, weight: 1 },
    ];
    const anchors = anchorsAmong(
      chart.pairs.filter((other) => other.retrieved && !corrected.has(other)),
      labelled,
    );
    lessons.set(chart, { hypothesis: chart.hypothesis, labelled, anchors });
  }

  for (let round = 0; round < corrections; round++) {
    const before = corrected.size;
    for (const waiting of turns) {
      const at = waiting.findIndex((chart) => mistakesIn(chart).length > 0);
      if (at < 0) continue;
      correct(waiting[at]!, shuffled(mistakesIn(waiting[at]!), random)[0]!);
      waiting.push(...waiting.splice(0, at + 1));
    }
    if (corrected.size === before) break;
    taught = finish(refit([...lessons.values()]));
  }
  return { taught, corrections: corrected.size, mislabelled };
}
