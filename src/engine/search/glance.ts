import { placeSentences } from '../../core/chart/place-sentences.ts';
import type { Glance } from '../../core/criteria/first-pass.ts';
import { readHypothesis } from '../../core/hypothesis/read-hypothesis.ts';
import type { Hypothesis } from '../../core/hypothesis/types.ts';
import { sentenceMatcher } from '../../core/matching/match-sentence.ts';
import type { Terminology } from '../../core/terminology/types.ts';
import type { Day } from '../../core/time/types.ts';
import type { StoredPatient } from '../patients/patients.ts';
import type { Session } from '../workspace/session.ts';

const hypotheses = new WeakMap<Terminology, Map<string, Hypothesis>>();

/** Read once, rather than once for each patient. */
export function understood(session: Session, text: string): Hypothesis {
  const terminology = session.terminology();
  const known = hypotheses.get(terminology) ?? new Map<string, Hypothesis>();
  hypotheses.set(terminology, known);
  if (!known.has(text)) known.set(text, readHypothesis(text, terminology));
  return known.get(text)!;
}

/** It needs no model and no index. */
export function glanceAt(session: Session, patient: StoredPatient, text: string, asOf: Day): Glance {
  const chart = session.charts.of(patient);
  const [hypothesis, sentences] = [understood(session, text), placeSentences(chart, asOf)];
  const match = sentenceMatcher({ hypothesis, chart, sentences, terminology: session.terminology(), asOf });
  return { hypothesis, sentences, match };
}
