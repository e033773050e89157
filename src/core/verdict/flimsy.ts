import type { Mention } from '../chart/types.ts';
import { needsValue } from '../hypothesis/logic.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import { sideOf } from '../matching/match-concepts.ts';
import type { Query } from '../pipeline/system.ts';
import { parentsOf } from '../terminology/kinds.ts';
import { dropMiscounts } from './counts.ts';
import { confidence, isDirect, isUntied, setAside, type Labelled } from './labelled.ts';

const LONG_CHART = 80;
const UNTIED_FROM = 0.7;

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
function dropStrays(items: readonly Labelled[], { hypothesis, sentences }: Query): void {
  const isOneText = sentences[0]?.note === sentences.at(-1)?.note;
  if (sentences.length < LONG_CHART || (isOneText && !hypothesis.conditions.length)) return;
  // That "migraine" includes the hemiplegic kind ties a sentence to nothing.
  const isLoose = ({ match }: Labelled) =>
    match.matches.every((one) => !isDirect(one) && (one.stance === 'open' || one.relation === 'sex'));
  for (const label of ['entails', 'contradicts'] as const) {
    const side = items.filter((item) => item.label === label);
    if (side.some((item) => !isLoose(item) || confidence(item) >= UNTIED_FROM)) continue;
    for (const item of side) setAside(item, 'model', 'too weak to stand alone');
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
