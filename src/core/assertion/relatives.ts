import rules from '../../../resources/rules/assertion-cues-relatives.json' with { type: 'json' };
import type { Span } from '../text/types.ts';
import { overlaps } from '../text/words.ts';
import { isMarked, isSeparator, markedTokens, type MarkedToken } from './clauses.ts';
import { PhraseTable } from './phrases.ts';
import { isParticiple, scopeAfter, scopeBefore } from './scopes.ts';
import type { Range } from './tokens.ts';

export interface Relative {
  span: Span;
  relation: string;
  /** Null for someone who is no blood relative, or whose degree is not given. */
  degree: 1 | 2 | 3 | null;
}

/** People named together ("mother and two aunts"), with the tokens that are about them. */
export interface Experiencers extends Range {
  relatives: Relative[];
  scope: number[];
}

type Relation = Omit<Relative, 'span'>;

const RELATIONS = new PhraseTable<Relation>();
for (const { phrases, ...relation } of rules.relatives) RELATIONS.add(phrases, relation as Relation);
const INFORMANT = new PhraseTable<true>().add(rules.informantAfter, true);
const QUALIFIERS = new Set(rules.qualifiers);
const NOT_BY_BLOOD = new PhraseTable<true>().add(rules.notByBloodAfter, true);
const UNRELATED = 'relative by marriage or adoption';
const PATIENT = /^(?:patient|pt|him|her|s?he)$/;
const SUBORDINATOR = /^(?:as|since|because|after|when|while|although|though|before|until)$/;
const OWNED_TOKENS = 5;
const COMPANION = new Set(rules.companionBefore);

/** "Her son's wife" and "his wife's aunt" are no blood relatives; "her son's daughter" is one step further. */
function relativeThrough(owner: Relative, { span, degree }: Relative): Relative {
  const steps = owner.degree && degree ? owner.degree + degree : null;
  return {
    span: { start: owner.span.start, end: span.end },
    relation: steps ? 'relative' : UNRELATED,
    degree: steps === 2 || steps === 3 ? steps : null,
  };
}

/** How a person named right after another changes who that other is, if the two are one person. */
function renamed(between: MarkedToken[], first: Relative, second: Relative): Relative | undefined {
  const joint = between.map(({ key }) => key).join(' ');
  if (/^'s(?: \w+)?$/.test(joint)) return relativeThrough(first, second);
  // A caller's "my mother (the patient's wife)": only the relation to the patient counts.
  return /^[(,] (?:the )?(?:pt|patient) 's\b/.test(joint) ? { ...second, span: first.span } : undefined;
}

function findGroups(tokens: MarkedToken[]): Experiencers[] {
  const groups: Experiencers[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const match = RELATIONS.matchesAt(tokens, index).at(-1);
    if (!match?.values[0]) continue;
    const byBlood = NOT_BY_BLOOD.matchesAt(tokens, match.to).length === 0;
    const relation = byBlood ? match.values[0] : { relation: UNRELATED, degree: null };
    const span = { start: tokens[index]?.start ?? 0, end: tokens[match.to - 1]?.end ?? 0 };
    let from = index;
    while (QUALIFIERS.has(tokens[from - 1]?.key ?? '')) from--;
    if (tokens[from - 1]?.key === 'least') from -= 2;
    const last = groups.at(-1);
    const previous = last?.relatives.at(-1);
    const named = last && from - last.to <= 1 ? tokens.slice(last.to, index) : [];
    const same = previous && renamed(named, previous, { span, ...relation });
    if (last && same) {
      last.relatives.splice(-1, 1, same);
      const closed = named[0]?.key !== "'s" && /^[),]$/.test(tokens[match.to]?.key ?? '');
      last.to = match.to + Number(closed);
    } else if (
      last &&
      from - last.to <= 2 &&
      tokens.slice(last.to, from).every((token) => isSeparator(token) || token.key === '/')
    ) {
      last.to = match.to;
      last.relatives.push({ span, ...relation });
    } else groups.push({ from, to: match.to, relatives: [{ span, ...relation }], scope: [] });
    index = match.to - 1;
  }
  return groups;
}

/** Told after the illness: "lupus in her aunt", "lupus (aunt)", "lupus: aunt". */
function followsIllness(tokens: MarkedToken[], { from, to }: Range): boolean {
  const before = tokens[from - 1]?.key ?? '';
  const after = tokens[to];
  if (before === 'in' || before === 'among') return true;
  const nothingAfter = !after || /^(?:[.,;)]|at|age|#)$/.test(after.key);
  return /^[(:-]$/.test(before) && nothingAfter;
}

/** The subject of a clause of its own: "as her husband *is* in hospital", "since his wife *began* chemo". */
function opensClause(tokens: MarkedToken[], { from, to }: Range): boolean {
  if (!SUBORDINATOR.test(tokens[from - 1]?.key ?? '')) return false;
  const verb = isMarked(tokens[to], 'filler') ? tokens[to + 1] : tokens[to];
  return (
    isMarked(verb, 'verb') || isParticiple(verb) || /^(?:got|went|became|fell|broke)$/.test(verb?.key ?? '')
  );
}

/** An informant ("mother reports") or a companion ("here with wife") does not have what follows. */
function isBystander(tokens: MarkedToken[], { from, to }: Range): boolean {
  const described = tokens[to]?.key === ',' ? to + 1 : to;
  if (tokens[described]?.key === 'who') return INFORMANT.matchesAt(tokens, described + 1).length > 0;
  if (INFORMANT.matchesAt(tokens, to).length > 0) return true;
  const before = tokens[from - 1]?.key === '/' ? tokens[from - 2] : tokens[from - 1];
  // "Unlike her brother, she has no gout."
  if (/^(?:un)?like$/.test(before?.key ?? '') && /^(?:s?he|patient|pt)$/.test(tokens[described]?.key ?? ''))
    return true;
  if (opensClause(tokens, { from, to })) return false;
  const ownPredicate = /^(?:with|w|had|has|having|died|diagnosed)$/.test(tokens[to]?.key ?? '');
  // "Reviewed with the patient and his wife: …"
  if (before?.key === 'and' && PATIENT.test(tokens[from - 2]?.key ?? '')) return !ownPredicate;
  if (before?.key === 'old' || before?.key === 'single') return true;
  if (!ownPredicate && COMPANION.has(before?.key ?? '')) return true;
  // "Married, 2 sons, smokes", but not "Father, 72, has gout".
  return tokens[to]?.key === ',' && !/^(?:#|age|aged|deceased|alive)$/.test(tokens[to + 1]?.key ?? '');
}

/** In "a cousin was told she has lupus", "she" is the one who was told. */
const wasTold = (tokens: MarkedToken[], index: number): boolean =>
  tokens[index - 1]?.key === 'told' && /^(?:was|been|just|recently)$/.test(tokens[index - 2]?.key ?? '');

const SEXES = new Map([
  ['he', /^(?:father|dad|brother|son|uncle|nephew|grand(?:father|son|pa|dad)|husband)$/],
  ['she', /^(?:mother|mom|mum|sister|daughter|aunt|niece|grand(?:mother|daughter|ma)|wife)$/],
]);

/**
 * The words that keep a relative as the subject: "his brother did well, *although he* is on warfarin".
 * After "so", "but" or "because" the pronoun is as often the patient.
 */
function concession(tokens: MarkedToken[], subject: Experiencers): MarkedToken[] {
  const at = tokens.findIndex(({ key }) => key === 'although' || key === 'though');
  if (subject.from > 1 || at <= subject.to || tokens[subject.to]?.key === "'s") return [];
  const agrees = SEXES.get(tokens[at + 1]?.key ?? '')?.test(tokens[subject.to - 1]!.key);
  const turnsToPatient =
    tokens.slice(subject.to, at).some(({ key }) => PATIENT.test(key)) ||
    tokens.slice(at).some(({ key }) => /^(?:himself|herself|own|personal(?:ly)?)$/.test(key));
  if (!agrees || turnsToPatient) return [];
  return tokens.slice(tokens[at - 1]?.key === 'even' ? at - 1 : at, at + 2);
}

/** What someone has, and not what they saw or did for the patient: "is recovering from", but not "has noticed". */
const OWN_STATE =
  /^(?:(?:is|was|has been) (?:\w+ly |just |now |still |also )?(?:recovering|diagnosed|being treated|treated|hospitali[sz]ed|admitted|undergoing|pregnant|on)\b|(?:\w+ly |just |also )?(?:has had|has|had)\b(?! (?:not|never|just|also|\w+ly|to|been|\w+(?:ed|en|ing)|found|heard|put|kept|got|no|trouble|difficulty|concerns?|questions?|an? (?:question|concern))\b))/;

/**
 * Where an informant begins to speak of themselves: "son says *he* had a stroke and cannot drive her". Only a
 * pronoun of the other sex for the patient shows that "he" is not the patient.
 */
function selfReport(tokens: MarkedToken[], { from, to }: Range): number | undefined {
  const told = INFORMANT.matchesAt(tokens, to).at(-1)?.to;
  if (told === undefined) return undefined;
  const at = tokens[told]?.key === 'that' ? told + 1 : told;
  const pronoun = tokens[at]?.key ?? '';
  if (!SEXES.get(pronoun)?.test(tokens[to - 1]!.key)) return undefined;
  const rest = tokens
    .slice(at + 1)
    .map(({ key }) => key)
    .join(' ');
  const [owner, object] =
    pronoun === 'he' ? ['her', / (?:and|so|but) .*\bher\b/] : ['his', / (?:and|so|but) .*\bhim\b/];
  return OWN_STATE.test(rest) && (tokens[from]?.key === owner || object.test(rest)) ? at + 1 : undefined;
}

/** The people other than the patient that a sentence says something about. */
export function findExperiencers(sentence: MarkedToken[]): Experiencers[] {
  const groups = findGroups(sentence);
  if (groups.length === 0) return [];
  // Each person ends the scope of the one before, and "when he was 50" still means that person.
  const tokens = sentence.map((token, index): MarkedToken => {
    const sameSubject =
      isMarked(token, 'subject') &&
      (/^(?:when|before|after|until|s?he)$/.test(sentence[index - 1]?.key ?? '') ||
        wasTold(sentence, index)) &&
      /^s?he$/.test(token.key);
    return { ...token, marks: sameSubject ? [] : token.marks.filter((mark) => mark !== 'present') };
  });
  if (groups.length === 1) for (const token of concession(tokens, groups[0]!)) token.marks = [];
  for (const { from, to } of groups)
    for (const token of tokens.slice(from, to)) token.marks = tokens[from - 1]?.key === '(' ? [] : ['stop'];

  return groups.flatMap((group) => {
    if (followsIllness(tokens, group)) {
      const cue = { from: group.from - 1, to: group.to };
      return {
        ...group,
        scope: scopeBefore(tokens, cue, tokens[cue.from]?.key === '(' ? 'alternative' : 'kindred'),
      };
    }
    const own = groups.length === 1 ? selfReport(tokens, group) : undefined;
    if (own) {
      const patient = tokens.findIndex(({ key }, index) => index >= own && /^(?:him|his|her)$/.test(key));
      const scope = scopeAfter(tokens, { from: group.from, to: own }, 'family');
      return { ...group, scope: scope.filter((index) => patient < 0 || index < patient) };
    }
    const possessive = tokens[group.to]?.key === "'s";
    if (!isBystander(tokens, group))
      return { ...group, scope: scopeAfter(tokens, group, possessive ? 'owned' : 'family') };
    // "Since her mother's stroke": a bystander still owns the words right after the possessive.
    const owns =
      possessive &&
      tokens[group.from - 1]?.key !== 'per' &&
      INFORMANT.matchesAt(tokens, group.to).length === 0;
    return owns ? { ...group, scope: scopeAfter(tokens, group, 'alternative').slice(0, OWNED_TOKENS) } : [];
  });
}

/** Everyone that a text names by their relation to the patient, informants and companions included. */
export const relativesIn = (text: string): Relative[] =>
  findGroups(markedTokens(text)).flatMap(({ relatives }) => relatives);

/** The relative that a span is about; of several named together, the closest by blood. */
export function relativeOf(text: string, span: Span): Relative | undefined {
  const tokens = markedTokens(text);
  const group = findExperiencers(tokens).find(({ scope }) =>
    scope.some((index) => tokens[index] && overlaps(tokens[index], span)),
  );
  return group?.relatives.toSorted((a, b) => (a.degree ?? 4) - (b.degree ?? 4))[0];
}
