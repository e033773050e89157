import { constraintOfFinding } from '../quantities/read-constraints.ts';
import { spanOf } from '../quantities/scan.ts';
import type { Concept, Terminology } from '../terminology/types.ts';
import type { Span } from '../text/types.ts';
import { overlaps } from '../text/words.ts';
import type { TimeWindow } from '../time/types.ts';
import { isAllergen } from './allergens.ts';
import type { Clause } from './clauses.ts';
import { denialTest } from './denied.ts';
import { essential, isProof } from './essential.ts';
import { withEvents } from './events.ts';
import { isAlias, isIncidental } from './frames.ts';
import { namedIn, type Named } from './named.ts';
import { tenseOfClause, tenseOfItem } from './tense.ts';
import { readThresholds } from './thresholds.ts';
import type { Condition } from './types.ts';
import { windowFor } from './window-scope.ts';
import { circumstancesIn, WORDING } from './wording.ts';

/** Unless the wording says otherwise, these are asked about now; a diagnosis or an operation lasts. */
const PASSING_KINDS = new Set<Concept['kind']>(['drug', 'finding', 'lab']);

/** The treatments that are asked to be still to come: those after the word that says so, or else those before it. */
function plannedAmong(named: Named[], main: string): Named[] {
  const at = main.search(WORDING.planned);
  if (at < 0 || WORDING.doneOrPlanned.test(main) || WORDING.ever.test(main)) return [];
  const treatments = named.filter(({ concept }) => concept.kind === 'procedure' || concept.kind === 'drug');
  const after = treatments.filter(({ start }) => start >= at);
  return after.length ? after : treatments.filter(({ end }) => !/[,;]|\band\b/.test(main.slice(end, at)));
}

export interface Conditions {
  conditions: Condition[];
  /** Kinds of them that do not count. */
  leftOut: Concept[];
  /** The body parts that are named. */
  sites: Named[];
  /** The words that they account for. */
  read: Span[];
}

/** `main` is the statement with its exception blanked out. */
export function readConditions(
  main: string,
  clauses: readonly Clause[],
  windows: readonly TimeWindow[],
  terminology: Terminology,
): Conditions {
  const isDenied = denialTest(main);
  const { thresholds, specialCases } = readThresholds(main, terminology);
  const constraints = thresholds.flatMap(({ constraint, forOtherSex }) =>
    [constraint, forOtherSex ?? []].flat(),
  );
  const isMeasured = thresholds.some(({ constraint }) => constraint.measure && constraint.measure !== 'age');
  const circumstances = isMeasured ? circumstancesIn(main) : [];
  const { named: mentioned, leftOut } = namedIn(main, terminology);
  const named = mentioned.filter(
    (match) =>
      !specialCases.some((special) => overlaps(special, match)) &&
      !(match.concept.kind === 'procedure' && circumstances.some((span) => overlaps(span, match))),
  );

  const timeless = ({ start, end }: Span) => ({ start, end, negated: false, current: false, window: null });
  const asked = [...named.filter(({ concept }) => concept.kind !== 'anatomy'), ...constraints].sort(
    (a, b) => a.start - b.start,
  );
  function timed(span: Span, tenseOf: typeof tenseOfItem, passing: (window: TimeWindow | null) => boolean) {
    const [window, tense] = [windowFor(span, main, clauses, windows, asked), tenseOf(span, main, clauses)];
    return { ...timeless(span), window, current: tense ? tense === 'current' : passing(window) };
  }

  // A threshold's own negation ("no more than") is already in its interval.
  const found = thresholds.map(({ constraint, ...others }): Condition => ({
    kind: 'value',
    constraint,
    ...others,
    ...(constraint.measure === 'age' || constraint.measure === 'onset-age'
      ? timeless(constraint)
      : timed(constraint, tenseOfClause, () => true)),
  }));
  const asksDrugAllergy = WORDING.allergy.test(main) && named.some(({ concept }) => concept.kind === 'drug');
  const toCome = plannedAmong(named, main);
  for (const match of named) {
    const { concept: said, ...span } = match;
    // So that "no known drug allergies" refutes it.
    const concept = (asksDrugAllergy && said.id === 'allergy' && terminology.concept('drug allergy')) || said;
    if (concept.kind === 'anatomy' || constraints.some((other) => other.measure && overlaps(other, span)))
      continue;
    // An event within a window happened, whatever came after it. So did the treatment of "progression after platinum".
    const isOver =
      concept.kind === 'drug' &&
      (WORDING.earlierTreatment.test(main.slice(0, span.start)) ||
        WORDING.pastUse.test(main.slice(span.end)));
    const planned = toCome.includes(match);
    const passes = planned || PASSING_KINDS.has(concept.kind) || WORDING.forNow.test(main.slice(0, span.end));
    found.push({
      kind: 'concept',
      concept,
      planned,
      allergy: isAllergen(span, main, clauses),
      shownBy: constraintOfFinding(concept.name) ?? null,
      ...timed(span, tenseOfItem, (window) => passes && window?.kind !== 'within' && !isOver),
      negated: isDenied(span),
    });
  }
  const sexes = (['female', 'male'] as const).flatMap((sex) => {
    const word = WORDING[sex].exec(main);
    return word ? { sex, ...spanOf(word) } : [];
  });
  // "Men and women" asks nothing.
  if (sexes.length === 1 && ![...named, ...constraints].some((match) => overlaps(match, sexes[0]!))) {
    found.push({ kind: 'sex', sex: sexes[0]!.sex, ...timeless(sexes[0]!) });
  }
  const conditions = essential(
    found.sort((a, b) => a.start - b.start),
    main,
    terminology,
  );
  const definedAt = main.search(/\bdefined (?:as|by)\b|\b(?:evidenced|shown) by [^,;:]*following/i);
  const term =
    conditions.length && definedAt > 0 && conditions[0]!.start > definedAt
      ? [{ start: 0, end: definedAt }]
      : [];
  return {
    conditions: withEvents(conditions, main),
    leftOut,
    sites: named.filter(({ concept }) => concept.kind === 'anatomy'),
    read: [
      ...conditions,
      ...found.filter(
        (one) => isProof(one, main) || isAlias(one, main) || isIncidental(one, found, main, terminology),
      ),
      ...constraints,
      ...specialCases,
      ...sexes,
      ...term,
      ...circumstances,
    ],
  };
}
