import rules from '../../../resources/rules/assertion-corrections.json' with { type: 'json' };
import { matchAt } from '../quantities/scan.ts';
import { remembering } from '../terminology/remembering.ts';
import type { ConceptKind } from '../terminology/types.ts';
import { patternOf } from './patterns.ts';
import { isPlain } from './plain.ts';
import type { Assertion, Modifier, Term } from './types.ts';

/** Revises what the cues made of a term, by the words around it: "no asthma *symptoms*" denies no asthma. */
interface Correction {
  example: string;
  about: ConceptKind[];
  /** The modifiers that the term must have, each with a pattern for the whole of its cue. */
  given?: Partial<Record<Modifier, string>>;
  /** Patterns for the text that ends at the term, for the term, and for the text that begins after it. */
  before?: string;
  term?: string;
  after?: string;
  /** The term has no modifier, or is only historical. */
  plain?: boolean;
  /** The sentence has already affirmed a disease. */
  afterDiagnosis?: boolean;
  drop?: Modifier;
  add?: Modifier[];
}

const CORRECTIONS = (rules as Correction[]).map(
  ({ about, given = {}, plain, before = '', term = '', after = '', afterDiagnosis, drop, add = [] }) => ({
    // Every rule has the same shape, which keeps the loop over them fast.
    about,
    plain,
    afterDiagnosis,
    drop,
    add,
    given: Object.entries(given).map(
      ([modifier, cue]) => [modifier as Modifier, patternOf(`^(?:${cue})$`)] as const,
    ),
    before: patternOf(`(?<=(${before}))`, 'y'),
    term: patternOf(term),
    after: patternOf(after, 'y'),
  }),
);

const correctionsOf = remembering((kind) =>
  CORRECTIONS.filter(({ about }) => about.some((each) => each === kind)),
);
/** In characters, on either side of a term. It keeps a long list linear. */
const REACH = 160;
const QUOTED_WORDS = 6;

const flatten = (text: string): string => text.replace(/\s+/g, ' ').replaceAll('’', "'");

function correct(text: string, term: Term, read: Assertion, diagnosed: boolean): Assertion {
  const corrections = correctionsOf(term.kind);
  if (corrections.length === 0) return read;
  const lead = flatten(text.slice(Math.max(0, term.start - REACH), term.start));
  const words = flatten(text.slice(term.start, term.end));
  const rest = flatten(text.slice(term.end, term.end + REACH));
  let assertion = read;
  for (const rule of corrections) {
    if ((rule.afterDiagnosis && !diagnosed) || (rule.plain && !isPlain(assertion))) continue;
    const current = assertion;
    if (!rule.given.every(([modifier, cue]) => modifier in current && cue.test(current[modifier]!))) continue;
    const after = rule.term.test(words) && matchAt(rule.after, rest, 0);
    const before = after && matchAt(rule.before, lead, lead.length);
    if (!after || !before) continue;
    const quoted = [before[1]!, after[0]].map((side) => side.trim()).filter(Boolean);
    const wording = quoted.join(' … ').split(' ').slice(0, QUOTED_WORDS).join(' ') || words;
    assertion = Object.fromEntries([
      ...rule.add.map((modifier) => [modifier, wording] as const),
      ...Object.entries(assertion).filter(([modifier]) => modifier !== rule.drop),
    ]);
  }
  return assertion;
}

/** The assertion of each of a sentence's terms, in order, given what the cues say of it. */
export function correctAssertions(
  text: string,
  terms: readonly Term[],
  read: (term: Term) => Assertion,
): Assertion[] {
  let diagnosed = false;
  return terms.map((term) => {
    const assertion = correct(text, term, read(term), diagnosed);
    diagnosed ||= term.kind === 'disease' && !assertion.negated;
    return assertion;
  });
}
