import rules from '../../../resources/rules/terminology.json' with { type: 'json' };
import type { ConceptRecord } from './lexicon.ts';
import { CONJUNCTIONS, foldWord, keyOf, NUMBERED, type Token, wordingKey } from './tokens.ts';
import type { ConceptKind, ConceptMatch } from './types.ts';
import type { Vocabulary } from './vocabulary.ts';

const keys = (words: string[]): Set<string> => new Set(words.map(foldWord));
const LINKS = keys(rules.links);
export const SIDES = keys(rules.sides);
const QUALIFIERS = keys(rules.qualifiers);
const SPREAD_LINKS = keys(rules.spreadLinks);
const MALIGNANT = new RegExp(rules.malignant, 'i');
const REORDERED_KINDS = new Set<ConceptKind>(['disease', 'finding', 'procedure']);
const LONGEST_PART = 3;

const keyAt = (tokens: readonly Token[], index: number): string => tokens[index]?.key ?? '';
const isWord = (key: string): boolean => /^[\p{L}\p{N}]/u.test(key);

/** "Cancer of the left breast", "diabetes, type 2" and "pancreatitis, acute", by their usual order. */
export function reordered(vocabulary: Vocabulary, tokens: readonly Token[]): ConceptMatch[] {
  const matches: ConceptMatch[] = [];
  const swap = (headEnd: number, tailStart: number, tailEnd: number, wording?: string): void => {
    const end = tokens[tailEnd - 1]?.end;
    if (end === undefined) return;
    const tail = wording ? wordingKey(wording) : keyOf(tokens, tailStart, tailEnd);
    for (let from = Math.max(0, headEnd - LONGEST_PART); from < headEnd; from++) {
      const record = vocabulary.findByKey(`${tail} ${keyOf(tokens, from, headEnd)}`);
      if (record && REORDERED_KINDS.has(record.kind))
        matches.push({ concept: record.id, start: tokens[from]?.start ?? 0, end });
    }
  };

  tokens.forEach(({ key }, at) => {
    // Colon cancer that has spread "to the liver" is no liver cancer.
    if (SPREAD_LINKS.has(key) && MALIGNANT.test(keyAt(tokens, at - 1))) return;
    if (LINKS.has(key)) {
      let tailStart = at + 1;
      while (SIDES.has(keyAt(tokens, tailStart))) tailStart++;
      // Only a part of the body: "pain on exercise" is reordered by no rule, and "reaction to stress" is no diagnosis.
      for (let tailEnd = tailStart + 1; tailEnd <= tailStart + LONGEST_PART; tailEnd++) {
        const site = vocabulary.findByKey(keyOf(tokens, tailStart, tailEnd));
        if (site?.kind !== 'anatomy') continue;
        swap(at, tailStart, tailEnd);
        // The usual order often wants the adjective: "of the ovary" is "ovarian".
        if (key === 'of') for (const wording of site.synonyms) swap(at, tailStart, tailEnd, wording);
      }
      return;
    }
    const setOff = [',', '('].includes(keyAt(tokens, at - 1));
    if (NUMBERED.has(key)) swap(setOff ? at - 1 : at, at, at + 2);
    else if (setOff && QUALIFIERS.has(key) && !isWord(keyAt(tokens, at + 1))) swap(at - 1, at, at + 1);
  });
  return matches;
}

/**
 * The other members of "acute or chronic pancreatitis", "hepatitis B or C" and "atrial fibrillation or
 * flutter", each on the words that are its own, so that no two matches overlap.
 */
export function coordinated(
  vocabulary: Vocabulary,
  text: string,
  tokens: readonly Token[],
  match: ConceptMatch,
): ConceptMatch[] {
  if (!text.slice(match.start, match.end).includes(' ')) return [];
  const from = tokens.findIndex(({ start }) => start === match.start);
  const to = tokens.findLastIndex(({ end }) => end === match.end) + 1;
  const kind = vocabulary.record(match.concept)?.kind;
  if (from < 0 || to - from < 2) return [];

  const members: ConceptMatch[] = [];
  const follow = (edge: number, step: 1 | -1, keysWith: (word: string, at: number) => string[]): void => {
    const found: ConceptMatch[] = [];
    for (let at = edge; ;) {
      let next = at + step;
      if (keyAt(tokens, next) === 'other') next += step;
      let joined =
        step === 1 ? text[tokens[at]?.end ?? -1] === '/' : text[(tokens[at]?.start ?? 0) - 1] === '/';
      for (; keyAt(tokens, next) === ',' || CONJUNCTIONS.has(keyAt(tokens, next)); next += step)
        joined ||= keyAt(tokens, next) !== ',';
      if (step === 1 && NUMBERED.has(keyAt(tokens, next))) next++;
      const token = tokens[next];
      if (!token || (!joined && next === at + step)) return;
      // Before the shared words a member can have several of its own: "bone marrow or organ transplant".
      let first = step === 1 ? next : Math.max(0, next + 1 - LONGEST_PART);
      let record: ConceptRecord | undefined;
      for (; first <= next; first++) {
        if (first < next && tokens[first - 1]?.start === tokens[first]?.start) continue;
        record = keysWith(keyOf(tokens, first, next + 1), next)
          .map((key) => vocabulary.findByKey(key))
          .find((each) => each?.kind === kind);
        if (record) break;
      }
      if (!record) return;
      found.push({ concept: record.id, start: tokens[first]?.start ?? token.start, end: token.end });
      // Commas alone make no list: "pain in the chest, back pain".
      if (joined || (step === -1 && members.length > 0)) members.push(...found.splice(0));
      at = first;
    }
  };

  const heads = Array.from({ length: to - from - 1 }, (_, skipped) => keyOf(tokens, from + 1 + skipped, to));
  const series = NUMBERED.has(keyAt(tokens, from)) ? `${keyAt(tokens, from)} ` : '';
  // The first of "thiazide or thiazide-like diuretic" is not the second again.
  const whole = keyOf(tokens, from, to);
  follow(from, -1, (word) => heads.map((head) => `${series}${word} ${head}`).filter((key) => key !== whole));
  // Only a word that says nothing alone: "liver disease or cancer" is any cancer.
  const last = keyAt(tokens, to - 1);
  const leansBack = (word: string, at: number): boolean =>
    last.length === 1 ||
    (word.length > 1 && word !== last && !vocabulary.findByKey(word) && !LINKS.has(keyAt(tokens, at + 1)));
  follow(to - 1, 1, (word, at) => (leansBack(word, at) ? [`${keyOf(tokens, from, to - 1)} ${word}`] : []));
  return members;
}
