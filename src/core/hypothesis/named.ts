import { isKindOf } from '../terminology/kinds.ts';
import type { Concept, Terminology } from '../terminology/types.ts';
import type { Span } from '../text/types.ts';
import { withEachSite, withNounShared, withSiteShared } from './sites.ts';
import { withSpreadApart } from './spread.ts';

export interface Named extends Span {
  concept: Concept;
}

/** "Non-pregnant" asks for an absence. "Non-opioid analgesic" and "non-diabetic nephropathy" only say which kind. */
function isOtherKind({ concept, start, end }: Named, statement: string): boolean {
  if (!/\bnon-$/i.test(statement.slice(0, start))) return false;
  if (concept.kind === 'drug') return !/^[- ](?:users?|treated|dependent)\b/i.test(statement.slice(end));
  return concept.kind === 'disease' && statement.slice(start, end).includes(' ');
}

/** The concepts that a statement names, in text order, and the kinds of them that a "non-" leaves out. */
export function namedIn(statement: string, terminology: Terminology): { named: Named[]; leftOut: Concept[] } {
  const all = [withSpreadApart, withEachSite, withSiteShared, withNounShared]
    .reduce(
      (matches, mend) => mend(statement, matches, terminology).sort((a, b) => a.start - b.start),
      terminology.match(statement),
    )
    .map((match) => ({ ...match, concept: terminology.concept(match.concept)! }));
  const named = all.filter((one) => !isOtherKind(one, statement));
  // "Prednisone or a non-steroid immunosuppressant" leaves out nothing.
  const leftOut = all
    .map(({ concept }) => concept)
    .filter(({ id }) => !named.some(({ concept }) => isKindOf(concept.id, id, terminology)));
  return { named, leftOut };
}
