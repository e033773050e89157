// Which charts are worth the model's time, in a search of all patients.
import type { Glance } from '../../core/criteria/first-pass.ts';
import { evaluateLogic } from '../../core/hypothesis/logic.ts';
import type { Condition, Hypothesis } from '../../core/hypothesis/types.ts';
import { evidenceVector } from '../../core/retrieval/evidence-vector.ts';
import { conceptTerm } from '../../core/retrieval/index-terms.ts';
import { foldText } from '../../core/text/words.ts';
import { placeOf } from '../index/sentence-ids.ts';
import { hypothesisId } from '../store/identities.ts';
import type { Session } from '../workspace/session.ts';

/** How many sentences each search of the index returns. Copied text can fill the first with a few patients. */
export const DEPTHS = [100, 1000, 5000] as const;

const isDemographic = (condition: Condition) =>
  condition.kind === 'sex' || (condition.kind === 'value' && condition.constraint.measure === 'age');

const stemsOf = ({ words }: Hypothesis) => words.map(({ stem }) => stem);

const conceptsOf = ({ conditions }: Hypothesis) =>
  conditions.flatMap((condition) => (condition.kind === 'concept' ? conceptTerm(condition.concept.id) : []));

/** Age or sex alone can make it true, and every chart has those. */
export const concernsEveryone = ({ conditions, logic }: Hypothesis): boolean =>
  conditions.length > 0 && evaluateLogic(logic, (at) => isDemographic(conditions[at]!) || null) === true;

/** The index knows nothing of a BMI that has to be worked out, or of a medication list that lacks a drug. */
export const isBeyondIndex = ({ conditions, negated }: Hypothesis): boolean =>
  negated ||
  conditions.some((condition) =>
    condition.kind === 'concept' ? condition.negated || condition.shownBy : !isDemographic(condition),
  );

/** Whether exact logic sees a value that is asked for, or a sign that the hypothesis is true. */
export const bearsOn = ({ hypothesis: { conditions, negated }, sentences, match }: Glance): boolean =>
  sentences.some((placed) =>
    match(placed).matches.some(({ condition: at, stance }) => {
      const condition = conditions[at]!;
      if (isDemographic(condition)) return false;
      return condition.kind === 'value' || stance === (negated ? 'refutes' : 'supports');
    }),
  );

/** Everyone with one of its concepts or a narrower one, all its words in a sentence, or a judgment on it. */
export async function plainCandidates({ indexer, store }: Session, hypothesis: Hypothesis) {
  const groups = [stemsOf(hypothesis), ...conceptsOf(hypothesis).map((term) => [term])];
  const judged = store.all<{ patient: number }>(
    'SELECT DISTINCT patient FROM judgments CROSS JOIN notes ON notes.id = note_id WHERE hypothesis_id = ?',
    hypothesisId(hypothesis.text),
  );
  return new Set([...(await indexer.mayHold(groups)), ...judged.map(({ patient }) => patient)]);
}

/** Patients by their nearest sentence, in meaning and in words by turns. Each comes once. */
export async function* nearestPatients(session: Session, hypothesis: Hypothesis): AsyncGenerator<number> {
  const { indexer, neural, store } = session;
  const clues = session.model().taught?.clues(foldText(hypothesis.text)).keys() ?? [];
  const terms = [...stemsOf(hypothesis), ...conceptsOf(hypothesis), ...clues];
  const [vector] = (await neural.embed([hypothesis.statement])).map(evidenceVector);
  const index = indexer.within();
  const seen = new Set<number>();
  for (const depth of DEPTHS) {
    const lists = await Promise.all([index.byVector(vector!, depth), index.byTerms(terms, depth)]);
    const hits = lists.flatMap((ids) => [...ids.entries()]).sort(([one], [other]) => one - other);
    for (const note of new Set(hits.map(([, id]) => placeOf(id).note))) {
      const owner = store.get<{ patient: number }>('SELECT patient FROM notes WHERE number = ?', note);
      if (!owner || seen.has(owner.patient)) continue;
      seen.add(owner.patient);
      yield owner.patient;
    }
    if (lists.every((ids) => ids.length < depth)) return;
  }
}
