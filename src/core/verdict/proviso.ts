import { readAssertions } from '../assertion/read-assertions.ts';
import type { Proviso } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import { drugOf } from '../matching/own-doses.ts';
import type { Query } from '../pipeline/system.ts';
import { compare } from '../quantities/compare.ts';
import { spanOf } from '../quantities/scan.ts';
import type { Constraint } from '../quantities/types.ts';
import { isKindOf } from '../terminology/kinds.ts';
import type { Terminology } from '../terminology/types.ts';
import { contentWords, stemsIn } from '../text/words.ts';
import { setAside, unjudged, writtenDay, type Labelled } from './labelled.ts';
import { isShortCourse } from './lapsed.ts';

const STATE = /\b(?:\p{L}{3,}ed|mild)\b/giu;

const namedIn = ({ match }: Labelled) =>
  match.matches.flatMap(({ concept, stance }) => (concept && stance === 'supports' ? concept : []));

/** Whether it says that the thing is under control, or says of it what the proviso does: "completed". */
function saysSettled({ placed: { sentence } }: Labelled, proviso: Proviso): boolean {
  const asked = stemsIn(proviso.text.match(STATE)?.join(' ') ?? '');
  const settled = WORDING.settled.exec(sentence.text);
  const signs = [
    ...(settled ? [spanOf(settled)] : []),
    ...contentWords(sentence.text).filter(({ stem }) => asked.has(stem)),
  ];
  return signs
    .map(readAssertions(sentence.text))
    .some(({ negated, hypothetical }) => !negated && !hypothetical);
}

function atAllowedDose(
  { placed: { sentence } }: Labelled,
  { limits, drugs }: Proviso,
  terminology: Terminology,
): string[] {
  return sentence.analysis.quantities.flatMap((dose) => {
    const drug = drugOf(dose, sentence, terminology)?.concept;
    if (!drug) return [];
    const isNamed = drugs.some((id) => isKindOf(drug, id, terminology));
    // An equivalent dose holds for the whole class. "Aspirin 81" gives no daily total, and may well be allowed.
    const allows = (limit: Constraint) => {
      const satisfied = compare(limit, dose)?.satisfied;
      return isNamed ? satisfied !== false && satisfied !== undefined : limit.measure && satisfied;
    };
    return limits.some(allows) ? drug : [];
  });
}

/** The value of "unless mild (AHI under 15)" need not stand beside the diagnosis. The newest one counts. */
function meetsLimit({ limits }: Proviso, { sentences }: Query): boolean {
  const values = sentences.flatMap(({ sentence }) => sentence.analysis.quantities);
  return limits.some(
    (limit) => limit.measure && values.map((value) => compare(limit, value)).findLast(Boolean)?.satisfied,
  );
}

/** Whether a proviso is wholly met is for a person to say, so a sign of it only keeps the statement from holding. */
export function applyProviso(items: readonly Labelled[], query: Query): void {
  const { hypothesis, terminology } = query;
  const { proviso } = hypothesis;
  if (!proviso) return;
  const signs = items.filter((item) => !item.judgment && namedIn(item).length);
  // An allowed dose answers only for that drug, and only for what was written up to then.
  const isAllowed = (item: Labelled) => {
    const allowed = signs
      .filter((sign) => writtenDay(sign) >= writtenDay(item))
      .flatMap((sign) => atAllowedDose(sign, proviso, terminology));
    // "Seroquel is his only neuroleptic" names the class for the allowed drug's sake.
    const named = namedIn(item);
    const isOne = (drug: string) =>
      allowed.some((id) => id === drug || (named.includes(id) && isKindOf(id, drug, terminology)));
    return allowed.length > 0 && named.every(isOne);
  };
  const isSettled =
    proviso.kind === 'state' &&
    (signs.some((sign) => saysSettled(sign, proviso)) || meetsLimit(proviso, query));
  for (const item of unjudged(items, 'entails')) {
    const { text } = item.placed.sentence;
    const isOfManner =
      proviso.kind === 'oral'
        ? !WORDING.injected.test(text)
        : proviso.kind === 'course' && isShortCourse(text);
    if (isSettled || isAllowed(item) || isOfManner)
      setAside(item, 'cue', `may fall under the exception: “${proviso.text}”`);
  }
}
