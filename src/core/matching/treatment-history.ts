import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { ChartSentence, Mention } from '../chart/types.ts';
import { asksUse } from '../hypothesis/condition-kinds.ts';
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
function wholeHistoriesWithout(
  { concept, current }: ConceptCondition,
  { sentences, terminology, asOf }: Subject,
): PlacedSentence[] {
  if (concept.kind !== 'drug' || current) return [];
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
  return sentences.filter(isWhole);
}

const ONLY = /(?<!\bnot )\b(?:the|her|his|^\W*) ?(?:only|sole) (?:prior |previous |past )?$/i;
/** What may follow the name of the class. Anything else ("only antibiotic that helped") could narrow it. */
const ONLY_EVER =
  /^(?: drug| agent)?(?: (?:that )?s?he has (?:ever )?(?:had|taken|received|tried|used|been on)| ever| to date| so far)(?=\W*$|,| (?:is|was|has been)\b)|^ ha(?:s|ve) been\b/i;
const ONLY_NOW =
  /^(?: drug| medication| agent)?(?: (?:that )?s?he (?:takes|uses|is on))?(?=\W*$| (?:is|are) )/i;
const ONLY_OPERATION = /^ (?:is|are|was|were) /i;

/** "Paracetamol is the only painkiller he takes" refutes an opioid, and "her only operation was a cesarean" a bypass. */
function soleMembersWithout(
  { concept, current }: ConceptCondition,
  { hypothesis, sentences, terminology, asOf }: Subject,
): PlacedSentence[] {
  const isDrug = concept.kind === 'drug';
  if (!isDrug && concept.kind !== 'procedure') return [];
  const classes = terminology.ancestors(concept.id);
  const asksNow = current && hypothesis.conditions.length === 1 && hypothesis.unread.length <= 1;

  function namesSoleMember(placed: PlacedSentence): boolean {
    const { text } = placed.sentence;
    const taken = takenIn(placed);
    const group = taken.find(({ concept: id, start }) => classes.has(id) && ONLY.test(text.slice(0, start)));
    if (!group || !placed.written || daysBetween(placed.written, asOf) > RECENT_DAYS) return false;
    const rest = text.slice(group.end);
    const coversTime =
      ONLY_EVER.test(rest) || (isDrug ? asksNow && ONLY_NOW.test(rest) : ONLY_OPERATION.test(rest));
    const members = taken.filter(({ concept: id }) => terminology.ancestors(id).has(group.concept));
    const mayBeIt = ({ concept: id }: Mention) =>
      isKindOf(id, concept.id, terminology) ||
      (classes.has(id) && terminology.ancestors(id).has(group.concept));
    return (
      coversTime &&
      members.length > 0 &&
      !sentences.flatMap(takenIn).some(mayBeIt) &&
      !LIMITED.test(text) &&
      !hasUnknownDrug(placed.sentence)
    );
  }
  return sentences.filter(namesSoleMember);
}

export function historiesWithout(condition: ConceptCondition, subject: Subject): Set<PlacedSentence> {
  if (!asksUse(condition, subject.hypothesis)) return new Set();
  return new Set([...wholeHistoriesWithout(condition, subject), ...soleMembersWithout(condition, subject)]);
}
