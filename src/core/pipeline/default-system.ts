import { calibrated } from '../classifiers/calibrated.ts';
import { crossEncoderFeatures } from '../features/cross-encoder.ts';
import { exactLogicFeatures } from '../features/exact-logic.ts';
import { qualifierFeatures } from '../features/qualifiers.ts';
import { wordingFeatures } from '../features/wording.ts';
import { readHypothesis } from '../hypothesis/read-hypothesis.ts';
import { fusedCandidates } from '../retrieval/fused.ts';
import type { System } from './system.ts';

export const defaultSystem: System = {
  name: 'default',
  title: 'Chartproof: terminology, exact logic and a cross-encoder',
  readHypothesis,
  retrieve: fusedCandidates,
  groups: [crossEncoderFeatures, qualifierFeatures, exactLogicFeatures, wordingFeatures],
  classifier: calibrated,
};
