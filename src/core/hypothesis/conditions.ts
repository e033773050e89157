import { readAssertions } from '../assertion/read-assertions.ts';
import { constraintOfFinding } from '../quantities/read-constraints.ts';
import { isKindOf } from '../terminology/kinds.ts';
import type { Concept, Terminology } from '../terminology/types.ts';
import type { Span } from '../text/types.ts';
import { overlaps } from '../text/words.ts';
import type { TimeWindow } from '../time/types.ts';
import { tenseAt, windowFor, type Clause } from './clauses.ts';
import { isDrug } from './logic.ts';
import { readThresholds } from './thresholds.ts';
import type { Condition } from './types.ts';
import { WORDING } from './wording.ts';

/** Unless the wording says otherwise, these are asked about now; a diagnosis or an operation lasts. */
const PASSING_KINDS = new Set<Concept['kind']>(['drug', 'finding', 'lab']);

/** Leaves out what only frames the conditions: the term that a list defines, and repeats. */
function essential(
  conditions: readonly Condition[],
  statement: string,
  terminology: Terminology,
): Condition[] {
  const defined = WORDING.definition.exec(statement)?.index ?? -1;
  const hasDefinition = conditions.some(({ start }) => start > defined);
  const measured = conditions.some(
    (condition) => condition.kind === 'value' && condition.constraint.measure !== 'age',
  );
  const asked = conditions.filter(
    ({ kind, start }) => kind !== 'concept' || !hasDefinition || start >= defined,
  );
  return asked.filter((condition, i) => {
    if (condition.kind !== 'concept') return true;
    const { id, kind } = condition.concept;
    const lead = statement.slice(0, condition.start);
    // Nor does "EGFR mutation (exon 19 deletion)" ask for any mutation whatever.
    const repeats = (earlier: string) =>
      /\([^)]*$/.test(lead) ? isKindOf(earlier, id, terminology) : earlier === id;
    const repeated = asked
      .slice(0, i)
      .some((earlier) => earlier.kind === 'concept' && repeats(earlier.concept.id));
    // "QTc above 450 on an ECG" asks for no ECG, and "ketamine for depression" is not met by depression.
    const isMeans =
      measured &&
      (/\b(?:pre|post)-?$/i.test(lead) ||
        (kind === 'procedure' &&
          /(?<!\b(?:or|and|not|currently|is|are) )\b(?:on|by)\b(?:(?! or )[^,;]){0,20}$/i.test(lead)));
    const isProof = kind === 'procedure' && i > 0 && WORDING.provenBy.test(lead);
    const isIndication = i > 0 && isDrug(asked[i - 1]!) && /\bfor $/i.test(lead);
    return !repeated && !isMeans && !isProof && !isIndication && !(measured && kind === 'lab');
  });
}

export interface Conditions {
  conditions: Condition[];
  /** The body parts that are named. */
  sites: string[];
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
  const assertionOf = readAssertions(main);
  const { thresholds, specialCases } = readThresholds(main, terminology);
  const constraints = thresholds.flatMap(({ constraint, forOtherSex }) =>
    [constraint, forOtherSex ?? []].flat(),
  );
  const named = terminology
    .match(main)
    .filter((match) => !specialCases.some((special) => overlaps(special, match)))
    .map((match) => ({ ...match, concept: terminology.concept(match.concept)! }));

  const timeless = ({ start, end }: Span) => ({ start, end, negated: false, current: false, window: null });
  function timed(span: Span, passing: (window: TimeWindow | null) => boolean) {
    const [window, tense] = [windowFor(span, main, clauses, windows), tenseAt(span, main, clauses)];
    return { ...timeless(span), window, current: tense ? tense === 'current' : passing(window) };
  }

  // A threshold's own negation ("no more than") is already in its interval.
  const found = thresholds.map(({ constraint, ...others }): Condition => ({
    kind: 'value',
    constraint,
    ...others,
    ...(constraint.measure === 'age' ? timeless(constraint) : timed(constraint, () => true)),
  }));
  const asksDrugAllergy = WORDING.allergy.test(main) && named.some(({ concept }) => concept.kind === 'drug');
  const asksPlan =
    WORDING.planned.test(main) && !WORDING.doneOrPlanned.test(main) && !WORDING.ever.test(main);
  for (const { concept: said, ...span } of named) {
    // So that "no known drug allergies" refutes it.
    const concept = (asksDrugAllergy && said.id === 'allergy' && terminology.concept('drug allergy')) || said;
    if (concept.kind === 'anatomy' || constraints.some((other) => other.measure && overlaps(other, span)))
      continue;
    // An event within a window happened, whatever came after it. So did the treatment of "progression after platinum".
    const isOver = concept.kind === 'drug' && WORDING.earlierTreatment.test(main.slice(0, span.start));
    const planned = asksPlan && (concept.kind === 'procedure' || concept.kind === 'drug');
    const passes = planned || PASSING_KINDS.has(concept.kind) || WORDING.forNow.test(main.slice(0, span.end));
    found.push({
      kind: 'concept',
      concept,
      planned,
      shownBy: constraintOfFinding(concept.name) ?? null,
      ...timed(span, (window) => passes && window?.kind !== 'within' && !isOver),
      negated: 'negated' in assertionOf(span),
    });
  }
  const sexes = (['female', 'male'] as const).flatMap((sex) => {
    const word = WORDING[sex].exec(main);
    return word ? { sex, start: word.index, end: word.index + word[0].length } : [];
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
  const definedAt = main.search(/\bdefined (?:as|by)\b/i);
  const term =
    conditions.length && definedAt > 0 && conditions[0]!.start > definedAt
      ? [{ start: 0, end: definedAt }]
      : [];
  return {
    conditions,
    sites: named.filter(({ concept }) => concept.kind === 'anatomy').map(({ concept }) => concept.id),
    read: [...conditions, ...constraints, ...specialCases, ...sexes, ...term],
  };
}
