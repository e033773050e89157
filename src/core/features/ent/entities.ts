import rules from '../../../../resources/rules/findings-and-relations.json' with { type: 'json' };
import { arcsOf } from '../../forest/node-matches.ts';
import { isVerb, plainTree } from '../../forest/tree.ts';
import type { TreeNode } from '../../forest/types.ts';
import { aligner, share } from '../../lexical/alignment.ts';
import { hypothesisPassage, indexesOf, knowledgeOf, sentencePassage } from '../../lexical/passage.ts';
import { remember } from '../../lexical/remember.ts';
import { namesIn } from '../../lexical/term-matchers.ts';
import type { Knowledge, Link, Passage, TermMatcher, TermRange } from '../../lexical/types.ts';
import type { FeatureGroup } from '../../pipeline/system.ts';
import { pairwiseGroup } from '../pairwise.ts';

export interface Entity extends TermRange {
  /** A concept's kind, `name` or `number`. */
  kind: string;
}

export interface EntityRelation {
  /** A medical relation's name, or `predicate` for two arguments of one verb. */
  name: string;
  from: Entity;
  to: Entity;
}

const MEDICAL_RELATIONS = rules.relations.map((rule) => ({
  ...rule,
  between: new RegExp(rule.between, 'i'),
}));
/** In terms: further apart, the words between two entities are seldom about both. */
const RELATION_REACH = 6;

const holds = ({ first, last }: TermRange, term: number) => first <= term && term <= last;

const entitiesIn = remember((passage: Passage, { terminology }: Knowledge): Entity[] => {
  const medical = passage.mentions.map(({ concept, first, last }) => ({
    first,
    last,
    kind: terminology.concept(concept)?.kind ?? 'other',
  }));
  const numbers = passage.terms.flatMap(({ text }, i) =>
    /^\d/.test(text) ? [{ first: i, last: i, kind: 'number' }] : [],
  );
  const open = [...namesIn(passage).map((range) => ({ ...range, kind: 'name' })), ...numbers];
  const unclaimed = open.filter(({ last }) => !medical.some((entity) => holds(entity, last)));
  return [...medical, ...unclaimed].sort((a, b) => a.first - b.first);
});

function medicalRelations({ text, terms }: Passage, entities: readonly Entity[]): EntityRelation[] {
  return entities.flatMap((a) =>
    entities
      .filter((b) => b.first > a.last && b.first - a.last <= RELATION_REACH)
      .flatMap((b) => {
        const words = text.slice(terms[a.last]!.end, terms[b.first]!.start);
        return MEDICAL_RELATIONS.filter(
          ({ from, to, between }) => from.includes(a.kind) && to.includes(b.kind) && between.test(words),
        ).map(({ name, reversed }) => (reversed ? { name, from: b, to: a } : { name, from: a, to: b }));
      }),
  );
}

export const relationsIn = remember((passage: Passage, knowledge: Knowledge): EntityRelation[] => {
  const entities = entitiesIn(passage, knowledge);
  if (entities.length < 2) return [];
  const entityAt = ({ term }: TreeNode) => entities.find((entity) => holds(entity, term)) ?? [];
  const verbArcs = arcsOf(plainTree(passage, knowledge)).filter(({ head }) => isVerb(head));
  const open = [...Map.groupBy(verbArcs, ({ head }) => head).values()].flatMap((arcs) => {
    const doers = arcs.filter(({ role }) => role === 'subject' || role === 'agent');
    const others = arcs.filter((arc) => !doers.includes(arc)).flatMap(({ child }) => entityAt(child));
    return doers
      .flatMap(({ child }) => entityAt(child))
      .flatMap((from) => others.map((to) => ({ name: 'predicate', from, to })));
  });
  return [...medicalRelations(passage, entities), ...open];
});

/** How much of an entity of the hypothesis is matched, within `range` of the text if one is given. */
const matched = (entity: Entity, links: readonly Link[], range?: TermRange) =>
  share(
    indexesOf(entity).map((term) =>
      Math.max(
        0,
        ...links
          .filter((link) => link.term === term && (!range || holds(range, link.last)))
          .map((link) => link.confidence),
      ),
    ),
  );

export const entityGroup = (matchers: readonly TermMatcher[]): FeatureGroup =>
  pairwiseGroup('entities', (query) => {
    const wanted = entitiesIn(hypothesisPassage(query), knowledgeOf(query));
    const align = aligner(query, matchers);
    return ({ sentence }) => {
      const links = align(sentencePassage(sentence));
      const overlapOf = (...kinds: string[]) =>
        share(wanted.filter(({ kind }) => kinds.includes(kind)).map((entity) => matched(entity, links)));
      const found = wanted.map((entity) => matched(entity, links));
      return {
        overlap: share(found),
        missing: found.includes(0),
        names: overlapOf('name'),
        numbers: overlapOf('number'),
      };
    };
  });

export const relationGroup = (matchers: readonly TermMatcher[]): FeatureGroup =>
  pairwiseGroup('relations', (query) => {
    const knowledge = knowledgeOf(query);
    const wanted = relationsIn(hypothesisPassage(query), knowledge);
    const align = aligner(query, matchers);
    return ({ sentence }) => {
      const text = sentencePassage(sentence);
      if (wanted.length === 0 || align(text).length === 0) return {};
      const agreement = (a: EntityRelation, b: EntityRelation) =>
        a.name === b.name ? matched(a.from, align(text), b.from) * matched(a.to, align(text), b.to) : 0;
      return {
        overlap: share(
          wanted.map((a) => Math.max(0, ...relationsIn(text, knowledge).map((b) => agreement(a, b)))),
        ),
      };
    };
  });
