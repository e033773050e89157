import rules from '../../../resources/rules/assertion-cues-terms.json' with { type: 'json' };
import { TREATMENTS } from '../terminology/kinds.ts';
import type { ConceptKind } from '../terminology/types.ts';
import type { SectionKind } from '../text/types.ts';
import { overlaps } from '../text/words.ts';
import { isMarked, isSeparator, type MarkedToken } from './clauses.ts';
import { scopeOf, stopIsUndone, type Cue, type Rule } from './cues.ts';
import { patternOf } from './patterns.ts';
import { PhraseTable } from './phrases.ts';
import { endsItem, indices } from './scopes.ts';
import type { Range } from './tokens.ts';
import type { Term } from './types.ts';

/** A cue that holds only for some kinds of term: a drug that "failed" has stopped, a graft has not. */
interface TermRule extends Omit<Rule, 'only'> {
  about: ConceptKind[];
  /** With no subject of its own, it is about the last such term: "X did nothing and *was dropped*". */
  refersBack?: boolean;
  /** Another drug must follow: "changed to cefazolin", not "changed to 20 mg". */
  successor?: boolean;
  /** The one kind of section in which it holds. */
  section?: SectionKind;
  /** Patterns that the sentence must, and must not, hold. */
  when?: string;
  unless?: string;
}

type PlacedTerm = Range & Pick<Term, 'kind' | 'concept'>;

const CUES = new PhraseTable<{ rule: TermRule; when: RegExp; unless: RegExp }>();
for (const rule of rules.cues as TermRule[])
  CUES.add(rule.phrases, {
    rule,
    when: patternOf(rule.when ?? ''),
    unless: patternOf(rule.unless ?? '(?!)'),
  });
const AUXILIARY = new Set(rules.auxiliaries);
const DRUG_ASPECTS = new PhraseTable<true>().add(rules.drugAspects, true);
const COMBINED =
  /^(?:with|w \/|plus|followed by)(?: an?)?(?: concurrent| adjuvant| possible| end| loop| diverting| temporary| permanent)*$/;
const SUCCEEDS = /^(?:(?!to )[^\s,;.]+ )*(?:to|for|by|with)(?: \w+)?$/;
const IN_PLACE = /^(?:in (?:place|situ)|held|on board|continued|running)\b/;
const IN_USE = /\b(?:on|takes|taking|uses|cont|continues?|has an?)$/;
const LISTED = /^(?:# (?:mg )?)?(?:,|(?:, )?(?:and|or)|\/)$/;
const JOINED = /^(?:and|then|plus|with|[+/-]|)$/;

const tokensOf = ({ from, to }: Range): number[] => indices(from, to);
const isIn = (term: Range, scope: number[]): boolean => tokensOf(term).some((index) => scope.includes(index));

const keysBetween = (tokens: MarkedToken[], from: number, to: number): string =>
  tokens
    .slice(from, to)
    .map(({ key }) => key)
    .join(' ');

function place(tokens: MarkedToken[], terms: readonly Term[]): PlacedTerm[] {
  return terms.map((term) => ({
    ...term,
    from: tokens.findIndex((token) => overlaps(token, term)),
    to: tokens.findLastIndex((token) => overlaps(token, term)) + 1,
  }));
}

/** The terms that a cue is about when they are not its own subject or object. */
function antecedents(tokens: MarkedToken[], cue: Range, terms: PlacedTerm[]): PlacedTerm[] {
  let from = cue.from;
  while (AUXILIARY.has(tokens[from - 1]?.key ?? '')) from--;
  const edge = tokens[from - 1];
  const passive = /\b(?:was|were|been)\b/.test(keysBetween(tokens, from, cue.from));
  const earlier = terms.filter(({ to }) => to <= from);
  const subjectless = isSeparator(edge) || edge?.key === '(' || isMarked(edge, 'stop', 'contrast', 'dash');
  const pronoun = tokens[from]?.key === 'it' || tokens[cue.to]?.key === 'it';
  if (!subjectless && !(passive && (pronoun || earlier.at(-1)?.to === from))) return [];

  const group = earlier.splice(-1);
  for (let term = earlier.at(-1); term && group[0]; term = earlier.at(-1)) {
    if (!JOINED.test(keysBetween(tokens, term.to, group[0].from))) break;
    group.unshift(...earlier.splice(-1));
  }
  // In "X was added to Y but was stopped", the nearest drug is not the subject.
  const rival = earlier.at(-1);
  const shared = passive && /^(?:and|but)$/.test(edge?.key ?? '');
  return shared && rival && !keysBetween(tokens, rival.to, from).includes(';') ? [] : group;
}

function governedTerms(tokens: MarkedToken[], cue: Range, rule: TermRule, all: PlacedTerm[]): PlacedTerm[] {
  const final = endsItem(tokens, cue.to);
  if (rule.direction === 'final' && !final) return [];
  const terms = all.filter(({ kind }) => rule.about.includes(kind));
  const successor = terms.find(
    ({ from }) => from >= cue.to && SUCCEEDS.test(keysBetween(tokens, cue.to - 1, from)),
  );
  if (rule.successor && !successor) return [];

  const scope = scopeOf(tokens, { ...cue, rule });
  const own = terms.filter((term) => isIn(term, scope));
  const looksBack = rule.refersBack && own.length === 0 && (final || rule.direction === 'backward');
  const governed = looksBack ? antecedents(tokens, cue, terms) : own;
  return governed.filter(
    ({ concept, from }) =>
      !rule.successor || (concept !== successor?.concept && from < (successor?.from ?? 0)),
  );
}

/** Not "on X" or "has an X", nor in "X, a class offered but declined", where something else was proposed. */
function mayBeRefused(tokens: MarkedToken[], term: Range, cueAt: number, proposals: Cue[]): boolean {
  const between = proposals.filter(({ from }) => from >= term.to && from < cueAt);
  return (
    !IN_USE.test(keysBetween(tokens, Math.max(0, term.from - 2), term.from)) &&
    between.every(({ scope }) => isIn(term, scope))
  );
}

function findTermCues(
  text: string,
  tokens: MarkedToken[],
  terms: PlacedTerm[],
  general: Cue[],
  section: SectionKind,
): Cue[] {
  const scopes = (...modifiers: string[]) =>
    new Set(general.flatMap(({ modifier, scope }) => (modifiers.includes(modifier) ? scope : [])));
  const [denied, unreal] = [scopes('negated'), scopes('negated', 'hypothetical')];
  const proposals = general.filter(({ modifier }) => modifier === 'hypothetical');
  return CUES.matchesIn(tokens).flatMap(({ from, to, values }) =>
    values.flatMap(({ rule, when, unless }): Cue | [] => {
      const { modifier } = rule;
      if ((rule.section ?? section) !== section || !when.test(text) || unless.test(text)) return [];
      if (
        modifier === 'stopped' &&
        ((unreal.has(from) && tokens[from - 1]?.key !== ',') || stopIsUndone(tokens, { from, to }, denied))
      )
        return [];
      const governed = governedTerms(tokens, { from, to }, rule, terms).filter(
        (term) => modifier !== 'negated' || mayBeRefused(tokens, term, from, proposals),
      );
      return { from, to, modifier, scope: governed.flatMap(tokensOf) };
    }),
  );
}

/** What is proposed of a treatment holds for its partners: "cisplatin *with pemetrexed*", "resection *with a stoma*". */
function withPartners(tokens: MarkedToken[], cue: Cue, treatments: PlacedTerm[]): number[] {
  const scope = [...cue.scope];
  if (tokens[cue.from]?.key.startsWith('avoid')) return scope;
  let joins = false;
  for (const [index, term] of treatments.entries()) {
    const previous = treatments[index - 1];
    if (!previous) continue;
    const joint = keysBetween(tokens, previous.to, term.from);
    const linked: boolean = COMBINED.test(joint) || (joins && JOINED.test(joint));
    // In "surgery with warfarin" and "MRI with a pacemaker in place", the patient has the second already.
    const had =
      (term.kind === 'drug' && previous.kind !== 'drug' && joint === 'with') ||
      IN_PLACE.test(keysBetween(tokens, term.to, term.to + 2));
    joins = linked && !had && isIn(previous, scope);
    if (joins) scope.push(...tokensOf(term));
  }
  return scope;
}

/** In "no bleeding on aspirin, *clopidogrel or warfarin*", the rest of the list goes with the drug that is not denied. */
function sparedWithFirst(tokens: MarkedToken[], cue: Cue, terms: PlacedTerm[]): number[] {
  const following = terms.filter(({ from }) => from >= cue.to);
  const [first, ...rest] = following.filter(({ kind }) => TREATMENTS.has(kind));
  if (!first || isIn(first, cue.scope)) return [];
  // "No problems with A, B or C" takes them for granted, but "no experience with A, B or C" may not.
  const aboutOutcome =
    following[0] !== first || tokens.slice(cue.to, first.from).some((token) => isMarked(token, 'absorber'));
  if (!aboutOutcome && !/^(?:on|from|after|since|while)$/.test(tokens[first.from - 1]?.key ?? '')) return [];
  const spared: number[] = [];
  let end = first.to;
  for (const term of rest) {
    if (term.kind !== first.kind || !LISTED.test(keysBetween(tokens, end, term.from))) break;
    spared.push(...tokensOf(term));
    end = term.to;
  }
  return spared;
}

/** A sentence's cues, refined and added to by knowing which of its words are drugs, diseases and so on. */
export function refineCues(
  text: string,
  tokens: MarkedToken[],
  cues: Cue[],
  named: readonly Term[],
  section: SectionKind,
): Cue[] {
  if (named.length === 0) return cues;
  const terms = place(tokens, named);
  const drugs = terms.filter(({ kind }) => kind === 'drug');
  const treatments = terms.filter(({ kind }) => TREATMENTS.has(kind));
  // "No statin myopathy" and "no warfarin side effects" do not deny the drug; "no statin allergy" is read whole.
  const allergens = cues.flatMap(({ modifier, scope }) => (modifier === 'allergy' ? scope : []));
  const describing = drugs
    .filter((drug) => !isIn(drug, allergens))
    .filter(
      ({ to }) =>
        DRUG_ASPECTS.matchesAt(tokens, to).length > 0 ||
        terms.some(({ from, kind }) => from === to && kind === 'disease'),
    )
    .flatMap(tokensOf);
  return [...findTermCues(text, tokens, terms, cues, section), ...cues].map((cue) => {
    if (cue.modifier === 'hypothetical') return { ...cue, scope: withPartners(tokens, cue, treatments) };
    if (cue.modifier !== 'negated' && cue.modifier !== 'stopped') return cue;
    const spared = cue.modifier === 'negated' ? sparedWithFirst(tokens, cue, terms) : [];
    return {
      ...cue,
      scope: cue.scope.filter((index) => !describing.includes(index) && !spared.includes(index)),
    };
  });
}
