import type { Example } from '../../core/classifiers/types.ts';
import { fScore, type Answer, type Counts, type FScore } from '../../core/metrics/score.ts';
import { examplesOf, goldLabel } from '../../core/pipeline/examples.ts';
import type { Reading } from '../../core/pipeline/read-chart.ts';
import type { System } from '../../core/pipeline/system.ts';
import type { LabelScores } from '../../core/pipeline/types.ts';
import { foldText } from '../../core/text/words.ts';
import { oriented } from '../../core/verdict/labelled.ts';
import type { LabelledSplit } from '../splits/labelled-split.ts';
import { withSplit, type Lent } from '../splits/open-split.ts';
import { NO_SCORE } from './bench.ts';

/** One pair with its features, computed once for any number of fits. */
export interface PoolExample extends Example {
  /** The id of its line of hypotheses.jsonl, and that line's wording, folded. */
  question: string;
  hypothesis: string;
}

/** One hypothesis asked of one chart. */
export interface Question {
  patient: string;
  examples: PoolExample[];
  /** The label of an example that makes the hypothesis, as it is worded, entailed. */
  entailing: Example['label'];
  /** What no classifier changes: the sentences that exact logic decides, and all that should be found. */
  fixed: Counts;
}

export function questionOf(reading: Reading, gold: Answer, patient: string): Question {
  const { hypothesis } = reading.query;
  const entailing = oriented('entails', hypothesis);
  const decided = reading.candidates.filter(
    ({ placed }) => reading.query.match(placed).decided === entailing,
  );
  const tags = { question: gold.hypothesis, hypothesis: foldText(hypothesis.text) };
  return {
    patient,
    examples: examplesOf(reading, gold).map((example) => ({ ...example, ...tags })),
    entailing,
    fixed: {
      hits: decided.filter(({ placed }) => goldLabel(gold, placed) === 'entails').length,
      said: decided.length,
      wanted: gold.evidence.filter(({ label }) => label === 'entails').length,
    },
  };
}

export const readQuestions = (split: LabelledSplit, system: System, lent: Lent): Promise<Question[]> =>
  withSplit(split, lent, async (open) => {
    const questions: Question[] = [];
    for await (const { reading } of open.read(system, 'Computing features')) {
      const at = questions.length;
      questions.push(questionOf(reading, split.golds[at]!, split.hypotheses[at]!.patient));
    }
    return questions;
  });

export const examplesIn = (questions: readonly Question[]): PoolExample[] =>
  questions.flatMap(({ examples }) => examples);

const byQuestion = (examples: readonly PoolExample[]) => [
  ...Map.groupBy(examples, ({ question }) => question).values(),
];

export const fitOn = ({ classifier }: System, examples: readonly PoolExample[]): unknown =>
  classifier.fit(byQuestion(examples));

/** In the order of the examples, which must have those of one question together. */
export const scoresOf = (
  { classifier }: System,
  parameters: unknown,
  examples: readonly PoolExample[],
): LabelScores[] =>
  byQuestion(examples).flatMap((group) => classifier.predict(parameters, group).map(({ scores }) => scores));

/** The `entails` F1 of the classifier's own decisions, or of those at another threshold. Nothing is vetoed. */
export function f1Of(
  { classifier }: System,
  parameters: unknown,
  questions: readonly Question[],
  threshold?: number,
): FScore {
  const counts = questions.map(({ examples, entailing, fixed }) => {
    const count = { ...fixed };
    classifier.predict(parameters, examples).forEach(({ label, scores }, i) => {
      if (threshold === undefined ? label !== entailing : scores[entailing] <= threshold) return;
      count.said++;
      if (examples[i]!.label === entailing) count.hits++;
    });
    return count;
  });
  return fScore(counts) ?? NO_SCORE;
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
