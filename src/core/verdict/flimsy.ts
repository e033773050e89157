import type { Mention } from '../chart/types.ts';
import { isNamedThing, needsValue } from '../hypothesis/logic.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import { sideOf } from '../matching/match-concepts.ts';
import type { Query } from '../pipeline/system.ts';
import { parentsOf } from '../terminology/kinds.ts';
import { dropMiscounts } from './counts.ts';
import { confidence, isDirect, isUntied, setAside, type Labelled } from './labelled.ts';

const LONG_CHART = 80;
const UNTIED_FROM = 0.7;
/** More is asked of a sentence that entails a diagnosis, a drug or an operation without naming it. */
const UNNAMED_FROM = 0.9;
/** Less is asked of one that only joins others. */
const JOINS_FROM = 0.55;

export const isLong = ({ sentences }: Query): boolean => sentences.length >= LONG_CHART;

/** "Pain in both knees" needs a word on both, or one on each. */
function dropOneSided(items: readonly Labelled[], { statement }: Hypothesis): void {
  if (!WORDING.bothSides.test(statement) || /\bor\b/i.test(statement)) return;
  const entailing = items.filter(({ label, judgment }) => label === 'entails' && !judgment);
  const sides = new Set(entailing.map(({ placed }) => sideOf(placed.sentence.text)));
  if (sides.has('left') === sides.has('right')) return;
  for (const item of entailing)
    if (sideOf(item.placed.sentence.text)) setAside(item, 'cue', 'names only one side');
}

/** The model cannot do arithmetic, so a number that exact logic could not read refutes no threshold. */
function dropUnreadNumbers(items: readonly Labelled[], hypothesis: Hypothesis): void {
  const { conditions } = hypothesis;
  if (!conditions.length || !conditions.every((_, i) => needsValue(i, hypothesis))) return;
  for (const item of items.filter(({ judgment, placed }) => !judgment && /\d/.test(placed.sentence.text)))
    if (item.label === 'contradicts' && isUntied(item))
      setAside(item, 'comparison', 'its value could not be read');
}

/** The model takes a leaking valve for a narrow one, but a sibling of what is asked for entails nothing. */
function dropSiblings(items: readonly Labelled[], { hypothesis, terminology }: Query): void {
  const asked = hypothesis.conditions.flatMap((one) => (one.kind === 'concept' ? one.concept : []));
  if (asked.length < hypothesis.conditions.length || hypothesis.unreadAlternative.length) return;
  const parents = asked.flatMap(({ id, kind }) => (kind === 'finding' ? [] : parentsOf(id, terminology)));
  const isSibling = ({ concept }: Mention) =>
    parentsOf(concept, terminology).some((id) => parents.includes(id));
  for (const item of items.filter(({ label, judgment }) => label === 'entails' && !judgment))
    if (isUntied(item) && item.placed.sentence.analysis.mentions.some(isSibling))
      setAside(item, 'concept', 'names another of its kind');
}

/** Among hundreds of sentences, one will always look a little like evidence. */
function dropStrays(items: readonly Labelled[], query: Query): void {
  const { hypothesis, sentences } = query;
  const isOneText = sentences[0]?.note === sentences.at(-1)?.note;
  if (!isLong(query) || (isOneText && !hypothesis.conditions.length)) return;
  // That "migraine" includes the hemiplegic kind ties a sentence to nothing.
  const isLoose = ({ match }: Labelled) =>
    match.matches.every((one) => !isDirect(one) && (one.stance === 'open' || one.relation === 'sex'));
  const asksByName =
    !hypothesis.unreadAlternative.length &&
    hypothesis.conditions.length > 0 &&
    hypothesis.conditions.every(isNamedThing);
  for (const label of ['entails', 'contradicts'] as const) {
    const side = items.filter((item) => item.label === label);
    const least = label === 'entails' && asksByName ? UNNAMED_FROM : UNTIED_FROM;
    const stands = side.some((item) => !isLoose(item) || confidence(item) >= least);
    for (const item of side.filter(
      (one) => !stands || (!one.judgment && isLoose(one) && confidence(one) < JOINS_FROM),
    ))
      setAside(item, 'model', 'too weak to stand alone');
  }
}

/** Sets aside the model's labels that are too thin to bear a verdict. */
export function dropFlimsy(items: readonly Labelled[], query: Query): void {
  dropOneSided(items, query.hypothesis);
  dropUnreadNumbers(items, query.hypothesis);
  dropMiscounts(items, query.hypothesis);
  dropSiblings(items, query);
  dropStrays(items, query);
}
