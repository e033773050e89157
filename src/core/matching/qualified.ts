// Which qualifier a mention has still to show, given the name that it uses.
import rules from '../../../resources/rules/qualifiers.json' with { type: 'json' };
import { isAnySurgery, narrowingOf, type Qualifiers, qualifiersOf } from '../hypothesis/qualifiers.ts';
import type { ConditionMatch, Subject } from './types.ts';

type Asked = Pick<Subject, 'hypothesis' | 'terminology'>;

const STATE = new RegExp(String.raw`\b(?:${rules.state})\b`, 'i');
const DEGREE = new RegExp(String.raw`\b(?:${rules.degree})\b`, 'i');
/** Only a person can say what is significant. */
const VAGUE = /(?<!visually |dynamically )\b(?:significant|relevant|important)\b/i;
const CHOICE = /,? (?:and\/or|or|to) |, |\//i;
/** Illnesses that are mostly mild, so that the name alone shows nothing serious. */
const EVERYDAY = new Set(rules.everyday.split('|'));

/** Whether it tells of degree or state, rather than of kind or site. */
export const isMarked = (qualifier: string): boolean => DEGREE.test(qualifier) || STATE.test(qualifier);

export interface Demand {
  qualifier: string;
  /** The words that by themselves do not show it. */
  name: string;
  /** Whether the mention's own name may show it, as a cataract extraction is ocular. */
  mayBeImplied?: boolean;
}

function askedName({ condition }: ConditionMatch, { hypothesis }: Asked): string {
  const { start, end } = hypothesis.conditions[condition]!;
  return hypothesis.statement.slice(start, end);
}

/** What the name in the hypothesis adds to the one that the sentence uses. */
export const leftOutOf = (match: ConditionMatch, asked: Asked): string | undefined =>
  match.concept && narrowingOf(askedName(match, asked), match.concept, asked.terminology);

function ofSameName(
  match: ConditionMatch,
  { before, after, site }: Qualifiers,
  asked: Asked,
): string | undefined {
  // The terminology takes some graded names for synonyms.
  const inName = leftOutOf(match, asked);
  return (
    (before && !VAGUE.test(before) ? before : undefined) ??
    after ??
    site ??
    (inName && isMarked(inName) ? inName : undefined)
  );
}

/** A narrower name may imply a degree, as sepsis is a severe infection, or a site. It implies no state. */
function ofNarrowerName(
  match: ConditionMatch,
  { before, after, site }: Qualifiers,
  name: string,
  asked: Asked,
): Demand | undefined {
  if (before && (isMarked(before) || VAGUE.test(before))) {
    const isState = before.split(CHOICE).every((choice) => STATE.test(choice));
    if (!isState && !EVERYDAY.has(match.concept!)) return;
    return { qualifier: VAGUE.test(before) ? 'significant or severe' : before, name };
  }
  if (after && EVERYDAY.has(match.concept!)) return { qualifier: after, name };
  const qualifier =
    before ?? site ?? (isAnySurgery(asked.hypothesis.conditions[match.condition]!) ? after : undefined);
  return qualifier ? { qualifier, name: askedName(match, asked), mayBeImplied: true } : undefined;
}

/** `matches` are those of the whole chart. */
export function demandFinder(asked: Asked, matches: readonly ConditionMatch[]) {
  const { conditions } = asked.hypothesis;
  const unstated = conditions.filter(
    ({ kind, negated }, at) =>
      kind === 'concept' && !negated && !matches.some((m) => m.condition === at && m.stance === 'supports'),
  );
  const all = conditions.map((_, at) => qualifiersOf(at, asked.hypothesis, unstated));

  return (match: ConditionMatch, sentence: string): Demand | undefined => {
    const { concept, relation, stance, obstacle } = match;
    const [own, qualifiers] = [conditions[match.condition]!, all[match.condition]!];
    if (!concept || own.kind !== 'concept' || own.negated || own.allergy) return;
    if (own.concept.kind === 'drug' || own.concept.kind === 'lab') return;
    const name = sentence.slice(match.start, match.end);
    const demanding = (qualifier: string | undefined) => (qualifier ? { qualifier, name } : undefined);

    let demand: Demand | undefined;
    if (relation === 'broader' && stance === 'open' && !obstacle) demand = demanding(leftOutOf(match, asked));
    if (stance === 'supports') {
      if (relation === 'same') demand = demanding(ofSameName(match, qualifiers, asked));
      if (relation === 'narrower') demand = ofNarrowerName(match, qualifiers, name, asked);
      if (EVERYDAY.has(concept)) demand ??= demanding(qualifiers.shared);
    }
    // The site or manner of a symptom has endless wordings, and is often left to the sentence before.
    const isLoose = own.concept.kind === 'finding' && demand?.qualifier !== qualifiers.after;
    return isLoose && !isMarked(demand?.qualifier ?? '') ? undefined : demand;
  };
}
