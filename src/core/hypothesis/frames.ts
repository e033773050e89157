// What a statement names beside its conditions. A patient who has only this does not meet it.
import { isKindOf } from '../terminology/kinds.ts';
import type { Terminology } from '../terminology/types.ts';
import { conceptsOf, isDrug, isTreatment, isWho } from './condition-kinds.ts';
import type { Condition } from './types.ts';
import { WORDING } from './wording.ts';

const EXAMINATIONS = ['imaging', 'electrocardiogram', 'biopsy', 'endoscopy'];
const SEEN_ON =
  /\b(?:on|by|using) (?:(?:[\w-]+ )?(?:scan|CT|MRI|PET|x-ray|ultrasound|\w+graphy?), )*(?:(?!\b(?:with|who|of|prior|previous|history|need)\b)[^,;.()]){0,30}$/i;

type Test = (
  condition: Condition,
  all: readonly Condition[],
  statement: string,
  terminology: Terminology,
) => boolean;

/** "MASH, formerly NASH". */
export const isAlias = ({ start }: Condition, statement: string): boolean =>
  /(?:, formerly|\b(?:formerly|previously|also) (?:known as|called)) $/i.test(statement.slice(0, start));

/** The general word beside what says it better: "infection with HIV", "a smoking history of 10 pack-years". */
const isSpelledOut: Test = (condition, all, statement, terminology) => {
  if (condition.kind !== 'concept') return false;
  const { id } = condition.concept;
  const [before, next] = [-1, 1].map((step) => all[all.indexOf(condition) + step]);
  const tail = statement.slice(condition.end);
  const isInfection = (one?: Condition) =>
    one?.kind === 'concept' && isKindOf(one.concept.id, 'infection', terminology);
  // "Negative interferon-gamma release assay for tuberculosis".
  if (
    before?.kind === 'concept' &&
    /^(?:negative|positive) .*(?:assay|test)$/.test(before.concept.id) &&
    isInfection(condition)
  )
    return /^ for (?:latent )?$/i.test(statement.slice(before.end, condition.start));
  if (id === 'virus') return isInfection(before) && before!.end + 1 === condition.start;
  if (id === 'smoking')
    return before?.kind === 'concept' && next?.kind === 'value' && tail.startsWith(' history');
  return (
    /^(?:co)?infection$/.test(id) &&
    (isInfection(next) || (next?.kind === 'concept' && next.concept.kind === 'organism')) &&
    /^ (?:with|by) $/.test(statement.slice(condition.end, next!.start))
  );
};

/** The women of "pregnant or nursing women", the scans of "stenosis on CT or MRI", the tumor of a "HER2-positive tumor". */
export const isIncidental: Test = (condition, all, statement, terminology) => {
  const [lead, tail] = [statement.slice(0, condition.start), statement.slice(condition.end)];
  const earlier = conceptsOf(all.filter(({ start }) => start < condition.start));
  if (condition.kind === 'sex') return earlier.length > 0 && /\bor\b[^,;]*$/i.test(lead);
  if (condition.kind !== 'concept') return false;
  if (isSpelledOut(condition, all, statement, terminology)) return true;
  if (/^tumou?rs?$/i.test(statement.slice(condition.start, condition.end)))
    return conceptsOf(all).some(({ id, kind }) => kind === 'finding' && WORDING.marker.test(id));

  const seenOn = SEEN_ON.exec(lead)?.[0];
  return (
    seenOn !== undefined &&
    (/\bor\b|[/,]|most recent|latest/i.test(seenOn) ||
      /^(?: scans?)?, (?:CT|MRI|PET|bone scan|ultrasound)\b/.test(tail) ||
      // "Emphysema or air trapping on CT".
      /\bor [^,;]*\w on (?:(?! or )[^,;])*$/i.test(lead) ||
      /^(?: scans?)?(?: ?\/|,? (?:and\/)?or\b| \([^()]*\bor\b)/i.test(tail)) &&
    EXAMINATIONS.some((id) => isKindOf(condition.concept.id, id, terminology)) &&
    (earlier.some(({ kind }) => kind === 'disease' || kind === 'finding') ||
      all.some((one) => one.kind === 'value' && !isWho(one) && one.start < condition.start))
  );
};

/** Of "an antibiotic that prolongs the QT interval (e.g., erythromycin)", only the example is sure to count. */
const isNarrowed: Test = (condition, all, statement, terminology) =>
  condition.kind === 'concept' &&
  WORDING.narrowing.test(statement.slice(condition.end)) &&
  conceptsOf(all.filter(({ start }) => start > condition.start)).some(({ id }) =>
    terminology.ancestors(id).has(condition.concept.id),
  );

const EXAMPLES_FOLLOW = /^(?:,? \(|,? )(?:e\.?g|such as|including|for example)\b/i;

/** Of "surgery for epilepsy (e.g., lobectomy)", neither any surgery nor the epilepsy is enough. */
const isPurpose: Test = (condition, all, statement) => {
  const at = all.indexOf(condition);
  const isReason = (i: number) =>
    all[i]?.kind === 'concept' &&
    !isTreatment(all[i]) &&
    /\b(?:surgery|procedures?|treatments?|therap(?:y|ies)|medications?|drugs?|agents?) (?:used )?(?:for|to treat) $/i.test(
      statement.slice(0, all[i].start),
    ) &&
    EXAMPLES_FOLLOW.test(statement.slice(all[i].end)) &&
    all[i + 1] !== undefined &&
    isTreatment(all[i + 1]!);
  return (
    isReason(at) ||
    (condition.kind === 'concept' &&
      condition.concept.id === 'surgery' &&
      isReason(at + 1) &&
      /^ (?:\w+ )?for $/.test(statement.slice(condition.end, all[at + 1]!.start)))
  );
};

const EXTENT = String.raw`(?:(?:locally|locoregionally) )?(?:advanced|unresectable|inoperable|recurrent)`;
const AFTER_EXTENT = new RegExp(String.raw`${EXTENT}(?: disease)?(?:,? (?:and/)?or |/)$`, 'i');
const BEFORE_EXTENT = new RegExp(String.raw`^(?:,? (?:and/)?or |/)${EXTENT}`, 'i');

/** A cancer that is "locally advanced or metastatic" need not have spread, nor is any spread enough. */
const isOneExtent: Test = (condition, all, statement, terminology) =>
  condition.kind === 'concept' &&
  condition.concept.id === 'metastatic cancer' &&
  (AFTER_EXTENT.test(statement.slice(0, condition.start)) ||
    BEFORE_EXTENT.test(statement.slice(condition.end))) &&
  conceptsOf(all).some(({ id }) => id !== 'metastatic cancer' && isKindOf(id, 'cancer', terminology));

/** The metformin of "metformin and no other antidiabetic" must not refute it. */
const isTheRest: Test = (condition, all, statement, terminology) =>
  condition.kind === 'concept' &&
  condition.negated &&
  /\b(?:other|additional) (?:\w+ )?$/i.test(statement.slice(0, condition.start)) &&
  conceptsOf(all.filter(({ negated }) => !negated)).some(({ id }) =>
    isKindOf(id, condition.concept.id, terminology),
  );

/** "Exposure to tuberculosis" is not having it. */
const isMetWith: Test = (condition, _, statement, terminology) =>
  condition.kind === 'concept' &&
  /(?<!\bor )\b(?:exposure to|exposed to|contact with) (?:active )?$/i.test(
    statement.slice(0, condition.start),
  ) &&
  isKindOf(condition.concept.id, 'infection', terminology);

/** The examples of a treatment are treatments, so the disease of "rituximab, including for lupus" is only a reason. */
const isReasonGiven: Test = (condition, all, statement) => {
  const earlier = all.filter(({ start }) => start < condition.start);
  return (
    condition.kind === 'concept' &&
    condition.concept.kind === 'disease' &&
    earlier.length > 0 &&
    earlier.every(isDrug) &&
    /^,? \(?including (?:for )?$/i.test(statement.slice(earlier.at(-1)!.end, condition.start))
  );
};

/** In "uveal melanoma or spitzoid melanoma", the second is a kind that the terminology lacks, and not any melanoma. */
const isUnknownKind: Test = (condition, all, statement, terminology) => {
  if (condition.kind !== 'concept' || condition.concept.kind !== 'disease') return false;
  const lead = statement.slice(0, condition.start);
  const noun = statement.slice(condition.start, condition.end);
  return (
    (/(?:,|\bor) (?!chronic|symptomatic|systemic)\w+(?:oid|ic|ar|ous) $/i.test(lead) ||
      /\b(?:mixed|combined) [\w ]+(?: and |[/-])$/i.test(lead)) &&
    all.some(
      (kind) =>
        kind.kind === 'concept' &&
        statement.slice(kind.start, kind.end).endsWith(` ${noun}`) &&
        terminology.ancestors(kind.concept.id).has(condition.concept.id),
    )
  );
};

export const isFrame: Test = (...facts) =>
  [isIncidental, isNarrowed, isPurpose, isMetWith, isOneExtent, isTheRest, isReasonGiven, isUnknownKind].some(
    (is) => is(...facts),
  );
