import type { Mention } from '../chart/types.ts';
import type { ConceptCondition } from '../hypothesis/types.ts';
import { isKindOf } from '../terminology/kinds.ts';
import { affirms } from './affirms.ts';
import type { Subject } from './types.ts';

const OTHER = /^(?:any |an?)?other (?:\w+ ){0,3}$/i;
const LEAST_NOTES = 3;

/** Cancers have a test of their own. */
export const asksOther = ({ concept, start }: ConceptCondition, statement: string): boolean =>
  concept.kind === 'disease' && concept.id !== 'cancer' && OTHER.test(statement.slice(0, start));

/**
 * "Other metabolic bone disease" means one besides the disease that the trial treats, which is taken to be the one
 * that most notes name. Says whether a mention is of that one, unless the criterion names it too.
 */
export function mainDiseaseTest(
  condition: ConceptCondition,
  { hypothesis, sentences, terminology }: Subject,
): (mention: Mention) => boolean {
  const { conditions, statement } = hypothesis;
  if (!asksOther(condition, statement)) return () => false;

  const notesOf = new Map<string, Set<string>>();
  for (const { note, sentence } of sentences)
    for (const mention of sentence.analysis.mentions) {
      const { concept } = mention;
      if (terminology.concept(concept)!.kind === 'disease' && affirms(mention, concept, terminology))
        notesOf.set(concept, (notesOf.get(concept) ?? new Set<string>()).add(note.id));
    }
  const [main, notes] = [...notesOf].sort(([, a], [, b]) => b.size - a.size)[0] ?? [];
  if (!main || notes!.size < LEAST_NOTES) return () => false;
  const isListed = conditions.some(
    (one) => one !== condition && one.kind === 'concept' && isKindOf(main, one.concept.id, terminology),
  );
  return (mention) => !isListed && main !== condition.concept.id && affirms(mention, main, terminology);
}
