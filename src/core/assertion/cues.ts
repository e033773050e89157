import rules from '../../../resources/rules/assertion-cues.json' with { type: 'json' };
import { isMarked, unmark, type MarkedToken } from './clauses.ts';
import { PhraseTable } from './phrases.ts';
import { endsItem, REACH, scopeAfter, scopeBefore, type ScopeName } from './scopes.ts';
import type { Range } from './tokens.ts';
import type { Modifier } from './types.ts';

type Direction = 'forward' | 'backward' | 'both' | 'either' | 'adjacent' | 'final';

export interface Rule {
  modifier: Modifier;
  direction: Direction;
  scope: ScopeName;
  /** Holds only when the cue is itself asserted ("has *not* quit" stops nothing), or only when denied. */
  only?: 'asserted' | 'negated';
  phrases: string[];
}

export interface Cue extends Range {
  modifier: Modifier;
  /** The tokens that it governs. */
  scope: number[];
}

interface Candidate extends Range {
  rule: Rule;
}

/** A pseudo-cue has no rule: by being the longer match, it hides the cue inside it. */
const CUES = new PhraseTable<Rule | null>().add(rules.pseudoCues, null);
for (const rule of rules.cues as Rule[]) CUES.add(rule.phrases, rule);

function findCandidates(tokens: MarkedToken[]): Candidate[] {
  const candidates: Candidate[] = [];
  for (let index = 0; index < tokens.length; index++) {
    for (const { from, to, values } of CUES.matchesAt(tokens, index).reverse()) {
      const final = endsItem(tokens, to);
      const fitting = values.filter((rule) => final || rule?.direction !== 'final');
      const rule = fitting.find((each) => each?.direction === 'final') ?? fitting[0];
      if (rule === undefined) continue;
      index = to - 1;
      if (rule) candidates.push({ from, to, rule });
      break;
    }
  }
  for (const { from, to } of candidates)
    for (const token of tokens.slice(from, to)) {
      unmark(token, 'link', 'purpose', 'topic');
      token.marks.push('cue');
    }
  return candidates;
}

/** "Tobacco: never smoker" answers its label as well as the word after it. */
const restatesLabel = (tokens: MarkedToken[], { from, to }: Range): boolean =>
  tokens[from - 1]?.key === ':' &&
  isMarked(tokens[to], 'habit') &&
  (isMarked(tokens[from - 2], 'habit') || isMarked(tokens[from - 3], 'habit'));

export function scopeOf(tokens: MarkedToken[], cue: Candidate): number[] {
  const { scope } = cue.rule;
  const direction = restatesLabel(tokens, cue) ? 'both' : cue.rule.direction;
  const previous = tokens[cue.from - 1];
  const final = endsItem(tokens, cue.to);
  const followsTerm = Boolean(previous?.isWord) && previous?.marks.length === 0 && previous.key !== 'and';
  const backward = {
    forward: false,
    backward: true,
    final: true,
    both: true,
    either: final,
    adjacent: final || followsTerm,
  }[direction];
  // "Negative troponin" is about one thing, where "A and B negative" is about a list.
  const forwardScope = direction === 'adjacent' && tokens[cue.to]?.key !== ':' ? 'phrase' : scope;
  const before = backward ? scopeBefore(tokens, cue, scope) : [];
  // "Ordered 2 units", "denies at this time any pain": with no subject, the object is still to come.
  const delayed = direction === 'either' && before.length === 0 && isMarked(tokens[cue.to], 'trailing');
  const forward = !backward || direction === 'both' || delayed;
  return forward ? [...before, ...scopeAfter(tokens, cue, forwardScope)] : before;
}

/** "Held, and since resumed", or "stop it if the potassium rises": either way it has not stopped. */
export function stopIsUndone(tokens: MarkedToken[], cue: Range, denied: Set<number>): boolean {
  for (
    let index = cue.to;
    index < cue.to + REACH && tokens[index] && !isMarked(tokens[index], 'stop');
    index++
  ) {
    if (tokens[index]?.key === 'if') return true;
    const resumed = isMarked(tokens[index], 'resumed') && !denied.has(index);
    if (resumed && endsItem(tokens, index + 1) && !/^(?:be|to)$/.test(tokens[index - 1]?.key ?? ''))
      return true;
  }
  return false;
}

/** The cues of a sentence, in order, each with its scope. */
export function findCues(tokens: MarkedToken[]): Cue[] {
  const cues = findCandidates(tokens).map((cue) => ({ ...cue, scope: scopeOf(tokens, cue) }));
  const governedBy = (test: (rule: Rule) => boolean): Set<number> =>
    new Set(cues.filter(({ rule }) => test(rule)).flatMap(({ scope }) => scope));
  const denied = governedBy(({ modifier }) => modifier === 'negated');
  const conditional = governedBy(({ scope }) => scope === 'condition');

  // "Considered and ruled out", "screen for HIV was negative": the outcome settles the doubt before it.
  const settled = new Set(
    cues.flatMap(({ rule, from, scope }) =>
      rule.modifier === 'negated' ? scope.filter((index) => index < from) : [],
    ),
  );
  for (const cue of cues) {
    const open = cue.rule.modifier === 'uncertain' || cue.rule.modifier === 'hypothetical';
    if (open && cue.rule.scope !== 'condition') cue.scope = cue.scope.filter((index) => !settled.has(index));
  }

  return cues
    .filter((cue) => {
      const { only, modifier } = cue.rule;
      if (only && denied.has(cue.from) !== (only === 'negated')) return false;
      return modifier !== 'stopped' || !(conditional.has(cue.from) || stopIsUndone(tokens, cue, denied));
    })
    .map(({ from, to, rule, scope }) => ({ from, to, scope, modifier: rule.modifier }));
}
