import { headingOf } from '../chart/heading.ts';
import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { ChartNote } from '../chart/types.ts';
import type { ConceptCondition } from '../hypothesis/types.ts';
import { isKindOf } from '../terminology/kinds.ts';
import type { Subject, Undated } from './types.ts';

/** An emergency room, a day unit and a clinic discharge people too. */
const OF_A_STAY =
  /^(?!.*(?:emergency|(?<![a-z])(?:ED|ER|day)(?![a-z])|urgent|outpatient|clinic(?!al)|therapy|pre.?admission)).*(?:discharge|admission)/i;
const MAIN_DIAGNOSIS =
  /^(?!.*\b(?:secondary|other|additional|past|chronic|comorbid|differential)\b).*\b(?:diagnos[ie]s|dx|reason for admission)\b/i;

const mainDiagnosisIn = ({ sentences }: ChartNote) =>
  sentences.find((sentence) => MAIN_DIAGNOSIS.test(headingOf(sentence)));

/** A discharge summary does not say that its first diagnosis put the patient in hospital: it goes without saying. */
export function matchAdmission(
  { concept, negated }: ConceptCondition,
  { note, sentence }: PlacedSentence,
  { hypothesis, terminology }: Subject,
): Undated[] {
  if (concept.id !== 'hospitalization' || negated || !OF_A_STAY.test(note.type ?? note.name)) return [];
  const [first] = sentence.analysis.mentions;
  if (!first || Object.keys(first.assertion).length > 0 || sentence !== mainDiagnosisIn(note)) return [];
  const reasons = hypothesis.conditions.flatMap((one) =>
    one.kind === 'concept' && one.concept !== concept ? one.concept.id : [],
  );
  if (reasons.length > 0 && !reasons.some((id) => isKindOf(first.concept, id, terminology))) return [];
  const span = { start: first.start, end: first.end };
  return [
    {
      ...span,
      relation: 'admitted',
      stance: 'supports',
      reasons: [{ kind: 'concept', text: 'the main diagnosis of a stay in hospital', span }],
    },
  ];
}
