import { readAssertions } from '../assertion/read-assertions.ts';
import type { Modifier } from '../assertion/types.ts';
import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Features } from '../classifiers/types.ts';
import type { FeatureGroup, Query } from '../pipeline/system.ts';
import { contentWords, overlaps } from '../text/words.ts';

const MODIFIERS: Modifier[] = ['negated', 'uncertain', 'hypothetical', 'otherPerson'];

function describe(query: Query, placed: PlacedSentence): Features {
  const { words, unread, conditions } = query.hypothesis;
  const { text, sectionKind } = placed.sentence;
  const said = contentWords(text);
  const features: Features = { [`section:${sectionKind}`]: 1, 'words:length': Math.log(1 + said.length) / 3 };

  features['words:asked'] = Math.log(1 + unread.length) / 2;
  features['words:concepts'] = Math.min(placed.sentence.analysis.mentions.length, 3) / 3;
  features['place:first'] = Number(placed.position === 0);
  features['place:note-length'] = Math.log(placed.note.sentences.length) / 3;

  const stems = new Set(said.map((word) => word.stem));
  const matched = query.match(placed).matches.filter((match) => match.relation !== 'broader');
  const covered = words.filter(
    (word) => stems.has(word.stem) || matched.some((match) => overlaps(conditions[match.condition]!, word)),
  );
  if (!covered.length) return { ...features, 'words:none': 1 };
  const coverage = covered.length / words.length;
  features['words:coverage'] = coverage;
  features['words:missing'] = Math.log(1 + unread.filter((word) => !stems.has(word.stem)).length) / 2;

  // Cues act on plain words too, which matters where the terminology knows none of them.
  const shared = said.filter((word) => words.some(({ stem }) => stem === word.stem));
  const assertions = shared.length ? shared.map(readAssertions(text, sectionKind)) : [];
  for (const modifier of MODIFIERS) {
    const share = assertions.filter((assertion) => assertion[modifier]).length / (assertions.length || 1);
    features[`words:${modifier}`] = share * coverage;
  }
  return features;
}

export const wordingFeatures: FeatureGroup = {
  name: 'wording',
  compute: (query, candidates) => candidates.map((placed) => describe(query, placed)),
};
