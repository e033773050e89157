import { premiseOf } from '../src/core/features/premise.ts';
import { shuffled } from '../src/core/metrics/random.ts';
import type { NeuralModels } from '../src/core/pipeline/types.ts';
import { contentWords } from '../src/core/text/words.ts';
import type { Lesson } from './corpus.ts';
import { queryOf } from './read-lessons.ts';

/**
 * A long chart is mostly lines that have nothing to do with the hypothesis, which short notes hardly teach.
 * These neutral pairs borrow such lines from other patients.
 */
export function strangers(
  lessons: readonly Lesson[],
  count: number,
  neural: NeuralModels,
  random: () => number,
) {
  const cases = lessons.filter(({ source }) => source.endsWith('cases'));
  return shuffled([...cases, ...lessons], random)
    .slice(0, 2 * count)
    .flatMap((lesson) => {
      const { documents, asOf } = cases[Math.floor(random() * cases.length)]!;
      const query = queryOf({ ...lesson, documents, asOf }, neural);
      const { hypothesis } = query;
      if (
        documents[0] === lesson.documents[0] ||
        !hypothesis.conditions.some(({ kind }) => kind === 'concept')
      )
        return [];
      const unrelated = shuffled(query.sentences, random).filter(
        (placed) =>
          !query.match(placed).matches.length &&
          !contentWords(placed.sentence.text).some(({ stem }) =>
            hypothesis.words.some((word) => word.stem === stem),
          ),
      );
      // Results, relatives and denials of something else mislead the model most.
      const misleading = unrelated.find(({ sentence: { analysis, sectionKind } }) =>
        hypothesis.relative
          ? sectionKind === 'family-history'
          : analysis.quantities.length > 1 || analysis.mentions.some(({ assertion }) => assertion.negated),
      );
      const placed = (random() < 0.6 && misleading) || unrelated[0];
      if (!placed) return [];
      const premise = premiseOf(placed, query.match(placed), hypothesis);
      return { premise, hypothesis: hypothesis.statement, label: 'neutral', relevant: false };
    })
    .slice(0, count);
}
