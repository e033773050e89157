// "Rejection of a transplant" asks for an event that the terminology cannot name. The transplant is only its setting.
import { isDrug } from './condition-kinds.ts';
import type { Condition } from './types.ts';
import { EVENTS } from './wording.ts';

const LINK = String.raw`(?:of|on|from|to|with|despite|(?<result>resulting in|leading to|requiring|that (?:resulted in|led to|required)))`;
const PATTERNS = EVENTS.map(({ names }) => ({
  before: new RegExp(String.raw`\b(?:${names})s? ${LINK} (?:(?:an?y?|the|prior|previous|current) )*$`, 'i'),
  after: new RegExp(String.raw`^ (?:${names})s?\b(?!,? (?:and/)?or\b|/)`, 'i'),
}));
/** "Diagnosis or recurrence of cancer" does not need the event. */
const ONE_OF_SEVERAL = /\w(?:,? (?:and\/)?or |, |\/)(?:[\w-]+ ){0,2}$/i;
const NEXT_ITEM = /^(?:,? or|,) (?:an? )?$/i;

/** Marks the conditions that are only the setting of an event. */
export function withEvents(conditions: readonly Condition[], statement: string): Condition[] {
  let open: { event: number; isResult: boolean } | undefined;
  return conditions.map((condition, i) => {
    const lead = statement.slice(conditions[i - 1]?.end, condition.start);
    const tail = statement.slice(condition.end, conditions[i + 1]?.start);
    const goesOn =
      NEXT_ITEM.test(lead) && (open?.isResult || (isDrug(condition) && i > 0 && isDrug(conditions[i - 1]!)));
    if (!goesOn) open = undefined;
    for (const [event, { before }] of PATTERNS.entries()) {
      const found = before.exec(lead);
      if (found && !ONE_OF_SEVERAL.test(lead.slice(0, found.index)))
        open = { event, isResult: found.groups!.result !== undefined };
    }
    const event = open?.event ?? PATTERNS.findIndex(({ after }) => after.test(tail));
    return condition.kind === 'concept' && !condition.negated && event >= 0
      ? { ...condition, event }
      : condition;
  });
}

/** Whether a sentence that names this condition has no word for the event that is asked of it. */
export const omitsEvent = (condition: Condition, sentence: string): boolean =>
  condition.kind === 'concept' &&
  condition.event !== undefined &&
  !EVENTS[condition.event]!.signs.test(sentence);
