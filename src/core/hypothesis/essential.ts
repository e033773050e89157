import { isKindOf } from '../terminology/kinds.ts';
import type { Terminology } from '../terminology/types.ts';
import { isDrug, isTreatment } from './condition-kinds.ts';
import { isFrame } from './frames.ts';
import type { Condition } from './types.ts';
import { WORDING } from './wording.ts';

/** "Confirmed by biopsy" says how the diagnosis was made. A chart's diagnosis is taken to have been made so. */
export const isProof = (condition: Condition, statement: string): boolean =>
  condition.kind === 'concept' &&
  condition.concept.kind === 'procedure' &&
  WORDING.provenBy.test(statement.slice(0, condition.start));

/** "Current asthma, or asthma in the last year" asks for two things. */
function asksAnew(earlier: Condition, later: Condition, statement: string): boolean {
  const [, ...items] = statement
    .slice(earlier.end, later.start)
    .replace(/\([^()]*\)/g, '')
    .split(/,|\bor\b/i);
  const lead = items.at(-1);
  if (lead === undefined || /\(|\bthe $/i.test(lead)) return false;
  const hasOwnTime = later.window ? true : WORDING.current.test(lead) || WORDING.ever.test(lead);
  return hasOwnTime && (earlier.current !== later.current || earlier.window !== later.window);
}

/** Without its reason, the admission of "asthma or an admission for asthma" would be any admission. */
const isReason = (condition: Condition, before: Condition | undefined, statement: string): boolean =>
  before?.kind === 'concept' &&
  !isDrug(before) &&
  !isTreatment(condition) &&
  /^ (?:due to|for|because of) $/i.test(statement.slice(before.end, condition.start));

/** Leaves out what asks for nothing of its own: frames, a term being defined, repeats, and the means of a test. */
export function essential(
  conditions: readonly Condition[],
  statement: string,
  terminology: Terminology,
): Condition[] {
  const defined = WORDING.definition.exec(statement)?.index ?? -1;
  const hasDefinition = conditions.some(({ start }) => start > defined);
  const measured = conditions.some(
    (condition) => condition.kind === 'value' && condition.constraint.measure !== 'age',
  );
  const asked = conditions
    .filter(({ kind, start }) => kind !== 'concept' || !hasDefinition || start >= defined)
    .filter((condition, _, all) => !isFrame(condition, all, statement, terminology));
  return asked.filter((condition, i) => {
    if (condition.kind !== 'concept') return true;
    const { id, kind } = condition.concept;
    const lead = statement.slice(0, condition.start);
    // Nor does "EGFR mutation (exon 19 deletion)" ask for any mutation whatever.
    const repeats = (earlier: string) =>
      /\([^)]*$/.test(lead) ? isKindOf(earlier, id, terminology) : earlier === id;
    const repeated = asked
      .slice(0, i)
      .some(
        (earlier) =>
          earlier.kind === 'concept' &&
          earlier.allergy === condition.allergy &&
          (earlier.negated === condition.negated || !/\bor $/.test(lead)) &&
          repeats(earlier.concept.id) &&
          !asksAnew(earlier, condition, statement),
      );
    // "QTc above 450 on an ECG" asks for no ECG, and "ketamine for depression" is not met by depression.
    const isMeans =
      measured &&
      (/\b(?:pre|post)-?$/i.test(lead) ||
        (kind === 'procedure' &&
          /(?<!\b(?:or|and|not|currently|is|are) )\b(?:on|by)\b(?:(?! or )[^,;]){0,20}$/i.test(lead)));
    const isIndication = i > 0 && isDrug(asked[i - 1]!) && /(?<!scheduled|planned) for $/i.test(lead);
    return (
      (!repeated || isReason(condition, asked[i - 1], statement)) &&
      !isMeans &&
      !isProof(condition, statement) &&
      !isIndication &&
      !(measured && kind === 'lab')
    );
  });
}
