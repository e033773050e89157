import rules from '../../../resources/rules/terminology.json' with { type: 'json' };
import type { Span } from '../text/types.ts';
import type { Concept } from './types.ts';

/** A rule holds if all of its parts do; of `before` and `after`, one is enough. */
interface Rule {
  kinds?: string[];
  concepts?: string[];
  /** The matched words, in their exact case. */
  wording?: string;
  before?: string;
  after?: string;
  /** Anywhere in the sentence. */
  near?: string;
  unless?: string;
}

const REACH = 40;
const compile = (source: string | undefined, flags = 'i') => (source ? new RegExp(source, flags) : undefined);

const RULES = (rules.lookAlikes as Rule[]).map((rule) => ({
  kinds: new Set(rule.kinds),
  concepts: new Set(rule.concepts),
  wording: compile(rule.wording, ''),
  before: compile(rule.before && `\\b(?:${rule.before})[ -]$`),
  after: compile(rule.after && `^(?:${rule.after})`),
  near: compile(rule.near),
  unless: compile(rule.unless),
}));

/** Whether the words around a match give it another meaning: "stroke volume", "HIV clinic", "alcohol swab". */
export function isLookAlike(text: string, { start, end }: Span, { id, kind }: Concept): boolean {
  return RULES.some(({ kinds, concepts, wording, before, after, near, unless }) => {
    if (!kinds.has(kind) && !concepts.has(id)) return false;
    const isBeside =
      (!before && !after) ||
      (before?.test(text.slice(Math.max(0, start - REACH), start)) ?? false) ||
      (after?.test(text.slice(end, end + REACH)) ?? false);
    const isWorded = wording?.test(text.slice(start, end)) ?? true;
    return isBeside && isWorded && (near?.test(text) ?? true) && !unless?.test(text);
  });
}
