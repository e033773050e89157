import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { ChartSentence, Mention } from '../chart/types.ts';
import type { ConceptCondition } from '../hypothesis/types.ts';
import { isKindOf } from '../terminology/kinds.ts';
import { overlaps } from '../text/words.ts';
import { daysBetween } from '../time/days.ts';
import type { Subject } from './types.ts';

const RECENT_DAYS = 90;
/** Not "hormone therapy", which leaves room for other kinds. */
const TREATMENT = String.raw`(?:(?:systemic|advanced|prior|previous|drug|(?:anti-?)?cancer|oncologic(?:al)?|lines? of) ){0,2}(?:therap(?:y|ies)|treatments?|drugs?|chemo\w*|lines?)`;
const WHOLE = new RegExp(
  [
    String.raw`\b(?:only|sole) ${TREATMENT} (?:(?:s?he has had )?(?:to date|ever|so far)|ha(?:s|ve) been)`,
    String.raw`(?:^\W*all|\bone) ${TREATMENT} (?:to date|ever|so far)`,
    String.raw`\b(?:only|sole) ${TREATMENT} (?:that )?s?he has ever`,
    String.raw`\b(?:one|two|three|four|[1-4]) ${TREATMENT} (?:only|in (?:all|total))\b`,
    String.raw`\b${TREATMENT} (?:to date|so far)\b.*\b(?:nothing else|no others?|only)\W*$`,
    String.raw`\b(?:complete|full|entire) ${TREATMENT} history|${TREATMENT} history,? \(?(?:complete|in full)`,
  ].join('|'),
  'i',
);
/** A history of one period or place, or one with gaps. */
const LIMITED =
  /\b(?:since|here|with us|includ\w+|un(?:known|available|clear)|not (?:known|available)|(?:for|in the) (?:\w+ )?(?:metastatic|advanced|recurren\w+|relapsed?))\b/i;
/** Drugs that share only this are not alike. */
const SIDE_EFFECT = /cyp|glycoprotein|\bqt|toxic/;
const JOINED_WORD = /(?:(?:\b(?:and|plus|with|then) |[+/] ?)(\p{L}{5,})|, (\p{Lu}\p{L}{4,}))/gu;

/** A word that is joined to a drug and is not known could be the very drug asked for. */
function hasUnknownDrug({ text, analysis }: ChartSentence): boolean {
  return [...text.matchAll(JOINED_WORD)].some(({ 0: words, index: start }) => {
    const followsName = analysis.mentions.some(({ end }) => end <= start && start - end <= 1);
    const span = { start, end: start + words.length };
    return followsName && !analysis.mentions.some((mention) => overlaps(mention, span));
  });
}

const takenIn = ({ sentence }: PlacedSentence): Mention[] =>
  sentence.analysis.mentions.filter(
    ({ assertion }) => !assertion.negated && !assertion.otherPerson && !assertion.hypothetical,
  );

/**
 * "Her only therapy has been carboplatin" refutes a taxane. It must be recent and name a drug of a class that also
 * holds the one asked for, and the chart must nowhere have the patient on that one, or on a class of it that the
 * history does not account for.
 */
export function historiesWithout(
  { concept, current, planned }: ConceptCondition,
  { hypothesis, sentences, terminology, asOf }: Subject,
): Set<PlacedSentence> {
  const asksUse =
    !current && !planned && !hypothesis.relative && !Object.values(hypothesis.asks).includes(true);
  if (concept.kind !== 'drug' || !asksUse || hypothesis.unreadAlternative.length) return new Set();
  const classes = [...terminology.ancestors(concept.id)].filter((id) => !SIDE_EFFECT.test(id));
  const names = (placed: PlacedSentence, id: string) =>
    takenIn(placed).some((mention) => terminology.ancestors(mention.concept).has(id));

  function isWhole(placed: PlacedSentence): boolean {
    const { written, sentence } = placed;
    const claim = written && daysBetween(written, asOf) <= RECENT_DAYS && WHOLE.exec(sentence.text)?.[0];
    if (!claim || LIMITED.test(sentence.text) || hasUnknownDrug(sentence)) return false;
    if (/chemo/i.test(claim) && !isKindOf(concept.id, 'chemotherapy', terminology)) return false;
    const mayBeIt = ({ concept: said }: Mention) =>
      isKindOf(said, concept.id, terminology) ||
      classes.some((id) => isKindOf(said, id, terminology) && said.endsWith(id) && !names(placed, id));
    return classes.some((id) => names(placed, id)) && !sentences.flatMap(takenIn).some(mayBeIt);
  }
  return new Set(sentences.filter(isWhole));
}
