import type { ChartSentence, Mention } from '../chart/types.ts';
import type { ConceptCondition, Hypothesis } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import type { Terminology } from '../terminology/types.ts';
import { daysBetween } from '../time/days.ts';
import { affirms } from './affirms.ts';
import type { Subject } from './types.ts';

/** These say what a cancer is like or where it has spread, not which one it is. */
const ANY_CANCER =
  /^(?:solid tumor|(?:adeno|squamous cell )?carcinoma|hematologic malignancy|(?:advanced|recurrent|invasive|metastatic) .*)$/;
const RECENT_DAYS = 365;

/** Which cancer a concept is, from the narrowest name to the widest. */
const primariesOf = (concept: string, terminology: Terminology): string[] =>
  (/metastas/.test(concept) ? [] : [concept, ...terminology.ancestors(concept)]).filter(
    (id) => terminology.ancestors(id).has('cancer') && !ANY_CANCER.test(id),
  );

/** The spread in "melanoma with brain metastases" is not that of the "metastatic prostate cancer" asked for. */
export function isSpreadOfAnother(
  condition: ConceptCondition,
  { analysis }: ChartSentence,
  { conditions }: Hypothesis,
  terminology: Terminology,
): boolean {
  if (condition.concept.id !== 'metastatic cancer') return false;
  const asked = conditions.flatMap((one) =>
    one.kind === 'concept' ? primariesOf(one.concept.id, terminology) : [],
  );
  const named = analysis.mentions.filter(
    (mention) =>
      affirms(mention, 'cancer', terminology) && primariesOf(mention.concept, terminology).length > 0,
  );
  // The breast and the lung share nothing but the chest.
  const isAkin = ({ concept }: Mention) =>
    primariesOf(concept, terminology).some((id) => id !== 'thoracic cancer' && asked.includes(id));
  return asked.length > 0 && named.length > 0 && !named.some(isAkin);
}

/**
 * "Another malignancy" means one besides the cancer that the trial treats, which is taken to be the one that
 * the chart's last year names most. Says whether a mention is of that one.
 */
export function mainCancerTest(
  condition: ConceptCondition,
  { hypothesis, sentences, terminology }: Subject,
): (mention: Mention) => boolean {
  const asked = condition.concept.id;
  const isAnother = WORDING.another.test(hypothesis.statement.slice(0, condition.end));
  if (asked !== 'cancer' || condition !== hypothesis.conditions[0] || !isAnother) return () => false;

  const kindsOf = ({ concept }: Mention) => primariesOf(concept, terminology);
  const newest = sentences.findLast(({ written }) => written)?.note.date;
  const named = sentences
    .filter(({ note }) => !newest || !note.date || daysBetween(note.date, newest) <= RECENT_DAYS)
    .flatMap(({ sentence }) => sentence.analysis.mentions)
    .filter(({ assertion }) => !assertion.negated && !assertion.otherPerson && !assertion.historical)
    .map(kindsOf)
    .filter((kinds) => !hypothesis.exceptions.some(({ id }) => kinds.includes(id)))
    .flat();
  const [main] = [...Map.groupBy(named, (id) => id)].sort(
    ([a, ofA], [b, ofB]) =>
      ofB.length - ofA.length || terminology.ancestors(a).size - terminology.ancestors(b).size,
  )[0] ?? [''];
  return (mention) => {
    const kinds = kindsOf(mention);
    return !mention.assertion.negated && (!kinds.length || kinds.includes(main));
  };
}
