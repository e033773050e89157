import { afterRetrieval, byCoverage } from '../classifiers/coverage-filter.ts';
import { linearSvm } from '../classifiers/linear-svm.ts';
import { META_FEATURES, type MetaFeature } from '../classifiers/meta-features.ts';
import { ridgeLearner } from '../classifiers/ridge-learner.ts';
import { thresholdOn, tuned } from '../classifiers/threshold.ts';
import { twoPhase } from '../classifiers/two-phase.ts';
import { twoWay } from '../classifiers/two-way.ts';
import { bm25RankGroup, RECIPROCAL_RANK } from '../features/baselines/bm25-rank.ts';
import { EDIT_SIMILARITY, editDistanceGroup } from '../features/baselines/edit-distance.ts';
import { predicateStructureGroup } from '../features/baselines/predicate-structure.ts';
import { BIU_RESOURCES, biuGroups, type BiuResource } from '../features/biu/groups.ts';
import { entGroups } from '../features/ent/groups.ts';
import { literalHypothesis } from '../hypothesis/read-hypothesis.ts';
import { TERM_MATCHERS } from '../lexical/term-matchers.ts';
import { byBm25, wholeOrFiltered } from '../retrieval/bm25.ts';
import { covering, EXPANSIONS, retrievalGroup, wholeNotes } from '../retrieval/term-coverage.ts';
import type { System } from './system.ts';

/** Between the best by cross-validated F1 (nearly none, as in Weka) and the best by likelihood (0.3). */
const ENT_RIDGE = 0.1;
const svm = tuned(linearSvm(1));

export const ALL_META_FEATURES = Object.keys(META_FEATURES) as MetaFeature[];

const expansionsWithin = (resources: readonly BiuResource[]) =>
  EXPANSIONS.filter((expansion) => expansion.every((name) => resources.includes(name)));

export const entSystem = (matchers = TERM_MATCHERS): System => ({
  name: 'ent',
  title: 'ENT (Shivade et al., 2016): term matchers and logistic regression',
  readHypothesis: literalHypothesis,
  retrieve: wholeOrFiltered,
  groups: entGroups(matchers),
  classifier: twoWay(ridgeLearner(ENT_RIDGE)),
});

export const biu1System = (resources: readonly BiuResource[] = BIU_RESOURCES): System => ({
  name: 'biu1',
  title: 'Bar-Ilan run 1 (Mirkin et al., 2009): term coverage',
  readHypothesis: literalHypothesis,
  retrieve: covering,
  groups: [retrievalGroup(expansionsWithin(resources))],
  classifier: twoWay(byCoverage),
});

export const biu2System = (resources: readonly BiuResource[] = BIU_RESOURCES): System => ({
  name: 'biu2',
  title: 'Bar-Ilan run 2 (Mirkin et al., 2009): rules on parse trees and an SVM',
  readHypothesis: literalHypothesis,
  retrieve: covering,
  groups: [retrievalGroup(expansionsWithin(resources)), ...biuGroups(resources).sentence],
  classifier: twoWay(afterRetrieval(svm)),
});

export function biu3System(
  resources: readonly BiuResource[] = BIU_RESOURCES,
  metaFeatures = ALL_META_FEATURES,
): System {
  const { sentence, title } = biuGroups(resources);
  return {
    name: 'biu3',
    title: 'Bar-Ilan run 3 (Mirkin et al., 2009): run 2 with a document-level second phase',
    readHypothesis: literalHypothesis,
    retrieve: wholeNotes(covering),
    groups: [retrievalGroup(expansionsWithin(resources)), ...sentence, title],
    classifier: twoWay(twoPhase(svm, metaFeatures)),
  };
}

export const BASELINES: readonly System[] = [
  {
    name: 'bm25',
    title: 'Baseline: the top sentences by BM25',
    readHypothesis: literalHypothesis,
    retrieve: byBm25,
    groups: [bm25RankGroup],
    classifier: twoWay(thresholdOn(RECIPROCAL_RANK)),
  },
  {
    name: 'edits',
    title: 'Baseline: edit distance, after EDITS',
    readHypothesis: literalHypothesis,
    retrieve: wholeOrFiltered,
    groups: [editDistanceGroup],
    classifier: twoWay(thresholdOn(EDIT_SIMILARITY)),
  },
  {
    name: 'tie',
    title: 'Baseline: predicate–argument matching, after TIE',
    readHypothesis: literalHypothesis,
    retrieve: wholeOrFiltered,
    groups: [predicateStructureGroup],
    classifier: twoWay(ridgeLearner(1)),
  },
];
