import { tokenize, type Range, type Token } from './tokens.ts';

interface Node<Value> {
  next: Map<string, Node<Value>>;
  values: Value[];
}

export interface Match<Value> extends Range {
  values: Value[];
}

/** "no {sign|signs} {of|}" stands for four phrases. */
export function expand(pattern: string): string[] {
  const choice = /\{([^{}]*)\}/.exec(pattern);
  if (!choice) return [pattern];
  const before = pattern.slice(0, choice.index);
  const endings = expand(pattern.slice(choice.index + choice[0].length));
  return (choice[1] ?? '').split('|').flatMap((option) => endings.map((ending) => before + option + ending));
}

/** Finds any of thousands of phrases in one pass over a sentence. */
export class PhraseTable<Value> {
  readonly #root: Node<Value> = { next: new Map(), values: [] };

  add(patterns: string[], value: Value): this {
    for (const phrase of patterns.flatMap(expand)) {
      let node = this.#root;
      for (const { key } of tokenize(phrase)) {
        const child = node.next.get(key) ?? { next: new Map(), values: [] };
        node.next.set(key, child);
        node = child;
      }
      if (!node.values.includes(value)) node.values.push(value);
    }
    return this;
  }

  /** Every phrase in a sentence, in order. */
  matchesIn(tokens: Token[]): Match<Value>[] {
    const matches: Match<Value>[] = [];
    for (let from = 0; from < tokens.length; from++) this.matchesAt(tokens, from, matches);
    return matches;
  }

  /** Every phrase that begins at a token, shortest first. */
  matchesAt(tokens: Token[], from: number, matches: Match<Value>[] = []): Match<Value>[] {
    let node = this.#root.next.get(tokens[from]?.key ?? '');
    for (let to = from + 1; node; to++) {
      if (node.values.length > 0) matches.push({ from, to, values: node.values });
      node = node.next.get(tokens[to]?.key ?? '');
    }
    return matches;
  }
}
