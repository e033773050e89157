import { isDefinedByValue } from './condition-kinds.ts';
import type { Hypothesis, Logic } from './types.ts';

const conditionsIn = (logic: Logic): number[] =>
  typeof logic === 'number' ? [logic] : logic.parts.flatMap(conditionsIn);

/** One of the alternatives of "A, B or C". */
export interface Limb {
  logic: Logic;
  conditions: number[];
  /** Its own words, from separator to separator. */
  text: string;
  /** The whole statement with this limb in place of the list. */
  statement: string;
}

const SEPARATOR = /[,;:.()]|\b(?:or|such as|including)\b/i;

/** The limbs of the whole hypothesis, or of one part of its logic. */
export function limbsOf(hypothesis: Hypothesis, logic = hypothesis.logic): Limb[] {
  const { conditions, statement } = hypothesis;
  if (typeof logic === 'number' || logic.operator !== 'any') return [];
  const [first] = conditionsIn(logic);
  const all = conditionsIn(logic).map((i) => conditions[i]!);
  const opening = statement.slice(0, all[0]!.start);
  const closing = statement.slice(all.at(-1)!.end).replace(/^[^()]*\)/, '');
  return logic.parts.map((part, at) => {
    const own = conditionsIn(part);
    const [{ start }, { end }] = [conditions[own[0]!]!, conditions[own.at(-1)!]!];
    const lead = statement.slice(0, start).split(SEPARATOR).at(-1)!;
    const tail = statement.slice(end).split(SEPARATOR)[0]!;
    const named = statement.slice(start, end);
    const alone = [
      at && isDefinedByValue(first!, hypothesis) ? '' : opening,
      at ? lead : '',
      named,
      closing.startsWith(tail) ? '' : tail,
      closing,
    ].join('');
    return {
      logic: part,
      conditions: own,
      text: (lead + named + tail).trim(),
      statement: alone.replace(/\s+/g, ' '),
    };
  });
}

/** A bracket with a whole list in it, not examples, says what the term before it means. */
export function isSpelledOut(
  { conditions: [only, more] }: Limb,
  { conditions, statement }: Hypothesis,
): boolean {
  const { end } = conditions[only!]!;
  const list = /^ \((?!e\.?g|such as|includ|for example)[^()]*\bor\b[^()]*\)/i.exec(
    statement.slice(end),
  )?.[0];
  if (!list || more !== undefined || /\b(?:etc|others?)\b/i.test(list)) return false;
  const named = conditions.filter(({ start }) => start > end && start < end + list.length);
  return named.length === list.split(/,? or |, /).length;
}
