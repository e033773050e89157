import rules from '../../../resources/rules/medication-lists.json' with { type: 'json' };
import { headingOf } from '../chart/heading.ts';
import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Mention } from '../chart/types.ts';
import { asksUse } from '../hypothesis/condition-kinds.ts';
import type { ConceptCondition } from '../hypothesis/types.ts';
import { FILLER } from '../hypothesis/wording.ts';
import { isKindOf } from '../terminology/kinds.ts';
import { leadsWholeList } from '../text/section-kinds.ts';
import { overlaps, stemsIn } from '../text/words.ts';
import { addToDay, daysBetween } from '../time/days.ts';
import type { Day } from '../time/types.ts';
import type { Subject } from './types.ts';

const RECENT_DAYS = 90;
/** The longest window, in days, that a list alone can speak for. */
const LONGEST_WINDOW = 92;
const RUNS_ON_DAYS = 365;
const FEWEST_DRUGS = 3;
/** With more words than this, a hypothesis may be about something other than taking the drug. */
const MOST_UNREAD = 2;
/** Headings of lists that hold only some of what a patient takes. */
const PARTIAL_HEADING =
  /\b(?:new|chang|stop|discontinu|given|administer|order|prn|relevant|pertinent|others?\b)/i;
const PARTIAL =
  /\b(?:includ|partial|incomplete|unable|unsure|unknown|cannot (?:recall|remember)|others\b|etc\b)/i;
/** These make a list of a sentence outside the medications section. With the second, one drug is enough. */
const COMPLETE =
  /\b(?:(?:complete|full|entire|whole|reconciled) (?:\w+ ){0,2}(?:list|meds|medications?)|(?:list|meds|medications?|MAR)\W+(?:is |reviewed )?(?:complete|reconciled|in full)|all (?:that )?s?he takes|all (?:of )?(?:his|her|the) (?:bottles|meds|medications|medicines|pills|tablets)(?= ?:))\b/i;
const ONLY =
  /\bonly (?:other |regular |current )?(?:meds|medications?|medicines?)(?: (?:is|are)\b|:)|\b(?:meds|medications|medicines) are (?:just|only) |\btak(?:es|ing) only:? (?!half|one|part|some|\d|as needed|when|at |on )|(?:,|\band) (?:nothing else|no other (?:meds|medications?|medicines))\W*$/i;
/** This makes a list of the sentence before it. */
const CLOSES =
  /^(?:\w+ )?(?:takes|taking|on) (?:nothing (?:else|besides|apart|other)|no other med)|^(?:nothing else|no other med\w+)\W*$/i;
/** Classes whose members the terminology cannot all know, and what is given in clinics and so left off lists. */
const OPEN_CLASS =
  /^(?!strong).*cyp|glycoprotein|\bqt|toxic|investigational|vaccine|chemotherapy|immunotherapy|toxin|biologic|mab$/i;
/** Words that narrow a class by how it is given, which a list need not say. */
const MANNERS = stemsIn(rules.manners);
const SYSTEMIC = /^(?:systemic|oral|intravenous) /;
const LOCAL = /^(?:inhaled|topical|intranasal|ophthalmic) /;
const NO_OTHERS = /\b(?:no|only) others?\b|\bother(?=[^:]*\b(?:complete|full)\b)/gi;
const DOSE = /\d\s*(?:mg|mcg|µg|units?|g)\b/i;

/** An entry with a dose but no known drug could be the very one asked for. */
function isFullyRead({ sentence }: PlacedSentence): boolean {
  return [...sentence.text.matchAll(/[^,;]+/g)].every(({ 0: entry, index: start }) => {
    const named = sentence.analysis.mentions.some((mention) =>
      overlaps(mention, { start, end: start + entry.length }),
    );
    return named || !DOSE.test(entry) || !/^\W*\p{L}{5}/u.test(entry);
  });
}

function isPartial({ sentence }: PlacedSentence): boolean {
  const heading = headingOf(sentence).replace(NO_OTHERS, '');
  return PARTIAL_HEADING.test(heading) || PARTIAL.test(`${heading} ${sentence.text.replace(NO_OTHERS, '')}`);
}

function listIn(note: readonly PlacedSentence[], { terminology }: Subject): PlacedSentence[] {
  return note.filter(({ sentence: { sectionKind, text, analysis } }, at) => {
    const first = analysis.mentions.find(({ concept }) => terminology.concept(concept)?.kind === 'drug');
    return (
      sectionKind === 'medications' ||
      (first && leadsWholeList(text.slice(0, first.start))) ||
      COMPLETE.test(text) ||
      ONLY.test(text) ||
      CLOSES.test(note[at + 1]?.sentence.text ?? '')
    );
  });
}

/** Copied text and problem lists go stale. */
const isOfTheDay = ({ written, note, sentence }: PlacedSentence) =>
  written === note.date && sentence.sectionKind !== 'past-history';

const wasTaken = ({ assertion }: Mention) =>
  !assertion.negated && !assertion.allergy && !assertion.otherPerson;

/** Whether the drug could have been taken since that day and yet be missing from a later list. */
function mayHaveTaken(
  drug: string,
  isKind: (mention: Mention) => boolean,
  since: Day,
  { sentences, terminology, asOf }: Subject,
): boolean {
  const isAkin = (id: string) => isKindOf(drug, id, terminology) || isKindOf(id, drug, terminology);
  if (rules.givenInCourses.some(isAkin)) return true;
  const mayBeIt = (mention: Mention) =>
    wasTaken(mention) && (isKind(mention) || terminology.ancestors(drug).has(mention.concept));
  const last = sentences.findLast(({ sentence }) => sentence.analysis.mentions.some(mayBeIt));
  // Over a long window, silence is not enough: the chart must say that the drug had ended.
  const isLong = daysBetween(since, asOf) > LONGEST_WINDOW;
  if (!last) return isLong;
  // Unless it is known to have ended before the window, it may have run on into it.
  const isOver = last.sentence.analysis.mentions
    .filter(mayBeIt)
    .every(({ assertion }) => assertion.stopped ?? assertion.historical);
  const day = last.note.date;
  return !day || day >= since || (!isOver && (isLong || daysBetween(day, since) <= RUNS_ON_DAYS));
}

/** The first sentence of each complete, recent medication list in a note that nowhere has the patient on the drug. */
export function listsWithout(condition: ConceptCondition, subject: Subject): Set<PlacedSentence> {
  const { concept, window } = condition;
  const { hypothesis, sentences, terminology, asOf } = subject;
  const lists = new Set<PlacedSentence>();
  const since = window?.kind === 'within' ? addToDay(asOf, -window.amount, window.unit) : undefined;
  const isWithinYear = since !== undefined && daysBetween(since, asOf) <= RUNS_ON_DAYS + 1;
  if (
    concept.kind !== 'drug' ||
    !(condition.current || isWithinYear) ||
    !asksUse(condition, hypothesis) ||
    hypothesis.unread.length > MOST_UNREAD ||
    OPEN_CLASS.test(concept.name) ||
    rules.leftOff.some((id) => isKindOf(concept.id, id, terminology))
  )
    return lists;

  // Any corticosteroid may be the "oral corticosteroid", but a thiazide is no "potassium-sparing diuretic".
  const stemsOf = (id: string) => [...stemsIn(id)].filter((stem) => !FILLER.has(stem));
  const asked = stemsOf(concept.id);
  const wider = [...terminology.ancestors(concept.id)].filter((id) =>
    stemsOf(id).every((stem) => asked.includes(stem)),
  );
  const kinds = [
    concept.id,
    ...wider.filter((id) => asked.every((stem) => stemsOf(id).includes(stem) || MANNERS.has(stem))),
  ];
  // An inhaler or a cream is not the systemic drug, and one that is allowed outright does not count.
  const isAside = (said: string) =>
    (SYSTEMIC.test(concept.id) &&
      !isKindOf(said, concept.id, terminology) &&
      (LOCAL.test(said) ||
        (said.includes('/') && [...terminology.ancestors(said)].some((id) => LOCAL.test(id))))) ||
    (!hypothesis.proviso &&
      hypothesis.exceptions.some(({ id }) => !LOCAL.test(id) && isKindOf(said, id, terminology)));
  const isKind = ({ concept: said }: Mention) =>
    wider.includes(said) || (kinds.some((kind) => isKindOf(said, kind, terminology)) && !isAside(said));
  const recent = sentences.filter(
    ({ note }) => note.date && daysBetween(note.date, asOf) <= RECENT_DAYS && note.date >= (since ?? ''),
  );
  if (since && mayHaveTaken(concept.id, isKind, since, subject)) return lists;
  for (const ofNote of Map.groupBy(recent, ({ note }) => note).values()) {
    const list = listIn(ofNote, subject);
    const drugs = list
      .flatMap(({ sentence }) => sentence.analysis.mentions)
      .filter(
        (mention) =>
          terminology.concept(mention.concept)?.kind === 'drug' && !Object.keys(mention.assertion).length,
      );
    const named = ofNote
      .filter((placed) => isOfTheDay(placed) || list.includes(placed))
      .flatMap(({ sentence }) => sentence.analysis.mentions)
      .some((mention) => wasTaken(mention) && !mention.assertion.stopped && isKind(mention));
    const fresh = list.find(({ written, note }) => written === note.date);
    const whole = list.every((placed) => isFullyRead(placed) && !isPartial(placed));
    const fewest = list.some(({ sentence }) => ONLY.test(sentence.text)) ? 1 : FEWEST_DRUGS;
    // A regimen of cancer drugs alone says nothing of the rest.
    const isRegimen =
      fewest > 1 && drugs.every((drug) => isKindOf(drug.concept, 'anticancer therapy', terminology));
    if (fresh && whole && !named && !isRegimen && drugs.length >= fewest) lists.add(fresh);
  }
  return lists;
}
