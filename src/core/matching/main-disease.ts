import type { Mention } from '../chart/types.ts';
import type { ConceptCondition } from '../hypothesis/types.ts';
import { isKindOf } from '../terminology/kinds.ts';
import { affirms } from './affirms.ts';
import type { Subject } from './types.ts';

const OTHER = /^(?:any |an?)?other (?:\w+ ){0,2}$/i;
const LEAST_NOTES = 3;

/**
 * "Other metabolic bone disease" means one besides the disease that the trial treats, which is taken to be the one
 * that most notes name. Says whether a mention is of that one, unless the criterion names it too.
 */
export function mainDiseaseTest(
  condition: ConceptCondition,
  { hypothesis, sentences, terminology }: Subject,
): (mention: Mention) => boolean {
  const { conditions, statement } = hypothesis;
  const { id: asked, kind } = condition.concept;
  if (kind !== 'disease' || asked === 'cancer' || !OTHER.test(statement.slice(0, condition.start)))
    return () => false;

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
  return (mention) => !isListed && main !== asked && affirms(mention, main, terminology);
}
