import { readAssertions } from '../assertion/read-assertions.ts';
import { relativesIn } from '../assertion/relatives.ts';
import { constraintOfFinding, readConstraints } from '../quantities/read-constraints.ts';
import type { Constraint } from '../quantities/types.ts';
import type { Concept, Terminology } from '../terminology/types.ts';
import type { Span } from '../text/types.ts';
import { contentWords, overlaps } from '../text/words.ts';
import { readWindows } from '../time/read-windows.ts';
import type { TimeWindow } from '../time/types.ts';
import { exceptionSpan, readException } from './exception.ts';
import { isDrug, readLogic } from './logic.ts';
import type { Condition, Hypothesis } from './types.ts';
import { affirmativeForm, FILLER, withoutAsides, WORDING } from './wording.ts';

/** Unless the wording says otherwise, these are asked about now; a diagnosis or an operation lasts. */
const PASSING_KINDS = new Set<Concept['kind']>(['drug', 'finding', 'lab']);

/** A window usually follows what it is about; one that opens the sentence covers what follows. */
const windowFor = (span: Span, windows: readonly TimeWindow[]) =>
  windows.find((window) => window.start >= span.start) ?? windows.at(-1) ?? null;

function readRelative(statement: string): Hypothesis['relative'] {
  // In a criterion, "children" are the patients.
  const named = relativesIn(statement).filter(
    ({ span }) => !/child|caregiver/i.test(statement.slice(span.start, span.end)),
  );
  if (!named.length && !WORDING.family.test(statement)) return null;
  const degrees = named.flatMap(({ degree }) => degree ?? []);
  const specific = named.filter(({ span }) => !/relative|famil/i.test(statement.slice(span.start, span.end)));
  return { degree: degrees.length ? Math.max(...degrees) : null, relations: specific.map((r) => r.relation) };
}

/** A hypothesis taken as it stands, for systems that use no exact logic. */
export function literalHypothesis(text: string): Hypothesis {
  const words = contentWords(text);
  return {
    text,
    statement: text,
    negated: false,
    conditions: [],
    logic: readLogic(text, []),
    exceptions: [],
    proviso: null,
    sites: [],
    windows: [],
    current: false,
    relative: null,
    asks: { allergy: false, hypothetical: false, uncertain: false, stopped: false },
    words,
    unread: words,
  };
}

const ACRONYM = / ?[([](?=[^)\]]*[A-Z][^)\]]*[A-Z\d])[\w/-]{2,9}[)\]]/g;

/** An acronym in brackets would cut in two the name that it stands for. It stays where that name is not known. */
function withoutAcronyms(text: string, terminology: Terminology): string {
  return text.replace(ACRONYM, (acronym, at: number) => {
    const [lead, rest] = [text.slice(0, at), text.slice(at + acronym.length)];
    const without = lead + rest;
    const named = [...terminology.match(without), ...readConstraints(without)];
    return named.some(({ start, end }) => start < at && at <= end) ? '' : acronym;
  });
}

/** Leaves out what only frames the conditions: the term that a list defines, and repeats. */
function essential(conditions: readonly Condition[], statement: string): Condition[] {
  const defined = WORDING.definition.exec(statement)?.index ?? -1;
  const hasDefinition = conditions.some(({ start }) => start > defined);
  const measured = conditions.some(
    (condition) => condition.kind === 'value' && condition.constraint.measure !== 'age',
  );
  return conditions.filter((condition, i) => {
    if (condition.kind !== 'concept') return true;
    const { id, kind } = condition.concept;
    const repeated = conditions
      .slice(0, i)
      .some((earlier) => earlier.kind === 'concept' && earlier.concept.id === id);
    const lead = statement.slice(0, condition.start);
    // "QTc above 450 on an ECG" asks for no ECG, and "ketamine for depression" is not met by depression.
    const isMeans = measured && kind === 'procedure' && /\b(?:on|by)\b[^,;]{0,20}$/i.test(lead);
    const isIndication = i > 0 && isDrug(conditions[i - 1]!) && /\bfor $/i.test(lead);
    return (
      !repeated &&
      !isMeans &&
      !isIndication &&
      !(hasDefinition && condition.start < defined) &&
      !(measured && kind === 'lab')
    );
  });
}

/** "Above 450 in men or 470 in women" is one condition, of which the patient's sex picks the threshold. */
function pairedBySex(constraints: readonly Constraint[]) {
  const otherOf = ({ sex, measure }: Constraint) =>
    sex && constraints.find((other) => other.measure === measure && other.sex && other.sex !== sex);
  return constraints
    .map((constraint) => ({ constraint, forOtherSex: otherOf(constraint) }))
    .filter(({ constraint, forOtherSex }) => !forOtherSex || constraint.sex === 'male');
}

export function readHypothesis(text: string, terminology: Terminology): Hypothesis {
  const { statement, negated } = affirmativeForm(withoutAsides(withoutAcronyms(text, terminology)));
  const exception = exceptionSpan(statement);
  const counts = (span: Span) => !exception || !overlaps(span, exception);
  const assertionOf = readAssertions(statement);
  const windows = readWindows(statement).filter(counts);
  const constraints = readConstraints(statement).filter(counts);
  const named = terminology
    .match(statement)
    .map((match) => ({ ...match, concept: terminology.concept(match.concept)! }));

  const main = statement.slice(0, exception?.start);
  const saysCurrent = WORDING.current.test(main);
  const saysEver = !saysCurrent && WORDING.ever.test(main.replace(/\b(?:the|in) past \w/gi, ''));
  const base = ({ start, end }: Span, passing: boolean, timeless = false) => ({
    start,
    end,
    negated: 'negated' in assertionOf({ start, end }),
    current: !timeless && (saysCurrent || (passing && !saysEver)),
    window: timeless ? null : windowFor({ start, end }, windows),
  });

  const found: Condition[] = pairedBySex(constraints).map(({ constraint, forOtherSex }) => ({
    kind: 'value',
    constraint,
    forOtherSex,
    ...base(constraint, true, constraint.measure === 'age'),
    // A threshold's own wording ("no more than") is already in its interval.
    negated: false,
  }));
  const asksDrugAllergy = WORDING.allergy.test(main) && named.some(({ concept }) => concept.kind === 'drug');
  for (const { concept: said, ...span } of named.filter(counts)) {
    // So that "no known drug allergies" refutes it.
    const concept = (asksDrugAllergy && said.id === 'allergy' && terminology.concept('drug allergy')) || said;
    const measured = constraints.some((constraint) => constraint.measure && overlaps(constraint, span));
    if (measured || concept.kind === 'anatomy') continue;
    // An event within a window happened, whatever came after it.
    const passing = PASSING_KINDS.has(concept.kind) && windowFor(span, windows)?.kind !== 'within';
    found.push({
      kind: 'concept',
      concept,
      shownBy: constraintOfFinding(concept.name) ?? null,
      ...base(span, passing),
    });
  }
  const sexes = (['female', 'male'] as const).flatMap((sex) => {
    const word = WORDING[sex].exec(main);
    return word ? { sex, start: word.index, end: word.index + word[0].length } : [];
  });
  // "Men and women" asks nothing.
  if (sexes.length === 1 && ![...named, ...constraints].some((match) => overlaps(match, sexes[0]!))) {
    found.push({ kind: 'sex', sex: sexes[0]!.sex, ...base(sexes[0]!, false, true), negated: false });
  }
  const conditions = essential(
    found.sort((a, b) => a.start - b.start),
    statement,
  );

  const words = contentWords(statement).filter((word) => !FILLER.has(word.stem) && counts(word));
  const asks = (name: keyof Hypothesis['asks']) => WORDING[name].test(main);
  return {
    text,
    statement,
    negated,
    conditions,
    logic: readLogic(statement, conditions),
    ...readException(statement, exception, conditions, terminology),
    sites: named
      .filter((match) => match.concept.kind === 'anatomy' && counts(match))
      .map((match) => match.concept.id),
    windows,
    current: saysCurrent || (conditions.length > 0 && conditions.every((condition) => condition.current)),
    relative: readRelative(statement),
    asks: {
      allergy: asks('allergy'),
      hypothetical: asks('hypothetical'),
      uncertain: asks('uncertain'),
      stopped: asks('stopped'),
    },
    words,
    unread: words.filter(
      (word) =>
        ![...conditions, ...constraints, ...windows, ...sexes, ...relativesIn(statement).map(({ span }) => span)].some(
          (span) => overlaps(span, word),
        ),
    ),
  };
}
