import rules from '../../../resources/rules/assertion-cues-scopes.json' with { type: 'json' };
import { isConjunction, isMarked, isSeparator, type Mark, type MarkedToken } from './clauses.ts';
import type { Range } from './tokens.ts';

export type ScopeName = keyof typeof rules.scopes;

interface Scope {
  endsAt: Mark[];
  /** Each begins a phrase that hangs on an item without sharing its cue: "no bleeding *on apixaban*". */
  skips: Mark[];
  /** Runs on through the commas of a list. */
  lists: boolean;
  /** The list goes on after "change in …", as in a review of systems. */
  resumes?: boolean;
  oneWord?: boolean;
}

const SCOPES = rules.scopes as Record<ScopeName, Scope>;
/** In tokens. Longer than any sentence that the splitter makes; it keeps other input linear. */
export const REACH = 200;

export const indices = (from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, step) => from + step);

/** Pemetrexed and Sudafed only look like one. */
export const isParticiple = (token: MarkedToken | undefined): boolean =>
  /[a-z]{2}[^e]ed(?<!trexed|afed|ifed|ophed|apred)$/.test(token?.key ?? '');

/** Nothing that could be an object comes at this token. */
export function endsItem(tokens: MarkedToken[], index: number): boolean {
  const token = tokens[index];
  if (token && !token.isWord) return token.key !== ':' && token.key !== '/';
  return !token || isMarked(token, 'trailing', 'link', 'contrast', 'label');
}

/** Whether list items say something of their own ("lungs clear", "BP 120/80") rather than name a thing. */
function statesFinding(tokens: MarkedToken[], { from, to }: Range, doses: boolean): boolean {
  return tokens.slice(from, to).some((token, step) => {
    const next = tokens[from + step + 1];
    if (isParticiple(token)) return from + step + 1 === to || isMarked(next, 'link', 'filler');
    const measured =
      !doses && token.key === '#' && !/^(?:type|covid|dm|men)$/.test(tokens[from + step - 1]?.key ?? '');
    return measured || isMarked(token, 'finding');
  });
}

function itemEnd(tokens: MarkedToken[], from: number): number {
  let to = from;
  while (to < tokens.length && !isSeparator(tokens[to]) && tokens[to]?.key !== '(') {
    if (isMarked(tokens[to], 'stop', 'contrast', 'verb', 'subject', 'link', 'dash')) break;
    to++;
  }
  return to;
}

/** An "or" ahead shows that what comes before it is all one list: "no rash, mild or severe itch". */
function listClosesAhead(tokens: MarkedToken[], from: number): boolean {
  for (const token of tokens.slice(from, from + REACH)) {
    if (token.key === 'or' || token.key === 'nor') return true;
    if (isMarked(token, 'stop', 'contrast', 'verb', 'subject', 'cue')) break;
  }
  return false;
}

/** Whether a new statement, not another item, follows the comma or "and" before this token. */
function beginsStatement(tokens: MarkedToken[], from: number, doses: boolean): boolean {
  const first = tokens[from];
  if (isConjunction(first)) return false;
  const nounToo = /^(?:in|of)$/.test(tokens[from + 1]?.key ?? '');
  if (isMarked(first, 'action') && !nounToo) return true;
  if (listClosesAhead(tokens, from)) return false;
  const to = itemEnd(tokens, from);
  const ownVerb = isMarked(tokens[to], 'verb') && !isMarked(tokens[to], 'report');
  return ownVerb || statesFinding(tokens, { from, to }, doses);
}

const TEMPORAL = /^(?:since|after|before|during|while|when|until|following)$/;

/** Words between a cue and what it is about: "denies *that she has*", "never *been treated for*". */
function leadsIn(tokens: MarkedToken[], index: number): boolean {
  const token = tokens[index];
  // "Never treated for her asthma" takes the asthma for granted.
  if (token?.key === 'for' && isMarked(tokens[index + 1], 'possessive')) return false;
  // "Not rechecked since X" says when, not what.
  if (TEMPORAL.test(token?.key ?? '') && isParticiple(tokens[index - 1])) return false;
  if (token?.key === ',') return tokens[index - 1]?.key === ':';
  if (token?.key === ':' || (isParticiple(token) && isMarked(tokens[index + 1], 'link', 'purpose')))
    return true;
  return (
    isMarked(token, 'verb', 'subject', 'filler', 'link', 'purpose', 'cue', 'dash') ||
    (/^(?:her|him)$/.test(token?.key ?? '') && isMarked(tokens[index + 1], 'link', 'purpose', 'filler'))
  );
}

function closingBracket(tokens: MarkedToken[], open: number): number {
  const length = tokens.slice(open, open + REACH).findIndex(({ key }) => key === ')');
  return length < 0 ? open : open + length;
}

/** The tokens after a cue that it governs. */
export function scopeAfter(tokens: MarkedToken[], cue: Range, name: ScopeName): number[] {
  const { endsAt, skips, lists, resumes, oneWord } = SCOPES[name];
  if (oneWord) return tokens[cue.to]?.isWord ? [cue.to] : [];
  const withinClause = endsAt.includes('verb');
  const covered: number[] = [];
  let leading = true;
  let skipping = false;
  let listed = false;
  let absorbed = false;
  for (let index = cue.to; index < cue.to + REACH; index++) {
    const token = tokens[index];
    if (!token || token.key === ')') break;
    if (token.key === '(') {
      const close = closingBracket(tokens, index);
      const remark =
        withinClause &&
        tokens.slice(index, close).some((inner) => isMarked(inner, 'cue', 'link', 'finding', ...endsAt));
      if (!skipping && !remark) covered.push(...indices(index, close));
      index = close;
      continue;
    }
    const absorbs = skips.includes('absorber') && isMarked(token, 'absorber');
    if (
      leading &&
      !absorbs &&
      leadsIn(tokens, index) &&
      !(isMarked(token, 'ongoing') && endsAt.includes('ongoing'))
    ) {
      covered.push(index);
      continue;
    }
    if (isMarked(token, ...endsAt) && !(leading && token.marks.every((mark) => mark === 'label'))) break;

    if (isSeparator(token)) {
      const alternative = token.key === 'or' || token.key === 'nor';
      if (!lists && !alternative) break;
      // In "aspirin 81, clopidogrel 75" a number is part of the item; after "no edema," it is a finding.
      const doses = name === 'history' || covered.some((each) => tokens[each]?.key === '#');
      if (withinClause && !alternative && beginsStatement(tokens, index + 1, doses)) break;
      listed ||= token.key === ',';
      skipping &&= !listed && !(resumes && alternative && absorbed);
      leading = alternative && !skipping && isMarked(tokens[index + 1], 'verb');
    } else if (absorbs) {
      if (!skipping) covered.push(index);
      // "No change in the mass, effusion or nodes" denies none of the three.
      if (leading && !resumes && tokens[index + 3]?.key !== ',') break;
      skipping = absorbed = true;
      leading = false;
    } else {
      skipping ||= isMarked(token, ...skips);
      if (!skipping) covered.push(index);
      leading = !skipping && isMarked(token, 'bridge');
    }
  }
  return covered;
}

/** A word with no part in the grammar. It may begin a label, as in "DVT ppx: heparin". */
const isPlainWord = (token: MarkedToken | undefined): boolean =>
  token !== undefined && token.isWord && token.marks.every((mark) => mark === 'label');

/** The one word before a cue, and those joined to it: "penicillin and sulfa allergies". */
function wordsBefore(tokens: MarkedToken[], cue: Range): number[] {
  const covered: number[] = [];
  for (let index = cue.from - 1; isPlainWord(tokens[index]); index -= 2) {
    covered.push(index);
    const joint = tokens[index - 1];
    const ownVerb = isMarked(tokens[index - 3], 'verb', 'link') && joint?.key === 'and';
    if (ownVerb || (!isConjunction(joint) && joint?.key !== '/')) break;
  }
  return covered;
}

/** Where the list item that ends before a token begins. */
function itemStart(tokens: MarkedToken[], to: number, endsAt: Mark[]): number {
  let from = to;
  while (from > Math.max(1, to - REACH)) {
    const token = tokens[from - 1];
    if (isSeparator(token) || token?.key === ':' || token?.key === '(') break;
    if (token?.key === ')') {
      const open = tokens
        .slice(Math.max(0, from - 20), from)
        .reverse()
        .findIndex(({ key }) => key === '(');
      if (open < 0) break;
      from -= open;
    } else if (token?.marks.some((mark) => mark !== 'label' && (mark === 'cue' || endsAt.includes(mark))))
      break;
    from--;
  }
  return from;
}

/** Where the list begins in "testing for A, B and C was negative", whose one result is that of all three. */
function testedFrom(tokens: MarkedToken[], to: number): number | undefined {
  for (let from = to; from > Math.max(1, to - REACH); from--) {
    if (isMarked(tokens[from - 2], 'test')) return from;
    const token = tokens[from - 1];
    const ends = isMarked(token, 'stop', 'contrast', 'subject', 'verb', 'link', 'finding', 'dash', 'cue');
    if (ends || isParticiple(token)) break;
  }
  return undefined;
}

const SHARED_TEST = /^(?:testing|serology|screen|screening|sequencing|panel)$/;

/** The tokens before a cue that it governs: its subject, or the label that it answers. */
export function scopeBefore(tokens: MarkedToken[], cue: Range, name: ScopeName): number[] {
  const { endsAt, skips, lists, oneWord } = SCOPES[name];
  if (oneWord) return wordsBefore(tokens, cue);

  // Pass over "was", "which has been", "but she": the subject is before them.
  let to = cue.from;
  for (
    let token = tokens[to - 1];
    token && to > cue.from - REACH && !isMarked(token, 'stop');
    token = tokens[to - 1]
  ) {
    const auxiliary = /^(?:is|are|was|were|has|have|had|remains?|came|to|and|will|should|can|could)$/.test(
      token.key,
    );
    if (
      (token.isWord || token.key === ')') &&
      !auxiliary &&
      !isMarked(token, 'filler', 'subject', 'contrast', 'cue')
    )
      break;
    to--;
  }
  const between = tokens.slice(to, cue.from + 1).map(({ key }) => key);
  const last = itemStart(tokens, to, endsAt);
  const joined = isConjunction(tokens[last - 1]);
  // In "A, B and C serology was negative", the verb agrees with the one test of all three.
  const sharesTest = joined && tokens[last - 2]?.key !== ',' && SHARED_TEST.test(tokens[to - 1]?.key ?? '');
  const singular = !sharesTest && between.some((key) => /^(?:is|was|has|\()$/.test(key));
  const tested = name === 'result' && singular && joined ? testedFrom(tokens, to) : undefined;
  if (tested) return indices(tested, to);
  let listed = between.some((key) => /^(?::|all|both)$/.test(key));

  const covered: number[] = [];
  for (let first = true; to > cue.from - REACH; first = false) {
    const from = itemStart(tokens, to, endsAt);
    const edge = tokens[from - 1];
    const ownClause = isMarked(edge, 'verb', 'subject', 'cue', 'finding') && endsAt.includes('verb');
    if (!first && (ownClause || statesFinding(tokens, { from, to }, name === 'treatment'))) break;
    const attached = tokens.slice(from + 1, to).findIndex((token) => isMarked(token, ...skips));
    if (!first && attached >= 0) break;
    covered.push(...indices(from, attached < 0 ? to : from + 1 + attached));
    if (first && isMarked(edge, 'verb')) covered.push(from - 1);
    // In "X and six cycles of Y, completed in May", only Y came in cycles.
    if (name === 'treatment' && tokens.slice(from, to).some((token) => isMarked(token, 'course'))) break;
    if (!lists || !isSeparator(edge) || (singular && edge?.key !== 'or')) break;
    listed ||= isConjunction(edge);
    if (!listed) break;
    to = from - 1;
  }
  return covered;
}
