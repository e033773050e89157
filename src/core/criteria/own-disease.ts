import { conceptsOf } from '../hypothesis/condition-kinds.ts';
import { readHypothesis } from '../hypothesis/read-hypothesis.ts';
import { asksOther } from '../matching/main-disease.ts';
import { isKindOf } from '../terminology/kinds.ts';
import type { Concept, Terminology } from '../terminology/types.ts';
import { capitalised } from './cohorts.ts';
import { diseasesAsked } from './first-pass.ts';
import type { ProtocolCriterion, Wording } from './types.ts';

/** The diseases that a trial's inclusions ask a patient to have. */
export function diseasesTreated(criteria: readonly ProtocolCriterion[], terminology: Terminology): Concept[] {
  return criteria
    .filter(({ kind }) => kind === 'inclusion')
    .flatMap(({ text }) => diseasesAsked(readHypothesis(text, terminology)))
    .filter(({ kind }) => kind === 'disease');
}

/**
 * "Other liver disease" means one besides that which the trial treats. The wording says so outright, where the
 * physician can see it and strike it out.
 */
export function besidesOwnDisease(
  wording: Wording,
  treated: readonly Concept[],
  terminology: Terminology,
): Wording {
  const hypotheses = wording.hypotheses.map((text) => {
    const { conditions, statement, exceptions } = readHypothesis(text, terminology);
    const [first, ...listed] = conditions;
    if (first?.kind !== 'concept' || !asksOther(first, statement)) return text;
    const own = treated.filter(
      ({ id }) =>
        terminology.ancestors(id).has(first.concept.id) &&
        ![...conceptsOf(listed), ...exceptions].some((named) => isKindOf(id, named.id, terminology)),
    );
    const names = [...new Set(own.map(({ name }) => name))].join(' or ');
    return names ? `${text.replace(/\.$/, '')}. ${capitalised(names)} does not count as one.` : text;
  });
  return { ...wording, hypotheses };
}
