// A list names its site or its noun once: "calf pain or tenderness", "fracture of the hip or spine".
import type { ConceptMatch, Terminology } from '../terminology/types.ts';
import type { Span } from '../text/types.ts';
import { overlaps } from '../text/words.ts';
import type { Condition } from './types.ts';

const JOINT = /^(?:,? (?:and\/)?or|,? and|,) $/i;
const SITE_LIST = /\b(\w+) (?:of|in|to) (?:the |an? )?(?=((?:[a-z ]+, )*[a-z ]+?,? or [a-z ]+))/gi;
const ITEM = /(?<=^|, | or )(?:or )?(?:the |an? )?((?:(?! or )[a-z ])+)/dgi;

export function conceptCalled(wording: string, terminology: Terminology): string | undefined {
  const [match] = terminology.match(wording);
  return match?.start === 0 && match.end === wording.length ? match.concept : undefined;
}

/** Only symptoms share a site: the cancer of "liver disease or cancer" may be anywhere. */
export function withSiteShared(
  statement: string,
  matches: readonly ConceptMatch[],
  terminology: Terminology,
): ConceptMatch[] {
  let site: string | undefined;
  return matches.map((match, i) => {
    const words = statement.slice(match.start, match.end);
    const isFinding = terminology.concept(match.concept)!.kind === 'finding';
    const follows = site && JOINT.test(statement.slice(matches[i - 1]!.end, match.start));
    const sited = isFinding && follows && conceptCalled(`${site} ${words}`, terminology);
    if (sited) return { ...match, concept: sited };
    const opening = words.slice(0, Math.max(0, words.lastIndexOf(' ')));
    const part = isFinding && opening && conceptCalled(opening, terminology);
    site = part && terminology.concept(part)!.kind === 'anatomy' ? opening : undefined;
    return match;
  });
}

/** Each site makes a name with the noun, as it stands or as an adjective: "vertebra", "vertebral". */
export function withEachSite(
  statement: string,
  matches: ConceptMatch[],
  terminology: Terminology,
): ConceptMatch[] {
  const isSite = ({ concept }: ConceptMatch) => terminology.concept(concept)!.kind === 'anatomy';
  let named = matches;
  for (const { 0: lead, 1: word, 2: list, index } of statement.matchAll(SITE_LIST)) {
    const from = index + lead.length;
    const head = matches.find((match) => !isSite(match) && overlaps(match, { start: index, end: from + 1 }));
    // Notes name a fracture by its bone, and leave its kind ("fragility") to be inferred.
    if (!head || (head.end <= from && !/^fractures?$/i.test(word!))) continue;
    const before = named;
    const noun = /^spread$/i.test(word!) ? 'metastases' : word!;
    for (const { indices } of list!.matchAll(ITEM)) {
      const item = { start: from + indices![1]![0], end: from + indices![1]![1] };
      const site = named.find((match) => overlaps(match, item));
      if (!site || !isSite(site)) continue;
      const part = statement.slice(site.start, site.end);
      const concept = [`${part} ${noun}`, `${part}l ${noun}`, `${noun} of ${part}`]
        .map((wording) => conceptCalled(wording, terminology))
        .find(Boolean);
      if (concept) named = named.map((match) => (match === site ? { ...site, concept } : match));
    }
    if (head.end <= from && named !== before) named = named.filter((match) => match !== head);
  }
  return named;
}

const EARLIER_KIND = /(?<=^|[ (])(?=((?:[\w-]+ ){1,2}[\w-]+),? or $)/g;

/** A kind of several words takes its noun from the next item: "red cell or platelet transfusion". */
export function withNounShared(
  statement: string,
  matches: ConceptMatch[],
  terminology: Terminology,
): ConceptMatch[] {
  return matches.flatMap((match) => {
    const words = statement.slice(match.start, match.end).split(' ');
    for (const { 1: kind, index: start } of statement.slice(0, match.start).matchAll(EARLIER_KIND)) {
      const span = { start, end: start + kind!.length };
      if (matches.some((other) => overlaps(other, span))) continue;
      const concept = words
        .slice(1)
        .map((_, i) => conceptCalled(`${kind} ${words.slice(i + 1).join(' ')}`, terminology))
        .find(Boolean);
      if (concept) return [{ ...span, concept }, match];
    }
    return match;
  });
}

/** The sites of "tenderness of the hip or wrist" are no alternatives to it: whatever denies it denies them. */
export function narrowingSites(
  statement: string,
  conditions: readonly Condition[],
  sites: readonly Span[],
): Span[] {
  const narrowing: Span[] = [];
  for (const site of sites) {
    const follows = ({ end }: Span, link: RegExp) => link.test(statement.slice(end, site.start));
    if (
      narrowing.some((earlier) => follows(earlier, JOINT)) ||
      conditions.some((one) => one.kind === 'concept' && follows(one, /^ of (?:the |an? )?$/i))
    )
      narrowing.push(site);
  }
  return narrowing;
}
