import { expect, it } from 'vitest';
import { queryOf } from '../pipeline/ask.ts';

it.each([
  ['metformin at least 1500 mg daily', 'Takes Jentadueto 2.5/850 BID.', ['supports']],
  ['metformin at least 1500 mg daily', 'Takes Xigduo XR 10-1000 mg daily.', ['refutes']],
  ['valsartan at least 160 mg daily', 'On Diovan HCT 320/25 daily.', ['supports']],
  ['hydrochlorothiazide at least 50 mg daily', 'On Diovan HCT 320/25 daily.', ['refutes']],
  ['metformin at least 1500 mg daily', 'Started Janumet 4/12.', []],
])('checks %j against the ingredient of %j', (criterion, note, expected) => {
  const query = queryOf(criterion, note);
  const doses = query.match(query.sentences[0]).matches.filter(({ quantity }) => quantity);
  expect(doses.map(({ stance }) => stance)).toEqual(expected);
});
