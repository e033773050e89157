import rules from '../../../../resources/rules/findings-and-relations.json' with { type: 'json' };
import { readAssertions } from '../../assertion/read-assertions.ts';
import type { ChartSentence } from '../../chart/types.ts';
import { share } from '../../lexical/alignment.ts';
import { hypothesisPassage, sentencePassage } from '../../lexical/passage.ts';
import { remember } from '../../lexical/remember.ts';
import type { Passage } from '../../lexical/types.ts';
import { isKindOf } from '../../terminology/kinds.ts';
import type { Terminology } from '../../terminology/types.ts';
import type { SectionKind } from '../../text/types.ts';
import { pairwiseGroup } from '../pairwise.ts';

/** Somebody presents with a symptom or a disease. */
export interface FindingFrame {
  finding: string;
  /** Experiencer, polarity and certainty always; site, side, severity and course where they are stated. */
  elements: Record<string, string>;
}

/** In terms, on either side of the finding. */
const REACH = 3;
const WORDED_ELEMENTS = Object.entries(rules.frame).flatMap(([element, values]) =>
  Object.entries(values).map(([value, words]) => ({
    element,
    value,
    words: new RegExp(`^(?:${words})$`, 'i'),
  })),
);

export function findingFrames(
  passage: Passage,
  terminology: Terminology,
  sectionKind?: SectionKind,
): FindingFrame[] {
  const ofKind = (...kinds: unknown[]) =>
    passage.mentions.filter(({ concept }) => kinds.includes(terminology.concept(concept)?.kind));
  const findings = ofKind('disease', 'finding');
  if (findings.length === 0) return [];
  const assertionOf = readAssertions(passage.text, sectionKind);
  return findings.map((finding) => {
    const assertion = assertionOf(finding);
    const elements: Record<string, string> = {
      experiencer: 'otherPerson' in assertion ? 'other' : 'patient',
      polarity: 'negated' in assertion ? 'absent' : 'present',
      certainty: 'uncertain' in assertion || 'hypothetical' in assertion ? 'possible' : 'certain',
    };
    const site = ofKind('anatomy').find(
      ({ first, last }) => last >= finding.first - REACH && first <= finding.last + REACH,
    );
    if (site) elements.site = site.concept;
    const near = passage.terms.slice(Math.max(0, finding.first - REACH), finding.last + REACH + 1);
    for (const { element, value, words } of WORDED_ELEMENTS)
      if (near.some(({ text }) => words.test(text))) elements[element] ??= value;
    return { finding: finding.concept, elements };
  });
}

const framesOf = remember((sentence: ChartSentence, terminology: Terminology) =>
  findingFrames(sentencePassage(sentence), terminology, sentence.sectionKind),
);

export const findingFrameGroup = pairwiseGroup('finding-frame', (query) => {
  const { terminology } = query;
  const asked = findingFrames(hypothesisPassage(query), terminology);
  return ({ sentence }) => {
    const best = asked.map(({ finding, elements }) => {
      const wanted = Object.entries(elements);
      const compared = framesOf(sentence, terminology)
        .filter((frame) => isKindOf(frame.finding, finding, terminology))
        .map(({ elements: found }) => {
          const agreed = wanted.map(
            ([name, value]) => name in found && isKindOf(found[name]!, value, terminology),
          );
          return { agreed: share(agreed), clash: wanted.some(([name], i) => name in found && !agreed[i]) };
        });
      return compared.sort((a, b) => b.agreed - a.agreed)[0];
    });
    return {
      elements: share(best.map((frame) => frame?.agreed ?? 0)),
      clash: best.some((frame) => frame?.clash),
    };
  };
});
