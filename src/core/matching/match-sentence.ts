import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Mention } from '../chart/types.ts';
import { isDrug } from '../hypothesis/condition-kinds.ts';
import { evaluateLogic } from '../hypothesis/logic.ts';
import type { ConceptCondition, Condition, Hypothesis, SexCondition } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import type { Label } from '../pipeline/types.ts';
import { readSex } from '../quantities/read-patient.ts';
import { contentWords } from '../text/words.ts';
import { matchAdmission } from './admission.ts';
import { incompatibleMatcher } from './incompatible.ts';
import { oldIllnessDate } from './long-ago.ts';
import { mainCancerTest } from './main-cancer.ts';
import { mainDiseaseTest } from './main-disease.ts';
import { matchConcepts } from './match-concepts.ts';
import { matchDerived, matchValues, thresholdFor } from './match-values.ts';
import { listsWithout } from './medication-list.ts';
import { withOwnDoses } from './own-doses.ts';
import { withoutPartialDenials } from './partial-denials.ts';
import { checkTiming, dayOf, type Timed } from './timing.ts';
import { historiesWithout } from './treatment-history.ts';
import type { ConditionMatch, SentenceMatch, Subject, Undated } from './types.ts';

const PAST_SECTIONS = new Set(['past-history', 'surgical-history']);

function natureOf(match: Undated, condition: Condition): Timed['nature'] {
  if (match.relation === 'value') return 'present';
  if (match.stance === (condition.negated ? 'supports' : 'refutes')) return 'denial';
  if (match.historical || (match.stopped && !isDrug(condition))) return 'past';
  return isDrug(condition) && !match.stopped ? 'ongoing' : 'present';
}

type Finder = (placed: PlacedSentence) => Undated[];

const wholeOf = ({ sentence }: PlacedSentence) => ({ start: 0, end: sentence.text.length });

function sexFinder(condition: SexCondition): Finder {
  return (placed) => {
    const sex = readSex(placed.sentence.text);
    const stance = sex === condition.sex ? 'supports' : 'refutes';
    return sex
      ? [{ ...wholeOf(placed), relation: 'sex', stance, reasons: [{ kind: 'concept', text: sex }] }]
      : [];
  };
}

function conceptFinder(condition: ConceptCondition, subject: Subject): Finder {
  const [lists, histories] = [listsWithout(condition, subject), historiesWithout(condition, subject)];
  const mainTests = [mainCancerTest(condition, subject), mainDiseaseTest(condition, subject)];
  const isTrialsOwn = (mention: Mention) => mainTests.some((isMain) => isMain(mention));
  const incompatibleIn = incompatibleMatcher(condition, subject);
  return (placed) => {
    if (lists.has(placed) || histories.has(placed)) {
      const text = `a ${lists.has(placed) ? 'recent medication list' : 'whole history of treatment'} with no ${condition.concept.name}`;
      const stance = condition.negated ? 'supports' : 'refutes';
      return [{ ...wholeOf(placed), relation: 'omitted', stance, reasons: [{ kind: 'concept', text }] }];
    }
    const shown =
      condition.shownBy && !condition.negated ? matchValues(condition.shownBy, placed, subject) : [];
    const named = matchConcepts(condition, placed, subject, isTrialsOwn);
    const isAffirmed = named.some(({ stance }) => stance === 'supports');
    const implied = isAffirmed
      ? []
      : [...incompatibleIn(placed), ...matchAdmission(condition, placed, subject)];
    return [...named, ...shown, ...implied];
  };
}

function conditionMatcher(condition: Condition, index: number, subject: Subject) {
  const constraint = condition.kind === 'value' ? thresholdFor(condition, subject) : undefined;
  const derived = constraint && matchDerived(constraint, subject);
  let find: Finder = (placed) => (constraint ? matchValues(constraint, placed, subject) : []);
  if (condition.kind === 'concept') find = conceptFinder(condition, subject);
  if (condition.kind === 'sex') find = sexFinder(condition);

  function dated(match: Undated, placed: PlacedSentence, span: Timed['span']): ConditionMatch {
    const illness = span && oldIllnessDate(match, placed, subject.terminology);
    const timed: Timed = illness
      ? { span: illness, nature: 'past' }
      : { span, nature: natureOf(match, condition) };
    const window = condition.window ? checkTiming(condition.window, placed, timed, subject.asOf) : undefined;
    const day = span && match.relation === 'value' ? dayOf(placed, span) : placed.written;
    return { ...match, condition: index, day, window };
  }

  return (placed: PlacedSentence): ConditionMatch[] => {
    const worked = derived?.get(placed);
    return worked
      ? [dated(worked.match, worked.source, null)]
      : find(placed).map((match) => dated(match, placed, match));
  };
}

const isMeasured = (condition: Condition) =>
  condition.kind === 'sex' || (condition.kind === 'value' && condition.constraint.measure !== null);

/** Whether a sentence says only that the patient is off a drug whose current use is all that is asked. */
function endsTreatment(
  { conditions, statement, unread, windows }: Hypothesis,
  matches: readonly ConditionMatch[],
): boolean {
  const asksUse =
    !windows.length &&
    (!unread.length || (WORDING.current.test(statement) && !WORDING.earlierTreatment.test(statement))) &&
    conditions.every((c) => isDrug(c) && c.current);
  return (
    asksUse && matches.length > 0 && matches.every(({ stopped, stance }) => stopped && stance === 'refutes')
  );
}

function decide(hypothesis: Hypothesis, matches: readonly ConditionMatch[]): Label | undefined {
  const { conditions, logic, unread } = hypothesis;
  if (endsTreatment(hypothesis, matches)) return 'contradicts';
  const truthAmong = (some: readonly ConditionMatch[]) => (condition: number) => {
    const stances = some
      .filter((m) => m.condition === condition && m.window?.satisfied !== false)
      .map((m) => m.stance);
    return stances.includes('supports') ? true : stances.includes('refutes') ? false : null;
  };
  // The model is poor at going down from a class: "not on any anticoagulant" against "takes apixaban".
  const deniesClass = ({ relation, stance, condition }: ConditionMatch) =>
    relation === 'broader' &&
    stance === 'refutes' &&
    !unread.length &&
    isDrug(conditions[condition]!) &&
    conditions[condition]!.current;
  if (matches.some((match) => match.relation === 'omitted' || deniesClass(match))) {
    const ofAsked = matches.filter(({ condition }) => !conditions[condition]!.negated);
    return evaluateLogic(logic, truthAmong(ofAsked)) === false ? 'contradicts' : undefined;
  }
  const truthOf = truthAmong(matches);
  const lasting = conditions.some(({ window }) => window && window.kind !== 'within');
  if (
    unread.length ||
    lasting ||
    !conditions.every(isMeasured) ||
    !matches.some(({ relation }) => relation === 'value')
  )
    return;
  // A sentence with only one of two values still counts towards the verdict, which checks the other.
  const truths = conditions.map((condition, i) =>
    condition.kind === 'sex' && truthOf(i) ? null : truthOf(i),
  );
  const truth = evaluateLogic(logic, truthOf) ?? truths.find((known) => known !== null) ?? null;
  return truth === null ? 'neutral' : truth ? 'entails' : 'contradicts';
}

export function sentenceMatcher(subject: Subject): (placed: PlacedSentence) => SentenceMatch {
  const { hypothesis, asOf } = subject;
  const matchers = hypothesis.conditions.map((condition, index) =>
    conditionMatcher(condition, index, subject),
  );
  const known = new Map<PlacedSentence, SentenceMatch>();

  function matchSentence(placed: PlacedSentence): SentenceMatch {
    const found = withOwnDoses(
      withoutPartialDenials(
        matchers.flatMap((matcher) => matcher(placed)),
        placed,
        hypothesis,
      ),
      placed,
      subject,
    );
    // A size or a dose with no name counts only beside something else that was asked for.
    const onTopic = () =>
      found.some(({ quantity }) => quantity?.measure !== null) ||
      contentWords(placed.sentence.text).some(({ stem }) =>
        hypothesis.unread.some((word) => word.stem === stem),
      );
    const matches = found.length && !onTopic() ? [] : found;
    const [window] = hypothesis.windows;
    const nature = PAST_SECTIONS.has(placed.sentence.sectionKind) ? 'past' : 'present';
    return {
      matches,
      decided: decide(hypothesis, matches),
      get window() {
        return window && !matches.some((match) => match.window)
          ? checkTiming(window, placed, { span: null, nature }, asOf)
          : undefined;
      },
    };
  }

  return (placed) => known.get(placed) ?? known.set(placed, matchSentence(placed)).get(placed)!;
}
