import type { Mention } from '../chart/types.ts';
import { conceptsOf, needsValue } from '../hypothesis/condition-kinds.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import type { Query } from '../pipeline/system.ts';
import { parentsOf } from '../terminology/kinds.ts';
import type { ConceptMatch } from '../terminology/types.ts';
import { sideOf } from '../text/sides.ts';
import { dropMiscounts } from './counts.ts';
import { confidence, isUntied, setAside, unjudged, type Labelled } from './labelled.ts';
import { dropBareSex, dropStrays } from './strays.ts';

/** "Pain in both knees" needs a word on both, or one on each. */
function dropOneSided(items: readonly Labelled[], { statement }: Hypothesis): void {
  if (!WORDING.bothSides.test(statement) || /\bor\b/i.test(statement)) return;
  const entailing = unjudged(items, 'entails');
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

/** That a biopsy was done does not show the "cirrhosis confirmed by biopsy". */
function dropBareProofs(items: readonly Labelled[], { hypothesis: { statement }, terminology }: Query): void {
  const loose = unjudged(items, 'entails').filter(isUntied);
  if (!loose.length) return;
  const isProcedure = ({ concept }: ConceptMatch) => terminology.concept(concept)?.kind === 'procedure';
  const asksProof = terminology
    .match(statement)
    .some((named) => isProcedure(named) && WORDING.provenBy.test(statement.slice(0, named.start)));
  for (const item of asksProof ? loose : []) {
    const { mentions } = item.placed.sentence.analysis;
    if (mentions.length > 0 && mentions.every(isProcedure)) setAside(item, 'concept', 'names only the test');
  }
}

/** The model takes a leaking valve for a narrow one, but a sibling of what is asked for entails nothing. */
function dropSiblings(items: readonly Labelled[], { hypothesis, terminology }: Query): void {
  const asked = conceptsOf(hypothesis.conditions);
  if (asked.length < hypothesis.conditions.length || hypothesis.unreadAlternative.length) return;
  const parents = asked.flatMap(({ id, kind }) => (kind === 'finding' ? [] : parentsOf(id, terminology)));
  const isSibling = ({ concept }: Mention) =>
    parentsOf(concept, terminology).some((id) => parents.includes(id));
  for (const item of unjudged(items, 'entails'))
    if (isUntied(item) && item.placed.sentence.analysis.mentions.some(isSibling))
      setAside(item, 'concept', 'names another of its kind');
}

/** So many unread words are more than the model can weigh, unless it is this sure. */
const LONG_WORDING = { unread: 6, sureFrom: 0.9 };

/** A sentence that only affirms parts of a long criterion does not refute it. */
function dropAffirmingDenials(items: readonly Labelled[], { unread }: Hypothesis): void {
  if (unread.length < LONG_WORDING.unread) return;
  for (const item of unjudged(items, 'contradicts')) {
    const { matches } = item.match;
    const onlyAffirms =
      matches.length > 0 &&
      matches.every(({ stance, window }) => stance === 'supports' && window?.satisfied !== false);
    if (onlyAffirms && confidence(item) < LONG_WORDING.sureFrom)
      setAside(item, 'model', 'denies no part of it');
  }
}

/** Sets aside the model's labels that are too thin to bear a verdict. */
export function dropFlimsy(items: readonly Labelled[], query: Query): void {
  dropOneSided(items, query.hypothesis);
  dropUnreadNumbers(items, query.hypothesis);
  dropMiscounts(items, query.hypothesis);
  dropBareProofs(items, query);
  dropSiblings(items, query);
  dropAffirmingDenials(items, query.hypothesis);
  dropBareSex(items, query);
  dropStrays(items, query);
}
