import type { Mention } from '../chart/types.ts';
import type { ConceptCondition } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import { daysBetween } from '../time/days.ts';
import type { Subject } from './types.ts';

/** These say what a cancer is like or where it has spread, not which one it is. */
const ANY_CANCER =
  /^(?:solid tumor|(?:adeno|squamous cell )?carcinoma|hematologic malignancy|(?:advanced|recurrent|invasive|metastatic) .*)$/;
const RECENT_DAYS = 365;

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

  const kindsOf = ({ concept }: Mention) =>
    (/metastas/.test(concept) ? [] : [concept, ...terminology.ancestors(concept)]).filter(
      (id) => terminology.ancestors(id).has(asked) && !ANY_CANCER.test(id),
    );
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
