import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from '../../../src/core/parser/parse.ts';
import { tokenise } from '../../../src/core/parser/tokenise.ts';
import { loadLanguage } from '../../../src/engine/language/load.ts';
import { findResources } from '../../../src/engine/resources.ts';

const weights = loadLanguage(findResources()).parser();

test('clitics are split, and shorthand, doses and dates stay whole', () => {
  const tokens = tokenise("She doesn't take 2.5 mg, s/p Bob's U.S. trip on 3/4/2020...");
  expect(tokens.map(({ text }) => text).join(' ')).toBe(
    "She does n't take 2.5 mg , s/p Bob 's U.S. trip on 3/4/2020 ...",
  );
});

test.each([
  ['The nurse gave him a tablet.', 'det:nurse nsubj:gave root: iobj:gave det:tablet obj:gave punct:gave'],
  [
    'The rash was caused by the soap',
    'det:rash nsubj:pass:caused aux:pass:caused root: case:soap det:soap obl:agent:caused',
  ],
  ['We saw a man who smokes cigars', 'nsubj:saw root: det:man obj:saw nsubj:smokes acl:relcl:man obj:smokes'],
])('%s', (text, arcs) => {
  const tokens = parse(text, weights);
  expect(tokens.map(({ relation, head }) => `${relation}:${tokens[head]?.text ?? ''}`).join(' ')).toBe(arcs);
});

test('any text gives one tree, whose tokens point into it', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'grapheme' }), fc.lorem({ maxCount: 40 })), (text) => {
      const tokens = parse(text, weights);
      expect(tokens.filter(({ head }) => head < 0)).toHaveLength(Math.min(1, tokens.length));
      for (const token of tokens) {
        expect(text.slice(token.start, token.end)).toBe(token.text);
        let [top, steps] = [token, 0];
        while (top.head >= 0 && steps++ < tokens.length) top = tokens[top.head];
        expect(top.relation).toBe('root');
      }
    }),
    { seed: 1 },
  );
});
