// Usage: write-strangers.ts DATA FOLDER. Writes the pairs of the third pass. A long chart is mostly lines that have
// nothing to do with the hypothesis, which short notes hardly teach, so it borrows such lines from other patients.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { premiseOf } from '../src/core/features/premise.ts';
import { seededRandom, shuffled } from '../src/core/metrics/random.ts';
import { contentWords } from '../src/core/text/words.ts';
import { createNeuralModels } from '../src/engine/models/neural.ts';
import { readCorpus } from './corpus.ts';
import { queryOf } from './read-lessons.ts';

const STRANGERS = 1100;
/** So many pairs of the second pass come again, so that the model does not learn to call everything neutral. */
const AGAIN = 1900;

const [data, folder] = process.argv.slice(2) as [string, string];
const random = seededRandom(3);
const neural = createNeuralModels();
const lessons = readCorpus(data).filter(({ heldOut, source }) => !heldOut && !source.startsWith('more-'));
const cases = lessons.filter(({ source }) => source === 'cases');

const strangers = shuffled([...cases, ...lessons], random)
  .slice(0, 2 * STRANGERS)
  .flatMap((lesson) => {
    const { document } = cases[Math.floor(random() * cases.length)]!;
    const query = queryOf({ ...lesson, document }, neural);
    const { hypothesis } = query;
    if (document === lesson.document || !hypothesis.conditions.some(({ kind }) => kind === 'concept'))
      return [];
    const unrelated = shuffled(query.sentences, random).filter(
      (placed) =>
        !query.match(placed).matches.length &&
        !contentWords(placed.sentence.text).some(({ stem }) =>
          hypothesis.words.some((word) => word.stem === stem),
        ),
    );
    // Results and relatives mislead the model most.
    const misleading = unrelated.find(({ sentence: { analysis, sectionKind } }) =>
      hypothesis.relative ? sectionKind === 'family-history' : analysis.quantities.length > 1,
    );
    const placed = (random() < 0.6 && misleading) || unrelated[0];
    if (!placed) return [];
    const premise = premiseOf(placed, query.match(placed), hypothesis);
    return JSON.stringify({ premise, hypothesis: hypothesis.statement, label: 'neutral', relevant: false });
  });
const again = shuffled(readFileSync(join(folder, 'pairs-2.jsonl'), 'utf8').split('\n'), random).slice(
  0,
  AGAIN,
);
writeFileSync(join(folder, 'pairs-3.jsonl'), [...strangers.slice(0, STRANGERS), ...again].join('\n'));
