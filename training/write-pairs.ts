// Usage: write-pairs.ts DATA FOLDER PASS. Writes the pairs for one pass of the cross-encoder's training,
// and the text whose word pieces it keeps.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PlacedSentence } from '../src/core/chart/place-sentences.ts';
import { premiseOf } from '../src/core/features/premise.ts';
import { seededRandom, shuffled } from '../src/core/metrics/random.ts';
import { goldLabel } from '../src/core/pipeline/examples.ts';
import type { Query } from '../src/core/pipeline/system.ts';
import { oriented } from '../src/core/verdict/labelled.ts';
import { findResources } from '../src/engine/resources.ts';
import { isChart, needsRestOfChart } from './chart-lessons.ts';
import { readCorpus, type Lesson, type Source } from './corpus.ts';
import { falseAlarms } from './false-alarms.ts';
import { queryOf } from './read-lessons.ts';
import { rememberingModels } from './remembered-logits.ts';
import { strangers } from './strangers.ts';

/** Neutral sentences for each hypothesis: the nearest in meaning, and some at random. Fractions are chances. */
const NEUTRALS: Record<Source, { nearest: number; random: number }> = {
  'visit-notes': { nearest: 5, random: 1.5 },
  'written-visit-notes': { nearest: 2.5, random: 0.7 },
  'more-visit-notes': { nearest: 2.5, random: 0.7 },
  cases: { nearest: 1.2, random: 0.6 },
  'more-cases': { nearest: 1.7, random: 1 },
  trialgpt: { nearest: 2, random: 1.5 },
  charts: { nearest: 1.5, random: 1.5 },
  'more-charts': { nearest: 0.7, random: 0.7 },
};
/** A chart's random sentences come from this many of the nearest, as a search's candidates do. */
const NEAR_IN_CHART = 24;

const [data, out, pass] = process.argv.slice(2) as [string, string, keyof typeof PASSES];
const random = seededRandom(Number(pass));
const neural = rememberingModels();
const corpus = readCorpus(data);
const isMore = ({ source }: Lesson) => source.startsWith('more-');
const isGiven = ({ source }: Lesson) => source === 'visit-notes' || source === 'trialgpt';
/** Each pass brings something new, and goes over part of the rest again. */
const PASSES = {
  1: (lesson: Lesson) => !isMore(lesson) && !/\d/.test(lesson.text),
  2: (lesson: Lesson) => !isMore(lesson) && (/\d/.test(lesson.text) || isGiven(lesson) || random() < 0.6),
  3: (lesson: Lesson) => !isMore(lesson) && random() < 0.15,
  4: ({ source }: Lesson) => source === 'more-cases' || source === 'trialgpt',
  5: (lesson: Lesson) => lesson.source === 'more-visit-notes' || isGiven(lesson) || random() < 0.5,
  6: (lesson: Lesson) => lesson.source === 'trialgpt' || random() < 0.15,
  7: (lesson: Lesson) => isGiven(lesson) || random() < 0.2,
  8: (lesson: Lesson) => lesson.source === 'trialgpt' || random() < (isGiven(lesson) ? 0.5 : 0.12),
};
const CHARTS: Partial<Record<typeof pass, Source>> = { 6: 'charts', 7: 'charts', 8: 'more-charts' };
const STRANGERS = { 1: 0, 2: 0, 3: 1100, 4: 0, 5: 1300, 6: 0, 7: 300, 8: 600 };
const lessons = corpus.filter((lesson) =>
  isChart(lesson) ? lesson.source === CHARTS[pass] : !lesson.heldOut && PASSES[pass](lesson),
);
const textsOf = (some: Lesson[]) => [
  ...new Set(
    some.flatMap(({ text, documents }) => [
      text,
      ...documents.flatMap(({ sentences }) => sentences.map((s) => s.text)),
    ]),
  ),
];
const texts = textsOf(lessons);
const vectors = new Map((await neural.embed(texts)).map((vector, i) => [texts[i]!, vector]));

function neutralsFor(lesson: Lesson, query: Query, neutral: PlacedSentence[]): PlacedSentence[] {
  const asked = vectors.get(lesson.text)!;
  const nearness = (placed: PlacedSentence) =>
    vectors.get(placed.sentence.text)!.reduce((sum, value, i) => sum + value * asked[i]!, 0) +
    (query.match(placed).matches.length ? 0.25 : 0);
  const ranked = neutral
    .map((placed) => ({ placed, nearness: nearness(placed) }))
    .sort((a, b) => b.nearness - a.nearness);
  const [nearest, others] = Object.values(NEUTRALS[lesson.source]).map((count) =>
    Math.floor(count + random()),
  );
  const rest = ranked.slice(nearest, lesson.source === 'charts' ? NEAR_IN_CHART : undefined);
  return [...ranked.slice(0, nearest), ...shuffled(rest, random).slice(0, others)].map(
    ({ placed }) => placed,
  );
}

async function pairsOf(lesson: Lesson) {
  const { gold, source, marksRelated } = lesson;
  const query = queryOf(lesson, neural);
  const { hypothesis } = query;
  const undecided = query.sentences.filter((placed) => !query.match(placed).decided);
  const open = undecided.filter((placed) => {
    const label = goldLabel(gold, placed);
    return (
      !isChart(lesson) ||
      label === 'evidence' ||
      !needsRestOfChart(query, placed, oriented(label, hypothesis))
    );
  });
  const marked = open.filter((placed) => goldLabel(gold, placed) !== 'neutral');
  // Exact logic settles these, so the model need only learn to leave the other sentences alone.
  const settled = undecided.length < query.sentences.length && !marked.length;
  const unmarked = open.filter((placed) => !marked.includes(placed));
  const neutrals = neutralsFor(lesson, query, unmarked).slice(0, settled ? 1 : undefined);
  const alarms = source === 'more-charts' ? await falseAlarms(query, unmarked, gold.verdict) : [];
  return [...new Set([...marked, ...neutrals, ...alarms])].map((placed) => {
    const label = goldLabel(gold, placed);
    // TrialGPT's physicians marked relevance only: a direction is safe to infer from a lone mark.
    const directed =
      source !== 'trialgpt' || label === 'neutral' || (marked.length === 1 && label !== 'contradicts');
    return {
      premise: premiseOf(placed, query.match(placed), hypothesis),
      hypothesis: hypothesis.statement,
      label: directed ? oriented(label === 'evidence' ? 'neutral' : label, hypothesis) : undefined,
      relevant: marksRelated || label !== 'neutral' ? label !== 'neutral' : undefined,
    };
  });
}

const taught = [];
for (const lesson of lessons) taught.push(...(await pairsOf(lesson)));
const pairs = [...taught, ...strangers(lessons, STRANGERS[pass], neural, random)];
const lexicon = join(findResources(), 'terminology', 'lexicon');
const terms = readdirSync(lexicon).flatMap((file) =>
  readFileSync(join(lexicon, file), 'utf8').split(/[\t|\n]/),
);
mkdirSync(out, { recursive: true });
writeFileSync(join(out, `pairs-${pass}.jsonl`), pairs.map((pair) => JSON.stringify(pair)).join('\n'));
writeFileSync(
  join(out, 'text.txt'),
  [...textsOf(corpus), ...terms, ...pairs.map(({ premise }) => premise)].join('\n'),
);
console.error(`${pairs.length} pairs from ${lessons.length} of ${corpus.length} hypotheses`);
