import { allMatches, spanOf } from '../quantities/scan.ts';
import type { Span } from '../text/types.ts';
import { overlaps, type Word } from '../text/words.ts';
import { withoutPairs, WORDING } from './wording.ts';

const EXAMPLES = /\((?!or\b)[^)]*|\bsuch as\b(?:[^;.()]|\.\d)*/gi;
const TRAILING_PAIR = /, (?:either )?([\w-]+) or ([\w-]+)(?=[,;.]|$)/gi;

/** In "injected in the head or neck", the choice is between two words, and both describe what was read. */
function joinsDetails(statement: string, choice: Span, read: readonly Span[], unread: readonly Word[]) {
  const last = read.findLast(({ end }) => end <= choice.start);
  const lead = statement.slice(last?.end, choice.start);
  return (
    last !== undefined &&
    /^ \w.* [\p{L}\d/-]+,? $/u.test(lead) &&
    unread.filter((word) => overlaps(word, choice)).length <= 2 &&
    !/^or (?:an?y?|other|another)\b/i.test(statement.slice(choice.start))
  );
}

/** The items that lead up to an "or". One that ends in an adjective shares the next one's noun: "oral or topical". */
function earlierItems(plain: string, unread: readonly Word[]): Span[] {
  return [...plain.matchAll(/(?<=^|[,;:] )(?:(?!\bor\b)[^,;:.()])+(?=(?:,[^,;:.()]*)*?\bor\b)/gi)]
    .map(({ 0: text, index: start }) => ({ start, end: start + text.trimEnd().length }))
    .filter(({ end }) =>
      unread.some(
        (word) =>
          word.end === end && !WORDING.adjective.test(word.text) && !WORDING.sharesNoun.test(word.text),
      ),
    );
}

const KIND =
  /\b(?!symptomatic|chronic|serious|previous|clinical)\w+(?:ic|al|ous|-(?:induced|related|associated))(?= (?:and\/)?or (?!chronic)(\w+) \w)/gi;

/** In "toxic or autoimmune hepatitis", only the second kind was read. */
function otherKinds(plain: string, read: readonly Span[]): Span[] {
  return allMatches(KIND, plain)
    .filter(({ 1: next, index }) => {
      const at = plain.indexOf(`or ${next} `, index) + 3;
      const isNamed = read.some(({ start, end }) => start === at && end > at + next!.length);
      return isNamed && (WORDING.adjective.test(next!) || /immune$/i.test(next!));
    })
    .map(spanOf);
}

/** The words of an "or" in which exact logic found no condition. Denying the rest leaves that choice open. */
export function unreadAlternativeIn(
  statement: string,
  read: readonly Span[],
  unread: readonly Word[],
): Word[] {
  const plain = withoutPairs(statement);
  // Whatever denies the general thing denies its examples too.
  const examples = [...plain.matchAll(EXAMPLES)]
    .map(spanOf)
    .filter(({ start }) => read.some(({ end }) => end <= start));
  // So with its kinds: "stroke, embolic or lacunar".
  const kinds = allMatches(TRAILING_PAIR, plain)
    .filter(
      ({ 1: a, 2: b, index }) =>
        read.some(({ end }) => end === index) && WORDING.adjective.test(a!) && WORDING.adjective.test(b!),
    )
    .map(spanOf);
  const later = [...plain.matchAll(/\bor\b(?:(?!\bor\b)[^,;.()])*/gi)]
    .map(spanOf)
    .filter((span) => !joinsDetails(plain, span, read, unread));
  return [...(read.length ? earlierItems(plain, unread) : []), ...otherKinds(plain, read), ...later]
    .filter((span) => ![...read, ...examples, ...kinds].some((other) => overlaps(other, span)))
    .flatMap((span) => unread.filter((word) => overlaps(word, span)));
}
