// The words that narrow a concept: "tophaceous gout", "asthma requiring steroids".
import rules from '../../../resources/rules/qualifiers.json' with { type: 'json' };
import type { Terminology } from '../terminology/types.ts';
import type { Span } from '../text/types.ts';
import { contains, overlaps } from '../text/words.ts';
import { isDefinedByValue } from './condition-kinds.ts';
import { conceptCalled } from './sites.ts';
import type { Condition, Hypothesis } from './types.ts';
import { WORDING } from './wording.ts';

const listed = (words: string) => new Set(words.split(' '));
/** They ask for nothing that a note would spell out, or have rules of their own. */
const IDLE = listed(rules.idle);
const VERBS = listed(rules.verbs);
/** Adjectives that do not look it. */
const PLAIN = listed(rules.plain);
/** A phrase runs on through a list that ends in "or". */
const phraseAfter = (links: string) =>
  new RegExp(
    String.raw`^ (?:${links}) (?!or\b)(?:(?! (?:and|who|are|is)\b)[^,;.():]|,(?=[^;.():]* or ))+`,
    'i',
  );
const [LINKED, JOINED, SITED] = [
  phraseAfter(rules.links),
  phraseAfter(rules.joins),
  phraseAfter(rules.siteLinks),
];
const OPERATED = phraseAfter('of|on|in|at|to');
const GRADING = /^(?:moderately|severely|highly)$/;
const SHARES_NOUN = /^\w+(?:al|ic|ac|[ao]ry|ar)(?:,|,? or) $/i;
const LAST_WORD = /(?<word>[\p{L}\d]+(?:-[\p{L}\d]+)*)(?<joint> |\/|, |,? (?:and\/or|or|to) )$/iu;
const GOVERNS_EXAMPLES = new RegExp(
  String.raw`\b(${rules.state})(?: \w+){0,2} (?:condition|illness|disease|disorder)\w*,? (?:\(|including|such as|like|e\.g)[^;]*$`,
  'i',
);
const GOVERNS_NEXT = /\b(uncontrolled|untreated|(?:poorly|inadequately)[- ]controlled)(?: [\w-]+){1,3} or $/i;

const isAdjective = (word: string) =>
  PLAIN.has(word) ||
  word.endsWith('ful') ||
  /-(?!iv\b)/.test(word) ||
  (WORDING.adjective.test(word) && !VERBS.has(word));

/** Every operation is one, so all that tells of its kind is in the words around it: "lung surgery". */
export const isAnySurgery = (condition: Condition): boolean =>
  condition.kind === 'concept' && condition.concept.id === 'surgery';

interface Adjective {
  word: string;
  /** What joins it to the next word. */
  joint: string;
}

/** The adjectives among the open words that lead up to this place. */
function adjectivesBefore(
  place: number,
  statement: string,
  open: readonly Span[],
  orNouns: boolean,
): Adjective[] {
  const last = LAST_WORD.exec(statement.slice(0, place));
  if (!last) return [];
  const [word, joint] = [last.groups!.word!.toLowerCase(), last.groups!.joint!];
  const isOpen = open.some((one) => overlaps(one, { start: last.index, end: place }));
  return isOpen && (isAdjective(word) || (orNouns && !VERBS.has(word)))
    ? [...adjectivesBefore(last.index, statement, open, orNouns && joint !== ', '), { word, joint }]
    : [];
}

function leading(index: number, hypothesis: Hypothesis, open: readonly Span[]): string | undefined {
  const { statement, conditions } = hypothesis;
  const [earlier, { start }] = [conditions[index - 1], conditions[index]!];
  // In "severe hepatic or renal impairment", both share the qualifier as they share the noun.
  if (earlier && SHARES_NOUN.test(statement.slice(earlier.start, start)))
    return leading(index - 1, hypothesis, open);

  const run = adjectivesBefore(start, statement, open, isAnySurgery(conditions[index]!));
  const isIdle = ({ word }: Adjective, at: number) =>
    (IDLE.has(word) && !GRADING.test(run[at - 1]?.word ?? '')) || word.startsWith('dsm');
  // "Active or uncontrolled infection" is met by one that is only active.
  const hasIdleChoice = run.some(
    (one, at) => isIdle(one, at) && [run[at - 1], one].some((side) => /or|to|\//i.test(side?.joint ?? '')),
  );
  const kept = run.filter((one, at) => !isIdle(one, at));
  while (kept.at(-1)?.word.endsWith('ly') && !PLAIN.has(kept.at(-1)!.word)) kept.pop();
  if (run.at(-1)?.joint !== ' ' || hasIdleChoice || !kept.length) return;
  return kept.map(({ word, joint }, at) => (at < kept.length - 1 ? word + joint : word)).join('');
}

function trailing(index: number, hypothesis: Hypothesis, open: readonly Span[]): string | undefined {
  const { statement, conditions, windows } = hypothesis;
  const { end: start } = conditions[index]!;
  const later = windows.flatMap((window) => (window.start > start ? window.start : []));
  const rest = statement.slice(start, Math.min(statement.length, ...later));
  const joined = JOINED.exec(rest);
  const phrase = (LINKED.exec(rest) ?? joined)?.[0] ?? '';
  const span = { start, end: start + phrase.length };
  const inside = conditions.filter((other) => overlaps(other, span));
  const asksMore = open.some((one) => {
    const word = statement.slice(one.start, one.end).toLowerCase();
    return contains(span, one) && !IDLE.has(word) && !VERBS.has(word);
  });
  // "On dialysis" narrows a disease, and "on examination" does not.
  return (joined ? inside.length > 0 : asksMore) && inside.every((other) => open.includes(other))
    ? phrase.trim()
    : undefined;
}

/** What a hypothesis asks of one concept, in words that exact logic has not settled. */
export interface Qualifiers {
  /** Its adjectives: "severe or uncontrolled". */
  before?: string;
  /** Its phrase: "requiring steroids". */
  after?: string;
  /** "Of the hip". */
  site?: string;
  /** One that it may share with an earlier item: "uncontrolled hypertension or diabetes". */
  shared?: string;
}

/** `unstated` are the conditions that the chart nowhere affirms. It may state the others in a sentence apart. */
export function qualifiersOf(
  index: number,
  hypothesis: Hypothesis,
  unstated: readonly Condition[],
): Qualifiers {
  const { conditions, statement, unread, sites } = hypothesis;
  const { start, end, window } = conditions[index]!;
  if (isDefinedByValue(index, hypothesis)) return {};
  const open = [...unread, ...unstated];
  const lead = window ? '' : statement.slice(0, start);
  return {
    before: leading(index, hypothesis, open),
    after: trailing(index, hypothesis, open),
    site:
      sites.length > 0
        ? (isAnySurgery(conditions[index]!) ? OPERATED : SITED).exec(statement.slice(end))?.[0].trim()
        : undefined,
    shared: (GOVERNS_NEXT.exec(lead) ?? GOVERNS_EXAMPLES.exec(lead))?.[1]?.toLowerCase(),
  };
}

/** What a name adds to the wider concept in it: "decompensated" in "decompensated cirrhosis". */
export function narrowingOf(name: string, wider: string, terminology: Terminology): string | undefined {
  const words = name.split(' ');
  const isWider = (part: string[]) => conceptCalled(part.join(' '), terminology) === wider;
  for (let count = 1; count < words.length; count++) {
    if (isWider(words.slice(count))) return words.slice(0, count).join(' ');
    if (isWider(words.slice(0, -count))) return words.slice(-count).join(' ');
  }
  return undefined;
}
