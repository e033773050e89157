import { readAssertions } from '../assertion/read-assertions.ts';
import type { Hypothesis, Proviso } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import { compare } from '../quantities/compare.ts';
import { spanOf } from '../quantities/scan.ts';
import { setAside, type Labelled } from './labelled.ts';

const namedIn = ({ match }: Labelled) =>
  match.matches.flatMap(({ concept, stance }) => (concept && stance === 'supports' ? concept : []));

function meets({ placed: { sentence } }: Labelled, { limits }: Proviso): boolean {
  if (!limits.length) {
    const word = WORDING.settled.exec(sentence.text);
    const assertion = word && readAssertions(sentence.text)(spanOf(word));
    return assertion !== null && !assertion.negated && !assertion.hypothetical;
  }
  const results = limits.flatMap((limit) => sentence.analysis.quantities.flatMap((q) => compare(limit, q) ?? []));
  return results.some(({ satisfied }) => satisfied) && results.every(({ satisfied }) => satisfied !== false);
}

/** Whether a proviso is wholly met is for a person to say, so a sign of it only keeps the statement from holding. */
export function applyProviso(items: readonly Labelled[], { proviso }: Hypothesis): void {
  if (!proviso) return;
  const signs = items.filter((item) => !item.judgment && namedIn(item).length && meets(item, proviso));
  const day = ({ placed }: Labelled) => placed.written ?? '';
  for (const item of items.filter(({ label, judgment }) => label === 'entails' && !judgment)) {
    // An allowed dose answers only for that drug, and only until the dose is next written down.
    const covers = (sign: Labelled) =>
      !proviso.limits.length ||
      (day(sign) >= day(item) && namedIn(item).every((concept) => namedIn(sign).includes(concept)));
    if (signs.some(covers)) setAside(item, 'cue', `may fall under the exception: “${proviso.text}”`);
  }
}
